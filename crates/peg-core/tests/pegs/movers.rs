//! Movers: their paths, and what the pieces on them do to a ball.

use std::f64::consts::{PI, TAU};

use peg_core::pegs::{Brick, Color, Event, Motion, Mover, PegState, Setting, Surface};
use peg_core::{Degrees, Game, Point, Seconds};
use peg_soak::pegs::boards::arc_of_bricks;

use crate::scene::{SECOND, Scene, aim, assert_close, brick, shuttle, turn};

#[track_caller]
fn assert_carried(mover: Mover, seconds: f64, [x, y, angle]: [f64; 3]) {
    let (center, turned) = mover.carry(Point::new(500.0, 300.0), Degrees(10.0), Seconds(seconds));
    assert_close(center.distance(Point::new(x, y)), 0.0);
    assert_close(turned.0, angle);
}

#[test]
fn a_turn_is_steady_and_turns_the_piece_too() {
    assert_carried(turn(400.0, 300.0, 4.0), 1.0, [400.0, 400.0, 100.0]);
    assert_carried(turn(400.0, 300.0, 4.0), 6.0, [300.0, 300.0, 190.0]);
    let back = Mover::new(Motion::Turn { pivot: Point::new(400.0, 300.0), clockwise: false });
    assert_carried(back, 1.5, [400.0, 200.0, -80.0]);
}

#[test]
fn a_shuttle_goes_there_and_back_eased_by_a_cosine() {
    for (seconds, share) in
        [(0.0, 0.0), (1.0, 0.25), (1.5, 0.5), (3.0, 1.0), (5.0, 0.25), (6.0, 0.0)]
    {
        let place = [500.0 + 100.0 * share, 300.0 - 40.0 * share, 10.0];
        assert_carried(shuttle(100.0, -40.0, 6.0), seconds, place);
    }
}

#[test]
fn a_phase_is_a_head_start() {
    let mut mover = turn(400.0, 300.0, 4.0);
    mover.phase = 0.25;
    assert_carried(mover, 0.0, [400.0, 400.0, 100.0]);
}

#[test]
fn pieces_start_at_home_and_move_between_shots_through_one_another() {
    let scene = Scene::new().peg(500.1, 300.3, Color::Green).on(turn(400.7, 300.3, 4.0));
    let mut run = scene.block(300.0, 400.0, 0.0, None).on(shuttle(200.0, 0.0, 2.0)).start();
    assert_eq!(run.game.peg_center(0), Point::new(500.1, 300.3));
    assert_eq!(run.game.block_center(0), Point::new(300.0, 400.0));
    run.wait(SECOND);
    assert_close(run.game.peg_center(0).distance(Point::new(400.7, 399.7)), 0.0);
    assert_close(run.game.block_center(0).x, 500.0);
    let before = run.game.block_center(0);
    assert_eq!(run.wait(1).game.previous_block_center(0), before);
    assert_eq!(run.events, []);
}

#[test]
fn a_shuttle_carries_its_speed_into_the_bounce() {
    let scene = Scene::weightless().block(400.0, 400.0, 0.0, None).on(shuttle(0.0, -200.0, 2.0));
    let mut run = scene.fire(0.0);
    run.until(is!(Event::Bounced { .. }));
    let rising = (run.game.previous_block_center(0).y - run.game.block_center(0).y) * 120.0;
    assert!(rising > 0.95 * 100.0 * PI);
    assert_close(run.ball().velocity().y, -rising - 0.8 * (450.0 + rising));
}

#[test]
fn a_turning_piece_carries_the_speed_of_the_touched_point_into_the_bounce() {
    // A paddle swings up from the left and swats the ball as it comes down toward the pivot.
    let scene = Scene::weightless().set(Setting::LaunchSpeed, 210.0).set(Setting::Bounce, 0.5);
    let scene = scene.block(300.0, 320.0, 0.0, None).on(turn(400.0, 320.0, 2.0));
    let mut run = scene.fire(0.0);
    let Event::Bounced { at, speed, .. } = run.until(is!(Event::Bounced { .. })) else { panic!() };
    let after = run.ball().velocity();
    let change = (after.x, after.y - 210.0);
    let size = libm::hypot(change.0, change.1);
    assert_close(size, 1.5 * speed);
    let spin = TAU / 2.0;
    let surface = (-spin * (at.y - 320.0), spin * (at.x - 400.0));
    assert_close(speed, (surface.0 * change.0 + (surface.1 - 210.0) * change.1) / size);
    assert!(speed > 300.0, "{speed}");
}

#[test]
fn the_fastest_thinnest_piece_does_not_miss_the_fastest_ball() {
    // A ring of thin bricks is closed at every moment, however it has turned.
    let size = Brick::new(TAU * 380.0 / 20.0, 12.0, Degrees(18.0));
    let ring = arc_of_bricks(size, Point::new(400.0, 110.0), 0.0, 20);
    let scene = Scene::weightless().height(1000.0).set(Setting::MaxSpeed, 5000.0);
    let scene = scene.set(Setting::LaunchSpeed, 5000.0).pegs(ring).all_on(turn(400.0, 490.0, 1.0));
    for degrees in -40..=40 {
        let mut run = scene.clone().fire(degrees.into());
        while !run.ball().is_stuck() && run.now() < 2 * SECOND {
            assert!(run.ball().center().distance(Point::new(400.0, 490.0)) > 391.9);
            if run.wait(1).game.balls().is_empty() {
                break;
            }
        }
        assert!(run.count(is!(Event::PegHit { .. })) > 0);
    }
}

#[test]
fn a_ball_rides_a_lift_without_jitter() {
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.3);
    let mut run = scene.block(400.0, 110.0, 0.0, None).on(shuttle(0.0, 200.0, 6.0)).fire(0.0);
    run.wait(SECOND);
    for _ in 0..4 * SECOND {
        assert_eq!(run.step(&[]), []);
        assert_close(run.ball().center().y, run.game.block_center(0).y - 16.0);
    }
}

#[test]
fn a_ball_rolls_off_a_slowly_tipping_plank_without_jitter() {
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    let mover = turn(400.0, 170.0, 60.0);
    let mut run = scene.block(400.0, 170.0, 0.0, None).on(mover).fire(0.0);
    run.until(is!(Event::Bounced { .. }));
    while run.ball().center().x < 450.0 {
        assert_eq!(run.step(&[]), []);
        let (sin, cos) = libm::sincos(TAU * run.game.tick().seconds().0 / 60.0);
        let Point { x, y } = run.ball().center();
        let height = (x - 400.0) * sin - (y - 170.0) * cos - 16.0;
        assert!((-1e-6..0.01).contains(&height), "{height}");
    }
}

#[test]
fn events_and_blasts_use_present_places() {
    // After half a second each has crossed 100 units: the blue peg to under the cannon.
    let mut run = Scene::weightless()
        .peg(300.0, 320.0, Color::Blue)
        .peg(300.0, 360.0, Color::Green)
        .peg(420.0, 350.0, Color::Green)
        .all_on(shuttle(100.0, 0.0, 1.0))
        .peg(360.0, 320.0, Color::Green)
        .peg(270.0, 320.0, Color::Green)
        .fire(0.0);
    let Event::Exploded { at, .. } = run.until(is!(Event::Exploded { .. })) else { panic!() };
    assert_eq!(at, run.game.peg_center(0));
    assert!(at.x > 399.0);
    let gone = [1, 2, 3, 4].map(|peg| run.peg(peg) == PegState::Gone);
    assert_eq!(gone, [true, false, true, false]);
    for event in &run.events {
        if let Event::PegHit { peg, at, .. } = *event {
            assert_eq!(at, run.game.peg_center(peg));
        }
    }
}

#[test]
fn a_moving_peg_lets_a_ball_through_rather_than_crush_it_and_lights() {
    // A brick comes from the left at a ball that rests in the corner between two blocks.
    let press = brick(340.0, 130.0, Brick::default(), 0.0, Color::Green);
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    let scene = scene.pegs([press]).on(shuttle(60.0, 0.0, 3.0));
    let mut run = scene.block(400.0, 150.0, 0.0, None).block(417.0, 160.0, 90.0, None).fire(0.0);
    run.until(is!(Event::LetThrough { surface: Surface::Peg(0), .. }));
    assert_eq!(run.peg(0), PegState::Lit);
    assert_close(run.wait(30).ball().center().distance(Point::new(401.0, 134.0)), 0.0);
    assert!(run.game.peg_center(0).x + 20.0 > 401.0, "the brick has gone on");
}

#[test]
fn a_ball_that_is_carried_round_for_ever_is_let_out() {
    // A tray takes the ball up and down. It is never still, and never gets lower than before.
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    let tray = brick(400.0, 130.0, Brick::new(100.0, 16.0, Degrees(-90.0)), 0.0, Color::Green);
    for scene in [scene.clone().pegs([tray]), scene.block(400.0, 130.0, 0.0, None)] {
        let mut run = scene.on(shuttle(0.0, 100.0, 2.5)).fire(0.0);
        run.until(is!(Event::Stuck { .. }));
        assert!(run.now() > 6 * SECOND);
        assert!(run.finish_shot().now() < 10 * SECOND);
    }
}

#[test]
fn the_guide_shows_where_a_moving_piece_will_be_met() {
    let paddle = brick(470.0, 300.0, Brick::new(120.0, 16.0, Degrees(40.0)), 0.0, Color::Green);
    let mut run = Scene::new().pegs([paddle]).on(turn(400.0, 300.0, 1.0)).start();
    let mut met = 0;
    for _ in 0..40 {
        let guide = run.wait(3).game.guide(aim(5.0));
        let mut shot = run.clone();
        shot.fire(5.0);
        if let Some((Surface::Peg(0), foretold)) = guide.contact {
            let Event::Bounced { at, .. } = shot.until(is!(Event::Bounced { .. })) else {
                panic!()
            };
            assert_close(at.distance(foretold), 0.0);
            assert_eq!((shot.now() - run.now()) as usize, guide.path.len());
            met += 1;
        } else {
            assert_eq!(shot.finish_shot().count(is!(Event::PegHit { .. })), 0);
        }
    }
    assert!(met > 5, "{met}");
}
