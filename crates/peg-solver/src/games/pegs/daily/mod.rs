//! The daily board: one for each date, the same for everyone, and proved winnable.
//!
//! A date's board must never change within a generator version, so everything here is plain
//! arithmetic, `libm` and the raw ChaCha stream, and a test pins the result.

mod easel;
mod motifs;

use peg_core::pegs::{Backdrop, Color, Level, Options, Pegs};
use peg_core::{Replay, Seed};

use self::easel::Easel;
use crate::dice::Dice;
use crate::{Effort, Watch, solve};

/// A change to the boards of any date takes a new one.
const GENERATOR_VERSION: u64 = 1;

/// Many times what a board takes, so that no tuning of the search changes which board is offered.
const EFFORT: Effort = Effort(50_000);

const ORANGE_PEGS: usize = 20;

/// Each board has two pegs each of three of these.
const POWERS: [Color; 5] = [Color::Blue, Color::Pink, Color::Purple, Color::Gray, Color::Yellow];

/// An orange peg is no higher than this at the walls, where a shot arrives already falling.
const HIGHEST_AT_A_WALL: f64 = 230.0;

/// A day in UTC. It is not checked against the calendar: any three numbers have a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    /// Such as 2026.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
}

/// Such as `2026-12-25`.
impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The date's board, as a run that wins it: its level and its seed are the ones to play. There is
/// none once `watch` is cancelled. The level and the seed are the same in every release.
pub fn daily_board(date: Date, watch: &Watch) -> Option<Replay<Pegs>> {
    let Date { year, month, day } = date;
    let number = u64::from(year) << 16 | u64::from(month) << 8 | u64::from(day);
    let mut dice = Dice::new(Seed(GENERATOR_VERSION << 32 | number));
    while !watch.is_cancelled() {
        let level = draw(format!("Daily board {date}"), &mut dice);
        // 53 bits, which every reader of JSON holds exactly.
        let seed = Seed(dice.seed().0 >> 11);
        let search = solve::<Pegs>(&level, &Options::default(), seed, EFFORT, watch);
        if let Some(win) = search.ok().and_then(|search| search.win) {
            return Some(win).filter(|_| !watch.is_cancelled());
        }
    }
    None
}

/// A centrepiece between two wings, over a floor, the same on both sides but for its colours.
fn draw(name: String, dice: &mut Dice) -> Level {
    let mut level = Level::new(name);
    level.backdrop = dice.pick(&[
        Backdrop::Dawn,
        Backdrop::Reef,
        Backdrop::Dunes,
        Backdrop::Aurora,
        Backdrop::Cosmos,
    ]);
    let mut easel = Easel::new(level);
    for choices in [motifs::CENTREPIECES, motifs::WINGS, motifs::FLOORS] {
        dice.pick(choices)(&mut easel, dice);
    }
    let mut level = easel.finish();
    deal_colors(&mut level, dice);
    level
}

fn deal_colors(level: &mut Level, dice: &mut Dice) {
    let is_in_reach = |&peg: &usize| {
        let at = level.pegs[peg].center;
        at.y >= HIGHEST_AT_A_WALL * (at.x / (Level::WIDTH / 2.0) - 1.0).abs()
    };
    let mut pegs: Vec<_> = (0..level.pegs.len()).filter(is_in_reach).collect();
    let mut powers = POWERS;
    dice.shuffle(&mut pegs);
    dice.shuffle(&mut powers);
    let colors = powers[..3].repeat(2).into_iter().chain([Color::Orange; ORANGE_PEGS]);
    pegs.into_iter().zip(colors).for_each(|(peg, color)| level.pegs[peg].color = color);
}
