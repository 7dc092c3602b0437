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

/// The heap has settled once two laps together add less than this. A leak of 10 kB a round never does.
const STEADY: usize = 500_000;

/// Several times the laps that it takes to settle.
const MOST_LAPS: usize = 20;

/// What may come after that: models that are built when first seen, buffers that meet a larger scene,
/// and a line for each file that is saved.
const SLACK: usize = 8 << 20;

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

    println!("round {}: every screen reached", monkey.rounds);
    let mut lap = || {
        (0..LAP).for_each(|_| monkey.play_a_round());
        let weight = weigh(&mut monkey);
        println!("round {}: {weight} bytes", monkey.rounds);
        assert!(!HAS_PANICKED.load(Ordering::Relaxed), "another thread panicked");
        weight
    };
    let mut weights = vec![lap(), lap(), lap()];
    while matches!(weights[..], [.., earlier, _, latest] if latest >= earlier + STEADY) {
        assert!(weights.len() < MOST_LAPS, "memory keeps growing: {weights:?}");
        weights.push(lap());
    }
    let settled = weights[weights.len() - 1];
    while Instant::now() < end {
        // A thread that was called off may take a lap to end and free its memory.
        let is_within = || lap() <= settled + SLACK;
        assert!(std::iter::repeat_with(is_within).take(2).any(|it| it), "it grew from {settled}");
    }
    println!("frames on each screen: {:#?}", monkey.frames);
}
