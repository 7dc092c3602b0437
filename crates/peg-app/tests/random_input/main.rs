//! Random input on every screen must find no panic, and must not make the game's memory grow.
//!
//! `PEG_RANDOM_SECONDS` makes the run go on for so long, and `PEG_RANDOM_SEED` gives it other input.
//! The game's other threads keep their own time, so a seed repeats a run closely but not exactly.

mod monkey;
#[path = "../journeys/player.rs"]
#[allow(dead_code, reason = "the journeys use all of it")]
mod player;
mod screens;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use monkey::Monkey;
use peak_alloc::PeakAlloc;

/// It counts every thread's bytes, so this file has only one test.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Several times what it takes to reach every screen.
const MOST_ROUNDS: usize = 400;

/// The rounds from one weighing to the next.
const LAP: usize = 25;

/// What two weighings may differ by: the last picture baked, and buffers that meet a larger scene.
const SLACK: usize = 1 << 20;

/// A thread that was called off has this many more weighings in which to end and free its memory.
const PATIENCE: usize = 10;

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().expect(name))
}

/// The live bytes at the main menu. The cache of pictures swings between one and two full
/// generations, so this takes the least that is seen while new pictures push out all the old.
fn weigh(monkey: &mut Monkey) -> usize {
    monkey.while_redrawing_the_menu(|| HEAP.current_usage()).into_iter().min().unwrap()
}

#[test]
fn random_input_reaches_every_screen_with_no_panic_and_no_growth_in_memory() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        HAS_PANICKED.store(true, Ordering::Relaxed);
        report(panic);
    }));
    let end = Instant::now() + Duration::from_secs(variable("PEG_RANDOM_SECONDS").unwrap_or(0));
    let mut monkey = Monkey::new(variable("PEG_RANDOM_SEED").unwrap_or(1));

    let mut unseen = screens::all();
    while !unseen.is_empty() {
        assert!(monkey.rounds < MOST_ROUNDS, "never reached: {unseen:?}");
        monkey.play_a_round();
        unseen.retain(|screen| !monkey.frames.keys().any(|seen| screen.is(seen)));
    }

    let first = weigh(&mut monkey);
    println!("round {}: every screen reached, {first} bytes", monkey.rounds);
    loop {
        (0..LAP).for_each(|_| monkey.play_a_round());
        let mut weights = std::iter::repeat_with(|| weigh(&mut monkey)).take(PATIENCE);
        let mut weight = 0;
        let is_steady = weights.any(|latest| {
            weight = latest;
            weight <= first + SLACK
        });
        println!("round {}: {weight} bytes", monkey.rounds);
        assert!(is_steady, "memory grew from {first} to {weight} bytes");
        assert!(!HAS_PANICKED.load(Ordering::Relaxed), "another thread panicked");
        if Instant::now() >= end {
            break;
        }
    }
    println!("frames on each screen: {:#?}", monkey.frames);
}
