//! Levels to search.

use peg_core::marbles::{Bowl, Color, Level, Marbles, Options, Pin, Placement, Ramp};
use peg_core::{Game, Point, Seed};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Rows of marbles of four colours, stacked on the floor, with a pin and a ramp somewhere over them.
pub(crate) fn heaped(seed: u64, marbles: u32) -> Level {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    let mut within = |least: u32, most: u32| least + stream.next_u32() % (most - least);
    let mut draw = || {
        let mut level = Level::new("Heaped");
        let [x, y] = [within(100, 500), within(200, 320)].map(f64::from);
        level.ramps.push(Ramp::new(Point::new(x, y), Point::new(x + 120.0, y + 50.0)));
        level.pins.push(Pin::new(Point::new(within(100, 700).into(), 150.0)));
        for n in 0..marbles {
            let (row, column) = (f64::from(n / 21), f64::from(n % 21));
            let at = Point::new(20.0 + 37.0 * column + 18.0 * (row % 2.0), 582.0 - 33.0 * row);
            // No two in a row match, and a colour's row is never next to another of its own.
            let color =
                Color::ALL[(n / 21 % 2 * 2 + (n + u32::from(within(0, 9) == 0)) % 2) as usize];
            level.marbles.push(Placement::new(at, color));
        }
        level
    };
    let is_playable = |level: &Level| Marbles::new(level, &Options::default(), Seed(0)).is_ok();
    (0..100).map(|_| draw()).find(is_playable).expect("most draws settle with no cluster")
}

/// Two red marbles that touch, at the bottom of a bowl as wide as the box.
pub(crate) fn pair() -> Level {
    let mut level = Level::new("Pair");
    level.bowls.push(Bowl::new(Point::new(400.0, 170.0), 395.0));
    let red = |x| Placement::new(Point::new(x, 535.0), Color::Red);
    level.marbles.extend([382.0, 418.0].map(red));
    level
}

/// The pair, and marble 2, which is shut in under the bowl.
pub(crate) fn walled_off() -> Level {
    let mut level = pair();
    level.marbles.push(Placement::new(Point::new(40.0, 582.0), Color::Red));
    level
}
