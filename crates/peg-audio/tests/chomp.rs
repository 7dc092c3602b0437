//! Which sounds a run of Chomp makes, heard by playing in one square corridor.

use peg_audio::{Audible, Effect, Music, Sound};
use peg_core::chomp::{Chomp, Ground, Input, Level, Maze, Stride, Tile};
use peg_core::space::Look;
use peg_core::{Degrees, Game, Outcome, Seconds, Seed};

const FOOTSTEPS: [Effect; 4] = [Effect::Stomp, Effect::Skitter, Effect::Waddle, Effect::Slither];

/// A corridor round the edge of the largest maze. Its top side begins as given, and the rest is bare.
fn ring(top: &str) -> Chomp {
    let mut maze = Maze::new(33, 33);
    for (x, y) in (0..33).flat_map(|x| (0..33).map(move |y| (x, y))) {
        let symbol = match (x, y) {
            (0 | 32, _) | (_, 0 | 32) | (2..=30, 2..=30) => '#',
            (_, 1) => top.chars().nth(usize::from(x) - 1).unwrap_or('_'),
            _ => '_',
        };
        maze.set(Tile::new(x, y), *Ground::ALL.iter().find(|it| it.symbol() == symbol).unwrap());
    }
    Chomp::new(&Level::new("Sounds", maze), &Default::default(), Seed(0)).unwrap()
}

fn look(yaw: f64) -> Input {
    Input::Look(Look::nearest(Degrees(yaw), Degrees(0.0)))
}

/// The sounds of so many seconds with these inputs held.
fn listen(game: &mut Chomp, seconds: f64, inputs: &[Input]) -> Vec<Sound> {
    let mut sounds = Vec::new();
    for _ in 0..Seconds(seconds).ticks().0 {
        let mut events = Vec::new();
        game.step(inputs, &mut events);
        sounds.extend(game.heard(&events));
    }
    sounds
}

fn only(effect: Effect, sounds: &[Sound]) -> Vec<Sound> {
    sounds.iter().copied().filter(|sound| sound.effect == effect).collect()
}

/// All but the footsteps and the heart.
fn news(sounds: &[Sound]) -> Vec<Effect> {
    let is_news = |it: &Effect| !FOOTSTEPS.contains(it) && *it != Effect::Heartbeat;
    sounds.iter().map(|sound| sound.effect).filter(is_news).collect()
}

/// A player who stands in the middle of the top side until the first enemy is within `metres`.
fn stalked(metres: f64) -> Chomp {
    let mut game = ring(".______________S");
    while game.eater().feet.place().distance(game.enemies()[0].feet.place()).0 > metres {
        assert_eq!(game.outcome(), Outcome::Playing);
        game.step(&[], &mut Vec::new());
    }
    game
}

#[test]
fn each_food_has_its_sound_and_a_cherry_its_music() {
    use Effect::{Bite, Cherry, CleanPlate, Fading, Refill, WearOff};
    let mut game = ring("Sc..");
    assert_eq!(game.music(), Music::Prowl);
    let sounds = listen(&mut game, 2.0, &[look(90.0), Input::Walk(Stride::FORWARD)]);
    assert_eq!(news(&sounds), [Cherry, Bite, Bite, CleanPlate]);
    assert_eq!(game.music(), Music::Feast);
    let sounds = listen(&mut game, 6.5, &[Input::Walk(Stride::STILL)]);
    assert_eq!(news(&sounds), [Refill, Fading, Fading, WearOff]);
    assert_eq!(game.music(), Music::Prowl);
}

#[test]
fn poison_is_heard_to_come_and_go() {
    let sounds = [80.0, 100.0].map(|yaw| {
        let mut game = ring(".S______p");
        news(&listen(&mut game, 8.0, &[look(yaw), Input::Walk(Stride::FORWARD)]))
    });
    assert!(sounds.contains(&vec![Effect::Retch, Effect::Relief]), "{sounds:?}");
}

#[test]
fn an_enemy_is_silent_far_off_and_louder_with_every_step_until_it_pounces() {
    let mut game = stalked(42.0);
    assert_eq!(only(Effect::Stomp, &listen(&mut game, 1.0, &[])), []);
    let mut game = stalked(20.0);
    let sounds = listen(&mut game, 6.0, &[]);
    let steps = only(Effect::Stomp, &sounds);
    assert!(steps.len() > 8 && steps.is_sorted_by(|far, near| far.loudness < near.loudness));
    assert!(steps[0].loudness.0 < 0.2 && steps[steps.len() - 1].loudness.0 > 0.7);
    assert!(only(Effect::Heartbeat, &sounds).len() >= 3);
    assert!(news(&sounds).ends_with(&[Effect::Pounce, Effect::Loss]));
    assert_eq!(listen(&mut game, 1.0, &[]), []);
}

#[test]
fn an_enemy_is_heard_on_its_own_side_and_dull_from_behind() {
    let game = stalked(12.0);
    let is_east = game.enemies()[0].feet.place().x > game.eater().feet.place().x;
    let toward = if is_east { 90.0 } else { 270.0 };
    let [ahead, left, behind, right] = [0.0, 90.0, 180.0, 270.0].map(|turn| {
        only(Effect::Stomp, &listen(&mut game.clone(), 0.5, &[look(toward + turn)]))[0]
    });
    assert!(left.pan.0 < -0.8 && right.pan.0 > 0.8);
    assert!(ahead.pan.0.abs() < 0.01 && behind.pan.0.abs() < 0.01);
    assert!(ahead.dullness.0 == 0.0 && behind.dullness.0 > 0.99);
}

#[test]
fn three_of_a_kind_can_each_step_in_a_stride_with_a_frame_to_spare() {
    for effect in FOOTSTEPS {
        assert!(effect.length().as_secs_f64() <= 0.4 / 3.0 - 1.0 / 60.0, "{effect:?}");
    }
}
