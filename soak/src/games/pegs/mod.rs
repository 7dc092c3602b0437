//! Pegs: crowded boards, and a referee for "no ball is ever inside or beyond anything solid".

pub mod boards;
pub mod figure;
mod referee;
mod solids;

use peg_core::pegs::{Aim, Input, Level, Options, Pegs, Setting};
use peg_core::{Seconds, Tick};

pub use referee::PegsReferee;

use crate::draw::often_an_end;
use crate::{Dice, Soaked};

impl Soaked for Pegs {
    type Referee = PegsReferee;

    /// Shots on generated boards take minutes at the worst.
    const PATIENCE: Tick = Seconds(15.0 * 60.0).ticks();

    fn any_level(dice: &mut Dice) -> Level {
        let mut level = dice.sample(boards::levels());
        for setting in [Setting::Balls, Setting::TimeLimit] {
            if dice.one_in(50) {
                level.tuning[setting] = dice.sample(often_an_end(setting.range())).round();
            }
        }
        level
    }

    fn any_options(bits: u32) -> Options {
        if bits % 8 == 7 { Options::DUEL } else { Options::default() }
    }

    fn any_input(&self, bits: u32) -> Input {
        let most = Aim::MAX.hundredths();
        // Straight down, a ball meets the very top of whatever is in the middle.
        let hundredths = if bits % 16 == 1 { 0 } else { (bits >> 16) as i16 % (most + 1) };
        let aim = Aim::from_hundredths(hundredths).expect("the cannon turns that far");
        if bits % 16 == 2 { Input::Aim(aim) } else { Input::Fire(aim) }
    }
}
