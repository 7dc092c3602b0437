//! Naming a spot in a JSON text by its path. It is worked out afresh for each error, so reading a
//! sound file keeps no track of where it is.

use std::fmt::Write;

use crate::text::excerpt;

/// How far a scan has got in one open list or object.
enum Step<'a> {
    Item(usize),
    /// The key whose value is being read, or `None` on the way to the next key.
    Field(Option<&'a str>),
}

/// The path, such as `pegs[3].radius`, of what follows `before`. The outermost value has none.
pub(super) fn place_after(before: &str) -> Option<String> {
    let bytes = before.as_bytes();
    let (mut steps, mut at, mut last_string) = (Vec::new(), 0, "");
    while let Some(&byte) = bytes.get(at) {
        let length = if byte == b'"' { string_length(&bytes[at..]) } else { 1 };
        match (byte, steps.last_mut()) {
            (b'"', _) => last_string = before[at..at + length].trim_matches('"'),
            (b'[', _) => steps.push(Step::Item(0)),
            (b'{', _) => steps.push(Step::Field(None)),
            (b']' | b'}', _) => drop(steps.pop()),
            (b':', Some(Step::Field(key))) => *key = Some(last_string),
            (b',', Some(Step::Field(key))) => *key = None,
            (b',', Some(Step::Item(index))) => *index += 1,
            _ => {}
        }
        at += length;
    }

    let mut path = String::new();
    for step in steps {
        let dot = if path.is_empty() { "" } else { "." };
        let _ = match step {
            Step::Item(index) => write!(path, "[{index}]"),
            Step::Field(Some(key)) => write!(path, "{dot}{}", excerpt(key)),
            Step::Field(None) => Ok(()),
        };
    }
    (!path.is_empty()).then_some(path)
}

/// The length, with its quotes, of the string that opens `bytes`; all of them if it never closes.
pub(super) fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'"' => return at + 1,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    bytes.len()
}
