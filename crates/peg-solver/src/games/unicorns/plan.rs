//! A way to play a level: a speed, and what is done with the arrows.

use peg_core::unicorns::{Arrow, Creature, Facing, Input, Speed, Tile, Unicorns};
use peg_core::{Discard, Game, Outcome, Script, Tick};

use crate::search::Budget;

/// A change is made up to this many beats sooner than it must be, where that leaves as many to spare.
const MOST_LEAD: u32 = 2;
/// Seeing whether so many pairs of a unicorn and a cloud touch takes about as long as a step.
const PAIRS_A_STEP: usize = 8;

/// One thing done with one arrow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub(super) tile: Tile,
    /// The way that the arrow there points afterwards. With none it is taken back.
    pub(super) facing: Option<Facing>,
    /// The arrow that is taken back so that this one can be placed.
    pub(super) moved_from: Option<Tile>,
}

impl Change {
    pub(super) fn inputs(self) -> impl Iterator<Item = Input> {
        let Self { tile, facing, moved_from } = self;
        let here =
            facing.map_or(Input::Remove(tile), |facing| Input::Place(Arrow { tile, facing }));
        moved_from.map(Input::Remove).into_iter().chain([here])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) speed: Speed,
    /// Each with the number of beats that are played before it counts. Those at 0 are the arrows
    /// that are placed before the start, and the rest are *live*.
    pub(super) changes: Vec<(u32, Change)>,
    /// After how many beats the level is won, by pressing Finish if it has not ended.
    pub(super) beats: u32,
    pub(super) presses_finish: bool,
}

/// How long a tile's walk takes.
pub(super) fn ticks_a_beat(speed: Speed) -> u32 {
    (Creature::PACES / speed.paces()).into()
}

/// What simulating one beat of a level takes of a search's effort.
pub(super) fn steps_a_beat(game: &Unicorns) -> usize {
    let (herd, clouds) = (game.level().herd as usize, game.level().clouds.len());
    herd + clouds + herd * clouds / PAIRS_A_STEP
}

impl Plan {
    /// How many changes are made while the herd walks.
    pub(super) fn live(&self) -> usize {
        self.changes.iter().filter(|&&(beat, _)| beat > 0).count()
    }

    /// A live change is made while everybody is halfway between two tiles.
    pub(super) fn script(&self) -> Script<Input> {
        let ticks = ticks_a_beat(self.speed);
        let speed = (self.speed != Speed::default()).then_some((Tick(0), Input::Speed(self.speed)));
        let changes = self.changes.iter().flat_map(|&(beat, change)| {
            let tick = Tick((beat * ticks).saturating_sub(ticks / 2));
            change.inputs().map(move |input| (tick, input))
        });
        let finish = self.presses_finish.then_some((Tick(self.beats * ticks), Input::Finish));
        changes.chain(speed).chain(finish).collect()
    }

    /// Leaves out the changes that do no good, and makes the live ones in good time.
    pub(super) fn tidy(mut self, start: &Unicorns, budget: &mut Budget) -> Self {
        let (end, steps) = (play(start, &self.script()), self.beats as usize * steps_a_beat(start));
        let mut is_as_good = |plan: &Self| {
            budget.take(steps) == steps && {
                let other = play(start, &plan.script());
                other.outcome() == Outcome::Won
                    && other.home() >= end.home()
                    && other.tick() <= end.tick()
            }
        };
        for at in (0..self.changes.len()).rev() {
            let mut without = self.clone();
            without.changes.remove(at);
            if is_as_good(&without) {
                self = without;
            }
        }
        for at in 0..self.changes.len() {
            let sooner = |lead| {
                let mut plan = self.clone();
                plan.changes[at].0 -= lead;
                plan
            };
            let mut leads = (1..=MOST_LEAD).rev().filter(|lead| 2 * lead < self.changes[at].0);
            let lead = leads.find(|&it| is_as_good(&sooner(2 * it)) && is_as_good(&sooner(it)));
            self = sooner(lead.unwrap_or(0));
        }
        self
    }
}

/// The game once it has been played from `start` to its end.
pub(super) fn play(start: &Unicorns, script: &Script<Input>) -> Unicorns {
    let mut game = start.clone();
    for (tick, _) in script.iter() {
        if tick >= game.tick() {
            game.skip(tick.since(game.tick()), &mut Discard);
            game.step(script.at(tick), &mut Discard);
        }
    }
    game.skip(game.time_left(), &mut Discard);
    game
}
