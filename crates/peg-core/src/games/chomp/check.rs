//! The rules that a maze must keep, and the things worth a warning.

use super::{Ground, Level, Maze, Routes, Tile};
use crate::Problem;
use crate::findings::Findings;

/// The errors and then the warnings.
pub(super) fn problems(level: &Level) -> Vec<Problem> {
    let mut found = Findings::default();
    check_sizes(&mut found, level);
    if found.is_empty() {
        let start = Ground::Start;
        found.extend(level.maze.not_one(start, start.name(), start.symbol()));
        check_corridors(&mut found, &level.maze);
        if found.is_empty() {
            check_routes(&mut found, &level.maze);
        }
        check_districts(&mut found, level);
        check_landmarks(&mut found, level);
    }
    found.finish()
}

fn check_sizes(found: &mut Findings, Level { maze, districts, landmarks, .. }: &Level) {
    found.limit("tiles", maze.columns().into(), "columns", Maze::MAX_SIDE.into());
    found.limit("tiles", maze.rows().into(), "rows", Maze::MAX_SIDE.into());
    found.limit("districts", districts.len(), "districts", Level::MAX_DISTRICTS);
    found.limit("landmarks", landmarks.len(), "landmarks", Level::MAX_LANDMARKS);
}

fn check_corridors(found: &mut Findings, maze: &Maze) {
    for tile @ Tile { x, y } in maze.corridors() {
        let ways: Vec<_> = maze.exits(tile).map(|(way, _)| way).collect();
        let square = [(x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let message = if x == 0 || y == 0 || x + 1 == maze.columns() || y + 1 == maze.rows() {
            format!("the outer wall has a gap at {tile}")
        } else if ways.len() < 2 {
            format!("there is a dead end at {tile}; every corridor needs two ways out")
        } else if square.into_iter().all(|(x, y)| maze.is_open(Tile::new(x, y))) {
            // Enemies keep to the middles of tiles, and could not reach the middle of a room.
            format!("the corridor at {tile} is two tiles wide; it must be one")
        } else if maze.get(tile) == Ground::Poison && ways != [ways[0], ways[0].reversed()] {
            format!("the poison at {tile} is on a bend or a junction; it needs a straight corridor")
        } else {
            continue;
        };
        found.error(tile.row_in_file(), message);
    }
}

fn check_routes(found: &mut Findings, maze: &Maze) {
    let (routes, start) = (Routes::new(maze), maze.find(Ground::Start).next().unwrap_or_default());
    if let Some(tile) = maze.corridors().find(|&tile| routes.steps(start, tile).is_none()) {
        found.error(tile.row_in_file(), format!("no corridor leads from the start to {tile}"));
    } else if let Some(tile) =
        maze.corridors().find(|&it| routes.hideouts(maze, it).next().is_none())
    {
        let message = format!(
            "the maze is too small: nowhere is far from {tile} and out of its sight, for an enemy to appear"
        );
        found.error(tile.row_in_file(), message);
    }
}

fn check_districts(found: &mut Findings, level: &Level) {
    if let Some(tile) = level.maze.corridors().find(|&tile| level.district_of(tile).is_none()) {
        found.error("districts", format!("none covers the corridor at {tile}"));
    }
    for index in 0..level.districts.len() {
        if !level.maze.find(Ground::Ball).any(|tile| level.district_of(tile) == Some(index)) {
            let message = "it has no white ball (.), so it could never be emptied";
            found.error(format!("districts[{index}]"), message);
        }
    }
}

fn check_landmarks(found: &mut Findings, Level { maze, landmarks, .. }: &Level) {
    for (index, it) in landmarks.iter().enumerate() {
        if !maze.contains(it.tile) || maze.is_open(it.tile) {
            let message =
                format!("the {} at {} is not on a wall of the maze", it.sight.name(), it.tile);
            found.warning(format!("landmarks[{index}]"), message);
        }
    }
}
