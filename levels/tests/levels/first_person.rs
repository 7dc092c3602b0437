//! The track of Bananas and the maze of Chomp keep their promises.

use std::collections::{BTreeMap, HashSet};

use peg_core::bananas::{self, Bananas, Kind, Loss, Zone};
use peg_core::chomp::{self, Chomp, Flavor, Ground, Sight};
use peg_core::space::{Look, Metres};
use peg_core::{Discard, Game, Outcome, Playback, Replay, Score, Seconds, Seed, Tick};
use peg_format::Stored;
use peg_levels::BuiltIn;
use peg_solver::Skill;
use peg_solver::endless::play;

fn built_in<G: Game>() -> &'static BuiltIn {
    BuiltIn::of(G::ID).next().unwrap()
}

fn level<G: Stored>() -> G::Level {
    crate::level::<G>(built_in::<G>())
}

fn replay<G: Stored>() -> Replay<G> {
    crate::proof(built_in::<G>())
}

/// The end of a run, and its events.
fn watch<G: Game>(replay: &Replay<G>) -> (G, Vec<G::Event>) {
    let (mut playback, mut events) = (Playback::new(replay).unwrap(), Vec::new());
    while !playback.is_finished() {
        playback.step(&mut events);
    }
    (playback.into_game(), events)
}

fn start(track: &bananas::Level) -> Bananas {
    Bananas::new(track, &Default::default(), Seed(0)).unwrap()
}

/// A bot's ride with no tokens, which an impossible goal ends after so many laps.
fn ride_without_tokens(skill: Skill, laps: usize) -> Bananas {
    let mut track = level::<Bananas>();
    track.waves.retain(|wave| wave.kind.multiplier().is_none());
    track.goals.truncate(laps);
    track.goals.push(Score(*bananas::Level::GOALS.end()));
    play::<Bananas>(&track, &Default::default(), Seed(0), skill).unwrap().verify().unwrap()
}

#[test]
fn ten_goals_rise_and_the_expert_meets_them_all_without_tokens() {
    let goals = level::<Bananas>().goals;
    assert!(goals.len() == 10 && goals.is_sorted_by(|one, next| one < next));
    assert_eq!(ride_without_tokens(Skill::Expert, 10).lap().number, 11);
}

#[test]
fn the_casual_bot_meets_the_first_three_without_tokens_but_not_all_ten() {
    assert!((4..=10).contains(&ride_without_tokens(Skill::Casual, 10).lap().number));
}

#[test]
fn a_player_who_does_nothing_fails_the_first_lap_after_about_100_seconds() {
    let mut game = start(&level::<Bananas>());
    while game.outcome() == Outcome::Playing {
        game.step(&[], &mut Discard);
    }
    assert_eq!((game.lap().number, game.loss()), (1, Some(Loss::ShortOfGoal)));
    assert!((90.0..=110.0).contains(&game.tick().seconds().0));
}

#[test]
fn throwing_without_aiming_fails_the_first_lap() {
    let mut game = start(&level::<Bananas>());
    while game.outcome() == Outcome::Playing {
        game.step(&[bananas::Input::Throw], &mut Discard);
    }
    assert!(game.lap().number == 1 && game.score() > Score(0));
}

#[test]
fn the_road_goes_from_town_down_to_hell_and_back_ever_faster() {
    let road = level::<Bananas>().smooth_road().unwrap();
    let metres = || (0..road.length().0 as u32).map(|it| Metres(it.into()));
    let mut stretches: Vec<_> = metres().map(|it| (road.zone(it), road.speed(it))).collect();
    stretches.dedup_by_key(|it| it.0);
    let (zones, speeds): (Vec<_>, Vec<_>) = stretches.into_iter().unzip();
    assert_eq!(zones, [Zone::Town, Zone::Country, Zone::Hell, Zone::Country, Zone::Town]);
    assert!(speeds[..4].is_sorted_by(|one, next| one < next), "{speeds:?}");
    let height = |along: Metres| road.place(bananas::Spot::new(along.0, 0.0, 0.0)).y;
    assert!(metres().any(|it| height(it) < height(Metres(0.0)) - 40.0));
}

/// What the rider could see of one target.
#[derive(Debug)]
struct Sighting {
    kind: Kind,
    zones: HashSet<Zone>,
    came_out: Tick,
    /// For how long it was on screen and in plain sight, 12 to 50 m off, for one who looks ahead.
    in_view: Tick,
}

/// Every target of every lap, as it would be on the first.
fn sightings() -> Vec<Sighting> {
    const GLANCE: Tick = Tick(12);
    let mut track = level::<Bananas>();
    track.waves.iter_mut().for_each(|wave| wave.lap = 1);
    let (mut game, mut seen) = (start(&track), BTreeMap::new());
    while game.outcome() == Outcome::Playing {
        (0..GLANCE.0).for_each(|_| game.step(&[], &mut Discard));
        for target in game.targets() {
            let (kind, came_out, place) = (target.kind, game.tick(), target.middle.place());
            let new = Sighting { kind, zones: HashSet::new(), came_out, in_view: Tick(0) };
            let sighting = seen.entry(target.id).or_insert(new);
            sighting.zones.insert(game.road().zone(Metres(target.spot.ahead)));
            let (look, (across, up)) = (game.look_at(place), Bananas::SURE_VIEW);
            if look.yaw().0.abs() <= across.0
                && look.pitch().0.abs() <= up.0
                && (12.0..=50.0).contains(&game.eye().distance(place).0)
                && game.is_in_sight(place)
            {
                sighting.in_view = sighting.in_view + GLANCE;
            }
        }
    }
    assert_eq!(seen.len() as u32, track.waves.iter().map(|wave| wave.count).sum::<u32>());
    seen.into_values().collect()
}

#[test]
fn after_a_breather_every_target_is_in_view_for_long_enough() {
    for it in sightings() {
        // At the top pace a demon still has its second to wind up, and the rest before it.
        let enough = Seconds(if it.kind == Kind::Demon { 3.0 } else { 2.0 });
        assert!(it.in_view >= enough.ticks() && it.came_out >= Seconds(2.0).ticks(), "{it:?}");
    }
}

#[test]
fn each_zone_holds_its_own_villains_and_the_town_mostly_preachers() {
    let mut villains = sightings();
    villains.retain(|it| it.kind.multiplier().is_none());
    for it in &villains {
        let is_infernal = matches!(it.kind, Kind::Imp | Kind::Demon);
        assert!(it.zones.iter().all(|&zone| (zone == Zone::Hell) == is_infernal), "{it:?}");
    }
    villains.retain(|it| it.zones.contains(&Zone::Town));
    let count = |kind| villains.iter().filter(|it| it.kind == kind).count();
    assert!(2 * count(Kind::Preacher) > villains.len());
    assert!(count(Kind::Robber) > 0 && count(Kind::Crow) > 0);
}

#[test]
fn each_of_the_first_ten_laps_brings_new_waves() {
    let waves = level::<Bananas>().waves;
    assert!((1..=10).all(|lap| waves.iter().any(|wave| wave.lap == lap)));
}

#[test]
fn each_district_has_its_own_flavor_a_landmark_and_a_cherry() {
    let maze = level::<Chomp>();
    assert!(Flavor::ALL.iter().all(|&it| maze.districts.iter().any(|other| other.flavor == it)));
    assert!(Sight::ALL.iter().all(|&it| maze.landmarks.iter().any(|other| other.sight == it)));
    let landmarks = maze.landmarks.iter().map(|it| it.tile).collect();
    for tiles in [landmarks, Vec::from_iter(maze.maze.find(Ground::Cherry))] {
        let mut districts: Vec<_> = tiles.iter().flat_map(|&it| maze.district_of(it)).collect();
        districts.sort();
        assert_eq!(districts, Vec::from_iter(0..maze.districts.len()));
    }
}

#[test]
fn the_first_view_is_of_balls_a_cherry_and_a_landmark() {
    let chomp::Level { maze, facing, landmarks, .. } = level::<Chomp>();
    let start = maze.find(Ground::Start).next();
    let line: Vec<_> = std::iter::successors(start, |it| it.toward(facing)).take(9).collect();
    assert_eq!(line.iter().map(|&it| maze.get(it).symbol()).collect::<String>(), "S.....c##");
    assert!(landmarks.iter().any(|it| line.contains(&it.tile)));
}

#[test]
fn the_ride_beside_the_track_takes_tokens_and_fireballs_over_several_laps() {
    let (game, events) = watch(&replay::<Bananas>());
    assert!(game.lap().number > 5 && game.tally().accuracy() > Some(0.7));
    assert!(events.iter().any(|it| matches!(it, bananas::Event::TokenEnded { .. })));
    assert!(events.iter().any(|it| matches!(it, bananas::Event::KnockedDown { .. })));
}

#[test]
fn the_run_beside_the_maze_empties_districts_hunts_and_meets_every_enemy() {
    let (_, events) = watch(&replay::<Chomp>());
    assert!(events.contains(&chomp::Event::Quickening));
    assert!(events.iter().any(|it| matches!(it, chomp::Event::Emptied { .. })));
    assert!(events.iter().any(|it| matches!(it, chomp::Event::AteEnemy { .. })));
}

#[test]
fn the_bots_look_about_at_most_30_times_a_second_and_never_with_a_jerk() {
    fn check<G: Stored>(look: fn(G::Input) -> Option<Look>) {
        let inputs = replay::<G>().inputs;
        let looks: Vec<_> = inputs.iter().filter_map(|it| Some((it.0, look(it.1)?))).collect();
        assert!(looks.len() > 1000);
        for pair in looks.windows(2) {
            let turn = (pair[1].1.yaw().0 - pair[0].1.yaw().0 + 180.0).rem_euclid(360.0) - 180.0;
            assert!(pair[1].0.since(pair[0].0) >= Tick(4) && turn.abs() < 9.0, "{pair:?}");
        }
    }
    check::<Bananas>(|it| if let bananas::Input::Look(look) = it { Some(look) } else { None });
    check::<Chomp>(|it| if let chomp::Input::Look(look) = it { Some(look) } else { None });
}
