//! What a replay says about itself.

use std::collections::BTreeMap;

const ASSISTED: &str = "assisted";

/// Named text that travels with a replay, such as `player` or `date`. The simulation ignores it,
/// and nothing vouches for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(BTreeMap<String, String>);

impl Notes {
    /// The notes of a run that the solver played, which counts as assisted.
    pub fn of_solver() -> Self {
        let mut notes = Self::default();
        notes.set("player", "solver");
        notes.mark_assisted();
        notes
    }

    /// Adds a note, or replaces the one with this key.
    pub fn set(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.0.insert(key.into(), value.into());
    }

    /// The note with this key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Notes that the run had help, such as a hint, and so sets no high score.
    pub fn mark_assisted(&mut self) {
        self.set(ASSISTED, "true");
    }

    /// Whether the run is [marked](Self::mark_assisted) as having had help.
    pub fn is_assisted(&self) -> bool {
        self.get(ASSISTED) == Some("true")
    }

    /// Every key and its note, in the order of the keys.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}
