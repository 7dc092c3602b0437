//! Ka-Boom, Shape Shift, Spooky Ball and Flash, as the main ball sets them off.

use std::collections::BTreeSet;

use peg_core::pegs::PegState::{Gone, Lit, Unlit};
use peg_core::pegs::{Color, Event, Setting, Surface};
use peg_core::{Game, Outcome, Score};

use crate::scene::{Run, Scene, assert_close};

/// Drops a ball on a peg at (400, 300), added after the scene's own, and plays through that tick.
fn hit(scene: Scene, color: Color) -> Run {
    let mut run = scene.peg(400.0, 300.0, color).fire(0.0);
    run.until(is!(Event::PegHit { .. }));
    run
}

#[test]
fn green_and_orange_pegs_have_no_power() {
    for color in [Color::Green, Color::Orange] {
        let run = hit(Scene::weightless().spare_orange(1), color);
        assert!(matches!(run.events[1..], [Event::Bounced { .. }, Event::PegHit { .. }]));
        assert_close(run.ball().velocity().y, -360.0);
    }
}

#[test]
fn a_power_fires_only_on_the_first_hit() {
    let mut run = hit(Scene::new(), Color::Gray);
    run.until(is!(Event::Bounced { surface: Surface::Peg(0), .. }));
    assert_eq!(run.finish_shot().count(is!(Event::ShapeShifted { .. })), 1);
}

#[test]
fn a_blast_takes_every_peg_whose_centre_is_within_its_radius() {
    let scene = Scene::new().peg(455.0, 300.0, Color::Green).peg(344.9, 300.0, Color::Green);
    let run = hit(scene.peg(440.0, 340.0, Color::Green), Color::Blue);
    assert_eq!(run.game.peg_states()[..4], [Gone, Unlit, Unlit, Gone]);
    assert_eq!(run.game.shot_points(), Score(10 + 5));
    assert_eq!(run.count(is!(Event::PegHit { peg: 0, blasted: true, .. })), 1);
}

#[test]
fn a_blast_takes_a_lit_peg_without_scoring_it_again() {
    // The ball glances left off the green peg, on to the blue one.
    let scene = Scene::weightless().peg(415.0, 300.0, Color::Green);
    let mut run = scene.peg(375.0, 330.0, Color::Blue).fire(0.0);
    run.until(is!(Event::Exploded { .. }));
    assert_eq!(run.count(is!(Event::PegHit { blasted: false, .. })), 2);
    assert_eq!((run.peg(0), run.game.shot_points()), (Gone, Score(15)));
}

#[test]
fn blasts_chain_and_fire_the_powers_of_the_pegs_that_they_take() {
    let scene = Scene::new().peg(450.0, 300.0, Color::Blue).peg(500.0, 300.0, Color::Purple);
    let run = hit(scene.peg(550.0, 300.0, Color::Green), Color::Blue);
    assert_eq!(run.count(is!(Event::Exploded { .. })), 2);
    assert!(run.game.is_spooky());
    assert_eq!(run.peg(2), Unlit);
}

#[test]
fn a_chain_through_100_000_pegs_takes_one_tick_and_one_small_stack() {
    let scene = (1..99_999).fold(Scene::new().height(1e6), |scene, n| {
        scene.peg(400.0 + f64::from(n % 3) * 20.0, 320.0 + f64::from(n) * 9.0, Color::Blue)
    });
    let play = move || hit(scene, Color::Blue);
    let run =
        std::thread::Builder::new().stack_size(128 << 10).spawn(play).unwrap().join().unwrap();
    assert_eq!(run.game.level().pegs.len(), 100_000);
    assert_eq!((run.game.pegs_left(), run.game.shot_points()), (1, Score(999_990)));
}

#[test]
fn a_blast_kicks_the_ball_away_by_up_to_blast_kick() {
    let kick = -hit(Scene::weightless(), Color::Blue).ball().velocity().y - 360.0;
    assert!((200.0..=400.0).contains(&kick), "{kick}");
    let no_kick = hit(Scene::weightless().set(Setting::BlastKick, 0.0), Color::Blue);
    assert_close(no_kick.ball().velocity().y, -360.0);
}

#[test]
fn a_chain_gives_one_kick() {
    let chain = Scene::weightless().peg(400.0, 330.0, Color::Blue).peg(400.0, 360.0, Color::Blue);
    let [chain, single] = [chain, Scene::weightless()].map(|scene| hit(scene, Color::Blue));
    assert_eq!(chain.count(is!(Event::Exploded { .. })), 3);
    assert_eq!(chain.ball().velocity(), single.ball().velocity());
}

#[test]
fn shape_shift_picks_any_whole_radius_from_3_to_12_but_the_current_one() {
    let radii: BTreeSet<_> = (0..100)
        .map(|seed| hit(Scene::new().seed(seed), Color::Gray).wait(10).ball().radius().to_string())
        .collect();
    assert_eq!(radii, [3, 4, 5, 7, 8, 9, 10, 11, 12].map(|radius| radius.to_string()).into());
}

#[test]
fn a_ball_grows_only_as_far_as_there_is_room_and_the_rest_later() {
    // A shaft 16 wide, from y = 180 to the gray peg. The ball comes back up it and out.
    let shaft = Scene::weightless().block(382.0, 240.0, 90.0, None).block(418.0, 240.0, 90.0, None);
    let mut run = (0..100)
        .map(|seed| hit(shaft.clone().seed(seed), Color::Gray))
        .find(|run| run.count(is!(Event::ShapeShifted { radius: 12.0, .. })) == 1)
        .unwrap();
    assert_close(run.wait(10).ball().radius(), 8.0);
    assert_eq!(run.wait(40).ball().radius(), 12.0);
    assert_eq!(run.finish_shot().fire(0.0).ball().radius(), 6.0);
}

#[test]
fn shape_shift_and_flash_take_effect_with_power_chance() {
    for color in [Color::Gray, Color::Yellow] {
        // Of 400 tries at 0.75, 300 are expected, with a standard deviation of 8.7.
        for (chance, expected) in [(0.0, 0..=0), (0.75, 270..=330), (1.0, 400..=400)] {
            let scene = Scene::new().set(Setting::PowerChance, chance);
            let effects: usize = (0..400)
                .map(|seed| hit(scene.clone().seed(seed), color))
                .map(|run| run.count(is!(Event::ShapeShifted { .. } | Event::Flashed { .. })))
                .sum();
            assert!(expected.contains(&effects), "{color:?} at {chance}: {effects}");
        }
    }
}

#[test]
fn flash_doubles_the_speed_unless_it_is_above_half_of_max_speed() {
    // The ball leaves the peg at 0.8 × 450 = 360.
    for (max_speed, speed, flashes) in [(721.0, 720.0, 1), (719.0, 360.0, 0)] {
        let run = hit(Scene::weightless().set(Setting::MaxSpeed, max_speed), Color::Yellow);
        assert_close(run.ball().velocity().y, -speed);
        assert_eq!(run.count(is!(Event::Flashed { .. })), flashes);
    }
}

#[test]
fn a_spooky_ball_comes_back_once_at_the_top_at_the_same_x() {
    let mut run = Scene::new().peg(415.0, 300.0, Color::Purple).fire(0.0);
    let Event::BallLeft { at, .. } = run.until(is!(Event::BallLeft { .. })) else { panic!() };
    assert_eq!((run.ball().center().x, run.ball().center().y), (at.x, 6.0));
    assert_eq!((run.peg(0), run.game.is_spooky()), (Lit, false));
    assert_eq!(run.finish_shot().count(is!(Event::Reappeared { .. })), 1);
    assert_eq!(run.game.balls_left(), 9);
}

#[test]
fn more_purple_pegs_add_nothing_to_a_spooky_ball() {
    let mut run = hit(Scene::new().peg(400.0, 400.0, Color::Purple), Color::Purple);
    assert_eq!(run.finish_shot().count(is!(Event::PegHit { .. })), 2);
    assert_eq!(run.count(is!(Event::Spooked { .. })), 1);
    assert_eq!(run.count(is!(Event::Reappeared { .. })), 1);
}

#[test]
fn a_ball_that_has_come_back_can_turn_spooky_again() {
    // The ball leaves the first peg to the left, and on its return falls on a row of others.
    let row = (0..12).map(|n| 10.0 + f64::from(n) * 30.0);
    let scene = row.fold(Scene::new(), |scene, x| scene.peg(x, 110.0, Color::Purple));
    let mut run = scene.peg(415.0, 300.0, Color::Purple).fire(0.0);
    run.until(is!(Event::Reappeared { .. }));
    run.until(is!(Event::Spooked { .. }));
    run.until(is!(Event::Reappeared { .. }));
}

#[test]
fn until_the_return_the_bucket_has_a_lid_and_catches_nothing() {
    let mut run = hit(Scene::new().still_bucket(100.0), Color::Purple);
    run.until(is!(Event::Bounced { surface: Surface::Lid, .. }));
    run.until(is!(Event::Reappeared { .. }));
    assert_eq!(run.game.balls_left(), 9);
    assert_eq!(run.finish_shot().game.balls_left(), 10);
}

#[test]
fn the_finale_cancels_spooky_ball() {
    for [first, second] in [[Color::Purple, Color::Orange], [Color::Orange, Color::Purple]] {
        let mut run = hit(Scene::new().peg(400.0, 400.0, second), first);
        run.until(is!(Event::PegHit { .. }));
        assert!(!run.game.is_spooky());
        assert_eq!(run.finish_shot().count(is!(Event::Reappeared { .. })), 0);
        assert_eq!(run.game.outcome(), Outcome::Won);
    }
}
