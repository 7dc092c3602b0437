//! How balls fly and bounce, and what they do to plain pegs.

use peg_core::pegs::{BallId, Color, Event, PegShape, PegState, Setting, Surface};
use peg_core::{Degrees, Seed};

use crate::scene::{Run, SECOND, Scene, assert_close};

#[test]
fn there_are_ten_balls_of_radius_6_and_each_shot_uses_one() {
    let mut run = Scene::new().start();
    assert_eq!(run.game.balls_left(), 10);
    assert_eq!(run.fire(0.0).ball().radius(), 6.0);
    assert_eq!(run.finish_shot().game.balls_left(), 9);
    assert_eq!(run.fire(0.0).game.balls_left(), 8);
}

#[test]
fn a_free_ball_follows_a_parabola() {
    let mut run = Scene::new().fire(60.0);
    let start = run.ball().previous_center();
    let end = run.wait(SECOND / 2 - 1).ball().center();
    assert_close(end.x - start.x, 450.0 * 0.75f64.sqrt() * 0.5);
    assert_close(end.y - start.y, 225.0 * 0.5 + 500.0 * 0.5 * 0.5 / 2.0);
}

#[test]
fn the_sides_are_walls_that_give_back_the_share_bounce() {
    for (side, wall) in [(-1.0, 0.0), (1.0, 800.0)] {
        let mut run = Scene::weightless().height(2000.0).fire(side * 30.0);
        let bounce = run.until(is!(Event::Bounced { .. }));
        let Event::Bounced { surface: Surface::Wall, at, speed, .. } = bounce else { panic!() };
        assert_close(at.x, wall);
        assert_close(speed, 225.0);
        assert_close(run.ball().velocity().x, -side * 225.0 * 0.8);
        assert_close(run.ball().velocity().y, 450.0 * 0.75f64.sqrt());
    }
}

#[test]
fn the_bottom_is_open_and_a_ball_that_leaves_by_it_ends_the_shot() {
    for height in [600.0, 5000.0] {
        let mut run = Scene::weightless().height(height).fire(0.0);
        run.finish_shot();
        // From y = 80, at 3.75 a tick, until all of the ball is out.
        assert_eq!(f64::from(run.now()), ((height + 6.0 - 80.0) / 3.75).ceil());
        assert_eq!(run.count(is!(Event::BallLeft { ball: BallId::MAIN, .. })), 1);
    }
}

#[test]
fn neither_the_cannon_nor_a_long_fall_exceeds_max_speed() {
    let fired = Scene::weightless().set(Setting::LaunchSpeed, 5000.0).fire(0.0).ball();
    let fallen = Scene::new().height(50_000.0).fire(0.0).wait(10 * SECOND).ball();
    for speed in [fired, fallen].map(|ball| ball.velocity().speed()) {
        assert!((1499.999..=1500.0).contains(&speed), "{speed}");
    }
}

#[test]
fn no_random_nudge_tips_a_ball_off_the_top_of_a_peg() {
    for seed in 0..4 {
        let mut run = Scene::new().seed(seed).peg(400.0, 300.0, Color::Green).fire(0.0);
        let left = run.until(is!(Event::BallLeft { .. }));
        assert!(matches!(left, Event::BallLeft { at, .. } if at.x == 400.0), "{left:?}");
    }
}

#[test]
fn balls_bounce_off_one_another_and_keep_their_momentum() {
    // The ball meets the pink peg at y = 650, and ends that tick there, so the helpers hang at 150.
    // It comes off the peg straight at the third, which is 80 to the right.
    let scene = Scene::weightless().height(1000.0).set(Setting::Bounce, 1.0);
    let turn = libm::atan2(80.0, 500.0) / 2.0;
    let (x, y) = (400.0 - 16.0 * libm::sin(turn), 650.0 - 1e-9 + 16.0 * libm::cos(turn));
    let mut run = scene.peg(x, y, Color::Pink).fire(0.0);
    run.until(is!(Event::RainFire { .. }));
    let before = run.ball().velocity();
    run.until(is!(Event::Bounced { surface: Surface::Ball(_), .. }));
    // Equal masses that meet head on swap velocities.
    assert_close(run.ball().velocity().speed(), 0.0);
    assert_close(run.game.balls()[3].velocity().x, before.x);
    assert_close(run.game.balls()[3].velocity().y, before.y);
}

#[test]
fn a_ball_bounces_off_a_peg_along_the_line_of_their_centres() {
    // 8 off centre of 6 + 10, so the normal is 30 degrees from upright.
    let mut run = Scene::weightless().peg(408.0, 300.0, Color::Green).fire(0.0);
    run.until(is!(Event::PegHit { .. }));
    let cosine = 0.75f64.sqrt();
    let change = 450.0 * cosine * 1.8;
    assert_close(run.ball().velocity().x, -change * 0.5);
    assert_close(run.ball().velocity().y, 450.0 - change * cosine);
}

#[test]
fn a_peg_is_as_large_as_its_radius_and_its_angle_changes_nothing() {
    for (x, hits) in [(425.9, 1), (426.1, 0)] {
        let mut level = Scene::new().peg(x, 300.0, Color::Green).level();
        level.pegs[0].shape = PegShape::Round { radius: 20.0 };
        let events = [0.0, 77.0].map(|angle| {
            level.pegs[0].angle = Degrees(angle);
            let mut run = Run::new(&level, Seed(0));
            assert_eq!(run.fire(0.0).finish_shot().count(is!(Event::PegHit { .. })), hits);
            run.events
        });
        assert_eq!(events[0], events[1]);
    }
}

#[test]
fn a_peg_lights_when_first_hit_and_stays_solid() {
    let mut run = Scene::new().peg(400.0, 300.0, Color::Green).fire(0.0);
    assert_eq!(run.peg(0), PegState::Unlit);
    for _ in 0..3 {
        run.until(is!(Event::Bounced { surface: Surface::Peg(0), .. }));
        assert_eq!(run.peg(0), PegState::Lit);
    }
    assert_eq!(run.count(is!(Event::PegHit { .. })), 1);
}

#[test]
fn lit_pegs_go_when_the_shot_ends_and_are_solid_no_more() {
    let mut run = Scene::new().peg(414.0, 300.0, Color::Green).fire(0.0);
    while !run.game.balls().is_empty() {
        assert_ne!(run.peg(0), PegState::Gone);
        run.wait(1);
    }
    assert_eq!(run.game.peg_states(), [PegState::Gone, PegState::Unlit]);
    run.events.clear();
    assert_eq!(run.fire(0.0).finish_shot().count(is!(Event::Bounced { .. })), 0);
}

#[test]
fn a_peg_stops_counting_as_left_once_it_is_hit() {
    let scene = Scene::new().peg(400.0, 300.0, Color::Orange).peg(100.0, 300.0, Color::Green);
    let mut run = scene.spare_orange(1).fire(0.0);
    assert_eq!((run.game.pegs_left(), run.game.orange_left()), (3, 2));
    run.until(is!(Event::PegHit { .. }));
    assert_eq!((run.game.pegs_left(), run.game.orange_left()), (2, 1));
}

#[test]
fn the_fastest_ball_hits_a_peg_at_the_bottom_of_the_tallest_level() {
    let scene = Scene::new().height(1e6).set(Setting::MaxSpeed, 5000.0).set(Setting::Bounce, 0.0);
    let mut run =
        scene.peg(400.0, 5e5, Color::Green).peg(400.0, 1e6 - 70.0, Color::Green).fire(0.0);
    for top in [5e5 - 10.0, 1e6 - 80.0] {
        let Event::Bounced { at, .. } = run.until(is!(Event::Bounced { .. })) else { panic!() };
        assert_close(at.y, top);
    }
}

#[test]
fn a_ball_comes_to_rest_without_jitter_under_any_gravity() {
    for gravity in [500.0, 3000.0, 10_000.0] {
        let scene = Scene::new().set(Setting::Gravity, gravity).set(Setting::LaunchSpeed, 0.0);
        let mut run = scene.set(Setting::Bounce, 0.5).block(400.0, 110.0, 0.0, None).fire(0.0);
        run.wait(SECOND);
        for _ in 0..SECOND / 4 {
            assert_eq!(run.step(&[]), [], "under {gravity}");
            assert_close(run.ball().center().y, 94.0);
        }
    }
}
