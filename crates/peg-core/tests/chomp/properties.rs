//! What holds in any maze, however the player moves. The geometry here is apart from the game's.

use peg_core::chomp::{Chomp, Event, Input, Level, Maze, Stride, Tile};
use peg_core::internal::chomp::may_see;
use peg_core::space::Place;
use peg_core::{Game, Outcome};
use peg_soak::Referee;
use peg_soak::chomp::{ChompReferee, levels};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::{SECOND, Scene, look};

/// A look and a stride, each held for so many ticks.
fn scripts() -> impl Strategy<Value = Vec<(u32, [Input; 2])>> {
    let moves = (-180.0..180.0, -1..=1_i8, 0..=1_i8);
    vec(
        (
            20..200_u32,
            moves.prop_map(|(yaw, right, forward)| {
                [look(yaw), Input::Walk(Stride::new(forward, right))]
            }),
        ),
        150,
    )
}

/// Plays a script, and shows `watch` the game and the events of each tick.
fn play(
    level: &Level,
    seed: u64,
    script: &[(u32, [Input; 2])],
    mut watch: impl FnMut(&Chomp, &[Event]),
) {
    let mut game = Scene::seeded(level, seed).game;
    for inputs in script.iter().flat_map(|(ticks, inputs)| (0..*ticks).map(move |_| inputs)) {
        let mut events = Vec::new();
        game.step(inputs, &mut events);
        watch(&game, &events);
        if game.outcome() != Outcome::Playing {
            break;
        }
    }
}

/// Walks the line in steps of a few centimetres.
fn is_line_clear(maze: &Maze, from: Place, to: Place) -> bool {
    (0..=2000).all(|step| maze.is_open(Maze::tile_at(from.toward(to, f64::from(step) / 2000.0))))
}

/// Points all over a tile, out to its corners.
fn points_of(tile: Tile) -> impl Iterator<Item = Place> + Clone {
    let (middle, offsets) = (Maze::middle(tile), [-1.45, -0.5, 0.5, 1.45]);
    offsets
        .into_iter()
        .flat_map(move |x| offsets.map(|z| Place::new(middle.x + x, 0.0, middle.z + z)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nobody_passes_through_a_wall_or_anybody(level in levels(), seed: u64, script in scripts()) {
        let mut referee = ChompReferee::new(&level);
        play(&level, seed, &script, |game, events| referee.watch(game, events).unwrap());
    }

    #[test]
    fn no_enemy_appears_near_or_in_view(level in levels(), seed: u64, script in scripts()) {
        let check = |game: &Chomp, tile: Tile| {
            let eye = game.eater().feet.place();
            assert!(eye.distance(Maze::middle(tile)).0 > 12.0);
            assert!(!points_of(tile).any(|point| is_line_clear(game.maze(), eye, point)));
        };
        let start = Scene::seeded(&level, seed).game;
        check(&start, start.enemies()[0].tile());
        play(&level, seed, &script, |game, events| {
            for event in events {
                if let Event::Appeared { enemy, .. } = event {
                    check(game, enemy.tile());
                }
            }
        });
    }

    #[test]
    fn a_tile_that_is_ruled_out_of_sight_is_hidden_from_every_point(level in levels(), pick: usize) {
        let corridors: Vec<_> = level.maze.corridors().collect();
        let from = corridors[pick % corridors.len()];
        let near = corridors.iter().filter(|to| to.center().distance(from.center()) < 6.0);
        for &to in near.filter(|&&to| !may_see(&level.maze, from, to)) {
            let mut lines = points_of(from).flat_map(|eye| points_of(to).map(move |point| (eye, point)));
            prop_assert!(!lines.any(|(eye, point)| is_line_clear(&level.maze, eye, point)), "{} sees {}", from, to);
        }
    }

    #[test]
    fn there_is_nowhere_to_stand_for_ever(level in levels(), seed: u64, script in scripts()) {
        let mut scene = Scene::seeded(&level, seed);
        script[..4].iter().for_each(|(ticks, inputs)| scene.hold(inputs, *ticks));
        scene.hold(&[Input::Walk(Stride::STILL)], 90 * SECOND);
        prop_assert_eq!(scene.game.outcome(), Outcome::Lost);
    }
}
