//! What a win costs, and how far a line of play is from one. Less is better throughout.

use peg_core::Game;
use peg_core::unicorns::Speed;

use super::atlas::{Atlas, Stop};
use super::line::Line;
use super::plan::ticks_a_beat;
use crate::dice::Dice;

/// What makes one win better than another.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// An arrow that is placed before the start.
    early: u32,
    /// A change while the herd walks.
    live: u32,
    /// A unicorn that does not get home.
    stray: u32,
    /// A tile's walk.
    beat: u32,
    /// Each place by which the speed is further from 1x.
    notch: u32,
}

impl Prices {
    /// For a run that is easy to follow: an arrow is worth a detour of twenty tiles.
    pub(super) const SIMPLEST: Self = Self { early: 20, live: 80, stray: 60, beat: 1, notch: 400 };
    /// For a good player's best run, who makes a live change only to save more than four tiles.
    pub(super) const QUICKEST: Self = Self { early: 4, live: 40, stray: 200, beat: 10, notch: 0 };

    /// What a line has cost so far. No win that it leads to costs less.
    pub(super) fn spent(self, line: &Line) -> u32 {
        let notches = (line.game.speed() as u32).abs_diff(Speed::Normal as u32);
        self.early * line.early
            + self.live * line.live
            + self.stray * fainted(line)
            + self.beat * line.beats
            + self.notch * notches
    }

    /// What it costs to finish now, if that wins.
    pub(super) fn of_finishing(self, line: &Line) -> Option<u32> {
        let game = &line.game;
        game.is_quota_met().then(|| self.spent(line) + self.stray * (game.alive() - game.home()))
    }

    pub(super) fn of_walking(self, beats: u32) -> u32 {
        self.beat * beats
    }
}

fn fainted(line: &Line) -> u32 {
    line.game.level().herd - line.game.alive()
}

/// How one search weighs its guesses, in the units of [`Prices`]. No one temper suits every level.
#[derive(Clone, Copy)]
pub(super) struct Temper {
    /// For each tile that is still to walk.
    haste: u32,
    /// For each unicorn that has fainted.
    caution: u32,
    /// For each break in the file.
    tidiness: u32,
    /// For each line like it that is kept, and each beat in which one was.
    pub(super) curiosity: u32,
    /// The most by which a change is thought dearer by chance.
    pub(super) whim: u32,
    /// Whether it makes for the items as it does for the coins.
    pub(super) wants_items: bool,
}

impl Temper {
    pub(super) const EVEN: Self =
        Self { haste: 20, caution: 200, tidiness: 80, curiosity: 20, whim: 4, wants_items: false };

    pub(super) fn any(dice: &mut Dice) -> Self {
        Self {
            haste: dice.pick(&[8, 20, 40]),
            caution: dice.pick(&[60, 200, 600]),
            tidiness: dice.pick(&[0, 80, 240]),
            curiosity: dice.pick(&[20, 60, 180]),
            whim: dice.pick(&[4, 20, 40]),
            wants_items: dice.pick(&[false, true]),
        }
    }

    /// A guess at what is still to pay.
    pub(super) fn guess(self, line: &Line, outlook: &Outlook) -> u32 {
        self.haste * outlook.likely + self.caution * fainted(line) + self.tidiness * line.splits
    }
}

/// How many more beats a line needs.
pub(super) struct Outlook {
    /// No fewer meet the quota.
    pub(super) least: u32,
    likely: u32,
}

impl Outlook {
    pub(super) fn of(line: &Line, atlas: &Atlas) -> Self {
        let game = &line.game;
        let walks = |stop: Stop| {
            let waiting = (1..=game.waiting()).map(move |wait| wait + atlas.walk(atlas.gate, stop));
            game.unicorns().iter().map(move |it| atlas.walk(it.tile, stop)).chain(waiting)
        };
        let mut homeward: Vec<_> = walks(atlas.goal).collect();
        homeward.sort_unstable();
        let short = game.level().needed().saturating_sub(game.home()) as usize;
        let mut least = homeward.iter().take(short).next_back().copied().unwrap_or(0);

        let mut nearest = None::<u32>;
        for &stop in &line.errand.in_sight {
            let walk = walks(stop).min().unwrap_or(0);
            nearest = Some(nearest.map_or(walk, |nearest| nearest.min(walk)));
            least = if stop < atlas.goal { least.max(walk) } else { least };
        }
        // The middle of a file comes home half its length after its head.
        let likely = match nearest {
            Some(nearest) if game.coins_left() > 0 => nearest + game.alive() / 2,
            _ => homeward.iter().sum::<u32>().div_ceil(game.alive().max(1)),
        };
        Self { least, likely: likely + line.errand.length }
    }

    pub(super) fn is_in_time(&self, line: &Line) -> bool {
        self.least * ticks_a_beat(line.game.speed()) <= line.game.time_left().0
    }
}
