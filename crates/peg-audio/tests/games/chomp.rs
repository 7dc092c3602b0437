//! Which sounds a run of Chomp makes, heard by playing in bare corridors.

use peg_audio::{Audible, Effect, Music, Sound, Step};
use peg_core::chomp::{Chomp, Ground, Input, Level, Maze, Stride, Tile};
use peg_core::space::Look;
use peg_core::{Degrees, Game, Outcome, Seed};

use crate::{FRAME, idle, listen, news, only, steps};

pub(crate) const FOOTSTEPS: [Effect; 4] =
    [Effect::Stomp, Effect::Skitter, Effect::Waddle, Effect::Slither];

/// The largest maze, with the symbol that `inside` gives for each tile within its outer wall.
fn start(inside: impl Fn(u8, u8) -> char) -> Chomp {
    let mut maze = Maze::new(33, 33);
    for (x, y) in (1..32).flat_map(|x| (1..32).map(move |y| (x, y))) {
        let ground = Ground::ALL.iter().find(|it| it.symbol() == inside(x, y)).unwrap();
        maze.set(Tile::new(x, y), *ground);
    }
    Chomp::new(&Level::new("Sounds", maze), &Default::default(), Seed(0)).unwrap()
}

/// A corridor round the edge. Its top side begins as given, and the rest is bare.
fn ring(top: &str) -> Chomp {
    start(|x, y| match (x, y) {
        (2..=30, 2..=30) => '#',
        (_, 1) => top.chars().nth(usize::from(x) - 1).unwrap_or('_'),
        _ => '_',
    })
}

/// The sounds of running round and round a ring of cherries, where no enemy can do harm or hide. A
/// dent in it makes room for four of them, and each lap's one ball brings the cherries back.
fn feast(seconds: f64) -> Vec<Sound> {
    let mut game = start(|x, y| match (x, y) {
        (1, 1) => 'S',
        (1, 9) => '.',
        (15 | 17, ..=15) | (16, 15) => 'c',
        (16, 1) | (2..=30, 2..=30) => '#',
        _ => 'c',
    });
    let (mut last, mut next) = (Tile::new(1, 1), Tile::new(2, 1));
    listen(&mut game, seconds, |game| {
        if game.eater().tile() == next {
            (last, next) = (next, game.maze().exits(next).find(|exit| exit.1 != last).unwrap().1);
        }
        let look = Look::between(game.eater().feet.place(), Maze::middle(next));
        vec![Input::Look(look), Input::Walk(Stride::FORWARD)]
    })
}

fn look(yaw: f64) -> Input {
    Input::Look(Look::nearest(Degrees(yaw), Degrees(0.0)))
}

/// A player who walks straight on, facing this way.
fn walking(yaw: f64) -> impl Fn(&Chomp) -> Vec<Input> {
    move |_| vec![look(yaw), Input::Walk(Stride::FORWARD)]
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
    let sounds = listen(&mut game, 2.0, walking(90.0));
    assert_eq!(news(&sounds), [Cherry, Bite, Bite, CleanPlate]);
    assert_eq!(game.music(), Music::Feast);
    let sounds = listen(&mut game, 6.5, |_| vec![Input::Walk(Stride::STILL)]);
    assert_eq!(news(&sounds), [Refill, Fading, Fading, WearOff]);
    assert_eq!(game.music(), Music::Prowl);
}

#[test]
fn poison_is_heard_to_come_and_go() {
    let sounds = [80.0, 100.0].map(|yaw| {
        let mut game = ring(".S______p");
        news(&listen(&mut game, 8.0, walking(yaw)))
    });
    assert!(sounds.contains(&vec![Effect::Retch, Effect::Relief]), "{sounds:?}");
}

#[test]
fn an_enemy_is_silent_far_off_and_louder_with_every_step_until_it_pounces() {
    let mut game = stalked(42.0);
    assert_eq!(only(Effect::Stomp, &listen(&mut game, 1.0, idle)), []);
    let mut game = stalked(20.0);
    let sounds = listen(&mut game, 6.0, idle);
    let steps = only(Effect::Stomp, &sounds);
    assert!(steps.len() > 8 && steps.is_sorted_by(|far, near| far.loudness < near.loudness));
    assert!(steps[0].loudness.0 < 0.2 && steps[steps.len() - 1].loudness.0 > 0.7);
    assert!(only(Effect::Heartbeat, &sounds).len() >= 3);
    assert!(news(&sounds).ends_with(&[Effect::Pounce, Effect::Loss]));
    assert_eq!(listen(&mut game, 1.0, idle), []);
}

#[test]
fn an_enemy_is_heard_on_its_own_side_and_dull_from_behind() {
    let game = stalked(12.0);
    let is_east = game.enemies()[0].feet.place().x > game.eater().feet.place().x;
    let toward = if is_east { 90.0 } else { 270.0 };
    let [ahead, left, behind, right] = [0.0, 90.0, 180.0, 270.0].map(|turn| {
        only(Effect::Stomp, &listen(&mut game.clone(), 0.5, |_| vec![look(toward + turn)]))[0]
    });
    assert!(left.pan.0 < -0.8 && right.pan.0 > 0.8);
    assert!(ahead.pan.0.abs() < 0.01 && behind.pan.0.abs() < 0.01);
    assert!(ahead.dullness.0 == 0.0 && behind.dullness.0 > 0.99);
}

#[test]
fn arrivals_lulls_and_the_full_house_are_announced() {
    use Effect::{Gong, Quicken, Sting, Yawn};
    // A hunt lasts 20 s and a lull 6 s. An enemy comes every 20 s, and the fourth is the last.
    let mut heard = news(&feast(61.0));
    assert!(heard.iter().filter(|&&effect| effect == Gong).count() >= 3);
    heard.retain(|effect| [Yawn, Sting, Quicken].contains(effect));
    assert_eq!(heard, [Yawn, Sting, Yawn, Sting, Quicken]);
}

#[test]
fn each_kind_flees_on_its_own_feet_an_octave_up_and_is_gobbled() {
    let sounds = feast(300.0);
    for feet in FOOTSTEPS {
        let steps = steps(feet, &sounds);
        assert!(
            !steps.is_empty() && steps.iter().all(|&step| step == Step(7)),
            "{feet:?}: {steps:?}"
        );
    }
    assert!(news(&sounds).contains(&Effect::Gobble));
    assert_eq!(only(Effect::Heartbeat, &sounds), []);
}

#[test]
fn three_of_a_kind_can_each_step_in_a_stride_with_a_frame_to_spare() {
    for effect in FOOTSTEPS {
        assert!(effect.length().as_secs_f64() <= 0.4 / 3.0 - FRAME, "{effect:?}");
    }
}
