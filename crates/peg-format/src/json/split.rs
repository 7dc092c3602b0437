//! Taking one list or object apart with `serde_json`, into slices of its text.

use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Source;
use crate::text::line_excerpt;
use crate::{Error, ErrorKind};

/// Hands `visit` each item of a list, or each key and then its value in an object, until it fails.
pub(super) fn split<'a>(
    source: &Source,
    text: &'a str,
    visit: impl FnMut(&'a str) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut splitter = Splitter { visit, failure: None };
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = parser.deserialize_any(&mut splitter).and_then(|()| parser.end());
    parsed.map_err(|error| splitter.failure.unwrap_or_else(|| syntax_error(source, text, &error)))
}

struct Splitter<F> {
    visit: F,
    /// Why `visit` stopped the parser, whose own errors can carry only text.
    failure: Option<Error>,
}

impl<'a, F: FnMut(&'a str) -> Result<(), Error>> Splitter<F> {
    fn hand_over<E: de::Error>(&mut self, part: &'a RawValue) -> Result<(), E> {
        (self.visit)(part.get()).map_err(|error| {
            self.failure = Some(error);
            E::custom("stopped")
        })
    }
}

impl<'a, F: FnMut(&'a str) -> Result<(), Error>> Visitor<'a> for &mut Splitter<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            self.hand_over(item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            self.hand_over(key)?;
            self.hand_over(value)?;
        }
        Ok(())
    }
}

/// Restates the parser's complaint about `text`, whose columns are bytes from the start of `text`.
fn syntax_error(source: &Source, text: &str, error: &serde_json::Error) -> Error {
    if error.is_eof() {
        let message = "not valid JSON: the file ends too soon; a `\"`, `]` or `}` is missing";
        let end = &text[text.trim_ascii_end().len()..];
        return source.locate(end, Error::new(ErrorKind::Syntax, message));
    }
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column();
    let rest = &text[text.floor_char_boundary(offset.saturating_sub(1))..];

    let complaint = error.to_string();
    let complaint = complaint.split(" at line ").next().unwrap_or_default();
    let found = line_excerpt(rest);
    let hint = match rest.chars().next() {
        Some('\'' | '‘' | '’' | '“' | '”' | '„') => {
            "; text goes in straight double quotes"
        }
        Some('#') => "; a comment starts with `//`",
        _ => "",
    };
    let message = format!("not valid JSON: {complaint}, at `{found}`{hint}");
    source.locate(rest, Error::new(ErrorKind::Syntax, message))
}
