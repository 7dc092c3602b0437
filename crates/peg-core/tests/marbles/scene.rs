//! Small levels, and playing them while keeping their events.

use peg_core::marbles::{
    Cluster, Color, Event, Input, Level, Marble, Marbles, Mode, Placement, Ramp, Spot, Throw,
};
use peg_core::{Game, Outcome, Point, Seed};

/// The usual radius, and the height of the centre of a marble on the floor.
pub(crate) const R: f64 = 18.0;
pub(crate) const FLOOR: f64 = Level::HEIGHT - R;

pub(crate) fn marble(x: f64, y: f64, color: Color) -> Placement {
    Placement::new(Point::new(x, y), color)
}

pub(crate) fn ramp(x1: f64, y1: f64, x2: f64, y2: f64) -> Ramp {
    Ramp::new(Point::new(x1, y1), Point::new(x2, y2))
}

/// A level of marbles on the floor.
pub(crate) fn floor(marbles: &[(f64, Color)]) -> Level {
    let mut level = Level::new("Test");
    level.marbles.extend(marbles.iter().map(|&(x, color)| marble(x, FLOOR, color)));
    level
}

/// Adds a tube that holds marbles in one column at `x`, with these in it from the floor up.
pub(crate) fn add_tube(level: &mut Level, x: f64, colors: &[Color]) {
    let sides = [-1.0, 1.0].map(|side| x + side * (R + 6.5));
    level.ramps.extend(sides.map(|x| ramp(x, 120.0, x, 600.0)));
    let stacked = colors.iter().zip(0..).map(|(&color, n)| (FLOOR - 2.0 * R * f64::from(n), color));
    level.marbles.extend(stacked.map(|(y, color)| marble(x, y, color)));
}

pub(crate) fn tube(colors: &[Color]) -> Level {
    let mut level = Level::new("Tube");
    add_tube(&mut level, 400.0, colors);
    level
}

pub(crate) fn throw(x: f64, speed: i16) -> Input {
    Input::Release(Throw { spot: Spot::nearest(x), speed })
}

#[derive(Clone)]
pub(crate) struct Scene {
    pub game: Marbles,
    pub events: Vec<Event>,
}

impl Scene {
    pub(crate) fn new(level: &Level, mode: Mode, seed: u64) -> Self {
        Self { game: Marbles::new(level, &mode.into(), Seed(seed)).unwrap(), events: Vec::new() }
    }

    pub(crate) fn of(level: &Level) -> Self {
        Self::new(level, Mode::Normal, 0)
    }

    /// The first game in which the held marble and the next have these colours.
    pub(crate) fn dealt(level: &Level, colors: [Color; 2]) -> Self {
        let mut scenes = (0..1000).map(|seed| Self::new(level, Mode::Normal, seed));
        scenes
            .find(|it| [it.game.rail().held().color, it.game.rail().next().color] == colors)
            .unwrap()
    }

    pub(crate) fn step(&mut self, inputs: &[Input]) {
        self.game.step(inputs, &mut self.events);
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&[]));
    }

    /// Plays on until `is_done`, which must be within a minute.
    #[track_caller]
    pub(crate) fn until(&mut self, mut is_done: impl FnMut(&Marbles) -> bool) {
        for _ in 0..7200 {
            if is_done(&self.game) {
                return;
            }
            self.step(&[]);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub(crate) fn rest(&mut self) {
        self.until(|game| game.is_at_rest() || game.outcome() != Outcome::Playing);
    }

    /// Drops a marble, and waits for all to be still.
    #[track_caller]
    pub(crate) fn drop_at(&mut self, x: f64) {
        self.step(&[throw(x, 0)]);
        self.rest();
    }

    pub(crate) fn newest(&self) -> Marble {
        self.game.marbles().last().unwrap()
    }

    pub(crate) fn clusters(&self) -> Vec<Cluster> {
        let cluster = |event: &Event| match event {
            Event::Matched { cluster, .. } => Some(*cluster),
            _ => None,
        };
        self.events.iter().filter_map(cluster).collect()
    }

    pub(crate) fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}
