//! How far it is through the corridors from any tile to any other.

use std::collections::VecDeque;

use super::sight::may_see;
use super::{Maze, Tile};
use crate::Grid;

/// The distance between tiles that no corridor joins.
const NO_WAY: u16 = u16::MAX;
/// An enemy appears at least this many steps from the player, and this many tiles as the crow flies.
const FAR: (u32, f64) = (8, 5.0);

/// A table of the steps between every two corridor tiles, from a breadth-first search of each.
#[derive(Clone, Debug)]
pub struct Routes {
    corridors: Vec<Tile>,
    /// Each corridor's index in that list.
    numbers: Grid<Option<u16>>,
    steps: Vec<u16>,
}

impl Routes {
    /// The maze is within its limit of size.
    pub(super) fn new(maze: &Maze) -> Self {
        let corridors: Vec<_> = maze.corridors().collect();
        let mut numbers = Grid::new(maze.columns(), maze.rows());
        corridors.iter().zip(0..).for_each(|(&tile, number)| numbers.set(tile, Some(number)));
        let mut steps = vec![NO_WAY; corridors.len() * corridors.len()];
        for (&origin, row) in corridors.iter().zip(steps.chunks_mut(corridors.len().max(1))) {
            let mut frontier = VecDeque::from([(origin, 0)]);
            while let Some((tile, distance)) = frontier.pop_front() {
                if let Some(number) = numbers.get(tile).map(usize::from)
                    && row[number] == NO_WAY
                {
                    row[number] = distance;
                    frontier.extend(maze.exits(tile).map(|(_, next)| (next, distance + 1)));
                }
            }
        }
        Self { corridors, numbers, steps }
    }

    /// The fewest steps from one tile to another, if corridors join them.
    pub fn steps(&self, from: Tile, to: Tile) -> Option<u32> {
        let (from, to) = (usize::from(self.numbers.get(from)?), usize::from(self.numbers.get(to)?));
        Some(self.steps[from * self.corridors.len() + to]).filter(|&it| it != NO_WAY).map(u32::from)
    }

    /// Every tile that is a corridor, row by row.
    pub fn corridors(&self) -> &[Tile] {
        &self.corridors
    }

    /// The tiles that are far from a player on `tile`, and out of sight whichever way they turn.
    pub(super) fn hideouts(&self, maze: &Maze, tile: Tile) -> impl Iterator<Item = Tile> + Clone {
        self.corridors.iter().copied().filter(move |&other| {
            self.steps(tile, other) >= Some(FAR.0)
                && tile.center().distance(other.center()) >= FAR.1
                && !may_see(maze, tile, other)
        })
    }
}
