//! An oracle for "no ball is ever inside or beyond anything solid", which sees only the public state
//! and shares no geometry with the simulation.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::PointQuery;
use parry2d_f64::shape::Cuboid;
use peg_core::pegs::{Ball, BallId, Bucket, Event, PegShape, PegState, Pegs, Setting, Surface};
use peg_core::{Game, Point, Tick};

/// A ball this deep in something is inside it. At a quarter of this it has come out again.
const INSIDE: f64 = 2e-5;

/// Everything solid is a box, perhaps of no size, grown by `rounding`.
#[derive(Debug)]
struct Solid {
    surface: Surface,
    pose: Pose,
    half: Vector,
    rounding: f64,
    /// How far it moved in the last tick.
    motion: Vector,
}

impl Solid {
    /// Negative inside.
    fn distance(&self, point: Vector) -> f64 {
        Cuboid::new(self.half).distance_to_point(&self.pose, point, false) - self.rounding
    }

    /// The deepest that a straight path goes into it, to the nearest unit along the path.
    fn depth_along(&self, from: Vector, to: Vector) -> f64 {
        let steps = from.distance(to).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from + (to - from) * (f64::from(step) / steps));
        points.map(|point| -self.distance(point)).fold(0.0, f64::max)
    }
}

fn vector(point: Point) -> Vector {
    Vector::new(point.x, point.y)
}

fn solids(game: &Pegs) -> Vec<Solid> {
    let mut solids = Vec::new();
    let mut add = |surface, (from, to): (Point, Point), angle, half: [f64; 2], rounding| {
        let (pose, motion) = (Pose::new(vector(to), angle), vector(to) - vector(from));
        solids.push(Solid { surface, pose, half: half.into(), rounding, motion });
    };
    for (index, peg) in game.level().pegs.iter().enumerate() {
        if game.peg_states()[index] != PegState::Gone {
            add(
                Surface::Peg(index),
                (peg.center, peg.center),
                0.0,
                [0.0; 2],
                match peg.shape {
                    PegShape::Round { radius } => radius,
                    PegShape::Brick(brick) => brick.thickness / 2.0,
                },
            );
        }
    }
    for (index, block) in game.level().blocks.iter().enumerate() {
        let path = (game.previous_block_center(index), game.block_center(index));
        let half = [block.width / 2.0, block.height / 2.0];
        add(Surface::Block(index), path, block.angle.radians(), half, 0.0);
    }
    if let Some(bucket) = game.bucket() {
        let path = |x, y| {
            let at = |tick| Point::new(bucket.x(tick) + x, bucket.rim_y() + y);
            (at(game.tick().since(Tick(1))), at(game.tick()))
        };
        let to_rim = bucket.mouth_width() / 2.0 + Bucket::RIM_RADIUS;
        for x in [-to_rim, to_rim] {
            add(Surface::Rim, path(x, 500.0), 0.0, [0.0, 500.0], Bucket::RIM_RADIUS);
        }
        if game.is_spooky() {
            add(Surface::Lid, path(0.0, 0.0), 0.0, [to_rim, 0.0], Bucket::RIM_RADIUS);
        }
    }
    solids
}

/// Watches a game, tick after tick.
#[derive(Default)]
pub(super) struct Referee {
    /// The balls that were let into something and are not out yet.
    passing: Vec<(BallId, Surface)>,
}

impl Referee {
    pub(super) fn watch(&mut self, before: &Pegs, after: &Pegs, events: &[Event]) {
        let passing = std::mem::take(&mut self.passing);
        let solids = solids(after);
        for ball in after.balls() {
            assert_clear_of_walls_and_balls(ball, after);
            let was_stuck =
                before.balls().iter().any(|old| old.id() == ball.id() && old.is_stuck());
            let path = path(ball, events);
            for solid in solids.iter().filter(|solid| is_near(solid, ball)) {
                let pair = (ball.id(), solid.surface);
                let named = is!(Event::LetThrough { ball, surface, .. } if (ball, surface) == pair);
                let may_enter = passing.contains(&pair)
                    || events.iter().any(named)
                    || was_stuck && !matches!(solid.surface, Surface::Peg(_));
                let depth = ball.radius() - solid.distance(vector(ball.center()));
                if !may_enter {
                    assert!(depth < INSIDE, "{ball:?} is {depth} inside {solid:?}");
                    let is_new = solid.surface == Surface::Lid && !before.is_spooky();
                    assert!(is_new || !crosses(&path, solid, after), "{ball:?} crossed {solid:?}");
                } else if depth > INSIDE / 4.0 {
                    self.passing.push(pair);
                }
            }
        }
    }
}

/// No ball or piece moves more than 42 units in a tick.
fn is_near(solid: &Solid, ball: &Ball) -> bool {
    let reach = solid.half.length() + solid.rounding + ball.radius() + 2.0 * 42.0;
    solid.pose.translation.distance(vector(ball.center())) < reach
}

fn assert_clear_of_walls_and_balls(ball: &Ball, game: &Pegs) {
    let (Point { x, y }, least) = (ball.center(), ball.radius() - INSIDE);
    assert!(x > least && 800.0 - x > least && y > least, "{ball:?} is in a wall");
    for other in game.balls().iter().filter(|other| other.id() != ball.id()) {
        let gap = ball.center().distance(other.center()) - other.radius();
        assert!(gap > least, "{ball:?} is inside {other:?}");
    }
}

/// Points that the ball covered in the last tick, in order. It also covered the lines between them.
fn path(ball: &Ball, events: &[Event]) -> Vec<Vector> {
    if ball.previous_center() == ball.center() {
        return Vec::new();
    }
    let bounces = events.iter().filter_map(|event| match *event {
        Event::Bounced { ball: id, surface, at, .. } => {
            (id == ball.id() || surface == Surface::Ball(ball.id())).then_some(at)
        }
        _ => None,
    });
    [ball.previous_center()].into_iter().chain(bounces).chain([ball.center()]).map(vector).collect()
}

fn crosses(path: &[Vector], solid: &Solid, game: &Pegs) -> bool {
    // A touch too soft to report bends the path a little, and more so under strong gravity.
    let slack = 1.0 + game.level().tuning[Setting::Gravity] / 5000.0;
    match *path {
        [from, to] => solid.depth_along(from + solid.motion, to) > slack,
        // Events do not say when in the tick a bounce was, so the solid may have been anywhere.
        _ => (path.windows(2))
            .any(|leg| solid.depth_along(leg[0], leg[1]) > slack + solid.motion.length()),
    }
}
