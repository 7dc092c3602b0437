//! The same run gives the same bits, and its ticks allocate nothing.

use peg_core::marbles::{Bowl, Color, Event, Input, Level, Marbles, Mode, Pad, Pin};
use peg_core::{Discard, Game, Point, Seed, StateHash, Tick};

use crate::scene::{floor, ramp, throw};
use crate::seeking::assert_seeks_as_it_plays;

/// One of every fixture, over a row of pairs.
fn busy_level() -> Level {
    let row = (0..20).map(|n| (30.0 + 38.0 * n as f64, Color::ALL[n / 2 % 4]));
    let mut level = floor(&row.collect::<Vec<_>>());
    level.ramps.push(ramp(760.0, 250.0, 600.0, 320.0));
    level.bowls.push(Bowl::new(Point::new(170.0, 260.0), 90.0));
    level.pins.push(Pin::new(Point::new(400.0, 200.0)));
    level.springs.push(Pad::new(Point::new(450.0, 400.0)));
    level
}

fn inputs(Tick(tick): Tick) -> Option<Input> {
    let (x, speed) = (f64::from(tick * 37 % 800), (tick * 53 % 1200) as i16 - 600);
    tick.is_multiple_of(31).then(|| throw(x, speed))
}

fn busy_game() -> Marbles {
    Marbles::new(&busy_level(), &Mode::Relaxed.into(), Seed(3)).unwrap()
}

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    for mut game in [busy_game(), busy_game().clone()] {
        let mut events = Vec::with_capacity(100_000);
        let allocations = allocation_counter::measure(|| {
            (0..4000).for_each(|_| game.step(inputs(game.tick()).as_slice(), &mut events));
        });
        assert_eq!(allocations.count_total, 0);
        assert!(events.iter().any(|event| matches!(event, Event::Exploded { .. })));
    }
}

#[test]
fn a_run_verifies_and_seeking_in_it_equals_playing_it() {
    assert_seeks_as_it_plays(&busy_level(), Mode::Time.into(), 2000, |game: &Marbles| {
        inputs(game.tick())
    });
}

#[test]
fn the_hash_tells_modes_and_levels_apart_but_not_their_names() {
    let changes: [fn(&mut Level); 8] = [
        |_| {},
        |level| level.ramps[0].thickness += 1.0,
        |level| level.bowls[0].arc.0 += 1.0,
        |level| level.pins[0].radius += 1.0,
        |level| level.springs[0].angle.0 += 1.0,
        |level| level.scores.master.0 += 1,
        |level| level.times.max.0 += 1.0,
        |level| level.tuning.bounce = 0.3,
    ];
    let hash = |change: fn(&mut Level), mode: Mode| {
        let mut level = busy_level();
        change(&mut level);
        Marbles::new(&level, &mode.into(), Seed(0)).unwrap().state_hash().0
    };
    let mut hashes = std::collections::BTreeSet::from(changes.map(|it| hash(it, Mode::Normal)));
    hashes.extend([Mode::Time, Mode::Relaxed].map(|mode| hash(|_| {}, mode)));
    assert_eq!(hashes.len(), changes.len() + 2);
    assert!(hashes.contains(&hash(|level| level.name.push('!'), Mode::Normal)));
}

#[test]
fn a_busy_game_has_the_same_hash_on_every_machine() {
    // The only expected value here that comes from running the code. If it changes, old replays no
    // longer verify, and the change needs a new `RULES_VERSION`.
    let mut game = busy_game();
    (0..4000).for_each(|_| game.step(inputs(game.tick()).as_slice(), &mut Discard));
    assert_eq!((Marbles::RULES_VERSION, game.state_hash()), (1, StateHash(0x6dbd49043c2053fa)));
}
