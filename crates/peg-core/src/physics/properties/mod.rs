//! The geometry against parry2d, the grid against a search of everything, and springs against
//! their equation. The cases are the same on every run; `PROPTEST_CASES` asks for more.

mod stepping;

use std::f64::consts::TAU;

use glam::DVec2;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query;
use parry2d_f64::shape::SharedShape;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{
    Body, Bounds, Circle, Grid, Impact, Layers, Movement, OrientedBox, Oscillation, Shape, Spring,
    Triangle,
};
use crate::Degrees;
use crate::units::DT;

/// parry2d iterates toward some of its answers, and gets this close.
const TOLERANCE: f64 = 1e-4;

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: ProptestConfig::default().cases * 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn vectors(reach: f64) -> impl Strategy<Value = DVec2> {
    let along = || prop_oneof![1 => Just(0.0), 9 => -reach..reach];
    (along(), along()).prop_map(DVec2::from)
}

fn circles() -> impl Strategy<Value = Circle> {
    (vectors(70.0), 3.0..20.0).prop_map(|(center, radius)| Circle { center, radius })
}

fn boxes(half: impl Strategy<Value = (f64, f64)>, rounding: f64) -> impl Strategy<Value = Shape> {
    (vectors(50.0), half, prop_oneof![Just(0.0), 0.0..360.0]).prop_map(
        move |(center, half, angle)| {
            Shape::Box(OrientedBox {
                center,
                half: half.into(),
                axis: Degrees(angle).axis(),
                rounding,
            })
        },
    )
}

fn triangles() -> impl Strategy<Value = Shape> {
    (vectors(50.0), (30.0..60.0, 10.0..20.0), prop_oneof![Just(0.0), 0.0..360.0]).prop_map(
        |(center, half, angle)| {
            Shape::Triangle(Triangle { center, half: half.into(), axis: Degrees(angle).axis() })
        },
    )
}

/// Round pegs and blocks.
fn objects() -> impl Strategy<Value = Shape> {
    prop_oneof![
        circles().prop_map(Shape::Circle),
        boxes((30.0..60.0, 10.0..20.0), 0.0),
        triangles()
    ]
}

/// The shapes whose sweeps have a formula: round pegs, boxes, and the bars of a bucket.
fn shapes() -> impl Strategy<Value = Shape> {
    let bars = boxes((4.0..60.0, Just(0.0)), 4.0);
    prop_oneof![circles().prop_map(Shape::Circle), boxes((30.0..60.0, 10.0..20.0), 0.0), bars]
}

fn sweep(shape: Shape, ball: Circle, motion: DVec2) -> Option<Impact> {
    Body { shape, movement: Movement::default() }.sweep(ball, motion, 1.0)
}

fn to_parry(shape: Shape) -> (Pose, SharedShape) {
    let pose = |center: DVec2, angle| Pose::new(Vector::new(center.x, center.y), angle);
    match shape {
        Shape::Circle(Circle { center, radius }) => (pose(center, 0.0), SharedShape::ball(radius)),
        Shape::Box(OrientedBox { center, half, axis, rounding }) => (
            pose(center, libm::atan2(axis.y, axis.x)),
            match rounding {
                0.0 => SharedShape::cuboid(half.x, half.y),
                _ => SharedShape::capsule_x(half.x, rounding),
            },
        ),
        Shape::Triangle(Triangle { center, half: DVec2 { x, y }, axis }) => (
            pose(center, libm::atan2(axis.y, axis.x)),
            SharedShape::triangle(Vector::new(0.0, -y), Vector::new(x, y), Vector::new(-x, y)),
        ),
        Shape::Sector(_) => unreachable!("parry2d has no such shape"),
    }
}

/// parry2d's gap between two shapes, negative if they overlap, and its normal out of the first.
fn gap(a: Shape, b: Shape) -> (f64, DVec2) {
    let ((a_pose, a), (b_pose, b)) = (to_parry(a), to_parry(b));
    let contact = query::contact(&a_pose, &*a, &b_pose, &*b, 1e3).unwrap().unwrap();
    (contact.dist, DVec2::new(contact.normal1.x, contact.normal1.y))
}

/// parry2d's time of impact for a ball that is larger by `padding`.
fn cast(shape: Shape, ball: Circle, padding: f64, motion: DVec2) -> Option<f64> {
    let ball = Shape::Circle(Circle { radius: ball.radius + padding, ..ball });
    let ((pose, shape), (ball_pose, ball)) = (to_parry(shape), to_parry(ball));
    let options = query::ShapeCastOptions::with_max_time_of_impact(1.0);
    let motion = Vector::new(motion.x, motion.y);
    let hit = query::cast_shapes(&pose, Vector::ZERO, &*shape, &ball_pose, motion, &*ball, options);
    hit.unwrap().map(|hit| hit.time_of_impact)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn sweeps_agree_with_parry(shape in shapes(), ball in circles(), motion in vectors(90.0)) {
        let gap_at = |time: f64| {
            gap(shape, Shape::Circle(Circle { center: ball.center + motion * time, ..ball }))
        };
        let (start, impact) = (gap_at(0.0).0, sweep(shape, ball, motion));
        if start < -TOLERANCE {
            prop_assert_eq!(impact, None, "a shape is not solid for a ball inside it");
        } else if start > 0.1 {
            // A graze is ill-conditioned in time, so ours lies between a fatter and a thinner ball's.
            let or_never = |time: Option<f64>| time.unwrap_or(f64::INFINITY);
            let ours = or_never(impact.map(|impact| impact.time));
            let [early, late] = [0.01, -0.01].map(|pad| or_never(cast(shape, ball, pad, motion)));
            prop_assert!(early <= ours && ours <= late, "{ours} is not in {early}..={late}");
            if let Some(impact) = impact {
                let (gap, normal) = gap_at(impact.time);
                prop_assert!(gap.abs() < 1e-9 && normal.distance(impact.normal) < 1e-9);
            }
        }
    }

    #[test]
    fn a_touching_ball_meets_a_shape_at_once_only_if_it_moves_toward_it(
        shape in shapes(),
        ball in circles(),
        motion in vectors(40.0),
    ) {
        let (gap, normal) = gap(shape, Shape::Circle(ball));
        if gap > 0.0 && motion.dot(normal).abs() > TOLERANCE {
            let touching = Circle { center: ball.center - normal * gap, ..ball };
            let at_once = sweep(shape, touching, motion).map(|impact| impact.time < 1e-6);
            prop_assert_eq!(at_once, (motion.dot(normal) < 0.0).then_some(true));
        }
    }

    #[test]
    fn distances_agree_with_parry(shape in prop_oneof![shapes(), triangles()], point in vectors(100.0)) {
        let (pose, oracle) = to_parry(shape);
        let expected = oracle.distance_to_point(&pose, Vector::new(point.x, point.y), true);
        prop_assert!((shape.distance(point).max(0.0) - expected).abs() < 1e-9);
    }

    #[test]
    fn gaps_agree_with_parry(shape in shapes(), ball in circles()) {
        let (ours, (width, normal)) = (shape.gap(ball.center), gap(shape, Shape::Circle(ball)));
        if ours.width > TOLERANCE {
            prop_assert!((ours.width - ball.radius - width).abs() < 1e-9);
            prop_assert!(ours.normal.distance(normal) < 1e-9);
        } else {
            let (pose, oracle) = to_parry(shape);
            let point = Vector::new(ball.center.x, ball.center.y);
            prop_assert!((ours.width - oracle.distance_to_point(&pose, point, false)).abs() < 1e-9);
        }
    }

    #[test]
    fn overlaps_agree_with_parry(a in objects(), b in objects()) {
        let ((a_pose, a_oracle), (b_pose, b_oracle)) = (to_parry(a), to_parry(b));
        let expected = query::intersection_test(&a_pose, &*a_oracle, &b_pose, &*b_oracle).unwrap();
        prop_assert_eq!(a.overlaps(&b, 0.0), expected.intersecting);
    }

    #[test]
    fn bounds_agree_with_parry(shape in prop_oneof![shapes(), triangles()]) {
        let (pose, oracle) = to_parry(shape);
        let (ours, expected) = (shape.bounds(), oracle.compute_aabb(&pose));
        prop_assert!(ours.min.abs_diff_eq(expected.mins.to_array().into(), 1e-9));
        prop_assert!(ours.max.abs_diff_eq(expected.maxs.to_array().into(), 1e-9));
    }

    #[test]
    fn the_grid_never_misses_an_item(
        items in vec((vectors(300.0), vectors(60.0)), 0..30),
        margin in prop_oneof![Just(0.0), 0.0..20.0],
        center in vectors(300.0),
        reach in prop_oneof![0.0..20.0, 0.0..200.0],
    ) {
        // Items and queries spill over every edge of the grid.
        let middle = DVec2::new(200.0, 250.0);
        let bounds = items.into_iter().map(|(at, half)| Bounds::around(middle + at, half.abs()));
        let items: Vec<_> = (0..).zip(bounds).collect();
        let grid = Grid::new(2.0 * middle, margin, &items);
        let area = Bounds::around(middle + center, DVec2::splat(reach));
        let mut near = Vec::new();
        grid.near(middle + center, reach, |item| near.push(item));
        for (index, item) in items {
            if item.min.cmple(area.max).all() && item.max.cmpge(area.min).all() {
                prop_assert!(near.contains(&index) && grid.within(area).any(|item| item == index));
            }
        }
    }

    #[test]
    fn a_refilled_grid_lists_each_point_once_and_none_from_before(
        fillings in vec(vec(vectors(300.0), 0..40), 1..4),
        center in vectors(300.0),
        reach in 0.0..200.0,
    ) {
        let middle = DVec2::new(200.0, 250.0);
        let area = Bounds::around(middle + center, DVec2::splat(reach));
        let mut grid = Grid::for_points(2.0 * middle, 10);
        for points in fillings {
            grid.refill(points.iter().map(|&point| middle + point));
            let listed = grid.columns_within(area).flatten().copied().collect::<Vec<_>>();
            prop_assert!(listed.iter().all(|&item| (item as usize) < points.len()));
            for (point, index) in points.into_iter().zip(0..) {
                let is_inside = (point - center).abs().max_element() < reach;
                let times = listed.iter().filter(|&&item| item == index).count();
                prop_assert!(times == 1 || (times == 0 && !is_inside));
            }
        }
    }

    #[test]
    fn layers_never_miss_an_item_of_any_size(
        items in vec((vectors(5000.0), prop_oneof![vectors(400.0), vectors(50_000.0)]), 0..30),
        center in vectors(5000.0),
        reach in prop_oneof![0.0..40.0, 0.0..400.0],
    ) {
        let middle = DVec2::splat(4000.0);
        let bounds = items.into_iter().map(|(at, half)| Bounds::around(middle + at, half.abs()));
        let items: Vec<_> = (0..).zip(bounds).collect();
        let mut near = Vec::new();
        Layers::new(2.0 * middle, 33.0, &items).near(middle + center, reach, |item| near.push(item));
        let area = Bounds::around(middle + center, DVec2::splat(reach));
        for (index, item) in items {
            prop_assert!(near.contains(&index) || !item.meets(area));
        }
    }

    #[test]
    fn a_spring_steps_as_its_equation_says(
        hertz in 0.5..4.0f64,
        damping in 0.0..0.9,
        offset in vectors(100.0),
        velocity in vectors(1000.0),
    ) {
        let (omega, h) = (TAU * hertz, DT / 100.0);
        let pull = |x: DVec2, v: DVec2| -omega * omega * x - 2.0 * damping * omega * v;
        let (mut x, mut v) = (offset + 200.0, velocity);
        let stepped = Spring::new(hertz, damping, 1e3).step(Oscillation { offset: x, velocity: v });
        // The midpoint method, in steps small enough to be as good as exact.
        for _ in 0..100 {
            let (mid_x, mid_v) = (x + v * (h / 2.0), v + pull(x, v) * (h / 2.0));
            (x, v) = (x + mid_v * h, v + pull(mid_x, mid_v) * h);
        }
        prop_assert!(stepped.offset.distance(x) < 1e-3 && stepped.velocity.distance(v) < 1e-2);
    }

    #[test]
    fn a_spring_stays_in_its_circle_however_it_is_kicked_and_then_settles(
        hertz in 1.0..2.0,
        reach in 40.0..160.0,
        kicks in vec((vectors(5000.0), 0..30), 1..8),
    ) {
        let spring = Spring::new(hertz, 0.16, reach);
        let mut state = Oscillation::default();
        for (kick, ticks) in kicks.into_iter().chain([(DVec2::ZERO, 10 * 120)]) {
            state = spring.kick(state, kick);
            for _ in 0..ticks {
                state = spring.step(state);
                prop_assert!(state.offset.length() <= reach + 1e-9);
            }
        }
        prop_assert_eq!(state, Oscillation::default());
    }
}
