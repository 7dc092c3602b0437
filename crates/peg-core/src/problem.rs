//! What can be wrong with a level that was read without trouble.

use std::fmt;
use std::ops::RangeInclusive;

/// How much a [`Problem`] matters. The graver is the lesser, so it sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The level breaks a rule and cannot be played.
    Error,
    /// The level plays, but probably not as its author meant.
    Warning,
}

/// One thing that is wrong or doubtful in a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// Where it is, as the level's file spells it: `pegs[3].radius`.
    pub place: String,
    /// The value that was found, and what is allowed. The wording may change.
    pub message: String,
}

impl Problem {
    /// The list and the index of the item that it concerns, if it concerns one: `("pegs", 3)` for
    /// `pegs[3].radius`.
    pub fn item(&self) -> Option<(&str, usize)> {
        let (list, rest) = self.place.split_once('[')?;
        Some((list, rest.split_once(']')?.0.parse().ok()?))
    }

    pub(crate) fn error(place: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, place: place.into(), message: message.into() }
    }

    pub(crate) fn warning(place: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(place, message) }
    }

    /// The error for a value, if it is not in its range.
    pub(crate) fn out_of_range(
        place: impl FnOnce() -> String,
        value: f64,
        range: RangeInclusive<f64>,
    ) -> Option<Self> {
        (!range.contains(&value)).then(|| {
            let (value, (least, most)) = (short(value), range.into_inner());
            Self::error(
                place(),
                format!("{value} is out of range; it must be from {least} to {most}"),
            )
        })
    }
}

/// Prints a number to two decimals.
pub(crate) fn rounded(value: f64) -> String {
    short((value * 100.0).round() / 100.0)
}

/// Prints a number without spelling out hundreds of zeros.
pub(crate) fn short(value: f64) -> String {
    if value.abs() < 1e15 && (value.abs() > 1e-6 || value == 0.0) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// A game cannot start, because its level breaks the rules or their version is unknown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unplayable {
    errors: Vec<Problem>,
}

impl Unplayable {
    /// Fails if any of `problems` is an error.
    pub(crate) fn unless_sound(problems: impl IntoIterator<Item = Problem>) -> Result<(), Self> {
        let errors: Vec<_> =
            problems.into_iter().filter(|it| it.severity == Severity::Error).collect();
        if errors.is_empty() { Ok(()) } else { Err(Self { errors }) }
    }

    /// Every broken rule. There is at least one.
    pub fn errors(&self) -> &[Problem] {
        &self.errors
    }
}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.errors[0].fmt(f)?;
        match self.errors.len() - 1 {
            0 => Ok(()),
            more => write!(f, " (and {more} more)"),
        }
    }
}
