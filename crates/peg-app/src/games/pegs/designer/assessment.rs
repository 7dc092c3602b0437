//! What the solver makes of the level: whether it can be won, how hard it is, and which pegs are hit.
//! It is worked out off the frame's thread, and afresh after each edit.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Options, Pegs};
use peg_core::{Replay, Seed};
use peg_solver::{Effort, Heat, Rating, Watch, rate, solve};

use super::model::{Bench, PieceId, Sketch};
use crate::games::editor::verdict::PULSE;
use crate::solving::Solving;
use crate::ui::Ui;

/// Seconds from an edit to the start of the work, in case another edit follows.
const CALM: f64 = 0.25;

/// A quarter of `peg-replay solve`'s, so that "no win found" comes in seconds.
const EFFORT: Effort = Effort(50_000);

/// A rough rating at once, and then the one that `peg-replay rate` gives.
const GAMES: [u32; 2] = [40, 400];

pub(super) enum Verdict {
    Winnable(Box<Replay<Pegs>>),
    NoWinFound {
        /// The orange pegs that no shot reached.
        unreached: Vec<PieceId>,
    },
}

/// For each peg, the share of the bot's shots that hit it, or none if the search never did either.
pub(super) struct HeatMap {
    pub shares: BTreeMap<PieceId, Option<f32>>,
    pub hottest: f32,
}

impl HeatMap {
    /// `ids` names the level's pegs in order.
    fn new(ids: &[PieceId], bot: &Heat, search: &Heat) -> Self {
        let share = |peg: usize| {
            (bot.was_reached(peg) || search.was_reached(peg)).then(|| bot.share(peg) as f32)
        };
        let shares: BTreeMap<_, _> =
            ids.iter().enumerate().map(|(peg, &id)| (id, share(peg))).collect();
        let hottest = shares.values().flatten().copied().fold(f32::MIN_POSITIVE, f32::max);
        Self { shares, hottest }
    }
}

enum Finding {
    Verdict(Verdict),
    Rating(Rating, HeatMap),
}

#[derive(Default)]
pub(super) struct Assessment {
    pub verdict: Option<Verdict>,
    pub rating: Option<Rating>,
    /// Until there is a rating again, this is of an earlier state of the level.
    pub heat: Option<HeatMap>,
    pub shows_heat: bool,
    revision: Option<u64>,
    /// When the work is to start.
    due: Option<f64>,
    work: Option<Solving<Finding>>,
}

impl Assessment {
    /// Starts again if the level has changed, and takes in what has been found.
    pub(super) fn refresh(&mut self, bench: &Bench, ui: &Ui) {
        if self.revision.replace(bench.revision()) != Some(bench.revision()) {
            (self.verdict, self.rating, self.work) = (None, None, None);
            self.due = Some(ui.now() + CALM);
            ui.keep_moving();
        }
        if self.due.take_if(|due| ui.now() >= *due && !bench.has_draft()).is_some() {
            let sketch = bench.settled().clone();
            self.work = Some(Solving::start(move |watch, send| _ = assess(&sketch, watch, send)));
        }
        while let Some(finding) = self.work.as_mut().and_then(Solving::poll) {
            match finding {
                Finding::Verdict(verdict) => self.verdict = Some(verdict),
                Finding::Rating(rating, heat) => {
                    (self.rating, self.heat) = (Some(rating), Some(heat));
                }
            }
            ui.keep_moving();
        }
        self.work.take_if(|work| !work.is_working());
        if self.due.is_some() || self.work.is_some() {
            ui.wake_after(PULSE);
        }
    }

    /// How far the search has got or, once there is a verdict, the rating.
    pub(super) fn progress(&self) -> f32 {
        self.work.as_ref().map_or(0.0, Solving::progress)
    }

    pub(super) fn proof(&self) -> Option<&Replay<Pegs>> {
        let Verdict::Winnable(proof) = self.verdict.as_ref()? else { return None };
        Some(proof)
    }

    pub(super) fn unreached(&self) -> &[PieceId] {
        match &self.verdict {
            Some(Verdict::NoWinFound { unreached }) => unreached,
            _ => &[],
        }
    }
}

/// A level that cannot be played gets no findings; the checks say why.
fn assess(sketch: &Sketch, watch: &Watch, send: &dyn Fn(Finding)) -> Option<()> {
    let pegs = sketch.iter().filter(|(_, piece)| matches!(piece, Piece::Peg(_)));
    let ids: Vec<_> = pegs.map(|(id, _)| id).collect();
    let (level, options) = (sketch.to_level(), Options::default());

    let search = solve::<Pegs>(&level, &options, Seed(0), EFFORT, watch).ok()?;
    send(Finding::Verdict(match search.win {
        Some(proof) => Verdict::Winnable(Box::new(proof)),
        None => Verdict::NoWinFound {
            unreached: search.unreached.iter().map(|&peg| ids[peg]).collect(),
        },
    }));

    for games in GAMES.into_iter().filter_map(NonZeroU32::new) {
        let rating = rate::<Pegs>(&level, &options, games, watch).ok()??;
        let heat = HeatMap::new(&ids, &rating.heat, &search.heat);
        send(Finding::Rating(rating, heat));
    }
    Some(())
}
