//! The camera, the viewpoint and the governor.

use peg_core::Seconds;
use peg_core::bananas::Bananas;
use peg_core::space::Look;
use peg_render::solid::{Governor, Viewpoint, vec3};

use super::*;

#[test]
fn any_window_and_field_of_view_shows_what_the_rules_count_as_on_screen() {
    let [aside, above] =
        <[Degrees; 2]>::from(Bananas::SURE_VIEW).map(|it| it.radians().tan() as f32);
    for size in [Size::DEFAULT, Size::new(300, 1200), Size::new(3000, 200)] {
        for field in [0.0, 50.0, 80.0, 400.0] {
            let camera = Camera::new(Vec3::ZERO, Facing::default(), Degrees(field), whole(size));
            let corner = camera.project(vec3(aside, above, -1.0)).unwrap();
            assert!(whole(size).expand(0.01).contains(corner), "{size} at {field}");
        }
    }
}

#[test]
fn a_look_recorded_every_fourth_tick_turns_evenly_even_through_south() {
    let recorded =
        |tick: u32| Look::nearest(Degrees(150.0 + f64::from(tick / 4 * 4)), Degrees(0.0));
    let mut viewpoint = Viewpoint::new(recorded(0));
    for tick in 0..60 {
        viewpoint.observe(recorded(tick));
        let turn = viewpoint.facing(0.75).yaw.0 - viewpoint.facing(0.25).yaw.0;
        assert!(tick < 12 || (turn - 0.5).abs() < 1e-6, "{turn} at {tick}");
    }
    let live = Facing { yaw: Degrees(1.2345), pitch: Degrees(5.0) };
    viewpoint.live = Some(live);
    assert_eq!(viewpoint.facing(0.5), live);
}

#[test]
fn the_governor_settles_on_a_scale_that_keeps_up_and_ignores_stalls() {
    let mut governor = Governor::default();
    let mut scales_when = |full: f64| {
        let frame = |frame: u32| {
            let stall = if frame.is_multiple_of(10) { 0.5 } else { 0.0 };
            governor.observe(Seconds(full * f64::from(governor.scale()).powi(2) + stall));
            governor.scale()
        };
        let mut scales: Vec<f32> = (0..600).map(frame).skip(200).collect();
        scales.dedup();
        scales
    };
    assert_eq!([0.008, 0.04, 1.0, 0.008].map(&mut scales_when), [[1.0], [0.5], [0.375], [1.0]]);
}
