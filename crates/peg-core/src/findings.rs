//! Gathering the problems of a level, as every game's checks do.

use std::ops::RangeInclusive;

use crate::{Degrees, Problem};

/// The problems that have been found so far. A place is named only once there is something to say
/// of it, so a large, sound level costs no text.
#[derive(Default)]
pub(crate) struct Findings(Vec<Problem>);

impl Findings {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.0.extend(problems);
    }

    pub(crate) fn error(&mut self, place: impl Into<String>, message: impl Into<String>) {
        self.0.push(Problem::error(place, message));
    }

    pub(crate) fn warning(&mut self, place: impl Into<String>, message: impl Into<String>) {
        self.0.push(Problem::warning(place, message));
    }

    /// Checks that a value is in its range.
    pub(crate) fn range(
        &mut self,
        place: impl FnOnce() -> String,
        value: f64,
        range: RangeInclusive<f64>,
    ) {
        self.extend(Problem::out_of_range(place, value, range));
    }

    /// Checks that a whole number is in its range.
    pub(crate) fn count(
        &mut self,
        place: impl FnOnce() -> String,
        value: u32,
        range: RangeInclusive<u32>,
    ) {
        self.range(place, value.into(), f64::from(*range.start())..=f64::from(*range.end()));
    }

    /// Checks that there are no more than `limit` of some things.
    pub(crate) fn limit(&mut self, place: &str, count: usize, things: &str, limit: usize) {
        if count > limit {
            self.error(place, format!("{count} {things} are over the limit of {limit}"));
        }
    }

    /// Checks that an angle is finite.
    pub(crate) fn angle(&mut self, place: impl FnOnce() -> String, Degrees(angle): Degrees) {
        if !angle.is_finite() {
            self.error(place(), format!("{angle} is not a number of degrees"));
        }
    }

    /// The errors and then the warnings, each in the order in which they were found.
    pub(crate) fn finish(mut self) -> Vec<Problem> {
        self.0.sort_by_key(|problem| problem.severity);
        self.0
    }
}
