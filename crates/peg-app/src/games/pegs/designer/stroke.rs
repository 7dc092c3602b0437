//! The stroke of a pattern tool. It is kept after it ends, so that the tool's sliders can still reshape it.

use glam::DVec2;
use peg_core::pegs::Level;

use super::Designer;
use super::model::{Pattern, Sketch};

/// With the mirror on, a ring or a spiral that starts this near to it is centred on it.
const ON_THE_MIRROR: f64 = 15.0;

/// With Shift, a stroke keeps to multiples of this many degrees.
const STRAIGHT: f64 = 15.0;

pub(super) struct Stroke {
    pattern: Pattern,
    points: Vec<DVec2>,
    /// The level before it.
    base: Sketch,
}

impl Stroke {
    pub(super) fn new(pattern: Pattern, from: DVec2, base: &Sketch) -> Self {
        Self { pattern, points: vec![from], base: base.clone() }
    }

    /// A drawn curve keeps every point that the pointer passes.
    pub(super) fn pass(&mut self, at: DVec2) {
        if self.pattern == Pattern::Curve {
            self.points.push(at);
        }
    }
}

impl Designer {
    /// Takes the stroke that began at `from` on to `to`.
    pub(super) fn extend_stroke(&mut self, from: DVec2, to: DVec2, is_shifted: bool) {
        let Some(stroke) = &mut self.stroke else { return };
        if stroke.pattern == Pattern::Curve {
            stroke.pass(to);
        } else {
            let (from, to) = (self.bench.snapped(from), self.bench.snapped(to));
            stroke.points =
                vec![from, if is_shifted { from + straightened(to - from) } else { to }];
        }
        self.lay_stroke();
    }

    /// Lays the stroke afresh, with the tool as it is set now.
    pub(super) fn lay_stroke(&mut self) {
        let Some(Stroke { pattern, points, base }) = &self.stroke else { return };
        let (middle, is_round) =
            (Level::WIDTH / 2.0, matches!(pattern, Pattern::Ring | Pattern::Spiral));
        let (mut points, mut is_mirrored) = (points.clone(), self.bench.is_mirrored);
        if let [from, to] = points[..]
            && is_mirrored
            && is_round
            && (from.x - middle).abs() <= ON_THE_MIRROR
        {
            // A ring that starts at its top is its own mirror image.
            let center = from.with_x(middle);
            let reach = if *pattern == Pattern::Ring {
                DVec2::NEG_Y * from.distance(to)
            } else {
                to - from
            };
            (points, is_mirrored) = (vec![center, center + reach], false);
        }
        self.bench.lay(
            base,
            &pattern.lay(&points, self.tools.brush(), self.tools.spacing),
            is_mirrored,
        );
    }
}

/// The same length, in the nearest of the directions that Shift allows.
pub(super) fn straightened(reach: DVec2) -> DVec2 {
    let step = STRAIGHT.to_radians();
    DVec2::from_angle((reach.to_angle() / step).round() * step) * reach.length()
}
