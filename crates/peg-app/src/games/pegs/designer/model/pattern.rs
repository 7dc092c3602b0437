//! Laying pieces evenly along a shape that is drawn with one stroke.

use std::f64::consts::TAU;

use glam::DVec2;
use peg_core::Degrees;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Brick, Peg, PegShape};

use super::group::tidy_angle;
use super::{Area, hundredths, point};

/// A shape is followed through points about this far apart.
const FINENESS: f64 = 1.0;

/// No shape is followed through more points than this, and no stroke lays more pieces.
const MOST_POINTS: f64 = 20_000.0;
const MOST_PIECES: usize = 5_000;

/// A drawn curve is averaged over this many of its points either way, which steadies a shaky hand.
const SMOOTHING: usize = 22;

/// Pieces laid end to end stay this far apart, so that rounding cannot make them overlap.
const JOINT: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pattern {
    /// From one end of the stroke to the other.
    Line,
    /// The same, but bent.
    Arc,
    /// About the start of the stroke, through its end.
    Ring,
    /// From near the start of the stroke, out to its end.
    Spiral,
    /// Filling the box that the stroke spans.
    Grid,
    /// Along the stroke itself.
    Curve,
}

/// How a pattern is laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spacing {
    /// The space between round pegs, and between the rows of a grid.
    pub gap: f64,
    /// The space between the ends of bricks or blocks.
    pub joint: f64,
    /// The angle that an arc turns through, clockwise.
    pub bend: Degrees,
    /// How often a spiral goes round.
    pub turns: f64,
    /// Whether every other row of a grid is shifted by half a place.
    pub is_staggered: bool,
}

impl Default for Spacing {
    fn default() -> Self {
        Self { gap: 10.0, joint: 0.0, bend: Degrees(120.0), turns: 2.0, is_staggered: true }
    }
}

impl Pattern {
    /// Copies of `brush` along the shape that `stroke` stands for. They may overlap where it crosses itself.
    pub(crate) fn lay(self, stroke: &[DVec2], brush: Piece, spacing: Spacing) -> Vec<Piece> {
        let [from, .., to] = *stroke else { return Vec::new() };
        let (reach, length) = (to - from, from.distance(to));
        let about = |center: DVec2, radius: DVec2, radians: f64| {
            center + DVec2::from_angle(radians).rotate(radius)
        };
        let bend = spacing.bend.0.to_radians();
        let path = match self {
            Self::Grid => return grid(Area::between(from, to), brush, spacing),
            Self::Arc if bend.abs() > 0.01 => {
                let center = from.midpoint(to) + reach.perp() / 2.0 / (bend / 2.0).tan();
                Path::along(center.distance(from) * bend.abs(), |share| {
                    about(center, from - center, bend * share)
                })
            }
            Self::Line | Self::Arc => Path::through(vec![from, to]),
            Self::Ring => Path::along(TAU * length, |share| about(from, reach, TAU * share)),
            Self::Spiral => {
                // It starts half a turn out, where there is room to bend.
                let turns = spacing.turns + 0.5;
                Path::along(TAU * length * turns, |share| {
                    let done = (0.5 + spacing.turns * share) / turns;
                    about(from, reach * done, TAU * turns * (done - 1.0))
                })
            }
            Self::Curve => Path::through(stroke.to_vec()).smoothed(),
        };
        path.lay(brush, spacing, self == Self::Ring)
    }
}

/// The width and height of `brush`, upright and straight.
fn size(brush: Piece) -> DVec2 {
    match brush {
        Piece::Peg(Peg { shape: PegShape::Round { radius }, .. }) => DVec2::splat(2.0 * radius),
        Piece::Peg(Peg { shape: PegShape::Brick(brick), .. }) => {
            DVec2::new(brick.length, brick.thickness)
        }
        Piece::Peg(peg) => {
            let (min, max) = peg.footprint().bounds();
            DVec2::new(max.x - min.x, max.y - min.y)
        }
        Piece::Block(block) => DVec2::new(block.width, block.height),
    }
}

fn is_round(piece: Piece) -> bool {
    matches!(piece, Piece::Peg(Peg { shape: PegShape::Round { .. }, .. }))
}

fn at(mut piece: Piece, center: DVec2) -> Piece {
    *piece.center_mut() = point(center);
    piece
}

fn grid(area: Area, brush: Piece, spacing: Spacing) -> Vec<Piece> {
    let (min, max) = brush.footprint().bounds();
    let gap = DVec2::new(if is_round(brush) { spacing.gap } else { spacing.joint }, spacing.gap);
    let pitch = DVec2::new(max.x - min.x, max.y - min.y) + gap.max(DVec2::splat(JOINT));
    let last = ((area.max - area.min) / pitch).floor();
    let row = |row: u32| {
        let shift = if spacing.is_staggered && row % 2 == 1 && last.x > 0.0 { 0.5 } else { 0.0 };
        (0..=(last.x - shift) as u32)
            .map(move |column| DVec2::new(f64::from(column) + shift, row.into()))
    };
    (0..=last.y as u32)
        .flat_map(row)
        .take(MOST_PIECES)
        .map(|place| at(brush, area.min + place * pitch))
        .collect()
}

/// Straight lines through points, with the distance along them to each.
struct Path {
    points: Vec<DVec2>,
    distances: Vec<f64>,
}

impl Path {
    fn through(points: Vec<DVec2>) -> Self {
        let mut total = 0.0;
        let steps = points.windows(2).map(|ends| {
            total += ends[0].distance(ends[1]);
            total
        });
        Self { distances: [0.0].into_iter().chain(steps).collect(), points }
    }

    /// Follows a curve of about this length, given its point at each share of the way.
    fn along(length: f64, curve: impl Fn(f64) -> DVec2) -> Self {
        let steps = ((length / FINENESS).min(MOST_POINTS) as u32).max(1);
        Self::through((0..=steps).map(|step| curve(f64::from(step) / f64::from(steps))).collect())
    }

    fn smoothed(&self) -> Self {
        let even = Self::along(self.length(), |share| self.at(share * self.length())).points;
        let mean = |index: usize| {
            let reach = SMOOTHING.min(index).min(even.len() - 1 - index);
            even[index - reach..=index + reach].iter().sum::<DVec2>() / (2 * reach + 1) as f64
        };
        Self::through((0..even.len()).map(mean).collect())
    }

    fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    fn at(&self, distance: f64) -> DVec2 {
        let next = self
            .distances
            .partition_point(|&passed| passed < distance)
            .clamp(1, self.points.len() - 1);
        let (start, end) = (self.distances[next - 1], self.distances[next]);
        self.points[next - 1]
            .lerp(self.points[next], (distance - start) / (end - start).max(f64::EPSILON))
    }

    fn lay(&self, brush: Piece, spacing: Spacing, is_closed: bool) -> Vec<Piece> {
        let is_brick = matches!(brush, Piece::Peg(_)) && !is_round(brush);
        // Round a bend, the straight distance between two pegs is a little less than the path's.
        let gap = if is_round(brush) { spacing.gap.max(1.0) } else { spacing.joint.max(JOINT) };
        let places = self.length() / (size(brush).x + gap);
        // Bricks stretch to fill the path, within their limits. Other pieces spread out along it.
        let limit = |length: &f64| self.length() / (length + gap);
        let places = if is_brick {
            places
                .round()
                .max(limit(Brick::LENGTHS.end()).ceil())
                .min(limit(Brick::LENGTHS.start()))
        } else {
            places
        };
        let count = (places as usize).min(MOST_PIECES);
        let pitch = self.length() / count.max(1) as f64;
        if is_round(brush) {
            let last = if is_closed { count.saturating_sub(1) } else { count };
            return (0..=last).map(|index| at(brush, self.at(index as f64 * pitch))).collect();
        }
        let span = |index: usize| {
            [gap / 2.0, pitch / 2.0, pitch - gap / 2.0]
                .map(|part| self.at(index as f64 * pitch + part))
        };
        (0..count).map(|index| spanning(brush, span(index))).collect()
    }
}

/// `brush` turned to lie from the first point to the last. A brick is also bent through the middle one.
fn spanning(mut brush: Piece, [from, middle, to]: [DVec2; 3]) -> Piece {
    let chord = to - from;
    *brush.angle_mut() = tidy_angle(chord.to_angle().to_degrees());
    let Piece::Peg(Peg { shape: PegShape::Brick(brick), .. }) = &mut brush else {
        return at(brush, middle);
    };

    // An arc that turns through θ bends by θ/2 between its two half chords. It is longer than its
    // chord by (θ/2) / sin(θ/2), and its middle stands off the chord's by tan(θ/4) of half of it.
    let (first, second) = (middle - from, to - middle);
    let most = Brick::CURVES.end().to_radians();
    let turn = (2.0 * first.perp_dot(second).atan2(first.dot(second))).clamp(-most, most);
    let stretch = if turn.abs() < 1e-6 { 1.0 } else { turn / 2.0 / (turn / 2.0).sin() };
    brick.length =
        hundredths(chord.length() * stretch).clamp(*Brick::LENGTHS.start(), *Brick::LENGTHS.end());
    brick.curve = Degrees(hundredths(turn.to_degrees()));
    at(brush, from.midpoint(to) - chord.perp() / 2.0 * (turn / 4.0).tan())
}

/// `piece`, then shorter and shorter forms of it if it is a brick, for where it meets another at an angle.
pub(super) fn trimmed(piece: Piece) -> impl Iterator<Item = Piece> {
    [0.0, 0.5, 1.0, 2.0, 4.0, 7.0].into_iter().filter_map(move |trim| {
        let mut piece = piece;
        match &mut piece {
            _ if trim == 0.0 => {}
            Piece::Peg(Peg { shape: PegShape::Brick(brick), .. })
                if brick.length - trim >= *Brick::LENGTHS.start() =>
            {
                brick.curve.0 = hundredths(brick.curve.0 * (1.0 - trim / brick.length));
                brick.length = hundredths(brick.length - trim);
            }
            _ => return None,
        }
        Some(piece)
    })
}
