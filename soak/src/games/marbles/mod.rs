//! Marbles: cluttered boxes, and a referee that measures how deep each marble is in anything.

pub mod boxes;
mod referee;

use peg_core::marbles::{Input, Level, Marbles, Mode, Options, Spot, Throw};
use peg_core::{Seconds, Tick};

pub use referee::{MarblesReferee, Solids};

use crate::{Dice, Soaked};

impl Soaked for Marbles {
    type Referee = MarblesReferee;

    /// A marble may roll to and fro in a wide bowl for a minute or two.
    const PATIENCE: Tick = Seconds(5.0 * 60.0).ticks();

    fn any_level(dice: &mut Dice) -> Level {
        dice.sample(boxes::levels())
    }

    fn any_options(bits: u32) -> Options {
        Mode::ALL[bits as usize % Mode::ALL.len()].into()
    }

    fn any_input(&self, bits: u32) -> Input {
        let spot = Spot::nearest(f64::from(bits >> 3 & 0x1fff) / 10.0);
        let speed = (bits >> 16) as i16;
        match bits % 8 {
            0..3 => Input::Release(Throw::drop_at(spot)),
            3..6 => Input::Release(Throw { spot, speed: speed % Throw::FASTEST }),
            6 => Input::Release(Throw { spot, speed }),
            _ => Input::Move(spot),
        }
    }
}
