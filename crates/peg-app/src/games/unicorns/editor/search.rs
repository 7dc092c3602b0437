//! The best run that is known to win the level, the solver's or the author's own, and the time limit
//! that suits the level.

use std::num::NonZeroU32;

use peg_core::unicorns::{Arrow, Facing, Input, Level, Options, Speed, Tile, Unicorns};
use peg_core::{Discard, Game, Outcome, Recorder, Replay, Seed, Tick};
use peg_solver::internal::unicorns::{Run, survey};
use peg_solver::{Solvable, Watch, solve};

use crate::games::editor::verdict::PULSE;
use crate::solving::Solving;
use crate::ui::Ui;

/// An arrow is put down or turned to face some way, or else taken back.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub tick: Tick,
    pub tile: Tile,
    facing: Option<Facing>,
}

impl Move {
    pub(super) fn arrow(self) -> Option<Arrow> {
        self.facing.map(|facing| Arrow { tile: self.tile, facing })
    }

    /// Whether it is made while the herd walks.
    pub(super) fn is_late(self) -> bool {
        self.tick > Tick(0)
    }
}

enum Finding {
    Verdict(Option<Box<Replay<Unicorns>>>),
    /// The best run at the lowest speed that wins, and the level that it is of.
    Pace(Run, Box<Level>),
}

#[derive(Default)]
pub(super) struct Search {
    work: Option<Solving<Finding>>,
    /// The last run that won, whatever has been done to the level since.
    last_win: Option<Replay<Unicorns>>,
    /// Whether that run is of the level as it is.
    is_current: bool,
    /// Whether a search of the level as it is has ended with nothing.
    pub has_failed: bool,
    pace: Option<(Run, Box<Level>)>,
}

impl Search {
    pub(super) fn start(&mut self, level: &Level) {
        let level = level.clone();
        self.has_failed = false;
        self.work = Some(Solving::start(move |watch, send| _ = examine(level, watch, send)));
    }

    pub(super) fn stop(&mut self) {
        self.work = None;
    }

    pub(super) fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub(super) fn progress(&self) -> f32 {
        self.work.as_ref().map_or(0.0, Solving::progress)
    }

    /// Takes in what has been found.
    pub(super) fn poll(&mut self, ui: &Ui) {
        while let Some(finding) = self.work.as_mut().and_then(Solving::poll) {
            match finding {
                Finding::Verdict(Some(win)) => self.offer(*win),
                Finding::Verdict(None) => self.has_failed = !self.is_current,
                Finding::Pace(run, level) => self.pace = Some((run, level)),
            }
            ui.keep_moving();
        }
        if self.work.take_if(|work| !work.is_working()).is_some() {
            ui.keep_moving();
        } else if self.is_working() {
            ui.wake_after(PULSE);
        }
    }

    /// Keeps a run of the level as it is, if it is a better win than any known.
    pub(super) fn offer(&mut self, run: Replay<Unicorns>) {
        let merit =
            |run: &Replay<Unicorns>| (run.result.score, std::cmp::Reverse(run.result.ticks));
        let is_better = self.win().is_none_or(|best| merit(&run) > merit(best));
        if run.result.outcome == Outcome::Won && is_better {
            (self.last_win, self.is_current, self.has_failed) = (Some(run), true, false);
        }
    }

    /// The level has changed. The last win stands if the same inputs still win, and as soon.
    pub(super) fn follow(&mut self, level: &Level) {
        (self.work, self.is_current, self.has_failed) = (None, false, false);
        let Some(old) = &self.last_win else { return };
        let Ok(mut run) = Recorder::<Unicorns>::new(level, Options::default(), old.seed) else {
            return;
        };
        while run.game().outcome() == Outcome::Playing && run.game().tick() < old.result.ticks {
            run.step(old.inputs.at(run.game().tick()), &mut Discard);
        }
        self.offer(run.replay());
    }

    pub(super) fn win(&self) -> Option<&Replay<Unicorns>> {
        self.last_win.as_ref().filter(|_| self.is_current)
    }

    /// All that the win does with arrows, in order.
    pub(super) fn moves(&self) -> Vec<Move> {
        let inputs = self.win().into_iter().flat_map(|win| win.inputs.iter());
        let of_input = |(tick, input)| match input {
            Input::Place(Arrow { tile, facing }) => Some(Move { tick, tile, facing: Some(facing) }),
            Input::Remove(tile) => Some(Move { tick, tile, facing: None }),
            _ => None,
        };
        inputs.filter_map(of_input).collect()
    }

    /// The highest speed that the win goes at.
    pub(super) fn top_speed(&self) -> Speed {
        let inputs = self.win().into_iter().flat_map(|win| win.inputs.iter());
        let speed = |(_, input)| if let Input::Speed(speed) = input { Some(speed) } else { None };
        inputs.filter_map(speed).max().unwrap_or_default()
    }

    /// The solver's best run with the clock lifted, unless a change to `level` may have altered it.
    pub(super) fn pace(&self, level: &Level) -> Option<Run> {
        let (run, timed) = self.pace.as_ref()?;
        let counts = |level: &Level| (level.facing, level.herd, level.needed(), level.arrows);
        let is_alike = level.map == timed.map && level.clouds == timed.clouds;
        (is_alike && counts(level) == counts(timed)).then_some(*run)
    }
}

/// Looks for a win within the time limit, and then for the best run with no limit.
fn examine(level: Level, watch: &Watch, send: &dyn Fn(Finding)) -> Option<()> {
    let (options, effort) = (Options::default(), Unicorns::USUAL_EFFORT);
    let search = solve::<Unicorns>(&level, &options, Seed(0), effort, watch).ok()?;
    send(Finding::Verdict(search.win.map(Box::new)));
    let best = *survey(&level, NonZeroU32::MIN, watch).ok()??.runs.first()?;
    send(Finding::Pace(best, Box::new(level)));
    Some(())
}
