//! An oracle for "no ball is ever inside or beyond anything solid", which sees only the public state
//! and shares no geometry with the simulation.

use parry2d_f64::math::{Pose, Vector};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Ball, BallId, Bucket, Event, PegState, Pegs, Pockets, Setting, Surface};
use peg_core::{Game, Point, Tick};

use super::figure::{Figure, pose, vector};

/// A ball this deep in something is inside it. At a quarter of this it has come out again.
const INSIDE: f64 = 2e-5;

#[derive(Debug)]
struct Solid {
    surface: Surface,
    figure: Figure,
    /// Where it was a tick ago.
    from: Pose,
    pose: Pose,
}

impl Solid {
    /// Negative inside.
    fn distance(&self, point: Vector) -> f64 {
        self.figure.distance(self.pose.inverse_transform_point(point))
    }

    /// Where the last tick took `point`, if it was fixed to the solid.
    fn carried(&self, point: Vector) -> Vector {
        self.pose.transform_point(self.from.inverse_transform_point(point))
    }

    /// How far the last tick took `point`, if it was fixed to the solid.
    fn motion_at(&self, point: Vector) -> f64 {
        self.carried(point).distance(point)
    }

    /// The deepest that a straight path goes into it, to the nearest unit along the path.
    fn depth_along(&self, from: Vector, to: Vector) -> f64 {
        let steps = from.distance(to).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from + (to - from) * (f64::from(step) / steps));
        points.map(|point| -self.distance(point)).fold(0.0, f64::max)
    }
}

fn solids(game: &Pegs) -> Vec<Solid> {
    let mut solids = Vec::new();
    let mut add = |surface, figure, [from, pose]: [Pose; 2]| {
        solids.push(Solid { surface, figure, from, pose });
    };
    let ticks = [game.tick().since(Tick(1)), game.tick()];
    let path = |piece: Piece, tick: Tick| {
        let (center, angle) = (piece.center(), piece.angle());
        let mover = piece.mover().map(|mover| game.level().movers[mover]);
        mover.map_or((center, angle), |mover| mover.carry(center, angle, tick.seconds()))
    };
    for (index, &peg) in game.level().pegs.iter().enumerate() {
        if game.peg_states()[index] != PegState::Gone {
            let poses = ticks.map(|tick| pose(path(Piece::Peg(peg), tick)));
            add(Surface::Peg(index), Figure::of(Piece::Peg(peg)), poses);
        }
    }
    for (index, &block) in game.level().blocks.iter().enumerate() {
        let centers = [game.previous_block_center(index), game.block_center(index)];
        let poses = [0, 1].map(|n| pose((centers[n], path(Piece::Block(block), ticks[n]).1)));
        add(Surface::Block(index), Figure::of(Piece::Block(block)), poses);
    }
    if let Some(bucket) = game.bucket() {
        let poses = |x, y| {
            ticks.map(|tick| Pose::new(Vector::new(bucket.x(tick) + x, bucket.rim_y() + y), 0.0))
        };
        let bar = |x, y| Figure::Box { half: Vector::new(x, y), rounding: Bucket::RIM_RADIUS };
        let to_rim = bucket.mouth_width() / 2.0 + Bucket::RIM_RADIUS;
        for x in [-to_rim, to_rim] {
            add(Surface::Rim, bar(0.0, 500.0), poses(x, 500.0));
        }
        if game.is_spooky() {
            add(Surface::Lid, bar(to_rim, 0.0), poses(0.0, 0.0));
        }
    }
    for top in game.pockets().into_iter().flat_map(Pockets::posts) {
        let post = Figure::Box { half: Vector::new(0.0, 500.0), rounding: Pockets::POST_RADIUS };
        add(Surface::Post, post, [Pose::new(Vector::new(top.x, top.y + 500.0), 0.0); 2]);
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
                    let is_new = solid.surface == Surface::Lid && !before.is_spooky()
                        || solid.surface == Surface::Post && !before.is_finale();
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
    let reach = solid.figure.reach() + ball.radius() + 2.0 * 42.0;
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
        [from, to] => solid.depth_along(solid.carried(from), to) > slack,
        // Events do not say when in the tick a bounce was, so the solid may have been anywhere.
        _ => (path.windows(2))
            .any(|leg| solid.depth_along(leg[0], leg[1]) > slack + solid.motion_at(leg[0])),
    }
}
