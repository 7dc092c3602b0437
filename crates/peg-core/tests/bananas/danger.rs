//! Fireballs and health.

use peg_core::bananas::{Bananas, Event, Fireball, Input, Kind, Level, Loss, Zone};
use peg_core::{Game, Seconds};

use crate::scene::{SECOND, Scene, look, ring, wave};

/// A demon keeps 30 m ahead of the cart for the first half minute of every lap.
fn haunted() -> Level {
    let mut demon = wave(10.0, Kind::Demon, 30.0, 0.0);
    (demon.to.ahead, demon.time) = (330.0, Seconds(30.0));
    let mut level = ring(150.0, Zone::Hell);
    level.waves.push(demon);
    level
}

/// The second lap, looking ahead, as the demon comes out.
fn second_lap(level: &Level) -> Scene {
    let mut scene = Scene::new(level);
    scene.win_lap();
    scene.step(&[Input::Look(look(0.0, 0.0))]);
    scene.until(|game| !game.targets().is_empty());
    scene
}

fn lobs(scene: &Scene) -> Vec<u32> {
    scene.ticks_of(|event| matches!(event, Event::Lobbed { .. }))
}

#[test]
fn demons_throw_from_the_second_lap_after_a_warning_of_a_second() {
    let mut scene = second_lap(&haunted());
    assert_eq!((lobs(&scene), scene.game.health()), (vec![], 5));
    scene.until(|game| game.health() == 4);
    let warned = scene.ticks_of(|event| matches!(event, Event::WindingUp { .. }))[0];
    assert_eq!(lobs(&scene), [warned + SECOND]);
    assert_eq!(scene.game.tick().0, warned + SECOND + Fireball::FLIGHT.0);
}

#[test]
fn a_demon_off_the_screen_does_not_throw_and_its_warning_waits() {
    for away in [look(40.0, 0.0), look(-40.0, 0.0), look(0.0, 22.0), look(180.0, 0.0)] {
        let mut scene = second_lap(&haunted());
        scene.until(|game| game.targets()[0].wind_up.0 == 50);
        scene.step(&[Input::Look(away)]);
        scene.wait(5 * SECOND);
        scene.step(&[Input::Look(look(0.0, 0.0))]);
        scene.wait(69);
        assert_eq!(lobs(&scene), []);
        scene.wait(1);
        assert_eq!(lobs(&scene).len(), 1);
    }
}

#[test]
fn a_banana_knocks_a_fireball_down() {
    let mut scene = second_lap(&haunted());
    scene.until(|game| game.fireballs().first().is_some_and(|it| it.age.0 == SECOND));
    let (game, before) = (&scene.game, scene.game.score().0);
    let lead = game.lead(|later| game.foresee_fireball(&game.fireballs()[0], later)).unwrap();
    scene.throw(game.look_at(lead));
    assert_eq!((scene.game.fireballs().len(), scene.game.score().0 - before), (0, 100));
    scene.wait(2 * SECOND);
    assert_eq!(scene.game.health(), Bananas::FULL_HEALTH);
}

#[test]
fn a_demon_that_is_hit_as_it_winds_up_never_throws() {
    let mut scene = second_lap(&haunted());
    scene.until(|game| game.targets()[0].wind_up.0 > 0);
    scene.pelt(Kind::Demon);
    scene.wait(5 * SECOND);
    assert_eq!(lobs(&scene), []);
}

#[test]
fn the_fifth_fireball_ends_the_run() {
    let mut scene = second_lap(&haunted());
    scene.until(|game| game.loss().is_some());
    let burns = scene.ticks_of(|event| matches!(event, Event::Burnt { .. }));
    assert_eq!(
        (burns.len(), burns[4], scene.game.loss()),
        (5, scene.game.tick().0, Some(Loss::Burnt))
    );
}

#[test]
fn a_lap_that_is_won_gives_one_health_back() {
    let mut scene = second_lap(&haunted());
    scene.until(|game| game.health() == 3);
    scene.pelt(Kind::Demon);
    scene.win_lap();
    assert_eq!(scene.game.health(), 4);
}
