//! What a player sees of Pegs.

mod colors;
mod feel;
mod finale;
mod looks;
mod pieces;
mod stills;

use peg_core::pegs::{Aim, Color, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Game, Point, Seed};
use peg_render::View;

use crate::viewer::Viewer;

/// Just off the line of a shot straight down, so that the ball glances off to the left.
const IN_THE_WAY: (f64, f64) = (405.0, 340.0);

/// Out of the reach of every shot in these tests.
const OUT_OF_THE_WAY: (f64, f64) = (780.0, 120.0);

/// A level with these pegs, no bucket, and powers that always work.
fn level(pegs: &[((f64, f64), Color)]) -> Level {
    let mut level = Level::new("Test");
    level.pegs.extend(pegs.iter().map(|&((x, y), color)| Peg::new(Point::new(x, y), color)));
    (level.tuning[Setting::BucketWidth], level.tuning[Setting::PowerChance]) = (0.0, 1.0);
    level
}

impl Viewer<Pegs> {
    /// About to shoot straight down.
    fn of(level: &Level) -> Self {
        Self::with(level, &Options::default(), Aim::DOWN)
    }

    fn with(level: &Level, options: &Options, aim: Aim) -> Self {
        let mut viewer = Self::watching(Pegs::new(level, options, Seed(0)).unwrap());
        viewer.input = Some(Input::Fire(aim));
        viewer
    }

    #[track_caller]
    fn until_settled(&mut self) -> &mut Self {
        self.until(|it| it.frames > 0 && it.game.balls().is_empty() && it.view.is_settled())
    }
}
