//! Sweeps of hollow and turning shapes, against watching the two at many moments along the way.

use std::f64::consts::TAU;

use glam::DVec2;
use proptest::prelude::*;

use super::super::{Body, Circle, Movement, Sector, Shape};
use super::{circles, config, objects, vectors};
use crate::Degrees;
use crate::units::DT;

/// The fastest mover turns once a second.
const TOP_SPIN: f64 = TAU * DT;

/// How many moments of a sweep are watched.
const MOMENTS: u32 = 200;

fn sectors() -> impl Strategy<Value = Shape> {
    let curves = prop_oneof![Just(0.5), Just(90.0), 0.5..90.0];
    let lengths = prop_oneof![Just(20.0), 20.0..120.0];
    (vectors(50.0), 0.0..360.0, lengths, 6.0..12.0, curves).prop_map(
        |(center, angle, length, half_thickness, curve)| {
            Shape::Sector(Sector {
                center,
                axis: Degrees(angle).axis(),
                radius: length / Degrees(curve).radians(),
                half_thickness,
                spread: Degrees(curve / 2.0).axis(),
            })
        },
    )
}

fn bodies() -> impl Strategy<Value = Body> {
    let spins = prop_oneof![Just(TOP_SPIN), -TOP_SPIN..TOP_SPIN];
    let turns = (spins, prop_oneof![vectors(50.0), vectors(400.0)])
        .prop_map(|(spin, pivot)| Movement { shift: DVec2::ZERO, spin, pivot });
    let movements = prop_oneof![1 => vectors(30.0).prop_map(Movement::along), 2 => turns];
    (prop_oneof![objects(), sectors()], movements)
        .prop_map(|(shape, movement)| Body { shape, movement })
}

/// The body's shape after `time` ticks.
fn later(Body { shape, movement }: Body, time: f64) -> Shape {
    let turn = Degrees::from_radians(movement.spin * time).axis();
    let center = movement.pivot + turn.rotate(shape.center() - movement.pivot);
    shape.at(center + movement.shift * time).turned(turn)
}

/// The way out of `shape` from `point`, by finite differences.
fn outward(shape: Shape, point: DVec2) -> DVec2 {
    let slope = |step: DVec2| shape.distance(point + step) - shape.distance(point - step);
    DVec2::new(slope(DVec2::X * 1e-6), slope(DVec2::Y * 1e-6)).normalize_or_zero()
}

/// Asserts that the sweep stops at a touch, and that nothing overlaps before it.
fn assert_sweep_is_sound(body: Body, ball: Circle, velocity: DVec2, span: f64) {
    let gap = |time: f64| later(body, time).distance(ball.center + velocity * time) - ball.radius;
    let impact = body.sweep(ball, velocity * span, span);
    let end = span * impact.map_or(1.0, |impact| impact.time);
    for moment in 0..=MOMENTS {
        let gap = gap(end * f64::from(moment) / f64::from(MOMENTS));
        assert!(gap > -1e-7, "it is {gap} inside at moment {moment} before {impact:?}");
    }
    if let Some(impact) = impact {
        assert!(gap(end) < 1e-6, "{impact:?} is {} away", gap(end));
        let behind = ball.center + velocity * end - impact.normal * ball.radius;
        assert!(later(body, end).distance(behind) < 1e-6, "{impact:?} faces the wrong way");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_gap_is_the_distance_and_the_way_in_which_it_grows(
        shape in prop_oneof![objects(), sectors()],
        point in vectors(120.0),
    ) {
        let (gap, distance) = (shape.gap(point), shape.distance(point));
        if distance > 1e-3 {
            prop_assert!((gap.width - distance).abs() < 1e-7);
            let just_outside = point - gap.normal * (gap.width - 1e-3);
            prop_assert!((shape.distance(just_outside) - 1e-3).abs() < 1e-7);
        } else {
            prop_assert!(gap.width < 2e-3);
        }
    }

    #[test]
    fn a_sweep_stops_at_the_first_touch(
        body in bodies(),
        ball in circles(),
        velocity in vectors(42.0),
        span in prop_oneof![Just(1.0), 0.0..1.0],
    ) {
        let gap = body.shape.distance(ball.center) - ball.radius;
        if gap > 0.0 {
            assert_sweep_is_sound(body, ball, velocity, span);
        } else if gap < -1e-4 {
            prop_assert_eq!(body.sweep(ball, velocity * span, span), None);
        }
    }

    #[test]
    fn a_ball_that_skims_a_surface_never_sinks_in(
        body in bodies(),
        ball in circles(),
        height in prop_oneof![Just(0.0), 0.0..1e-5, 0.0..1.0],
        along in prop_oneof![Just(0.0), -5.0..5.0, -42.0..42.0],
        away in prop_oneof![Just(0.0), -0.01..0.01, 0.0..2.0],
    ) {
        let normal = outward(body.shape, ball.center);
        let drop = body.shape.distance(ball.center) - ball.radius - height;
        let ball = Circle { center: ball.center - normal * drop, ..ball };
        if body.shape.distance(ball.center) >= ball.radius - 1e-9 {
            let velocity = body.movement.at(ball.center) + normal.perp() * along + normal * away;
            assert_sweep_is_sound(body, ball, velocity, 1.0);
        }
    }
}
