//! Inputs in the order of their ticks.

use crate::Tick;

/// Inputs, each with its tick. An input at tick `t` goes to the step that is taken after `t` ticks
/// have been played, so the first step gets those at tick 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script<I> {
    // Two lists, so that one tick's inputs are a slice that `Game::step` can take.
    ticks: Vec<Tick>,
    inputs: Vec<I>,
}

impl<I: Copy> Script<I> {
    /// How many inputs there are.
    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    /// Every input with its tick, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Tick, I)> {
        self.ticks.iter().copied().zip(self.inputs.iter().copied())
    }

    /// The tick of the last input.
    pub fn last_tick(&self) -> Option<Tick> {
        self.ticks.last().copied()
    }

    /// The inputs of one tick.
    pub fn at(&self, tick: Tick) -> &[I] {
        self.take(&mut self.ticks.partition_point(|&other| other < tick), tick)
    }

    /// The inputs of `tick`, which start at `cursor`, and moves the cursor past them.
    pub(super) fn take(&self, cursor: &mut usize, tick: Tick) -> &[I] {
        let first = *cursor;
        while self.ticks.get(*cursor) == Some(&tick) {
            *cursor += 1;
        }
        &self.inputs[first..*cursor]
    }

    /// Appends inputs at a tick that is no earlier than the last.
    pub(super) fn append(&mut self, tick: Tick, inputs: &[I]) {
        for &input in inputs {
            self.ticks.push(tick);
            self.inputs.push(input);
        }
    }
}

impl<I> Default for Script<I> {
    fn default() -> Self {
        Self { ticks: Vec::new(), inputs: Vec::new() }
    }
}

/// Sorts by tick, keeping the order of the inputs within each.
impl<I> FromIterator<(Tick, I)> for Script<I> {
    fn from_iter<T: IntoIterator<Item = (Tick, I)>>(timed: T) -> Self {
        let mut timed: Vec<_> = timed.into_iter().collect();
        timed.sort_by_key(|&(tick, _)| tick);
        let (ticks, inputs) = timed.into_iter().unzip();
        Self { ticks, inputs }
    }
}
