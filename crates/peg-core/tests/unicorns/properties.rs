//! What holds on any map, with any arrows.

use std::collections::BTreeMap;

use peg_core::unicorns::{
    Arrow, Creature, CreatureId, Event, Facing, Ground, Input, Level, Speed, Unicorns,
};
use peg_core::{Discard, Game, Outcome, Seconds, Tick};
use peg_soak::Referee;
use peg_soak::unicorns::{UnicornsReferee, levels, tiles};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::scene::Scene;

fn arrows() -> impl Strategy<Value = Input> {
    (tiles(), select(&Facing::ALL[..]))
        .prop_map(|(tile, facing)| Input::Place(Arrow { tile, facing }))
}

/// Inputs, each after a wait of so many ticks.
fn scripts() -> impl Strategy<Value = Vec<(u32, Input)>> {
    let speeds = select(Speed::ALL).prop_map(Input::Speed);
    vec((0..400_u32, prop_oneof![arrows(), tiles().prop_map(Input::Remove), speeds]), 1..16)
}

/// Plays a script, and shows `watch` the game after each tick.
fn play(level: &Level, script: &[(u32, Input)], mut watch: impl FnMut(&Unicorns)) {
    let mut game = Scene::new(level).game;
    let ticks =
        script.iter().flat_map(|&(wait, input)| (0..wait).map(|_| None).chain([Some(input)]));
    for input in ticks {
        game.step(input.as_slice(), &mut Discard);
        watch(&game);
    }
}

/// The tiles that each creature comes to, and its end if it has one, in the first 40 tiles' time.
fn paths(level: &Level, arrows: &[Input], speeds: &[Speed]) -> BTreeMap<CreatureId, Vec<String>> {
    let (mut game, mut paths) = (Scene::new(level).game, BTreeMap::<_, Vec<_>>::new());
    game = game.planned(arrows, &mut Discard);
    let (mut speeds, mut paces) = (speeds.iter().cycle(), 40 * u32::from(Creature::PACES));
    while paces > 0 && game.outcome() == Outcome::Playing {
        let speed = speeds.next().copied().filter(|it| u32::from(it.paces()) <= paces);
        let (before, mut events) = (game.clone(), Vec::new());
        game.step(&[Input::Speed(speed.unwrap_or(Speed::Half))], &mut events);
        paces -= u32::from(game.speed().paces());
        for now in game.unicorns() {
            if before.unicorns().iter().any(|old| old.id == now.id && old.tile != now.tile) {
                paths.entry(now.id).or_default().push(format!("{:?}", now.tile));
            }
        }
        for event in events {
            if let Event::Fainted { unicorn, .. } | Event::Arrived { unicorn, .. } = event {
                let path = paths.entry(unicorn.id).or_default();
                path.pop_if(|last| *last == format!("{:?}", unicorn.tile));
                path.push(format!("ends at {:?}", unicorn.center()));
            }
        }
    }
    paths
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn creatures_never_leave_the_path_or_pass_through_a_foe(level in levels("cfr"), script in scripts()) {
        let mut referee = UnicornsReferee::new(&level);
        play(&level, &script, |game| referee.watch(game, &[]).unwrap());
    }

    #[test]
    fn without_items_the_same_arrows_give_the_same_paths_at_every_speed(
        mut level in levels("c"),
        arrows in vec(arrows(), 0..10),
        changing in vec(select(Speed::ALL), 2..7),
    ) {
        level.time_limit = Seconds(60.0);
        let slowest = paths(&level, &arrows, &[Speed::Half]);
        prop_assert!(!slowest.is_empty());
        for speeds in Speed::ALL[1..].chunks(1).chain([&changing[..]]) {
            prop_assert_eq!(&paths(&level, &arrows, speeds), &slowest);
        }
    }

    #[test]
    fn skipping_equals_stepping(level in levels("cfr"), script in scripts()) {
        let (mut stepped, mut skipped) = (Scene::new(&level).game, Scene::new(&level).game);
        for (wait, input) in script {
            let (mut slow, mut fast) = (Vec::new(), Vec::new());
            (0..wait).for_each(|_| stepped.step(&[], &mut slow));
            skipped.skip(Tick(wait), &mut fast);
            prop_assert_eq!((skipped.summary(), fast), (stepped.summary(), slow));
            prop_assert_eq!(skipped.unicorns(), stepped.unicorns());
            stepped.step(&[input], &mut Discard);
            skipped.step(&[input], &mut Discard);
        }
    }

    #[test]
    fn with_no_clouds_the_forecast_comes_true(
        mut level in levels("cfr"),
        arrows in vec(arrows(), 0..10),
        wait in 0..500_u32,
    ) {
        (level.clouds, level.time_limit) = (Vec::new(), Seconds(90.0));
        let mut game = Scene::new(&level).game;
        game.skip(Tick(wait), &mut Discard);
        game = game.planned(&[&arrows[..], &[Input::Speed(Speed::Triple)]].concat(), &mut Discard);
        let (forecast, home, mut walked) = (game.forecast(), game.home(), Vec::new());
        while game.outcome() == Outcome::Playing {
            for unicorn in game.unicorns().iter().filter(|it| it.along > 0) {
                if !walked.contains(&(unicorn.tile, unicorn.facing)) {
                    walked.push((unicorn.tile, unicorn.facing));
                }
            }
            game.skip(Tick(7), &mut Discard);
        }
        let foreseen: Vec<_> = forecast.herd.iter().map(|leg| (leg.from, leg.facing)).collect();
        prop_assert_eq!(foreseen, walked);
        prop_assert_eq!(forecast.home, game.home() - home);
        prop_assert_eq!(forecast.missed, game.map().find(Ground::Coin).collect::<Vec<_>>());
    }

    #[test]
    fn no_unicorn_comes_to_a_tile_that_is_said_to_be_out_of_reach(level in levels("cfr"), script in scripts()) {
        let unreachable = level.unreachable();
        play(&level, &script, |game| {
            assert!(game.unicorns().iter().all(|unicorn| !unreachable.contains(&unicorn.tile)));
        });
    }
}
