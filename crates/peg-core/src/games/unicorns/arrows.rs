//! Putting arrows down and taking them back.

use super::{Event, Facing, Ground, Tile, Unicorns};
use crate::Events;

/// What sets the direction of every creature that comes to the middle of its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrow {
    /// Where it stands.
    pub tile: Tile,
    /// The way that it points.
    pub facing: Facing,
}

/// Why an arrow cannot go on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The tile is sky.
    NoPath,
    /// It holds the start, the goal, or a coin or an item that is yet to be taken.
    NotEmpty,
    /// As many arrows stand as the level allows.
    NoneLeft,
}

/// The way that the arrow on a tile points, if there is one.
pub(super) fn pointing(arrows: &[Arrow], tile: Tile) -> Option<Facing> {
    arrows.iter().find(|arrow| arrow.tile == tile).map(|arrow| arrow.facing)
}

impl Unicorns {
    /// The arrows that stand, the oldest first.
    pub fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    /// The way that the arrow on a tile points, if there is one.
    pub fn arrow_at(&self, tile: Tile) -> Option<Facing> {
        pointing(&self.arrows, tile)
    }

    /// How many more arrows may be placed.
    pub fn arrows_left(&self) -> u32 {
        self.board.level.arrows - self.arrows.len() as u32
    }

    /// Why an arrow would be refused on a tile. Turning one that stands there never is.
    pub fn refusal(&self, tile: Tile) -> Option<Refusal> {
        match self.map.get(tile) {
            Ground::Sky => Some(Refusal::NoPath),
            Ground::Path if self.arrows_left() > 0 || self.arrow_at(tile).is_some() => None,
            Ground::Path => Some(Refusal::NoneLeft),
            _ => Some(Refusal::NotEmpty),
        }
    }

    pub(super) fn place(&mut self, arrow: Arrow, events: &mut dyn Events<Event>) {
        if let Some(why) = self.refusal(arrow.tile) {
            return events.push(Event::Refused { tile: arrow.tile, why });
        }
        match self.arrows.iter_mut().find(|standing| standing.tile == arrow.tile) {
            Some(standing) if *standing == arrow => {}
            Some(standing) => {
                *standing = arrow;
                events.push(Event::Turned { arrow });
            }
            None => {
                self.arrows.push(arrow);
                events.push(Event::Placed { arrow });
            }
        }
    }

    pub(super) fn remove(&mut self, tile: Tile, events: &mut dyn Events<Event>) {
        if let Some(index) = self.arrows.iter().position(|arrow| arrow.tile == tile) {
            events.push(Event::Removed { arrow: self.arrows.remove(index) });
        }
    }
}
