//! The bucket, whose place is a pure function of the tick.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{Level, Setting};
use crate::physics::{OrientedBox, Shape};
use crate::{TICKS_PER_SECOND, Tick};

/// A ball is caught when its centre gets this far below the middle of the rims.
const CATCH_DEPTH: f64 = 8.0;

/// The sides reach this far below the rims: past anywhere that a ball gets before it has left.
const SIDE_LENGTH: f64 = 100.0;

/// The bucket that sweeps along the bottom of a level. Each side is an upright bar with a round top,
/// which is its rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bucket {
    mouth_width: f64,
    rim_y: f64,
    sweep: f64,
    period_in_ticks: f64,
}

impl Bucket {
    /// Half the thickness of a side, a rim or the lid.
    pub const RIM_RADIUS: f64 = 4.0;
    /// How far above the bottom of the level the middle of the rims is. The largest ball still
    /// passes between the rims and the lowest object.
    pub const HEIGHT: f64 = 28.0;

    /// The level's bucket, if it has one.
    pub fn of(level: &Level) -> Option<Self> {
        let mouth_width = level.tuning[Setting::BucketWidth];
        let to_the_wall = (Level::WIDTH - mouth_width) / 2.0 - 2.0 * Self::RIM_RADIUS;
        (mouth_width > 0.0).then(|| Self {
            mouth_width,
            rim_y: level.height - Self::HEIGHT,
            sweep: level.tuning[Setting::BucketSweep].min(to_the_wall).max(0.0),
            period_in_ticks: level.tuning[Setting::BucketPeriod] * f64::from(TICKS_PER_SECOND),
        })
    }

    /// The clear width between the rims.
    pub fn mouth_width(&self) -> f64 {
        self.mouth_width
    }

    /// The y of the middle of the rims.
    pub fn rim_y(&self) -> f64 {
        self.rim_y
    }

    /// The x of its middle after `tick` ticks. It starts in the middle of the board, moving right.
    pub fn x(&self, tick: Tick) -> f64 {
        Level::WIDTH / 2.0
            + self.sweep * libm::sin(TAU * (f64::from(tick.0) / self.period_in_ticks))
    }

    /// The two sides, with the bucket's middle at `x`.
    pub(super) fn sides(&self, x: f64) -> [Shape; 2] {
        let rim = |side: f64| DVec2::new(x + side * self.to_rim(), self.rim_y);
        [-1.0, 1.0].map(|side| upright(rim(side), Self::RIM_RADIUS))
    }

    /// The lid, with the bucket's middle at `x`.
    pub(super) fn lid(&self, x: f64) -> Shape {
        bar(DVec2::new(x, self.rim_y), DVec2::new(self.to_rim(), 0.0), Self::RIM_RADIUS)
    }

    /// Whether a ball that moved `from` one place `to` another, in the step that ended at `tick`,
    /// dropped through the mouth.
    #[inline(always)]
    pub(super) fn catches(&self, from: DVec2, to: DVec2, tick: Tick) -> bool {
        let line = self.rim_y + CATCH_DEPTH;
        to.y >= line && from.y < line && (to.x - self.x(tick)).abs() < self.mouth_width / 2.0
    }

    /// From its middle to the outside of a side.
    pub(super) fn half_width(&self) -> f64 {
        self.to_rim() + Self::RIM_RADIUS
    }

    /// The furthest that it moves in a tick.
    pub(super) fn top_speed(&self) -> f64 {
        self.sweep * TAU / self.period_in_ticks
    }

    fn to_rim(self) -> f64 {
        self.mouth_width / 2.0 + Self::RIM_RADIUS
    }
}

/// A bar whose round top has this centre and radius, and which goes down out of the level.
pub(super) fn upright(top: DVec2, radius: f64) -> Shape {
    let half = DVec2::new(0.0, SIDE_LENGTH / 2.0);
    bar(top + half, half, radius)
}

fn bar(center: DVec2, half: DVec2, rounding: f64) -> Shape {
    Shape::Box(OrientedBox { center, half, axis: DVec2::X, rounding })
}
