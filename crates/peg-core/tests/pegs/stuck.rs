//! When a ball is stuck, and what gives way.

use peg_core::pegs::{BallId, Color, Event, PegState, Setting, Surface};
use peg_core::{Game, Point, Score};

use crate::scene::{SECOND, Scene, assert_close};

/// A board on which a ball stops dead on whatever it lands on.
fn dead() -> Scene {
    Scene::new().set(Setting::Bounce, 0.0)
}

#[test]
fn a_ball_that_stays_within_30_units_for_a_second_and_a_half_is_stuck() {
    // At 19 a second it has gone 28.5 by then, and at 21 it has gone 31.5.
    for (speed, stuck) in [(19.0, true), (21.0, false)] {
        let mut run = Scene::weightless().set(Setting::LaunchSpeed, speed).fire(85.0);
        assert!(!run.wait(178).ball().is_stuck());
        assert_eq!(run.wait(1).ball().is_stuck(), stuck);
    }
}

#[test]
fn a_ball_that_goes_six_seconds_without_getting_30_lower_is_stuck() {
    // At 85 degrees, six seconds at 55 take it 28.8 lower, and at 60 they take it 31.4 lower.
    for (speed, stuck) in [(55.0, true), (60.0, false)] {
        let mut run = Scene::weightless().set(Setting::LaunchSpeed, speed).fire(-85.0);
        assert!(!run.wait(6 * SECOND - 2).ball().is_stuck());
        assert_eq!(run.wait(1).ball().is_stuck(), stuck);
    }
}

#[test]
fn lighting_a_peg_restarts_the_six_seconds_and_hitting_it_again_does_not() {
    let mut run = Scene::new().set(Setting::Bounce, 1.0).peg(400.0, 300.0, Color::Green).fire(0.0);
    run.until(is!(Event::PegHit { .. }));
    let lit_at = run.now();
    run.until(is!(Event::Stuck { .. }));
    assert_eq!(run.now() - lit_at, 6 * SECOND);
    assert!(run.count(is!(Event::Bounced { surface: Surface::Peg(0), .. })) > 1);
}

#[test]
fn a_spooky_return_starts_afresh() {
    // The second fall takes ten seconds, all of it above the lowest that the ball has been.
    let scene = Scene::new().height(1000.0).set(Setting::MaxSpeed, 100.0);
    let mut run = scene.peg(415.0, 300.0, Color::Purple).fire(0.0);
    run.until(is!(Event::Reappeared { .. }));
    assert_eq!(run.finish_shot().count(is!(Event::Stuck { .. })), 0);
}

#[test]
fn the_lit_pegs_that_hold_a_stuck_ball_vanish_and_still_score() {
    let mut run = dead().peg(388.0, 300.0, Color::Green).peg(412.0, 300.0, Color::Green).fire(0.0);
    run.until(is!(Event::Stuck { .. }));
    assert_eq!(run.game.peg_states()[..2], [PegState::Lit; 2]);
    assert_eq!(run.wait(1).game.peg_states()[..2], [PegState::Gone; 2]);
    assert_eq!(run.finish_shot().game.score(), Score((5 + 5) * 10));
}

#[test]
fn nothing_else_on_the_board_changes() {
    // The ball brushes the first peg on its way to rest on the block.
    let scene = dead().peg(415.999, 200.0, Color::Green).block(400.0, 250.0, 0.0, None);
    let mut run = scene.fire(0.0);
    run.until(is!(Event::Stuck { .. }));
    run.wait(SECOND / 2);
    assert!(run.ball().center().y > 266.0);
    assert_eq!(run.game.peg_states(), [PegState::Lit, PegState::Unlit]);
    assert_eq!(run.game.block_center(0), Point::new(400.0, 250.0));
}

#[test]
fn what_a_stuck_ball_touches_next_gives_way_only_until_it_makes_progress() {
    // It rests at 284. It meets the second block 20 lower, and the third after more than 30.
    let stack = [300.0, 320.0, 400.0].into_iter();
    let mut run = stack.fold(dead(), |scene, y| scene.block(400.0, y, 0.0, None)).fire(0.0);
    run.until(is!(Event::Stuck { .. }));
    let next = run.until(is!(Event::Bounced { .. }));
    assert!(matches!(next, Event::Bounced { surface: Surface::Block(2), .. }), "{next:?}");
    assert!(!run.ball().is_stuck());
}

#[test]
fn an_unlit_peg_does_not_give_way_and_lighting_it_is_progress() {
    let mut run = dead().block(400.0, 300.0, 0.0, None).peg(400.0, 301.0, Color::Green).fire(0.0);
    run.until(is!(Event::Stuck { .. }));
    run.until(is!(Event::PegHit { .. }));
    assert!(!run.ball().is_stuck());
    assert_close(run.wait(SECOND).ball().center().y, 285.0);
}

#[test]
fn the_rims_and_the_lid_let_a_stuck_ball_through() {
    let rims = dead().still_bucket(10.0);
    let lid = dead().still_bucket(300.0).peg(400.0, 300.0, Color::Purple);
    for (scene, holder) in [(rims, Surface::Rim), (lid, Surface::Lid)] {
        let mut run = scene.fire(0.0);
        run.until(is!(Event::Bounced { surface, .. } if surface == holder));
        run.until(is!(Event::Stuck { .. }));
        let stuck_at = run.now();
        run.until(is!(Event::FreeBall { .. } | Event::BallLeft { .. }));
        assert!(run.now() - stuck_at < SECOND);
    }
}

#[test]
fn each_ball_is_stuck_by_itself() {
    // The main ball lands on the pink peg a second before the second helper lands on the block.
    let scene = dead().peg(400.0, 250.0, Color::Pink).block(320.0, 300.0, 0.0, None);
    let mut run = scene.peg(400.0, 400.0, Color::Green).fire(0.0);
    run.until(is!(Event::Stuck { ball: BallId::MAIN, .. }));
    let helper = *run.game.balls().iter().find(|ball| ball.id().number() == 2).unwrap();
    assert!(!helper.is_stuck());
    assert_close(helper.center().y, 284.0);
    run.until(is!(Event::Stuck { ball, .. } if ball == helper.id()));
    assert!(!run.ball().is_stuck());
}

#[test]
fn a_stuck_ball_falls_even_with_no_gravity() {
    let mut run = Scene::weightless().set(Setting::LaunchSpeed, 0.0).fire(0.0);
    run.until(is!(Event::Stuck { .. }));
    assert_eq!(run.ball().center().y, 80.0);
    run.until(is!(Event::BallLeft { .. }));
}
