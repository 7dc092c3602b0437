//! Strict JSON with one object a line, so that a change to a level is a small diff.

use std::fmt::{self, Write};
use std::ops::Range;

use crate::text::steers_display;

/// The magnitudes that are written out in digits. Others take an exponent, not a run of zeros.
const PLAIN_MAGNITUDES: Range<f64> = 1e-6..1e16;

/// Whether a value that equals its default is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defaults {
    /// For people: only what the author chose.
    LeftOut,
    /// For replays, which must outlive any change to a default.
    SpelledOut,
}

/// Writes the keys of an object. Each list or object in the outermost one starts a line, as does
/// each item of such a list. Anything deeper stays on its line.
pub struct Writer {
    json: String,
    defaults: Defaults,
    outermost: bool,
}

impl Writer {
    /// A file that is one object.
    pub(crate) fn object_file(defaults: Defaults, write: impl FnOnce(&mut Self)) -> String {
        let mut out = Self { json: "{".to_owned(), defaults, outermost: true };
        write(&mut out);
        out.json + "\n}\n"
    }

    /// A file that is one list of objects.
    pub(crate) fn list_file<T>(
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> String {
        let mut out = Self { json: String::new(), defaults: Defaults::LeftOut, outermost: true };
        out.items("\n", items, |out, item| out.braces(|out| write(out, item)));
        out.json + "\n"
    }

    pub(crate) fn flag(&mut self, key: &str, value: bool) {
        self.key(key, false);
        self.push(value);
    }

    pub(crate) fn flag_or(&mut self, key: &str, value: bool, default: bool) {
        if self.defaults == Defaults::SpelledOut || value != default {
            self.flag(key, value);
        }
    }

    /// Writes the fewest digits that read back as exactly `value`.
    pub(crate) fn number(&mut self, key: &str, value: f64) {
        self.key(key, false);
        if value == 0.0 || PLAIN_MAGNITUDES.contains(&value.abs()) {
            self.push(value);
        } else if value.is_finite() {
            self.push(format_args!("{value:e}"));
        } else {
            // JSON has no such number. As text, it is refused by name when it is read back.
            self.push(format_args!("\"{value}\""));
        }
    }

    pub(crate) fn number_or(&mut self, key: &str, value: f64, default: f64) {
        if self.defaults == Defaults::SpelledOut || value.to_bits() != default.to_bits() {
            self.number(key, value);
        }
    }

    /// Writes every digit, which [`number`](Self::number) cannot past 2^53.
    pub(crate) fn integer(&mut self, key: &str, value: impl Into<i128>) {
        self.key(key, false);
        self.push(value.into());
    }

    /// Writes a list of whole numbers on one line.
    pub(crate) fn integers(&mut self, key: &str, values: impl IntoIterator<Item = i64>) {
        self.key(key, true);
        self.push(format_args!("{:?}", Vec::from_iter(values)));
    }

    /// Writes a list of whole numbers, unless it is empty.
    pub(crate) fn optional_integers(&mut self, key: &str, values: &[u32]) {
        if !values.is_empty() {
            self.key(key, false);
            self.push(format_args!("{values:?}"));
        }
    }

    pub(crate) fn optional_text(&mut self, key: &str, value: Option<&str>) {
        if let Some(value) = value {
            self.text(key, value);
        }
    }

    pub(crate) fn text(&mut self, key: &str, value: &str) {
        self.key(key, false);
        self.quote(value);
    }

    /// Writes a list of texts, one under the other.
    pub(crate) fn lines(&mut self, key: &str, lines: impl IntoIterator<Item = String>) {
        self.key(key, true);
        self.items("\n  ", lines, |out, line| out.quote(&line));
    }

    pub(crate) fn text_or(&mut self, key: &str, value: &str, default: &str) {
        if self.defaults == Defaults::SpelledOut || value != default {
            self.text(key, value);
        }
    }

    /// Writes an object, unless `write` puts nothing in it.
    pub(crate) fn optional_object(&mut self, key: &str, write: impl FnOnce(&mut Self)) {
        let start = self.json.len();
        self.key(key, true);
        self.braces(write);
        if self.json.ends_with("{}") {
            self.json.truncate(start);
        }
    }

    /// Writes a list with an object for each item.
    pub(crate) fn list<T>(&mut self, key: &str, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.key(key, true);
        self.items("\n  ", items, |out, item| out.braces(|out| write(out, item)));
    }

    /// Writes a list, unless it is empty.
    pub(crate) fn optional_list<T>(
        &mut self,
        key: &str,
        items: &[T],
        write: impl FnMut(&mut Self, &T),
    ) {
        if !items.is_empty() {
            self.list(key, items, write);
        }
    }

    /// `margin` starts a line at the list's own indentation.
    fn items<T>(
        &mut self,
        margin: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.json.push('[');
        for item in items {
            self.separate(self.outermost.then_some([margin, "  "]));
            write(self, item);
        }
        if self.outermost && !self.json.ends_with('[') {
            self.json.push_str(margin);
        }
        self.json.push(']');
    }

    fn quote(&mut self, text: &str) {
        self.json.push('"');
        for character in text.chars() {
            match character {
                '"' | '\\' | '\n' | '\t' => self.push(character.escape_default()),
                _ if steers_display(character) => {
                    self.push(format_args!("\\u{:04x}", u32::from(character)));
                }
                _ => self.json.push(character),
            }
        }
        self.json.push('"');
    }

    fn braces(&mut self, write: impl FnOnce(&mut Self)) {
        let outermost = std::mem::replace(&mut self.outermost, false);
        self.json.push('{');
        write(self);
        self.json.push('}');
        self.outermost = outermost;
    }

    fn key(&mut self, key: &str, nests: bool) {
        let starts_line = self.outermost && (nests || self.json.ends_with(['{', '}', ']']));
        self.separate(starts_line.then_some(["\n", "  "]));
        self.push(format_args!("\"{key}\": "));
    }

    /// Leads up to the next key or item, on a new line if one is given as a margin and an indent.
    fn separate(&mut self, new_line: Option<[&str; 2]>) {
        let is_first = self.json.ends_with(['{', '[']);
        if !is_first {
            self.json.push(',');
        }
        match new_line {
            Some(parts) => self.json.extend(parts),
            None if is_first => {}
            None => self.json.push(' '),
        }
    }

    fn push(&mut self, value: impl fmt::Display) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.json, "{value}");
    }
}
