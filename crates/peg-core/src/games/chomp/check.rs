//! The rules that a maze must keep, and the things worth a warning.

use super::{Ground, Level, Maze, Routes, Tile};
use crate::{Problem, Severity};

/// The errors and then the warnings.
pub(super) fn problems(level: &Level) -> Vec<Problem> {
    let mut found = Findings(Vec::new());
    found.sizes(level);
    if found.0.is_empty() {
        found.0.extend(level.maze.not_one(
            Ground::Start,
            Ground::Start.name(),
            Ground::Start.symbol(),
        ));
        found.corridors(&level.maze);
        if found.0.is_empty() {
            found.routes(&level.maze);
        }
        found.districts(level);
        found.landmarks(level);
    }
    found.0.sort_by_key(|problem| problem.severity);
    found.0
}

pub(super) fn errors(level: &Level) -> Vec<Problem> {
    problems(level).into_iter().filter(|problem| problem.severity == Severity::Error).collect()
}

struct Findings(Vec<Problem>);

impl Findings {
    fn error_at(&mut self, tile: Tile, message: String) {
        self.0.push(Problem::error(tile.row_in_file(), message));
    }

    fn sizes(&mut self, Level { maze, districts, landmarks, .. }: &Level) {
        let limits = [
            ("tiles", "columns", maze.columns().into(), Maze::MAX_SIDE.into()),
            ("tiles", "rows", maze.rows().into(), Maze::MAX_SIDE.into()),
            ("districts", "districts", districts.len(), Level::MAX_DISTRICTS),
            ("landmarks", "landmarks", landmarks.len(), Level::MAX_LANDMARKS),
        ];
        for (place, things, count, limit) in limits {
            self.0.extend(Problem::over_limit(place, count, things, limit));
        }
    }

    fn corridors(&mut self, maze: &Maze) {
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
                format!(
                    "the poison at {tile} is on a bend or a junction; it needs a straight corridor"
                )
            } else {
                continue;
            };
            self.error_at(tile, message);
        }
    }

    fn routes(&mut self, maze: &Maze) {
        let (routes, start) =
            (Routes::new(maze), maze.find(Ground::Start).next().unwrap_or_default());
        if let Some(tile) = maze.corridors().find(|&tile| routes.steps(start, tile).is_none()) {
            self.error_at(tile, format!("no corridor leads from the start to {tile}"));
        } else if let Some(tile) =
            maze.corridors().find(|&it| routes.hideouts(maze, it).next().is_none())
        {
            let message = format!(
                "the maze is too small: nowhere is far from {tile} and out of its sight, for an enemy to appear"
            );
            self.error_at(tile, message);
        }
    }

    fn districts(&mut self, level: &Level) {
        if let Some(tile) = level.maze.corridors().find(|&tile| level.district_of(tile).is_none()) {
            self.0.push(Problem::error("districts", format!("none covers the corridor at {tile}")));
        }
        for index in 0..level.districts.len() {
            if !level.maze.find(Ground::Ball).any(|tile| level.district_of(tile) == Some(index)) {
                let message = "it has no white ball (.), so it could never be emptied";
                self.0.push(Problem::error(format!("districts[{index}]"), message));
            }
        }
    }

    fn landmarks(&mut self, Level { maze, landmarks, .. }: &Level) {
        for (index, it) in landmarks.iter().enumerate() {
            if !maze.contains(it.tile) || maze.is_open(it.tile) {
                let message =
                    format!("the {} at {} is not on a wall of the maze", it.sight.name(), it.tile);
                self.0.push(Problem::warning(format!("landmarks[{index}]"), message));
            }
        }
    }
}
