//! How the player moves.

use peg_core::chomp::{Facing, Input, Stride};

use crate::scene::{FORWARD, SECOND, Scene, assert_near, look, ring, warren};

#[test]
fn the_player_starts_facing_the_way_that_the_level_says() {
    for (facing, yaw) in Facing::ALL.into_iter().zip([90.0, -180.0, -90.0, 0.0]) {
        let mut level = warren();
        level.facing = facing;
        assert_eq!(Scene::new(&level).game.eater().look.yaw().0, yaw);
    }
}

#[test]
fn every_stride_goes_its_way_at_six_metres_a_second() {
    // Each of these looks makes the stride go east.
    let strides =
        [(1, 0, 90.0), (-1, 0, -90.0), (0, 1, 0.0), (0, -1, 180.0), (1, 1, 45.0), (-1, -1, 225.0)];
    for (forward, right, yaw) in strides {
        let mut scene = Scene::new(&ring("S", '.'));
        scene.hold(&[look(yaw), Input::Walk(Stride::new(forward, right))], SECOND);
        assert_near(scene.pace(), 6.0, 1e-9);
        // It starts 4.5 m in, and loses about 0.3 m in getting up to speed.
        assert_near(scene.game.eater().feet.place().x, 4.5 + 5.7, 0.03);
        assert_near(scene.game.eater().feet.place().z, 4.5, 1e-9);
    }
}

#[test]
fn the_player_stops_within_a_tenth_of_a_second() {
    let mut scene = Scene::new(&ring("S", '.'));
    scene.hold(&[FORWARD], SECOND);
    scene.hold(&[Input::Walk(Stride::STILL)], 13);
    assert_eq!(scene.pace(), 0.0);
}

#[test]
fn a_wall_takes_only_the_part_of_a_step_that_runs_into_it() {
    let mut scene = Scene::new(&ring("S", '.'));
    scene.hold(&[look(30.0), FORWARD], SECOND);
    for _ in 0..3 * SECOND {
        scene.step(&[]);
        assert_near(scene.pace(), 3.0, 1e-9);
        assert_near(scene.game.eater().feet.place().z, 3.6, 1e-9);
    }
}
