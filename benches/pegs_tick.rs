//! A full tick of Pegs with a ball in flight, beside Box2D and Rapier and on larger boards.
//!
//! Shots differ in length between engines, so one iteration plays the whole fan and reports the time
//! that it took for a thousand ticks: criterion's microseconds are nanoseconds a tick.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use peg_benches::board::{Board, Survey, fan};
use peg_benches::{Box2d, Engine, PegCore, Rapier};
use peg_core::pegs::Ball;

/// How many turns each contestant gets for the closing table.
const ROUNDS: usize = 11;

/// The least length of a turn. Short turns would dodge the interruptions that long ones suffer.
const TURN: Duration = Duration::from_millis(500);

/// An engine on a board.
struct Contestant {
    name: &'static str,
    /// Plays the fan, and returns the nanoseconds a tick.
    play: Box<dyn FnMut() -> f64>,
}

impl Contestant {
    fn new(name: &'static str, mut engine: impl Engine + 'static) -> Self {
        Self { name, play: Box::new(move || play_fan(&mut engine)) }
    }

    /// The same, once the engine is seen to play the game: its ball hits pegs and passes through none.
    fn checked(name: &'static str, mut engine: impl Engine + 'static, board: &Board) -> Self {
        let Survey { ticks, peg_hits, deepest } = Survey::of(&mut engine, board);
        println!("{name}: {ticks} ticks, {peg_hits} peg hits, at most {deepest:.2} units deep");
        assert!(peg_hits as usize >= 10 * fan().count(), "{name}: the ball hits too few pegs");
        assert!(deepest < Ball::RADIUS, "{name}: the ball goes through things");
        Self::new(name, engine)
    }
}

/// Plays every shot of the fan to its end. Resetting the board between shots is not timed.
fn play_fan(engine: &mut impl Engine) -> f64 {
    let (mut elapsed, mut ticks) = (Duration::ZERO, 0u32);
    for aim in fan() {
        engine.load(aim);
        let start = Instant::now();
        ticks += 1;
        while engine.tick() {
            ticks += 1;
        }
        elapsed += start.elapsed();
    }
    elapsed.as_secs_f64() * 1e9 / f64::from(ticks)
}

/// Prints each contestant's median tick as a multiple of the first's. They take turns, so that a
/// busy spell on the machine slows them all alike.
fn print_ratios(contestants: &mut [Contestant]) {
    let mut times = vec![Vec::new(); contestants.len()];
    for _ in 0..ROUNDS {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            let (start, mut fans) = (Instant::now(), Vec::new());
            while start.elapsed() < TURN {
                fans.push((contestant.play)());
            }
            times.push(fans.iter().sum::<f64>() / fans.len() as f64);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    let base = times[0][ROUNDS / 2];
    for (Contestant { name, .. }, times) in contestants.iter().zip(&times) {
        let median = times[ROUNDS / 2];
        println!("{name:24}{median:8.1} ns a tick{:8.2}x", median / base);
    }
}

fn main() {
    let board = Board::new(120);
    let mut contestants = vec![
        Contestant::checked("peg-core, 120 pegs", PegCore::new(&board), &board),
        Contestant::checked("Box2D, 120 pegs", Box2d::new(&board), &board),
        Contestant::checked("Rapier, 120 pegs", Rapier::new(&board), &board),
        Contestant::new("peg-core, 12,000 pegs", PegCore::new(&Board::new(12_000))),
        Contestant::new("peg-core, 100,000 pegs", PegCore::new(&Board::new(100_000))),
        Contestant::new("peg-core, 120 movers", PegCore::moving(&board)),
        Contestant::new("peg-core, 12,000 movers", PegCore::moving(&Board::new(12_000))),
    ];

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("1000 ticks");
    group.sampling_mode(SamplingMode::Flat);
    // Those that the command line filters out are left out of the table too.
    contestants.retain_mut(|Contestant { name, play }| {
        let mut was_run = false;
        group.bench_function(*name, |bencher| {
            was_run = true;
            bencher.iter_custom(|fans| {
                Duration::from_secs_f64((0..fans).map(|_| play()).sum::<f64>() / 1e6)
            });
        });
        was_run
    });
    group.finish();
    criterion.final_summary();
    if contestants.len() > 1 {
        print_ratios(&mut contestants);
    }
    if !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG")) {
        println!(
            "Box2D was built with its assertions on, which is unfair to it. Run this from inside the \
             checkout and with CFLAGS unset, so that .cargo/config.toml turns them off."
        );
    }
}
