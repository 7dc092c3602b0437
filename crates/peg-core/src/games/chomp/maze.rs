//! The walls and corridors, and what lies in them at the start.

use super::{Facing, Tile};
use crate::Grid;
use crate::space::{Metres, Place};

/// A rectangle of tiles. All that lies outside it is wall.
pub type Maze = Grid<Ground>;

/// What is on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// No way through.
    #[default]
    Wall,
    /// A bare corridor.
    Floor,
    /// Where the player begins.
    Start,
    /// A white ball.
    Ball,
    /// A cherry.
    Cherry,
    /// Rat poison, to one side of a straight corridor.
    Poison,
}

impl Ground {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Wall, Self::Floor, Self::Start, Self::Ball, Self::Cherry, Self::Poison];

    /// Its letter in a level file.
    pub const fn symbol(self) -> char {
        ['#', '_', 'S', '.', 'c', 'p'][self as usize]
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        ["wall", "floor", "start", "ball", "cherry", "poison"][self as usize]
    }
}

impl Maze {
    /// The most columns in a maze, and the most rows. More would not be legible on the minimap.
    pub const MAX_SIDE: u8 = 33;
    /// The side of a tile, and so the width of a corridor.
    pub const TILE: Metres = Metres(3.0);

    /// The middle of a tile's floor. The maze's top left corner is at the origin, with north up.
    pub fn middle(tile: Tile) -> Place {
        let center = tile.center();
        Place::new(center.x * Self::TILE.0, 0.0, center.y * Self::TILE.0)
    }

    /// The tile that a place is on, or the nearest that can be counted.
    pub fn tile_at(place: Place) -> Tile {
        Tile::new((place.x / Self::TILE.0) as u8, (place.z / Self::TILE.0) as u8)
    }

    /// Whether a tile is a corridor.
    pub fn is_open(&self, tile: Tile) -> bool {
        self.get(tile) != Ground::Wall
    }

    /// Every tile that is a corridor, row by row.
    pub fn corridors(&self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(|&(_, ground)| ground != Ground::Wall).map(|(tile, _)| tile)
    }

    /// The ways out of a tile, each with the tile that it leads to.
    pub fn exits(&self, tile: Tile) -> impl Iterator<Item = (Facing, Tile)> {
        let beside = Facing::ALL.into_iter().filter_map(move |way| Some((way, tile.toward(way)?)));
        beside.filter(|&(_, next)| self.is_open(next))
    }

    /// Whether some point of one tile might be seen from some point of another. If not, none can.
    ///
    /// A line of sight crosses open tiles in a staircase that never steps back, and every tile of it
    /// touches the band that one tile sweeps as it slides onto the other. This looks for such a
    /// staircase, a row at a time.
    pub fn may_see(&self, from: Tile, to: Tile) -> bool {
        let (dx, dy) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        let (width, height) = (dx.abs(), dy.abs());
        let mut reached = [false; 1 << u8::BITS];
        reached[0] = true;
        for row in 0..=height {
            let (mut is_from_beside, mut is_any) = (false, false);
            for column in 0..=width {
                let (x, y) = (
                    i32::from(from.x) + column * dx.signum(),
                    i32::from(from.y) + row * dy.signum(),
                );
                let is_in_band = (column * height - row * width).abs() <= width + height;
                let here = &mut reached[column as usize];
                *here = (*here || is_from_beside)
                    && is_in_band
                    && self.is_open(Tile::new(x as u8, y as u8));
                (is_from_beside, is_any) = (*here, is_any || *here);
            }
            if !is_any {
                return false;
            }
        }
        reached[width as usize]
    }
}
