//! Aiming, firing and the aim guide.

use peg_core::pegs::{Aim, CANNON_PIVOT, Color, Event, Guide, Input, Setting, Surface};
use peg_core::{Degrees, Game, Point};

use crate::scene::{Scene, aim, assert_close};

#[test]
fn aim_is_measured_from_straight_down_and_positive_to_the_right() {
    assert_eq!(CANNON_PIVOT, Point::new(400.0, 40.0));
    for (degrees, sine) in [(0.0, 0.0), (30.0, 0.5), (-30.0, -0.5)] {
        let ball = Scene::weightless().fire(degrees).ball();
        assert_close(ball.velocity().x, 450.0 * sine);
        assert_close(ball.velocity().y, 450.0 * f64::sqrt(1.0 - sine * sine));
        assert_close((ball.center().x - 400.0) / ball.center().distance(CANNON_PIVOT), sine);
    }
}

#[test]
fn the_cannon_turns_85_degrees_either_way() {
    for side in [-1, 1] {
        let degrees = |size| Degrees(f64::from(side) * size);
        assert_eq!(Aim::from_degrees(degrees(85.0)).map(Aim::hundredths), Some(side * 8500));
        assert_eq!(Aim::from_degrees(degrees(85.01)), None);
        assert_eq!(Aim::from_hundredths(side * 8501), None);
        assert_eq!(Aim::DOWN.turned(degrees(200.0)).hundredths(), side * 8500);
    }
    assert_eq!(Aim::from_degrees(Degrees(f64::NAN)), None);
}

#[test]
fn the_cannon_points_at_the_pointer_as_nearly_as_it_can() {
    for (x, y, degrees) in
        [(400.0, 500.0, 0.0), (500.0, 140.0, 45.0), (300.0, 140.0, -45.0), (390.0, 0.0, -85.0)]
    {
        assert_eq!(Aim::toward(Point::new(x, y)), aim(degrees));
    }
}

#[test]
fn aiming_fires_nothing() {
    let mut run = Scene::new().start();
    assert_eq!(run.step(&[Input::Aim(aim(12.0))]), []);
    assert_eq!(run.game.aim(), aim(12.0));
    assert!(run.game.awaits_input());
}

#[test]
fn during_a_shot_the_cannon_turns_but_does_not_fire() {
    let mut run = Scene::new().fire(0.0);
    run.fire(20.0);
    assert_eq!(run.game.aim(), aim(20.0));
    assert_eq!((run.game.balls().len(), run.game.balls_left()), (1, 9));
    assert_eq!(run.count(is!(Event::Fired { .. })), 1);
    assert!(!run.game.awaits_input());
}

#[test]
fn the_inputs_of_one_tick_apply_in_order() {
    let mut run = Scene::weightless().start();
    run.step(&[Input::Fire(aim(30.0)), Input::Fire(aim(-30.0)), Input::Aim(aim(5.0))]);
    assert_close(run.ball().velocity().x, 225.0);
    assert_eq!((run.game.aim(), run.game.balls_left()), (aim(5.0), 9));
}

#[test]
fn the_cannon_is_not_solid() {
    let mut run = Scene::weightless().block(400.0, 200.0, 0.0, None).fire(0.0);
    run.until(is!(Event::Bounced { .. }));
    let next = run.until(is!(Event::Bounced { .. }));
    assert!(matches!(next, Event::Bounced { surface: Surface::Wall, at, .. } if at.y < 1e-6));
}

#[test]
fn the_guide_is_the_path_that_the_ball_takes_to_its_first_contact() {
    let mut run = Scene::new().block(600.0, 400.0, 0.0, None).start();
    let guide = run.game.guide(aim(40.0));
    assert_eq!(guide.path[0], run.fire(40.0).ball().previous_center());
    for &point in &guide.path[1..] {
        assert_eq!(run.ball().center(), point);
        assert_eq!(run.count(is!(Event::Bounced { .. })), 0);
        run.wait(1);
    }
    assert_eq!(run.count(is!(Event::Bounced { .. })), 1);
    let (surface, at) = guide.contact.unwrap();
    assert_eq!(surface, Surface::Block(0));
    assert_close(at.y, 390.0);
}

#[test]
fn the_guide_stops_at_a_touch_too_soft_to_bounce() {
    let slow = Scene::weightless().set(Setting::LaunchSpeed, 14.0);
    for (scene, expected) in [
        (slow.clone().peg(400.0, 110.0, Color::Green), Surface::Peg(0)),
        (slow.block(400.0, 110.0, 0.0, None), Surface::Block(0)),
    ] {
        let (surface, at) = scene.start().game.guide(Aim::DOWN).contact.unwrap();
        assert_eq!(surface, expected);
        assert_close(at.distance(Point::new(400.0, 100.0)), 0.0);
    }
}

#[test]
fn the_guide_of_a_miss_runs_to_the_bottom() {
    let guide = Scene::new().start().game.guide(Aim::DOWN);
    assert_eq!(guide.contact, None);
    assert!(guide.path.last().unwrap().y > 590.0);
}

#[test]
fn there_is_no_guide_during_a_shot() {
    assert_eq!(Scene::new().fire(0.0).game.guide(Aim::DOWN), Guide::default());
}
