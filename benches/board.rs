//! The standard board, and the fan of shots that every engine plays on it.

use peg_core::pegs::{Aim, Ball, Level};
use peg_core::{Degrees, Point, TICKS_PER_SECOND, Velocity};

use crate::Engine;

/// The radius of every peg.
pub const PEG_RADIUS: f64 = 10.0;
/// The downward pull, in units a second squared.
pub const GRAVITY: f64 = 500.0;
/// The ball's speed out of the cannon, in units a second.
pub const LAUNCH_SPEED: f64 = 440.0;
/// The share of its speed into a surface that the ball gets back.
pub const BOUNCE: f64 = 0.8;

/// The peers are tuned for metres, and get the board at this many units to one.
pub(crate) const UNITS_PER_METRE: f64 = 20.0;

const PEGS_IN_A_ROW: u32 = 15;

/// Rows of plain pegs, every other one shifted.
#[derive(Clone, Debug)]
pub struct Board {
    /// Their centres.
    pub pegs: Vec<Point>,
    /// Where the open bottom is.
    pub height: f64,
}

impl Board {
    /// The board that fills one screen.
    pub fn standard() -> Self {
        Self::new(120)
    }

    /// The standard board, made as tall as `pegs` need.
    pub fn new(pegs: u32) -> Self {
        let center = |n| {
            let (row, column) = (n / PEGS_IN_A_ROW, n % PEGS_IN_A_ROW);
            Point::new(f64::from(44 + 49 * column + 24 * (row % 2)), f64::from(180 + 46 * row))
        };
        Self { pegs: (0..pegs).map(center).collect(), height: center(pegs - 1).y + 98.0 }
    }

    /// The left wall, the top and the right wall, each from end to end.
    pub(crate) fn walls(&self) -> [[Point; 2]; 3] {
        let (right, bottom) = (Level::WIDTH, self.height + 100.0);
        let [a, b, c, d] = [(0.0, bottom), (0.0, 0.0), (right, 0.0), (right, bottom)]
            .map(|(x, y)| Point::new(x, y));
        [[a, b], [b, c], [c, d]]
    }

    /// The y past which a ball's centre has left the board.
    pub(crate) fn exit(&self) -> f64 {
        self.height + Ball::RADIUS
    }
}

/// Thirty shots across 75 degrees either way.
pub fn fan() -> impl Iterator<Item = Aim> {
    spread(30, Degrees(75.0))
}

/// Shots evenly spaced out to `widest` either way. With an even `count` none is straight down, to
/// balance on a peg for ever.
pub fn spread(count: u32, Degrees(widest): Degrees) -> impl Iterator<Item = Aim> {
    let angle = move |n| -widest + 2.0 * widest * f64::from(n) / f64::from(count - 1);
    (0..count).map(move |n| Aim::DOWN.turned(Degrees(angle(n))))
}

/// One of endlessly many aims across the fan. Steps of the golden ratio never repeat.
pub(crate) fn scattered_aim(number: u32) -> Aim {
    let share = (f64::from(number) * std::f64::consts::GOLDEN_RATIO).fract();
    Aim::DOWN.turned(Degrees(150.0 * share - 75.0))
}

pub(crate) fn launch_velocity(aim: Aim) -> Velocity {
    let (sin, cos) = aim.degrees().radians().sin_cos();
    Velocity { x: LAUNCH_SPEED * sin, y: LAUNCH_SPEED * cos }
}

/// What one engine made of the whole fan, judged from the path of its ball alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    /// The ticks with a ball in flight.
    pub ticks: u32,
    /// The ticks in which the ball, beside a peg, swerved as gravity alone could not make it.
    pub peg_hits: u32,
    /// The furthest that the ball ended a tick inside a peg or a wall.
    pub deepest: f64,
}

impl Survey {
    /// Plays the fan.
    ///
    /// # Panics
    ///
    /// If a shot is not over in two minutes.
    pub fn of(engine: &mut impl Engine, board: &Board) -> Self {
        let mut survey = Self::default();
        for aim in fan() {
            engine.load(aim);
            let mut path = vec![(aim.muzzle(), f64::MAX)];
            while engine.tick() {
                let standing = board.pegs.iter().enumerate().filter(|&(n, _)| engine.has_peg(n));
                let at = engine.ball();
                let to_peg = standing.map(|(_, peg)| peg.distance(at)).fold(f64::MAX, f64::min);
                path.push((at, to_peg - PEG_RADIUS - Ball::RADIUS));
                assert!(path.len() < 120 * TICKS_PER_SECOND as usize, "{aim:?} does not end");
            }
            survey.add(&path);
        }
        survey
    }

    /// Adds a shot: where the ball ended each tick, and its gap to the nearest peg.
    fn add(&mut self, path: &[(Point, f64)]) {
        self.ticks += path.len() as u32;
        // A bounce in mid-tick bends the path twice, and counts once.
        let mut was_hit = false;
        for &[(before, _), (at, gap), (after, _)] in path.array_windows() {
            let to_wall = at.x.min(Level::WIDTH - at.x).min(at.y) - Ball::RADIUS;
            self.deepest = self.deepest.max(-gap).max(-to_wall);

            let straight_on = Point::new(2.0 * at.x - before.x, 2.0 * at.y - before.y);
            let acceleration = after.distance(straight_on) * f64::from(TICKS_PER_SECOND.pow(2));
            let is_hit = acceleration > 5.0 * GRAVITY && gap < Ball::RADIUS;
            self.peg_hits += u32::from(is_hit && !was_hit);
            was_hit = is_hit;
        }
    }
}
