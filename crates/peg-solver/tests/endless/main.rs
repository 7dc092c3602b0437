//! The bots of Bananas and Chomp, and the searches and surveys that are made with them.

#[path = "../threads/mod.rs"]
mod threads;

use std::num::NonZeroU32;

use peg_core::bananas::{self, Bananas, Kind, Spot, Wave, Waypoint, Zone};
use peg_core::chomp::{self, Chomp, Facing, Ground, Maze, Tile};
use peg_core::space::{Metres, Place};
use peg_core::{Game, Playback, Replay, Score, Seconds, Seed};
use peg_solver::endless::{Endless, play};
use peg_solver::internal::endless::survey;
use peg_solver::{Effort, Search, Skill, Watch, rate, solve};

use self::threads::{assert_stops_when_cancelled, on_threads};

const GAMES: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// A round road, over which twelve of a kind fly across in turn.
fn track(kind: Kind, goals: &[i64]) -> bananas::Level {
    let corners = [(-80.0, 80.0), (-80.0, -80.0), (80.0, -80.0), (80.0, 80.0)];
    let road = corners.map(|(x, z)| Waypoint::new(Place::new(x, 0.0, z), Zone::Country));
    let mut wave = Wave::new(Metres(20.0), kind, Spot::new(35.0, -8.0, 3.0));
    (wave.to, wave.step) = (Spot::new(70.0, 8.0, 6.0), Spot::new(9.0, 0.0, 0.0));
    (wave.count, wave.every) = (12, Seconds(1.0));
    let mut level = bananas::Level::new("Ring", road.into());
    (level.waves, level.goals) = (vec![wave], goals.iter().copied().map(Score).collect());
    level
}

/// Three rings side by side, with poison on each side of a corridor and just after bends.
fn maze() -> chomp::Level {
    let rows = [
        "###################",
        "#S.p..c.p....p...c#",
        "#p#####.####.####p#",
        "#.#####p####.####.#",
        "#.#####.####p####.#",
        "#p#####.####.####.#",
        "#.#####.####.####p#",
        "#cp.p.........p...#",
        "###################",
    ];
    let mut maze = Maze::new(rows[0].len() as u8, rows.len() as u8);
    for (row, y) in rows.into_iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            maze.set(Tile::new(x, y), Ground::from_symbol(symbol).unwrap());
        }
    }
    let mut level = chomp::Level::new("Rings", maze);
    level.facing = Facing::Right;
    level
}

fn search<G: Endless>(level: &G::Level, effort: u64, watch: &Watch) -> Search<G> {
    solve::<G>(level, &Default::default(), Seed(0), Effort(effort), watch).unwrap()
}

/// The events of the expert's run.
fn events<G: Endless>(level: &G::Level, seed: u64) -> Vec<G::Event> {
    let replay = play::<G>(level, &Default::default(), Seed(seed), Skill::Expert).unwrap();
    let (mut playback, mut events) = (Playback::new(&replay).unwrap(), Vec::new());
    while !playback.is_finished() {
        playback.step(&mut events);
    }
    events
}

#[test]
fn a_run_that_meets_every_listed_goal_is_a_win_and_any_other_is_kept_as_a_loss() {
    let lap = |run: Option<Replay<Bananas>>| run.map(|it| it.verify().unwrap().stage());
    let won = search::<Bananas>(&track(Kind::Crow, &[100, 3000]), 2, &Watch::default());
    assert!(lap(won.win) >= Some(3) && won.best_loss.is_none());
    let lost = search::<Bananas>(&track(Kind::Crow, &[100, 90_000]), 2, &Watch::default());
    assert_eq!((lap(lost.win), lap(lost.best_loss), lost.tried), (None, Some(2), 2));
}

#[test]
fn a_search_gives_no_less_for_more_effort_and_the_same_on_any_number_of_threads() {
    let best = |effort| search::<Chomp>(&maze(), effort, &Watch::default()).win.unwrap().result;
    let [alone, together] = [1, 3].map(|threads| on_threads(threads, || best(9)));
    assert!(alone == together && alone.score > best(1).score);
}

#[test]
fn the_more_skilled_a_bot_is_the_more_it_scores() {
    fn check<G: Endless>(level: &G::Level) {
        let (options, watch) = (Default::default(), Watch::default());
        let samples = survey::<G>(level, &options, GAMES, &watch).unwrap().unwrap();
        assert!(samples.iter().map(|it| it.skill()).eq(Skill::ALL.iter().copied()));
        assert!(samples[0].score(50) < samples[2].score(50), "{samples:?}");
        let rating = rate::<G>(level, &options, GAMES, &watch).unwrap().unwrap();
        assert_eq!(&rating, samples[2].rating());
    }
    check::<Bananas>(&track(Kind::Crow, &[100, 90_000]));
    check::<Chomp>(&maze());
}

#[test]
fn it_shows_progress_and_stops_when_cancelled() {
    assert_stops_when_cancelled::<Bananas>(&track(Kind::Crow, &[90_000]), &Default::default());
}

#[test]
fn cancelled_work_gives_nothing() {
    let watch = Watch::default();
    watch.cancel();
    let search = search::<Chomp>(&maze(), 100, &watch);
    assert!(search.win.is_none() && search.best_loss.is_none() && search.tried == 0);
    assert_eq!(survey::<Chomp>(&maze(), &Default::default(), GAMES, &watch).unwrap(), None);
}

#[test]
fn the_rider_throws_at_nothing_before_he_could_have_seen_it() {
    let level = track(Kind::Crow, &[90_000]);
    let replay = play::<Bananas>(&level, &Default::default(), Seed(0), Skill::Expert).unwrap();
    let (mut playback, mut events) = (Playback::new(&replay).unwrap(), Vec::new());
    while events.is_empty() {
        playback.step(&mut events);
    }
    let throw = replay.inputs.iter().find(|it| it.1 == bananas::Input::Throw).unwrap();
    assert!((0.25..1.5).contains(&throw.0.since(playback.game().tick()).seconds().0));
}

#[test]
fn the_runner_eats_and_hunts_and_steps_round_poison() {
    let events: Vec<_> = (0..4).flat_map(|seed| events::<Chomp>(&maze(), seed)).collect();
    let count = |is: fn(&chomp::Event) -> bool| events.iter().filter(|it| is(it)).count();
    assert!(count(|it| matches!(it, chomp::Event::Emptied { .. })) >= 4);
    assert!(count(|it| matches!(it, chomp::Event::AteEnemy { .. })) >= 4);
    assert_eq!(count(|it| matches!(it, chomp::Event::AtePoison { .. })), 0);
}
