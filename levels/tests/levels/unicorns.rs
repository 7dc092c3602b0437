//! The story of Unicorns keeps its promises: real puzzles, fair clocks, and runs that a hand can play.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use peg_core::unicorns::{
    Backdrop, Creature, Event, Facing, Ground, Input, Item, Level, Map, Options, Speed, Tile,
    Unicorns,
};
use peg_core::{Game, Outcome, Script, Seconds, Seed, Tick};
use peg_levels::BuiltIn;
use peg_solver::internal::unicorns::best_run;
use peg_solver::{Effort, Watch};

use crate::{levels, proof};

/// One level of the story, and the inputs of the replay beside it.
struct Chapter {
    built_in: &'static BuiltIn,
    level: Level,
    proof: Script<Input>,
}

fn story() -> Vec<Chapter> {
    let read =
        |(built_in, level)| Chapter { built_in, level, proof: proof::<Unicorns>(built_in).inputs };
    levels::<Unicorns>().map(read).collect()
}

/// The end of a game, and all that happened in it.
fn play(level: &Level, inputs: &Script<Input>) -> (Unicorns, Vec<Event>) {
    let mut game = Unicorns::new(level, &Options::default(), Seed(0)).unwrap();
    let mut events = Vec::new();
    while game.outcome() == Outcome::Playing {
        game.step(inputs.at(game.tick()), &mut events);
    }
    (game, events)
}

/// How many tiles the herd walks in so long.
fn tiles_in(time: Tick, speed: Speed) -> u32 {
    time.0 * u32::from(speed.paces()) / u32::from(Creature::PACES)
}

/// The length of the shortest walk from one place to each tile, for a walker that turns at will.
fn distances(map: &Map, from: Ground) -> BTreeMap<Tile, u32> {
    let mut found = BTreeMap::new();
    let mut frontier: VecDeque<_> = map.find(from).map(|tile| (tile, 0)).collect();
    while let Some((tile, distance)) = frontier.pop_front() {
        if let Entry::Vacant(entry) = found.entry(tile) {
            entry.insert(distance);
            let neighbours = Facing::ALL.into_iter().filter_map(|way| map.path_toward(tile, way));
            frontier.extend(neighbours.map(|next| (next, distance + 1)));
        }
    }
    found
}

/// No win is shorter than this many tiles, whatever is done with the arrows.
///
/// A herd can be split, so no one unicorn need pass every coin, and a tour of them all would be too
/// high a bound. But the last unicorn of the quota sets out late and has to reach the goal. And some
/// unicorn has to reach each coin, and to go on to the goal if none can be spared.
fn shortest_win(level: &Level) -> u32 {
    let [out, back] = [Ground::Start, Ground::Goal].map(|end| distances(&level.map, end));
    let straight = level.map.find(Ground::Goal).map(|goal| out[&goal] + level.needed() - 1);
    let all_return = level.needed() == level.herd;
    let by_way_of = |coin| out[&coin] + if all_return { back[&coin] } else { 0 };
    straight.chain(level.map.find(Ground::Coin).map(by_way_of)).max().unwrap()
}

fn is_too_long_for_1x(level: &Level) -> bool {
    shortest_win(level) > tiles_in(level.time_limit.ticks(), Speed::Normal)
}

#[test]
fn the_story_is_four_worlds_of_three_levels_each_with_its_own_name_and_lesson() {
    let story = story();
    let worlds = Backdrop::ALL.iter().flat_map(|&world| [world; 3]);
    assert!(story.iter().map(|it| it.level.backdrop).eq(worlds));
    let names: BTreeSet<_> = story.iter().map(|it| &it.level.name).collect();
    let lessons: BTreeSet<_> = story.iter().filter_map(|it| it.built_in.lesson).collect();
    assert_eq!([names.len(), lessons.len()], [12; 2]);
}

#[test]
fn no_level_is_won_without_an_arrow_at_any_speed() {
    for Chapter { level, .. } in story() {
        for &speed in Speed::ALL {
            let (end, _) = play(&level, &Script::from_iter([(Tick(0), Input::Speed(speed))]));
            assert_eq!(end.outcome(), Outcome::Lost, "{} at {speed:?}", level.name);
        }
    }
}

#[test]
fn every_proof_brings_the_whole_herd_home_though_the_hand_is_early_or_late() {
    let slip = Seconds(0.2).ticks();
    for Chapter { level, proof, .. } in story() {
        for late in [Tick(0), slip, slip + slip] {
            // What is planned before the start cannot slip.
            let shift = |tick: Tick| if tick == Tick(0) { tick } else { (tick + late).since(slip) };
            let inputs = proof.iter().map(|(tick, input)| (shift(tick), input)).collect();
            let (end, events) = play(&level, &inputs);
            assert_eq!(end.home(), level.herd, "{}", level.name);
            assert!(!events.iter().any(|it| matches!(it, Event::Refused { .. })), "{}", level.name);
        }
    }
}

#[test]
fn in_half_of_the_levels_the_proof_leaves_no_arrow_to_spare() {
    let is_tight = |Chapter { level, proof, .. }: &Chapter| {
        let mut poorer = level.clone();
        poorer.arrows -= 1;
        play(&poorer, proof).0.outcome() == Outcome::Lost
    };
    assert!(story().iter().filter(|it| is_tight(it)).count() >= 6);
}

#[test]
fn clouds_and_each_item_first_come_alone_in_a_level_whose_lesson_names_them() {
    let story = story();
    let first = |word: &str, is_in: &dyn Fn(&Level) -> bool| {
        let index = story.iter().position(|it| is_in(&it.level)).unwrap();
        let lesson = story[index].built_in.lesson.unwrap();
        assert!(lesson.to_lowercase().contains(word), "{lesson}");
        index
    };
    let item = |item: Item| first(item.name(), &|it| it.map.find(Ground::Item(item)).count() > 0);
    let clouds = first("cloud", &|level| !level.clouds.is_empty());
    let order =
        [0, clouds, item(Item::Fire), item(Item::Rainbow), first("speed", &is_too_long_for_1x)];
    assert!(order.is_sorted_by(|earlier, later| earlier < later), "{order:?}");
}

#[test]
fn no_proof_would_bring_the_herd_home_without_its_items() {
    for Chapter { level, proof, .. } in story() {
        for &item in Item::ALL {
            let mut bare = level.clone();
            level.map.find(Ground::Item(item)).for_each(|tile| bare.map.set(tile, Ground::Path));
            let is_idle = bare != level && play(&bare, &proof).0.home() == level.herd;
            assert!(!is_idle, "{} has no use for its {}", level.name, item.name());
        }
    }
}

#[test]
fn two_levels_cannot_be_won_at_1x_and_the_rest_are() {
    let mut hurried = 0;
    for Chapter { level, proof, .. } in story() {
        let (end, _) = play(&level, &proof);
        assert!(shortest_win(&level) <= tiles_in(end.tick(), end.speed()), "{}", level.name);
        assert_eq!(end.speed() > Speed::Normal, is_too_long_for_1x(&level), "{}", level.name);
        hurried += usize::from(is_too_long_for_1x(&level));
    }
    assert!(hurried >= 2);
}

/// The best known run is no shorter than the shortest win, and no longer than any that is found
/// here. The search is a brief one: `peg-replay rate` makes the full one that limits are set from.
#[test]
fn a_time_limit_is_half_as_long_again_as_the_best_known_run() {
    const EFFORT: Effort = Effort(1_000_000);
    let limit_for = |seconds: f64| ((1.5 * seconds / 5.0).ceil() * 5.0).clamp(30.0, 120.0);
    for Chapter { level, proof, .. } in story() {
        let (end, _) = play(&level, &proof);
        let found = best_run(&level, end.speed(), EFFORT, &Watch::default()).unwrap();
        let longest = found.map_or(end.tick(), |run| run.ticks.min(end.tick())).seconds().0;
        let tiles_a_second = tiles_in(Seconds(1.0).ticks(), end.speed());
        let shortest = f64::from(shortest_win(&level)) / f64::from(tiles_a_second);
        let allowed = limit_for(shortest)..=limit_for(longest);
        assert!(allowed.contains(&level.time_limit.0), "{}: {allowed:?}", level.name);
    }
}
