//! No marble escapes, or goes through a fixture or another marble.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::PointQuery;
use parry2d_f64::shape::{Cuboid, Segment};
use peg_core::marbles::{Bowl, Event, Level, Marble, Marbles, Pad};
use peg_core::{Degrees, Point};

use crate::foul::finite;
use crate::pegs::figure::vector;
use crate::{Foul, Offence, Referee};

/// A marble goes less than its radius in a tick, so to get through a fixture it would have to be
/// seen more than this many radii deep, and to get through another marble twice as deep.
const HALF_WAY: f64 = 0.5;

/// The middle line of a fixed fixture.
enum Line {
    Straight(Segment),
    /// The part of a circle whose directions have a dot product of `spread` or more with `middle`.
    Curved {
        center: Vector,
        radius: f64,
        middle: Vector,
        spread: f64,
        ends: [Vector; 2],
    },
}

impl Line {
    fn of_bowl(bowl: &Bowl) -> Self {
        let way = |share: f64| {
            let turn = bowl.angle.radians() + Degrees(90.0 + bowl.arc.0 * share).radians();
            Vector::new(libm::cos(turn), libm::sin(turn))
        };
        let (center, radius, middle) = (vector(bowl.center), bowl.radius, way(0.0));
        let ends = [-0.5, 0.5].map(|share| center + way(share) * radius);
        Self::Curved { center, radius, middle, spread: middle.dot(way(0.5)), ends }
    }

    fn distance(&self, point: Vector) -> f64 {
        match *self {
            Self::Straight(segment) => segment.distance_to_local_point(point, true),
            Self::Curved { center, radius, middle, spread, ends: [first, last] } => {
                let arm = point - center;
                if arm.dot(middle) >= spread * arm.length() {
                    (arm.length() - radius).abs()
                } else {
                    point.distance(first).min(point.distance(last))
                }
            }
        }
    }
}

/// The middle line of each fixed fixture, and half its thickness.
pub struct Solids(Vec<(Line, f64)>);

impl Solids {
    /// Those of `level`.
    pub fn of(level: &Level) -> Self {
        let line = |[a, b]: [Point; 2]| Line::Straight(Segment::new(vector(a), vector(b)));
        let ramps = level.ramps.iter().map(|it| (line(it.ends), it.thickness / 2.0));
        let pins = level.pins.iter().map(|it| (line([it.center; 2]), it.radius));
        let bowls = level.bowls.iter().map(|it| (Line::of_bowl(it), it.thickness / 2.0));
        Self(ramps.chain(pins).chain(bowls).collect())
    }

    /// How far a point is from the nearest fixture or wall.
    pub fn clearance(&self, point: Point) -> f64 {
        let gaps = self.0.iter().map(|(line, half)| line.distance(vector(point)) - half);
        gaps.fold(to_the_walls(point), f64::min)
    }
}

fn to_the_walls(Point { x, y }: Point) -> f64 {
    x.min(y).min(Level::WIDTH - x).min(Level::HEIGHT - y)
}

/// The referee for Marbles.
pub struct MarblesReferee {
    solids: Solids,
    /// The block of each spring, less its rounding, and how it is turned.
    pads: Vec<(Cuboid, Pose)>,
    radius: f64,
}

impl Referee<Marbles> for MarblesReferee {
    fn new(level: &Level) -> Self {
        let pad = |it: &Pad| {
            let block = Cuboid::new(Vector::new(it.width, it.height) / 2.0 - Pad::ROUNDING);
            (block, Pose::new(vector(it.center), it.angle.radians()))
        };
        let pads = level.springs.iter().map(pad).collect();
        Self { solids: Solids::of(level), pads, radius: level.tuning.radius }
    }

    fn watch(&mut self, game: &Marbles, _: &[Event]) -> Result<(), Foul> {
        for ((_, pose), [_, now]) in self.pads.iter_mut().zip(game.springs()) {
            finite(&now, [now.x, now.y])?;
            pose.translation = vector(now);
        }
        self.judge(&game.marbles().collect::<Vec<_>>())
    }
}

impl MarblesReferee {
    /// Judges the marbles of one tick.
    pub fn judge(&self, marbles: &[Marble]) -> Result<(), Foul> {
        for marble in marbles {
            let (center, way) = (marble.center, marble.center.distance(marble.previous_center));
            finite(marble, [way, marble.velocity.speed(), marble.angle.0])?;
            Offence::Jump.unless(way < self.radius, || format!("{marble:?}"))?;
            if marble.is_asleep && way == 0.0 {
                continue;
            }
            let least = self.radius * (1.0 - HALF_WAY);
            Offence::Escape.unless(to_the_walls(center) > least, || format!("{marble:?}"))?;
            let to_pads = self.pads.iter().map(|(block, pose)| {
                block.distance_to_point(pose, vector(center), true) - Pad::ROUNDING
            });
            let clearance = to_pads.fold(self.solids.clearance(center), f64::min);
            Offence::Tunnel.unless(clearance > least, || {
                format!("{marble:?} has its centre {clearance} from a fixture")
            })?;
            let is_in = |other: &&Marble| {
                vector(other.center).distance_squared(vector(center)) < 4.0 * least * least
                    && other.id != marble.id
            };
            if let Some(other) = marbles.iter().find(is_in) {
                return Err(Offence::Inside.because(format!("{marble:?} is in {other:?}")));
            }
        }
        Ok(())
    }
}
