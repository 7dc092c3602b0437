//! Rain Fire, and what its helpers may do.

use peg_core::pegs::{BallId, Color, Event, PegState, Setting, Surface};
use peg_core::{Game, Score};

use crate::scene::{Run, Scene, assert_close};

/// The main ball has just hit a pink peg, on which it goes on bouncing for six seconds.
fn rain(scene: Scene) -> Run {
    let mut run = scene.peg(400.0, 300.0, Color::Pink).fire(0.0);
    run.until(is!(Event::RainFire { .. }));
    run
}

/// Rain over peg 0, which lies under the first helper. Returns the run before and after the tick
/// in which that helper hits it.
fn helper_hits(color: Color, scene: impl FnOnce(Scene) -> Scene) -> (Run, Run) {
    let mut run = rain(scene(Scene::new().peg(160.0, 200.0, color)));
    for _ in 0..200 {
        let before = run.clone();
        if run.step(&[]).iter().any(is!(Event::PegHit { peg: 0, ball, .. } if ball.is_helper())) {
            return (before, run);
        }
    }
    panic!("the helper never hit the peg");
}

#[test]
fn four_helpers_drop_from_the_top_evenly_spread_with_none_in_the_middle() {
    let run = rain(Scene::new());
    let helpers = &run.game.balls()[1..];
    let places: Vec<_> = helpers.iter().map(|ball| (ball.center().x, ball.center().y)).collect();
    assert_eq!(places, [(160.0, 6.0), (320.0, 6.0), (480.0, 6.0), (640.0, 6.0)]);
    assert!(helpers.iter().all(|ball| ball.id().is_helper() && ball.radius() == 6.0));
    assert_eq!(run.game.balls_left(), 9);
}

#[test]
fn in_a_tall_level_helpers_drop_from_at_most_500_above_the_main_ball() {
    let mut run = Scene::new().height(3000.0).peg(400.0, 2000.0, Color::Pink).fire(0.0);
    run.until(is!(Event::RainFire { .. }));
    for helper in &run.game.balls()[1..] {
        assert_close(run.ball().center().y - helper.center().y, 500.0);
    }
}

#[test]
fn a_helper_does_not_start_inside_a_block() {
    let scene = Scene::new().height(3000.0).block(160.0, 1480.0, 90.0, None);
    let mut run = scene.peg(400.0, 2000.0, Color::Pink).fire(0.0);
    run.until(is!(Event::RainFire { .. }));
    let y = run.game.balls()[1].center().y;
    assert!((1546.0..run.ball().center().y).contains(&y), "{y}");
}

#[test]
fn a_blast_that_the_main_ball_set_off_starts_rain_fire_once() {
    let scene = Scene::new().peg(430.0, 300.0, Color::Pink).peg(370.0, 300.0, Color::Pink);
    let mut run = scene.peg(400.0, 300.0, Color::Blue).fire(0.0);
    run.until(is!(Event::Exploded { .. }));
    assert_eq!((run.game.balls().len(), run.count(is!(Event::RainFire { .. }))), (5, 1));
}

#[test]
fn rain_fire_starts_again_only_when_no_helper_is_in_play() {
    // With nowhere to go, a helper on the block stays in play as long as the main ball bounces.
    let second_pink = Scene::new().peg(400.0, 330.0, Color::Pink);
    let held_up = second_pink.clone().block(160.0, 500.0, 0.0, None);
    for (scene, rains) in [(second_pink, 2), (held_up, 1)] {
        let mut run = rain(scene);
        run.until(is!(Event::PegHit { peg: 0, ball: BallId::MAIN, .. }));
        assert_eq!(run.count(is!(Event::RainFire { .. })), rains);
    }
}

#[test]
fn helpers_light_pegs_and_score_them() {
    let (_, run) = helper_hits(Color::Green, |scene| scene);
    assert_eq!((run.peg(0), run.game.shot_points()), (PegState::Lit, Score(1 + 5)));
}

#[test]
fn a_helpers_blast_kicks_every_ball_away_and_the_far_ones_less() {
    let (_, kicked) = helper_hits(Color::Blue, |scene| scene);
    let (_, calm) = helper_hits(Color::Blue, |scene| scene.set(Setting::BlastKick, 0.0));
    let mut kicks = Vec::new();
    for (ball, calm) in kicked.game.balls().iter().zip(calm.game.balls()) {
        let (x, y) = (ball.velocity().x - calm.velocity().x, ball.velocity().y - calm.velocity().y);
        let (away_x, away_y) = (ball.center().x - 160.0, ball.center().y - 200.0);
        let (kick, distance) = (libm::hypot(x, y), libm::hypot(away_x, away_y));
        assert_close((x * away_x + y * away_y) / (kick * distance), 1.0);
        kicks.push((distance, kick));
    }
    kicks.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(kicks.len(), 5);
    assert!(kicks[0].1 <= 400.0 && kicks.is_sorted_by(|near, far| near.1 > far.1), "{kicks:?}");
}

#[test]
fn a_helpers_flash_acts_on_the_main_ball() {
    let (_, flashed) = helper_hits(Color::Yellow, |scene| scene);
    let (_, plain) = helper_hits(Color::Green, |scene| scene);
    assert_close(flashed.ball().velocity().y, 2.0 * plain.ball().velocity().y);
    assert_eq!(flashed.game.balls()[1].velocity(), plain.game.balls()[1].velocity());
}

#[test]
fn a_helpers_shape_shift_acts_on_the_main_ball() {
    let (before, run) = helper_hits(Color::Gray, |scene| scene);
    assert_ne!(run.ball().radius(), before.ball().radius());
    assert!(run.game.balls()[1..].iter().all(|helper| helper.radius() == 6.0));
}

#[test]
fn a_helpers_spooky_ball_acts_on_the_main_ball() {
    let (before, mut run) = helper_hits(Color::Purple, |scene| scene);
    assert!(!before.game.is_spooky() && run.game.is_spooky());
    let back = run.until(is!(Event::Reappeared { .. }));
    assert!(matches!(back, Event::Reappeared { at, .. } if at.x == 400.0));
    assert_eq!(run.finish_shot().count(is!(Event::Reappeared { .. })), 1);
}

#[test]
fn a_helper_cannot_start_rain_fire_directly_or_through_a_blast() {
    let (_, direct) = helper_hits(Color::Pink, |scene| scene);
    let (_, blast) = helper_hits(Color::Blue, |scene| scene.peg(130.0, 200.0, Color::Pink));
    for run in [direct, blast] {
        assert_eq!(run.count(is!(Event::PegHit { color: Color::Pink, .. })), 2);
        assert_eq!((run.game.balls().len(), run.count(is!(Event::RainFire { .. }))), (5, 1));
    }
}

#[test]
fn a_helper_that_leaves_the_bottom_does_not_end_the_shot() {
    let mut run = rain(Scene::new());
    run.until(is!(Event::BallLeft { .. }));
    assert_eq!(run.game.balls().iter().map(|ball| ball.id()).collect::<Vec<_>>(), [BallId::MAIN]);
}

#[test]
fn helpers_vanish_when_the_main_ball_leaves_the_bottom_spooky_or_not() {
    let plain = Scene::new().peg(415.9, 520.0, Color::Pink);
    let blast = Scene::new().set(Setting::BlastKick, 0.0).peg(415.9, 520.0, Color::Blue);
    let spooky = blast.peg(450.0, 520.0, Color::Pink).peg(440.0, 490.0, Color::Purple);
    for (scene, balls) in [(plain, 0), (spooky, 1)] {
        let mut run = scene.fire(0.0);
        run.until(is!(Event::RainFire { .. }));
        run.until(is!(Event::BallLeft { ball: BallId::MAIN, .. }));
        assert_eq!(run.game.balls().len(), balls);
        assert_eq!(run.count(is!(Event::BallLeft { at, .. } if at.y < 600.0)), 4);
    }
}

#[test]
fn helpers_in_the_bucket_remove_every_ball_give_one_free_ball_and_end_the_shot() {
    // The two middle helpers land in the same tick.
    let mut run = rain(Scene::new().still_bucket(300.0));
    run.until(is!(Event::FreeBall { ball, .. } if ball.is_helper()));
    assert!(run.game.awaits_input());
    assert_eq!(run.game.balls_left(), 10);
}

#[test]
fn the_lid_is_solid_for_helpers_too() {
    let (_, mut run) = helper_hits(Color::Purple, |scene| scene.still_bucket(300.0));
    run.until(is!(Event::Bounced { surface: Surface::Lid, ball, .. } if ball.is_helper()));
    assert_eq!(run.game.balls_left(), 9);
}
