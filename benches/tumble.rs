//! Marbles that fall over a row of pins into a pile.

use peg_core::internal::marbles::Settling;
use peg_core::marbles::{Color, Level, Pin, Placement, Ramp};
use peg_core::{Point, Seconds, Tick};

/// How long a tumble is timed for. No marble is asleep by then.
pub const LENGTH: Tick = Seconds(1.5).ticks();

/// A simulation of a [`Scene`].
pub trait Tumbler {
    /// The marbles at rest, where the scene puts them.
    fn new(scene: &Scene) -> Self;

    /// Plays one tick.
    fn tick(&mut self);

    /// Where the marbles are.
    fn centers(&self) -> Vec<Point>;
}

/// Staggered rows of marbles, in the left part of a level's box.
pub struct Scene {
    /// The marbles and the pins.
    pub level: Level,
    /// How much of the box is used. A wall shuts off the rest.
    pub width: f64,
}

impl Scene {
    /// A full level's worth: a hundred marbles of the usual size, in the whole box.
    pub fn usual() -> Self {
        Self::new(18.0, 12, 100, 60.0)
    }

    /// The smallest marbles, 25 deep. The box grows with their number, so that each has as much to
    /// do whatever that is.
    pub fn small(count: usize) -> Self {
        Self::new(8.0, count / 25, count, 20.0)
    }

    fn new(radius: f64, columns: usize, count: usize, pitch: f64) -> Self {
        let (mut level, width) = (Level::new("Tumble"), columns as f64 * pitch);
        level.tuning.radius = radius;
        let play = pitch - 2.0 * radius;
        let marble = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            // Golden-ratio steps leave no two marbles one straight above the other.
            let x = column as f64 * pitch + radius + play * (index as f64 * 0.618_034).fract();
            let y = Level::TOP_MARGIN + row as f64 * 2.1 * radius;
            Placement::new(Point::new(x, y), Color::ALL[(column + 2 * row) % Color::ALL.len()])
        };
        level.marbles = (0..count).map(marble).collect();
        let pin = |x: usize| Pin::new(Point::new((4 * x + 2) as f64 * pitch, Level::HEIGHT - 50.0));
        level.pins = (0..columns / 4).map(pin).collect();
        if width < Level::WIDTH {
            let half = Ramp::new(Point::new(0.0, 0.0), Point::new(0.0, 0.0)).thickness / 2.0;
            let end = |y| Point::new(width + half, y);
            level.ramps.push(Ramp::new(end(Level::TOP_MARGIN + half), end(Level::HEIGHT)));
        }
        Self { level, width }
    }

    /// The deepest that any of these marbles is in another, a pin or a wall, in radii.
    fn overlap(&self, centers: &[Point]) -> f64 {
        let radius = self.level.tuning.radius;
        let depth = |(index, at): (usize, &Point)| {
            let marbles = centers[..index].iter().map(|other| at.distance(*other) - radius);
            let pins = self.level.pins.iter().map(|pin| at.distance(pin.center) - pin.radius);
            let walls = [at.x, self.width - at.x, Level::HEIGHT - at.y];
            1.0 - marbles.chain(pins).chain(walls).fold(radius, f64::min) / radius
        };
        centers.iter().enumerate().map(depth).fold(0.0, f64::max)
    }
}

/// How deep an engine lets marbles sink into things, in radii.
#[derive(Clone, Copy, Debug)]
pub struct Overlaps {
    /// The most at any tick of the tumble.
    pub tumbling: f64,
    /// The most after ten seconds.
    pub settled: f64,
}

impl Overlaps {
    /// Watches one tumble to its end.
    pub fn of<T: Tumbler>(scene: &Scene) -> Self {
        let (mut engine, mut tumbling) = (T::new(scene), 0.0f64);
        for tick in 0..Seconds(10.0).ticks().0 {
            engine.tick();
            if tick < LENGTH.0 {
                tumbling = tumbling.max(scene.overlap(&engine.centers()));
            }
        }
        Self { tumbling, settled: scene.overlap(&engine.centers()) }
    }
}

/// The physics of Marbles with its links and its search for clusters, which is all of a tick that
/// grows with the number of marbles. The clusters are left in, so that the number stays the same.
impl Tumbler for Settling {
    fn new(scene: &Scene) -> Self {
        Self::new(&scene.level).expect("the scene keeps the rules")
    }

    fn tick(&mut self) {
        self.step();
    }

    fn centers(&self) -> Vec<Point> {
        self.marbles().map(|marble| marble.center).collect()
    }
}
