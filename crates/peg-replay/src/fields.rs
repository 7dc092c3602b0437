//! Building the objects that `--json` prints.

use peg_core::Point;
use serde_json::{Map, Value};

/// The keys and values of a JSON object, in the order they were added.
pub(crate) type Fields = Map<String, Value>;

/// Builds [`Fields`] from `"key": value` pairs.
macro_rules! fields {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::fields::Fields::from_iter([$(($key.to_owned(), serde_json::json!($value))),*])
    };
}
pub(crate) use fields;

pub(crate) fn merged<const N: usize>(parts: [Fields; N]) -> Fields {
    parts.into_iter().flatten().collect()
}

pub(crate) fn point(Point { x, y }: Point) -> Fields {
    fields! {"x": x, "y": y}
}

/// A name as JSON spells it: `trick_shot` for `Trick shot`.
pub(crate) fn word(name: &str) -> String {
    name.to_lowercase().replace(' ', "_")
}
