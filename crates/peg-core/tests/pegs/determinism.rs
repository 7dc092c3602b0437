//! A busy game gives the same bits everywhere, and allocates nothing while it does.

use peg_core::pegs::{Color, Event, Input, Pegs, Setting, Surface};
use peg_core::{Events, Game, Outcome, StateHash};

use crate::scene::{Scene, aim};

/// Rows of every colour over two spring blocks, a fixed one and the bucket.
fn busy_game() -> Pegs {
    let scene = (0..60).fold(Scene::new(), |scene, n: u32| {
        let (column, row) = (f64::from(n % 12), f64::from(n / 12));
        let x = 50.0 + 60.0 * column + 30.0 * (row % 2.0);
        scene.peg(x, 160.0 + 50.0 * row, Color::ALL[n as usize % 7])
    });
    scene
        .block(200.0, 460.0, 20.0, Some(60.0))
        .block(400.0, 470.0, 0.0, None)
        .block(600.0, 460.0, -20.0, Some(140.0))
        .set(Setting::BucketWidth, 100.0)
        .set(Setting::BucketSweep, 330.0)
        .set(Setting::BucketPeriod, 6.0)
        .seed(1)
        .start()
        .game
}

/// Plays up to `ticks` ticks, firing across the board whenever the cannon is ready.
fn play(game: &mut Pegs, ticks: u32, events: &mut dyn Events<Event>) {
    for _ in 0..ticks {
        game.step(&[Input::Fire(aim(f64::from(game.tick().0 % 120) - 55.0))], events);
    }
}

#[track_caller]
fn assert_everything_happened(events: &[Event]) {
    let wanted: [fn(&Event) -> bool; 7] = [
        is!(Event::Exploded { .. }),
        is!(Event::Reappeared { .. }),
        is!(Event::Flashed { .. }),
        is!(Event::ShapeShifted { .. }),
        is!(Event::RainFire { .. }),
        is!(Event::Bounced { surface: Surface::Block(0 | 2), .. }),
        is!(Event::Won | Event::Lost),
    ];
    assert_eq!(wanted.map(|wanted| events.iter().any(wanted)), [true; 7]);
}

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    let mut in_flight = busy_game();
    play(&mut in_flight, 10, &mut Vec::new());
    for mut game in [busy_game(), busy_game().clone(), in_flight.clone()] {
        let mut events = Vec::with_capacity(100_000);
        let allocations = allocation_counter::measure(|| play(&mut game, 36_000, &mut events));
        assert_eq!(allocations.count_total, 0);
        assert_everything_happened(&events);
    }
}

#[test]
fn a_game_with_every_power_and_a_spring_has_the_same_hash_on_every_machine() {
    let (mut game, mut events) = (busy_game(), Vec::new());
    let mut every_tick = 0u64;
    while game.outcome() == Outcome::Playing {
        play(&mut game, 1, &mut events);
        every_tick = every_tick.rotate_left(1) ^ game.state_hash().0;
    }
    assert_everything_happened(&events);
    // The only expected value in these tests that comes from running the code. If it changes, old
    // replays no longer verify, and the change needs a new `RULES_VERSION`.
    assert_eq!((Pegs::RULES_VERSION, StateHash(every_tick)), (1, StateHash(0xec2f_244a_e280_0a18)));
}
