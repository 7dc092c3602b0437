//! No level makes a function panic, whatever values it holds. Pegs has its own such test.

use peg_core::space::{Metres, Place};
use peg_core::{Discard, Game, Point, Score, Seconds, Seed, Severity, Tick};
use peg_core::{bananas, chomp, marbles, unicorns};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Changes to a sound level: which of its numbers, and what that becomes.
fn damage() -> impl Strategy<Value = Vec<(usize, f64)>> {
    let wild = [0.0, -1.0, 1e-300, 20.0, 255.0, 1e300, -1e300, f64::INFINITY, f64::NAN];
    vec((0..1000_usize, select(wild.to_vec())), 0..4)
}

fn spoil(numbers: &mut [&mut f64], damage: &[(usize, f64)]) {
    damage.iter().for_each(|&(which, value)| *numbers[which % numbers.len()] = value);
}

/// A grid of up to 8 by 8, or else a row or a column as long as can be counted.
fn grids<T>(kinds: &'static [T]) -> impl Strategy<Value = peg_core::Grid<T>>
where
    T: Copy + Default + PartialEq + std::fmt::Debug,
{
    let sizes = prop_oneof![8 => (0..9_u8, 0..9_u8), 1 => Just((255, 1)), 1 => Just((1, 255))];
    (sizes, vec(select(kinds), 255)).prop_map(|((columns, rows), grounds)| {
        let mut grid = peg_core::Grid::new(columns, rows);
        grid.clone().tiles().zip(grounds).for_each(|((tile, _), ground)| grid.set(tile, ground));
        grid
    })
}

/// Plays a second of the level, which must start exactly if `check` finds no error.
#[track_caller]
fn assert_starts_only_if_sound<G: Game>(level: &G::Level) {
    let is_sound = G::check(level).iter().all(|problem| problem.severity != Severity::Error);
    match G::new(level, &Default::default(), Seed(0)) {
        Ok(mut game) => {
            assert!(is_sound);
            (0..120).for_each(|_| game.step(&[], &mut Discard));
        }
        Err(refusal) => assert!(!is_sound, "{refusal}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_box_of_marbles_may_hold_any_numbers(damage in damage()) {
        use marbles::{Bowl, Color, Level, Marbles, Pad, Pin, Placement, Ramp};
        let at = |x| Point::new(x, 400.0);
        let (mut ramp, mut bowl) = (Ramp::new(at(20.0), at(90.0)), Bowl::new(at(200.0), 60.0));
        let (mut pin, mut pad) = (Pin::new(at(400.0)), Pad::new(at(550.0)));
        let (mut level, mut marble) = (Level::new("Draft"), Placement::new(at(700.0), Color::Red));
        spoil(&mut [
            &mut ramp.ends[0].x, &mut ramp.thickness, &mut bowl.center.y, &mut bowl.radius,
            &mut bowl.arc.0, &mut bowl.angle.0, &mut pin.center.x, &mut pin.radius, &mut pad.width,
            &mut pad.angle.0, &mut marble.center.x, &mut marble.center.y, &mut level.tuning.radius,
            &mut level.tuning.gravity, &mut level.tuning.bounce, &mut level.times.max.0,
        ], &damage);
        (level.ramps, level.bowls, level.pins) = (vec![ramp], vec![bowl], vec![pin]);
        (level.springs, level.marbles) = (vec![pad], vec![marble]);
        assert_starts_only_if_sound::<Marbles>(&level);
        bowl.along(0.5);
        level.times.rank(Tick(1));
    }

    #[test]
    fn a_track_of_bananas_may_hold_any_numbers(
        damage in damage(),
        count in select(&[0, 1, 1, 12, u32::MAX][..]),
        goal in select(&[i64::MIN, 0, 100, 100, i64::MAX][..]),
    ) {
        use bananas::{Bananas, Kind, Level, Spot, Wave, Waypoint, Zone};
        let corners = [(-80.0, 80.0), (-80.0, -80.0), (80.0, -80.0), (80.0, 80.0)];
        let mut road = corners.map(|(x, z)| Waypoint::new(Place::new(x, 0.0, z), Zone::Town));
        let mut wave = Wave::new(Metres(0.0), Kind::Crow, Spot::new(35.0, 0.0, 3.0));
        let [first, second, ..] = &mut road;
        spoil(&mut [
            &mut first.place.x, &mut first.place.y, &mut second.place.z, &mut second.speed,
            &mut wave.at.0, &mut wave.from.ahead, &mut wave.to.up, &mut wave.time.0,
            &mut wave.every.0, &mut wave.step.side,
        ], &damage);
        wave.count = count;
        let mut level = Level::new("Draft", road.into());
        (level.waves, level.goals) = (vec![wave], vec![Score(goal)]);
        assert_starts_only_if_sound::<Bananas>(&level);
        level.goal(count);
        level.smooth_road().map(|road| road.place(wave.spot(count, wave.every)));
    }

    #[test]
    fn a_map_of_unicorns_may_hold_anything(
        map in grids(unicorns::Ground::ALL),
        (x, y) in (select(&[0, 1, 255][..]), 0..3_u8),
        herd in select(&[0, 1, 50, u32::MAX][..]),
        limit in select(&[5.0, 5.0, -1.0, f64::NAN][..]),
    ) {
        use unicorns::{Facing, Level, Placement, Tile, Unicorns};
        let mut level = Level::new("Draft", map);
        level.clouds.push(Placement::new(Tile::new(x, y), Facing::Right));
        (level.herd, level.time_limit) = (herd, Seconds(limit));
        assert_starts_only_if_sound::<Unicorns>(&level);
        level.unreachable();
        level.needed();
    }

    #[test]
    fn a_maze_of_chomp_may_hold_anything(maze in grids(chomp::Ground::ALL), district: [u8; 4]) {
        use chomp::{Chomp, District, Flavor, Level, Tile};
        let (mut level, [x, y, columns, rows]) = (Level::new("Draft", maze), district);
        level.districts.push(District::new(Tile::new(x, y), columns, rows, Flavor::Mint));
        assert_starts_only_if_sound::<Chomp>(&level);
        level.maze.poison_place(Tile::new(x, y));
    }
}

#[test]
fn scores_and_ticks_stop_at_the_ends_of_their_ranges() {
    assert_eq!(Score(i64::MAX) + Score(1), Score(i64::MAX));
    assert_eq!(Score(i64::MIN).times(2), Score(i64::MIN));
    assert_eq!(Tick(u32::MAX) + Tick(1), Tick(u32::MAX));
}
