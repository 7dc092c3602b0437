//! Where the arrows that stand would send everybody, for a player who is planning.

use super::map::Ways;
use super::{Creature, Facing, Ground, Tile, Unicorns};
use crate::Discard;

/// One tile's worth of a path that is foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The tile from whose middle it goes.
    pub from: Tile,
    /// The way that it goes, to the middle of the next.
    pub facing: Facing,
    /// How many whole tiles are walked from now, before the first creature takes it.
    pub after: u32,
}

/// The paths that lie ahead if no arrow changes. It leaves out the clock, the items, and who meets
/// whom: those are the player's to judge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// Every leg that a unicorn takes, once, the soonest first.
    pub herd: Vec<Leg>,
    /// The same for the clouds.
    pub clouds: Vec<Leg>,
    /// The coins that no unicorn comes to.
    pub missed: Vec<Tile>,
    /// How many more unicorns get home.
    pub home: u32,
}

impl Unicorns {
    /// Where the arrows that stand would send everybody.
    pub fn forecast(&self) -> Forecast {
        let mut herd = self.clone();
        herd.clouds.clear();
        let mut clouds = self.clone();
        clouds.unicorns.clear();
        (clouds.waiting, clouds.effects) = (0, Default::default());
        // Drying puts the clouds out of step with the herd, but never with each other.
        clouds.beat = clouds.clouds.first().map_or(0, |cloud| cloud.along);
        Forecast {
            herd: herd.follow(|game| &game.unicorns),
            clouds: clouds.follow(|game| &game.clouds),
            missed: herd.map.find(Ground::Coin).collect(),
            home: herd.home - self.home,
        }
    }

    /// Walks on with the clock stopped, until all that are left can only go round and round.
    fn follow(&mut self, walkers: fn(&Self) -> &[Creature]) -> Vec<Leg> {
        let board = self.board.clone();
        let (mut seen, mut legs) = (Ways::none(&board.level.map), Vec::new());
        let (mut after, mut stale) = (0, 0);
        // One that has taken more old legs in a row than there are has been round a loop.
        while stale <= legs.len() {
            for walker in walkers(self).iter().filter(|walker| walker.along > 0) {
                if seen.insert(walker.tile, walker.facing) {
                    legs.push(Leg { from: walker.tile, facing: walker.facing, after });
                    stale = 0;
                }
            }
            self.stride(self.plain_paces());
            let is_all_out = self.waiting == 0;
            self.pace(&mut Discard);
            if self.beat == 0 {
                after += 1;
                stale += usize::from(is_all_out);
            }
        }
        legs
    }
}
