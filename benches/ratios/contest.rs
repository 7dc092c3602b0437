//! Timing cases that are to be compared with each other.

use std::cell::LazyCell;
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

use crate::table::{Row, Section, Target};

/// How many turns each case gets for the table.
const ROUNDS: usize = 11;

/// The least length of a turn. Short turns would dodge the interruptions that long ones suffer.
const TURN: Duration = Duration::from_millis(300);

/// Some work that was timed: so many ticks, shots or frames.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lap {
    time: Duration,
    units: u64,
}

impl Lap {
    /// Times `work`, which returns how many units it did.
    pub(crate) fn of(work: impl FnOnce() -> u64) -> Self {
        let start = Instant::now();
        let units = work();
        Self { time: start.elapsed(), units }
    }

    fn seconds_a_unit(self) -> f64 {
        self.time.as_secs_f64() / self.units as f64
    }
}

impl AddAssign for Lap {
    fn add_assign(&mut self, other: Self) {
        self.time += other.time;
        self.units += other.units;
    }
}

/// One thing to time.
pub(crate) struct Case {
    row: Row,
    lap: Box<dyn FnMut() -> Lap>,
}

impl Case {
    /// `prepare` gives what runs a lap. It is called only if the command line picks the case.
    pub(crate) fn new<L: FnMut() -> Lap + 'static>(
        name: &'static str,
        prepare: impl FnOnce() -> L + 'static,
    ) -> Self {
        let mut lap = LazyCell::new(prepare);
        Self {
            row: Row { name, seconds: 0.0, ratios: Vec::new() },
            lap: Box::new(move || (*lap)()),
        }
    }

    /// Has the table divide this case's time by that of the one named `other`.
    pub(crate) fn against(mut self, other: &'static str, target: Target) -> Self {
        self.row.ratios.push((other, target));
        self
    }

    fn take_a_turn(&mut self) -> f64 {
        let (start, mut turn) = (Instant::now(), Lap::default());
        while start.elapsed() < TURN {
            turn += (self.lap)();
        }
        turn.seconds_a_unit()
    }
}

/// Cases that are timed by the same unit of work.
pub(crate) struct Contest {
    pub(crate) name: &'static str,
    /// A lap's length varies, so criterion is told the time that it took for this many units.
    pub(crate) units: u32,
    pub(crate) cases: Vec<Case>,
}

impl Contest {
    /// Has criterion measure each case. Then they take turns, so that a busy spell on the machine
    /// slows them all alike, and each one's median goes in the table.
    pub(crate) fn run(self, criterion: &mut Criterion) -> Section {
        let Self { name, units, mut cases } = self;
        let mut group = criterion.benchmark_group(format!("{name} x{units}"));
        group.sampling_mode(SamplingMode::Flat);
        cases.retain_mut(|Case { row, lap }| {
            let mut was_picked = false;
            group.bench_function(row.name, |bencher| {
                if !std::mem::replace(&mut was_picked, true) {
                    // The first lap prepares the case, and fills its caches.
                    lap();
                }
                bencher.iter_custom(|laps| {
                    let seconds: f64 = (0..laps).map(|_| lap().seconds_a_unit()).sum();
                    Duration::from_secs_f64(seconds * f64::from(units))
                });
            });
            was_picked
        });
        group.finish();

        let rounds: [Vec<f64>; ROUNDS] =
            std::array::from_fn(|_| cases.iter_mut().map(Case::take_a_turn).collect());
        let median = |(index, case): (usize, Case)| {
            let mut turns = rounds.each_ref().map(|round| round[index]);
            turns.sort_by(f64::total_cmp);
            Row { seconds: turns[ROUNDS / 2], ..case.row }
        };
        Section { name, rows: cases.into_iter().enumerate().map(median).collect() }
    }
}
