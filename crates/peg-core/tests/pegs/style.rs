//! Style shots, each just earned and just missed.

use peg_core::pegs::{Brick, Color, Event, Setting, Style, Surface};
use peg_core::{Degrees, Game, Point, Score};
use peg_soak::pegs::boards::arc_of_bricks;

use crate::scene::{Run, Scene};

fn styles(run: &Run) -> Vec<Style> {
    let style =
        |event: &Event| if let Event::Style { style, .. } = *event { Some(style) } else { None };
    run.events.iter().filter_map(style).collect()
}

/// The styles that one shot earns by the time that it lights an orange peg.
fn by_the_first_orange(scene: Scene, degrees: f64) -> Vec<Style> {
    let mut run = scene.spare_orange(1).fire(degrees);
    run.until(is!(Event::PegHit { color: Color::Orange, .. }));
    styles(&run)
}

fn of_a_whole_shot(scene: Scene) -> Vec<Style> {
    styles(scene.spare_orange(1).fire(0.0).finish_shot())
}

/// With nothing lost in a bounce, a ball fired straight down glances off this peg at 45 degrees, and
/// flies to the left along y = 300 from x = 400.
fn deflector() -> Scene {
    let offset = 16.0 * std::f64::consts::FRAC_1_SQRT_2;
    Scene::weightless().set(Setting::Bounce, 1.0).peg(400.0 + offset, 300.0 + offset, Color::Green)
}

#[test]
fn a_long_shot_crosses_250_from_one_peg_to_an_orange_one() {
    // The ball's centre stops 16 short of the peg's.
    let across = |distance: f64| deflector().peg(400.0 - 16.0 - distance, 300.0, Color::Orange);
    assert_eq!(by_the_first_orange(across(251.0), 0.0), [Style::LongShot]);
    assert_eq!(by_the_first_orange(across(249.0), 0.0), []);
    let straight_from_the_cannon = Scene::weightless().peg(700.0, 340.0, Color::Orange);
    assert_eq!(by_the_first_orange(straight_from_the_cannon, 45.0), []);
}

#[test]
fn off_the_wall_flies_120_from_a_wall_to_an_orange_peg() {
    // Fired at 45 degrees, the ball meets the wall at (794, 434) and comes away at 45 degrees.
    let away = |distance: f64| {
        let step = (distance + 16.0) * std::f64::consts::FRAC_1_SQRT_2;
        let scene = Scene::weightless().set(Setting::Bounce, 1.0).height(800.0);
        scene.peg(794.0 - step, 434.0 + step, Color::Orange)
    };
    assert_eq!(by_the_first_orange(away(121.0), 45.0), [Style::OffTheWall]);
    assert_eq!(by_the_first_orange(away(119.0), 45.0), []);
}

#[test]
fn a_springboard_needs_a_spring() {
    // With no bounce the ball leaves along the block's slope, 16 above its middle line.
    let ramp = |spring| {
        let scene = Scene::weightless().set(Setting::Bounce, 0.0).block(400.0, 300.0, 45.0, spring);
        scene.peg(520.0, 397.0, Color::Orange)
    };
    assert_eq!(by_the_first_orange(ramp(Some(40.0)), 0.0), [Style::Springboard]);
    assert_eq!(by_the_first_orange(ramp(None), 0.0), []);
}

#[test]
fn a_slide_lights_six_bricks_in_one_go_and_counts_once() {
    let slope = |count| {
        let bricks = arc_of_bricks(
            Brick::new(30.0, 12.0, Degrees(0.0)),
            Point::new(392.0, 200.0),
            45.0,
            count,
        );
        Scene::new().set(Setting::Bounce, 0.0).pegs(bricks)
    };
    assert_eq!(of_a_whole_shot(slope(6)), [Style::Slide]);
    assert_eq!(of_a_whole_shot(slope(13)), [Style::Slide]);
    assert_eq!(of_a_whole_shot(slope(5)), []);
}

#[test]
fn an_orange_grove_is_five_orange_pegs_in_one_shot_however_they_are_hit() {
    let around_a_blue_peg = |count| {
        let places = [(-40.0, 0.0), (40.0, 0.0), (-25.0, 35.0), (25.0, 35.0), (0.0, 45.0)];
        let scene = Scene::new().peg(400.0, 300.0, Color::Blue);
        places[..count]
            .iter()
            .fold(scene, |scene, (x, y)| scene.peg(400.0 + x, 300.0 + y, Color::Orange))
    };
    assert_eq!(of_a_whole_shot(around_a_blue_peg(5)), [Style::OrangeGrove]);
    assert_eq!(of_a_whole_shot(around_a_blue_peg(4)), []);
}

#[test]
fn a_chain_reaction_is_three_blasts_at_once() {
    let fuse = |count| {
        (0..count).fold(Scene::new(), |scene, n| {
            scene.peg(400.0 + 50.0 * f64::from(n), 300.0, Color::Blue)
        })
    };
    assert_eq!(of_a_whole_shot(fuse(3)), [Style::ChainReaction]);
    assert_eq!(of_a_whole_shot(fuse(2)), []);
}

#[test]
fn rim_and_in_is_a_catch_straight_off_a_rim() {
    // The rim's centre is 54 to the right and 532 below the pivot, and the ball passes 8 inside it.
    let scene = Scene::weightless().still_bucket(100.0);
    let mut run = scene.clone().fire(4.94);
    run.until(is!(Event::Bounced { surface: Surface::Rim, .. }));
    run.until(is!(Event::FreeBall { .. }));
    assert_eq!(styles(&run), [Style::RimAndIn]);
    assert_eq!(of_a_whole_shot(scene), []);
}

#[test]
fn a_catch_streak_pays_for_each_catch_after_the_first_until_a_miss() {
    let mut run = Scene::weightless().still_bucket(100.0).start();
    let streaks =
        [0.0, 0.0, 0.0, -30.0, 0.0, 0.0].map(|aim| styles(run.fire(aim).finish_shot()).len());
    assert_eq!(streaks, [0, 1, 2, 2, 2, 3]);
    assert_eq!(styles(&run), [Style::CatchStreak; 3]);
    assert_eq!((run.game.score(), run.game.bonus()), (Score(0), Score(3 * 3_000)));
}
