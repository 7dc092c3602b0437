//! Levels to search.

use peg_core::pegs::{Block, Color, Level, Peg, Setting};
use peg_core::{Degrees, Point};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) fn with_pegs(pegs: &[(f64, f64, Color)]) -> Level {
    let mut level = Level::new("Test");
    level.pegs = pegs.iter().map(|&(x, y, color)| Peg::new(Point::new(x, y), color)).collect();
    level
}

/// A hundred pegs strewn anywhere, a quarter of them orange, and six balls.
pub(crate) fn strewn(seed: u64) -> Level {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    let mut within = |least: u32, most: u32| f64::from(least + stream.next_u32() % (most - least));
    let mut level = Level::new("Strewn");
    level.tuning[Setting::Balls] = 6.0;
    while level.pegs.len() < 100 {
        let at = Point::new(within(10, 790), within(110, 530));
        let color = if level.pegs.len() < 25 { Color::Orange } else { Color::Green };
        if level.pegs.iter().all(|peg| peg.center.distance(at) > 22.0) {
            level.pegs.push(Peg::new(at, color));
        }
    }
    level
}

/// Peg 0 is orange and in the open. Pegs 1 and 2, orange and green, are shut in a box against the wall
/// whose lid slopes, so that no ball rests on it for long enough to be let through.
pub(crate) fn walled_off() -> Level {
    let mut level = with_pegs(&[
        (500.0, 300.0, Color::Orange),
        (14.0, 400.0, Color::Orange),
        (14.0, 430.0, Color::Green),
    ]);
    for (x, y, angle) in [(52.0, 350.0, 40.0), (95.0, 430.0, 90.0), (61.0, 480.0, 0.0)] {
        let mut block = Block::new(Point::new(x, y));
        (block.width, block.angle) = (118.0, Degrees(angle));
        level.blocks.push(block);
    }
    level
}
