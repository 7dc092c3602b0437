//! The things that marbles roll on: ramps, bowls, pins and springy blocks.

use std::fmt;
use std::ops::RangeInclusive;

use glam::DVec2;

use crate::physics::{Circle, Mount, OrientedBox, Sector, Shape, Spring};
use crate::{Degrees, Point};

/// The thickness of a ramp or a bowl that does not give one.
const USUAL_THICKNESS: f64 = 12.0;

/// One of a level's fixtures, by its index in its list. It prints as a level file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fixture {
    /// One of its ramps.
    Ramp(usize),
    /// One of its bowls.
    Bowl(usize),
    /// One of its pins.
    Pin(usize),
    /// One of its springs.
    Spring(usize),
}

impl fmt::Display for Fixture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ramp(index) => write!(f, "ramps[{index}]"),
            Self::Bowl(index) => write!(f, "bowls[{index}]"),
            Self::Pin(index) => write!(f, "pins[{index}]"),
            Self::Spring(index) => write!(f, "springs[{index}]"),
        }
    }
}

/// A straight bar with round ends: a slope, a shelf or a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ramp {
    /// The centres of its two ends.
    pub ends: [Point; 2],
    /// One of [`Ramp::THICKNESSES`].
    pub thickness: f64,
}

impl Ramp {
    /// The thicknesses allowed.
    pub const THICKNESSES: RangeInclusive<f64> = 6.0..=120.0;

    /// A bar of the usual thickness.
    pub const fn new(from: Point, to: Point) -> Self {
        Self { ends: [from, to], thickness: USUAL_THICKNESS }
    }

    pub(super) fn solid(&self) -> Shape {
        let [from, to] = self.ends.map(Point::vector);
        Shape::Box(OrientedBox {
            center: (from + to) / 2.0,
            half: DVec2::new(from.distance(to) / 2.0, 0.0),
            axis: (to - from).normalize_or(DVec2::X),
            rounding: self.thickness / 2.0,
        })
    }
}

/// A bar that is bent along a circle, with round ends. Turned over, it is a dome.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bowl {
    /// The centre of that circle.
    pub center: Point,
    /// The circle's radius, to the middle of the bar: one of [`Bowl::RADII`].
    pub radius: f64,
    /// How much of the circle it covers: one of [`Bowl::ARCS`].
    pub arc: Degrees,
    /// How far it is turned. At 0 its middle is straight below its centre.
    pub angle: Degrees,
    /// One of [`Bowl::THICKNESSES`].
    pub thickness: f64,
}

impl Bowl {
    /// The radii allowed.
    pub const RADII: RangeInclusive<f64> = 30.0..=2000.0;
    /// The arcs allowed, in degrees.
    pub const ARCS: RangeInclusive<f64> = 5.0..=360.0;
    /// The thicknesses allowed.
    pub const THICKNESSES: RangeInclusive<f64> = 6.0..=40.0;

    /// A half circle of the usual thickness, open at the top.
    pub const fn new(center: Point, radius: f64) -> Self {
        Self {
            center,
            radius,
            arc: Degrees(180.0),
            angle: Degrees(0.0),
            thickness: USUAL_THICKNESS,
        }
    }

    /// The point of its middle line that is this share of the way from one end to the other.
    pub fn along(&self, share: f64) -> Point {
        Point::at(self.center.vector() + self.outward(share) * self.radius)
    }

    fn outward(&self, share: f64) -> DVec2 {
        self.angle.turned(Degrees(self.arc.0 * (share - 0.5))).axis().perp()
    }

    /// Slices of at most a third of a turn, because a sector is under half of one; then the ends.
    pub(super) fn solids(&self) -> impl Iterator<Item = Shape> {
        let (slices, half_thickness) = ((self.arc.0 / 120.0).ceil(), self.thickness / 2.0);
        let sectors = (0..slices as u32).map(move |slice| {
            let middle = (f64::from(slice) + 0.5) / slices;
            Shape::Sector(Sector {
                center: self.along(middle).vector(),
                axis: self.outward(middle).perp(),
                radius: self.radius,
                half_thickness,
                spread: Degrees(self.arc.0 / slices / 2.0).axis(),
            })
        });
        let end = |share| Circle { center: self.along(share).vector(), radius: half_thickness };
        sectors.chain([end(0.0), end(1.0)].map(Shape::Circle))
    }
}

/// A round post.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pin {
    /// Where it stands.
    pub center: Point,
    /// One of [`Pin::RADII`].
    pub radius: f64,
}

impl Pin {
    /// The radii allowed.
    pub const RADII: RangeInclusive<f64> = 3.0..=150.0;

    /// A pin of the usual size.
    pub const fn new(center: Point) -> Self {
        Self { center, radius: 6.0 }
    }

    pub(super) fn solid(&self) -> Shape {
        Shape::Circle(Circle { center: self.center.vector(), radius: self.radius })
    }
}

/// A springy block. It gives way along its height, and throws a marble back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    /// Its home.
    pub center: Point,
    /// One of [`Pad::WIDTHS`].
    pub width: f64,
    /// One of [`Pad::HEIGHTS`].
    pub height: f64,
    /// How far it is turned.
    pub angle: Degrees,
}

impl Pad {
    /// The widths allowed.
    pub const WIDTHS: RangeInclusive<f64> = 30.0..=300.0;
    /// The heights allowed.
    pub const HEIGHTS: RangeInclusive<f64> = 14.0..=60.0;
    /// The radius of its corners.
    pub const ROUNDING: f64 = 6.0;
    /// How far it can move from home, either way.
    pub const REACH: f64 = 14.0;

    /// It weighs as much as this many marbles, so one that strikes it gets most of its speed back.
    const MASS: f64 = 9.0;
    /// A struck pad swings visibly about three times.
    const HERTZ: f64 = 4.0;
    const DAMPING_RATIO: f64 = 0.2;

    /// A level block of the usual size.
    pub const fn new(center: Point) -> Self {
        Self { center, width: 90.0, height: 20.0, angle: Degrees(0.0) }
    }

    pub(super) fn solid(&self) -> Shape {
        Shape::Box(OrientedBox {
            center: self.center.vector(),
            half: DVec2::new(self.width, self.height) / 2.0 - Self::ROUNDING,
            axis: self.angle.axis(),
            rounding: Self::ROUNDING,
        })
    }

    pub(super) fn mount(&self) -> Mount {
        let spring = Spring::new(Self::HERTZ, Self::DAMPING_RATIO, Self::REACH);
        Mount { spring, axis: self.angle.axis().perp(), reach: Self::REACH, mass: Self::MASS }
    }
}
