//! A line of play: the game at the start of a beat, and how it came to be so.
//!
//! An arrow is thought of only when somebody stands on its tile. If all who came by before left the
//! way that it points, it might as well have stood there from the start, and the plan says so.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use peg_core::unicorns::{Creature, Facing, Ground, Input, Item, Speed, Tile, Unicorns};
use peg_core::{Discard, Game, Outcome, Tick};

use super::atlas::{Atlas, Stop, index};
use super::errand::Errand;
use super::plan::{Change, Plan, ticks_a_beat};

/// What is done between two beats: nothing, or up to two changes on different tiles.
pub(super) type Move = [Option<Change>; 2];

/// Which arrows could have stood on a tile since the start, and changed nothing so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leeway {
    Any,
    Only(Facing),
    None,
}

impl Leeway {
    fn allows(self, way: Facing) -> bool {
        self == Self::Any || self == Self::Only(way)
    }
}

#[derive(Clone)]
pub(super) struct Line {
    pub(super) game: Unicorns,
    pub(super) errand: Arc<Errand>,
    /// What the last beat took off the map.
    pub(super) just_taken: Vec<Stop>,
    pub(super) beats: u32,
    /// How many arrows are placed before the start, and how many changes are made after it.
    pub(super) early: u32,
    pub(super) live: u32,
    /// How many unicorns did not follow the one before them in the last beat.
    pub(super) splits: u32,
    changes: Arc<Vec<(u32, Change)>>,
    /// The most arrows that have stood at once.
    peak: u32,
    leeway: Vec<Leeway>,
}

impl Line {
    pub(super) fn new(atlas: &Atlas, speed: Speed, wants_items: bool) -> Self {
        let leeway = |(_, ground)| if ground == Ground::Path { Leeway::Any } else { Leeway::None };
        Self {
            game: atlas.start.planned(&[Input::Speed(speed)], &mut Discard),
            errand: Arc::new(Errand::whole(atlas, wants_items)),
            just_taken: Vec::new(),
            beats: 0,
            early: 0,
            live: 0,
            splits: 0,
            changes: Arc::default(),
            peak: 0,
            leeway: atlas.start.map().tiles().map(leeway).collect(),
        }
    }

    /// The clouds that will move in the next beat.
    pub(super) fn drifting(&self) -> &[Creature] {
        if self.game.effect_left(Item::Fire).is_some() { &[] } else { self.game.clouds() }
    }

    /// The way that a creature leaves its tile with this arrow there.
    pub(super) fn way_out(&self, creature: &Creature, arrow: Option<Facing>) -> Facing {
        let wanted = arrow.unwrap_or(creature.facing);
        self.game.map().way_out(creature.tile, wanted).unwrap_or(wanted)
    }

    /// Whether all of a move could have been made before the start.
    pub(super) fn could_be_early(&self, changes: Move) -> bool {
        let is_allowed = |change: &Change| {
            let leeway = self.leeway[index(self.game.map(), change.tile)];
            change.facing.is_some_and(|way| leeway.allows(way))
        };
        let changes = changes.iter().flatten();
        self.peak + changes.clone().count() as u32 <= self.game.level().arrows
            && changes.into_iter().all(is_allowed)
    }

    /// The line a beat later.
    pub(super) fn after(&self, changes: Move, atlas: &Atlas) -> Self {
        let mut next = self.clone();
        changes.into_iter().flatten().for_each(|change| next.note(change));
        let inputs: Vec<_> = changes.into_iter().flatten().flat_map(Change::inputs).collect();
        next.game.step(&inputs, &mut Discard);
        next.peak = next.peak.max(next.game.arrows().len() as u32);
        for creature in self.game.unicorns().iter().chain(self.drifting()) {
            let way = self.way_out(creature, next.game.arrow_at(creature.tile));
            let leeway = next.leeway_at(creature.tile);
            *leeway = if leeway.allows(way) { Leeway::Only(way) } else { Leeway::None };
        }
        next.game.skip(Tick(ticks_a_beat(self.game.speed()) - 1), &mut Discard);
        next.beats += 1;

        let is_gone = |&stop: &Stop| next.game.map().get(atlas.stops[stop]) == Ground::Path;
        next.just_taken = self.errand.left.iter().copied().filter(is_gone).collect();
        if !next.just_taken.is_empty() {
            next.errand = Arc::new(self.errand.without(atlas, &next.just_taken));
        }
        next.splits = splits(self.game.unicorns(), next.game.unicorns());
        next
    }

    fn note(&mut self, change: Change) {
        let is_early = self.could_be_early([Some(change), None]);
        self.early += u32::from(is_early);
        self.peak += u32::from(is_early);
        self.live += u32::from(!is_early);
        *self.leeway_at(change.tile) = Leeway::None;
        Arc::make_mut(&mut self.changes).push((if is_early { 0 } else { self.beats }, change));
    }

    fn leeway_at(&mut self, tile: Tile) -> &mut Leeway {
        &mut self.leeway[index(self.game.map(), tile)]
    }

    /// The plan that ends here. The quota is met.
    pub(super) fn plan(&self) -> Plan {
        Plan {
            speed: self.game.speed(),
            changes: self.changes.to_vec(),
            beats: self.beats,
            presses_finish: self.game.outcome() == Outcome::Playing,
        }
    }

    /// Equal for lines that differ only in their past and in the time on the clock.
    pub(super) fn position(&self) -> u64 {
        let (game, mut hasher) = (&self.game, DefaultHasher::new());
        let spot = |Tile { x, y }, way| u32::from_le_bytes([x, y, way as u8, 0]);
        let crowd = game.unicorns().iter().chain(game.clouds());
        crowd.for_each(|it| hasher.write_u32(spot(it.tile, it.facing)));
        game.arrows().iter().for_each(|it| hasher.write_u32(spot(it.tile, it.facing)));
        Item::ALL.iter().for_each(|&item| game.effect_left(item).map(|it| it.0).hash(&mut hasher));
        (self.errand.key, game.waiting(), game.home(), game.alive(), game.clouds().len())
            .hash(&mut hasher);
        hasher.finish()
    }

    /// Equal for lines that are at the same point of the same errand, whatever the clouds do.
    pub(super) fn niche(&self) -> u64 {
        let (game, mut hasher) = (&self.game, DefaultHasher::new());
        let leader = game.unicorns().first().map(|it| (it.tile, it.facing));
        (self.errand.key, leader, game.home(), game.alive(), self.splits.min(1)).hash(&mut hasher);
        hasher.finish()
    }
}

fn splits(before: &[Creature], now: &[Creature]) -> u32 {
    let was_on = |leader: &Creature| {
        before.binary_search_by_key(&leader.id, |it| it.id).ok().map(|at| before[at].tile)
    };
    now.windows(2).filter(|pair| was_on(&pair[0]) != Some(pair[1].tile)).count() as u32
}
