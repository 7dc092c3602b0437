//! How much a soak has played, and what happened in it.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::mem::{Discriminant, discriminant};

use peg_core::{TICKS_PER_SECOND, Tick};

/// The figures of one run, or of many.
#[derive(Default)]
pub(crate) struct Tally {
    pub runs: u64,
    pub bot_runs: u64,
    /// The runs that were also written, read and verified.
    pub verified: u64,
    /// The generated levels that broke their game's rules, and were not played.
    pub refused: u64,
    pub failures: u64,
    pub ticks: u64,
    /// The longest that a game went on without waiting for input: in Pegs, the longest shot.
    pub longest: Tick,
    events: BTreeMap<String, u64>,
}

impl Tally {
    pub(crate) fn add(&mut self, other: Self) {
        self.runs += other.runs;
        self.bot_runs += other.bot_runs;
        self.verified += other.verified;
        self.refused += other.refused;
        self.failures += other.failures;
        self.ticks += other.ticks;
        self.longest = self.longest.max(other.longest);
        other.events.into_iter().for_each(|(name, count)| self.add_events(name, count));
    }

    fn add_events(&mut self, name: String, count: u64) {
        *self.events.entry(name).or_default() += count;
    }

    /// How many events of this name there were.
    pub(crate) fn count(&self, event: &str) -> u64 {
        self.events.get(event).copied().unwrap_or(0)
    }

    /// The time played, by the game's clock.
    pub(crate) fn minutes(&self) -> f64 {
        self.ticks as f64 / f64::from(60 * TICKS_PER_SECOND)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { runs, bot_runs, verified, refused, failures, ticks, longest, events } = self;
        let (hours, longest) = (self.minutes() / 60.0, longest.seconds().0);
        writeln!(f, "{failures} failures in {runs} runs and {ticks} ticks ({hours:.1} hours)")?;
        writeln!(f, "  {bot_runs} runs by bots, {verified} verified, {refused} levels refused")?;
        writeln!(f, "  at most {longest:.0} s without waiting for input")?;
        let events: Vec<_> = events.iter().map(|(name, count)| format!("{name} {count}")).collect();
        write!(f, "  events: {}", events.join(", "))
    }
}

/// Counts one run's events by kind. It names each kind only once, which would else be most of the work.
pub(crate) struct Census<E>(Vec<(Discriminant<E>, String, u64)>);

impl<E: Debug> Census<E> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn note(&mut self, event: &E) {
        match self.0.iter_mut().find(|it| it.0 == discriminant(event)) {
            Some((.., count)) => *count += 1,
            None => {
                let name =
                    format!("{event:?}").chars().take_while(|it| it.is_alphabetic()).collect();
                self.0.push((discriminant(event), name, 1));
            }
        }
    }

    pub(crate) fn add_to(self, tally: &mut Tally) {
        self.0.into_iter().for_each(|(_, name, count)| tally.add_events(name, count));
    }
}
