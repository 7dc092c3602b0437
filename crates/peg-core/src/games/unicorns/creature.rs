//! A unicorn or a cloud on its way from the middle of one tile to the middle of the next.

use super::{Facing, Map, Tile};
use crate::Point;
use crate::hash::Digest;

/// Two creatures touch when their middles are fewer paces apart than this. It is under the 85 at
/// which two pass when one leaves a tile as the other comes in from the side. So creatures that walk
/// in step touch only if they make for one tile, or for each other's.
const TOUCH: i32 = 66;

/// Which creature one is, for the whole of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CreatureId {
    /// The unicorn that left the start after so many others.
    Unicorn(u8),
    /// The cloud with this index in the level.
    Cloud(u8),
}

/// A unicorn or a cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// Which it is.
    pub id: CreatureId,
    /// The last tile whose middle it came to.
    pub tile: Tile,
    /// The way that it is going. In the middle of a tile it has yet to turn.
    pub facing: Facing,
    /// How many paces it has gone from there: fewer than [`Creature::PACES`].
    pub along: u8,
    /// Where it was a tick ago, in paces.
    before: [i32; 2],
}

impl Creature {
    /// The paces from the middle of one tile to the middle of the next. Creatures move a whole pace
    /// at a time, and [`Speed`](super::Speed) changes only how many they take in a tick.
    pub const PACES: u8 = 120;

    pub(super) fn new(id: CreatureId, tile: Tile, facing: Facing) -> Self {
        let mut creature = Self { id, tile, facing, along: 0, before: [0; 2] };
        creature.remember();
        creature
    }

    /// Its middle, in tiles from the top left corner of the map.
    pub fn center(&self) -> Point {
        in_tiles(self.place())
    }

    /// Its middle a tick ago.
    pub fn previous_center(&self) -> Point {
        in_tiles(self.before)
    }

    /// The tile whose middle it comes to next, or else the one that it is in the middle of.
    fn destination(&self) -> Tile {
        self.tile.toward(self.facing).filter(|_| self.along > 0).unwrap_or(self.tile)
    }

    /// Its middle, in paces from that of the first tile.
    fn place(&self) -> [i32; 2] {
        let (tile, (dx, dy)) = (self.tile, self.facing.offset());
        [(tile.x, dx), (tile.y, dy)].map(|(tiles, way)| {
            i32::from(tiles) * i32::from(Self::PACES) + i32::from(way) * i32::from(self.along)
        })
    }

    /// The paces to another, across and down.
    fn apart(&self, other: &Self) -> [i32; 2] {
        let ([x, y], [other_x, other_y]) = (self.place(), other.place());
        [(x - other_x).abs(), (y - other_y).abs()]
    }

    pub(super) fn remember(&mut self) {
        self.before = self.place();
    }

    /// Turns in the middle of a tile: to the arrow there, and then away from any sky ahead.
    pub(super) fn steer(&mut self, map: &Map, arrow: Option<Facing>) {
        let wanted = arrow.unwrap_or(self.facing);
        self.facing = map.way_out(self.tile, wanted).expect("every creature starts beside a path");
    }

    /// Goes on, no further than the middle of the next tile.
    pub(super) fn walk(&mut self, paces: u8) {
        self.along += paces;
        if self.along == Self::PACES {
            (self.tile, self.along) = (self.destination(), 0);
        }
    }

    /// How many paces it can take before the one that turns it or brings it to a tile.
    pub(super) fn plain_paces(&self) -> u8 {
        if self.along == 0 { 0 } else { Self::PACES - 1 - self.along }
    }

    pub(super) fn touches(&self, other: &Self) -> bool {
        let [across, down] = self.apart(other);
        across * across + down * down < TOUCH * TOUCH
    }

    /// How many paces both can surely take without touching. They close by at most two in each.
    pub(super) fn paces_clear_of(&self, other: &Self) -> u8 {
        let [across, down] = self.apart(other);
        ((across.max(down) - TOUCH) / 2).clamp(0, Self::PACES.into()) as u8
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        let (CreatureId::Unicorn(number) | CreatureId::Cloud(number)) = self.id;
        digest.word(number).word(self.tile.word()).word(self.facing as u8).word(self.along);
    }
}

fn in_tiles([x, y]: [i32; 2]) -> Point {
    let tiles = |paces: i32| f64::from(paces) / f64::from(Creature::PACES) + 0.5;
    Point::new(tiles(x), tiles(y))
}
