//! What the golden replays of one game must show between them, and what they have shown.

use std::any::type_name;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::ops::RangeInclusive;

use peg_core::GameId;

use crate::{files_in, in_corpus};

/// Each method ticks off one case of something, and puts its other cases on the list.
#[derive(Default)]
pub(super) struct Checklist {
    is_shown: BTreeMap<String, bool>,
}

impl Checklist {
    /// A list of every variant of every public enum of a game: its events, inputs, pieces and so on.
    /// They are read from its source, because a `non_exhaustive` enum cannot be listed from outside.
    /// So a new one is on the list from the day that it is written.
    pub(super) fn of(game: GameId) -> Self {
        let folder = in_corpus("../crates/peg-core/src/games").join(game.name());
        let names = files_in(&folder).flat_map(|path| variants(&fs::read_to_string(path).unwrap()));
        let is_shown: BTreeMap<_, _> = names.map(|name| (name, false)).collect();
        assert!(is_shown.keys().any(|name| name.starts_with("Event::")), "{game} has no events");
        Self { is_shown }
    }

    /// A variant of one of those enums.
    pub(super) fn variant<T: Debug>(&mut self, value: &T) {
        let name = type_name::<T>().rsplit("::").next().unwrap();
        self.note(format!("{name}::{}", first_word(&format!("{value:?}"))), true);
    }

    /// One of several cases.
    pub(super) fn among<T: Debug + PartialEq>(&mut self, what: &str, value: T, cases: &[T]) {
        cases.iter().for_each(|case| self.note(format!("{what}: {case:?}"), *case == value));
    }

    /// Something that must be shown both ways.
    pub(super) fn either(&mut self, what: &str, is_so: bool) {
        self.among(what, is_so, &[false, true]);
    }

    /// A number that must be shown at both ends of its range.
    pub(super) fn ends<T: Debug + PartialEq>(
        &mut self,
        what: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.among(what, value, &<[T; 2]>::from(range.into_inner()));
    }

    pub(super) fn missing(&self) -> impl Iterator<Item = &str> {
        self.is_shown.iter().filter(|(_, is_shown)| !**is_shown).map(|(item, _)| item.as_str())
    }

    fn note(&mut self, item: String, is_shown: bool) {
        *self.is_shown.entry(item).or_default() |= is_shown;
    }
}

/// `Enum::Variant` for the public enums in source that rustfmt has laid out.
fn variants(source: &str) -> Vec<String> {
    let of_enum = |rest: &str| {
        let body = rest.lines().skip(1).take_while(|&line| line != "}");
        let items = body.filter_map(|line| line.strip_prefix("    "));
        let variants = items.filter(|item| item.starts_with(char::is_uppercase));
        variants
            .map(|item| format!("{}::{}", first_word(rest), first_word(item)))
            .collect::<Vec<_>>()
    };
    source.split("\npub enum ").skip(1).flat_map(of_enum).collect()
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric()).next().unwrap()
}

#[test]
fn variants_of_every_form_are_read_from_source() {
    let source = "
pub enum Open {
    /// Plain.
    Unit,
    #[non_exhaustive]
    Named {
        field: Type,
    },
    Tuple(Type),
}

enum Private {
    Hidden,
}
";
    assert_eq!(variants(source), ["Open::Unit", "Open::Named", "Open::Tuple"]);
}

#[test]
fn a_range_is_missing_until_both_of_its_ends_are_shown() {
    let mut list = Checklist::default();
    list.ends("size", 2, 1..=3);
    list.ends("size", 1, 1..=3);
    assert_eq!(Vec::from_iter(list.missing()), ["size: 3"]);
    list.ends("size", 3, 1..=3);
    assert_eq!(list.missing().count(), 0);
}
