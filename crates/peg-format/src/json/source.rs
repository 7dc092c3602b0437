//! From a file as people really save it to strict JSON.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Node;
use super::place::{place_after, string_length};
use crate::error::Position;
use crate::{Error, ErrorKind, limits};

/// How much of a file is looked at to tell whether it is JSON.
const OPENING_SIZE: usize = 1024;

/// A file's text, with a space for each character of its comments and trailing commas.
pub(crate) struct Source {
    text: String,
}

impl Source {
    /// Whether the first thing in `bytes`, if there is anything near the start, could open JSON.
    pub(crate) fn starts_like_json(bytes: &[u8]) -> bool {
        let (encoding, body) = encoding_of(bytes);
        let opening = &body[..body.len().min(OPENING_SIZE)];
        match encoding.decode_without_bom_handling(opening).0.chars().find(|&c| !is_blank(c)) {
            Some(first) => matches!(first, '{' | '[' | '/' | '#'),
            None => body.len() > OPENING_SIZE,
        }
    }

    /// Reads UTF-8 or UTF-16, with or without a byte-order mark.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Self::new(&decode(bytes)?)
    }

    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        let mut source = Self { text: String::with_capacity(text.len()) };
        source.push_strict(text)?;
        Ok(source)
    }

    /// The whole text, whose syntax is checked as it is taken apart.
    pub(crate) fn root(&self) -> Node<'_> {
        Node::new(self, self.text.trim_ascii_start())
    }

    /// Gives `error` the place and the position at which `part`, a slice of this text, starts.
    pub(super) fn locate(&self, part: &str, error: Error) -> Error {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        error.at(place_after(before), Position::after(before))
    }

    /// Copies `text`, blanking what strict JSON forbids and enforcing the limit on depth.
    fn push_strict(&mut self, text: &str) -> Result<(), Error> {
        let bytes = text.as_bytes();
        // `text[..copied]` is dealt with; the rest is copied in bulk when something must change.
        let (mut at, mut copied, mut depth) = (0, 0, 0_usize);
        // The last byte that means anything, and where the last comma after a value will be.
        let (mut last, mut comma) = (b'[', None);
        while let Some(&byte) = bytes.get(at) {
            let mut length = 1;
            match byte {
                b' ' | b'\t' | b'\n' | b'\r' => {}
                b'/' | 0x80.. => {
                    self.text.push_str(&text[copied..at]);
                    length = self.push_oddity(&text[at..])?;
                    copied = at + length;
                }
                _ => {
                    match byte {
                        b'"' => length = string_length(&bytes[at..]),
                        b',' if matches!(last, b'[' | b'{' | b',' | b':') => comma = None,
                        b',' => comma = Some(self.text.len() + at - copied),
                        b'[' | b'{' if depth == limits::DEPTH => return Err(too_deep(&text[..at])),
                        b'[' | b'{' => depth += 1,
                        b']' | b'}' => {
                            depth = depth.saturating_sub(1);
                            if let (b',', Some(comma)) = (last, comma) {
                                self.text.push_str(&text[copied..at]);
                                self.text.replace_range(comma..=comma, " ");
                                copied = at;
                            }
                        }
                        _ => {}
                    }
                    last = byte;
                }
            }
            at += length;
        }
        self.text.push_str(&text[copied..]);
        Ok(())
    }

    /// Takes a comment or a single character from the start of `rest`, and returns its length.
    fn push_oddity(&mut self, rest: &str) -> Result<usize, Error> {
        let length = if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let unclosed = || {
                Error::new(ErrorKind::Syntax, "this comment is never closed by `*/`")
                    .at(None, Position::after(&self.text))
            };
            comment.find("*/").ok_or_else(unclosed)? + "/**/".len()
        } else {
            let length = rest.ceil_char_boundary(1);
            if !rest.starts_with(is_blank) {
                self.text.push_str(&rest[..length]);
                return Ok(length);
            }
            length
        };
        let blank = |character| if matches!(character, '\n' | '\r') { character } else { ' ' };
        self.text.extend(rest[..length].chars().map(blank));
        Ok(length)
    }
}

/// Spaces of any script, and the invisible characters that come with pasted text.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn too_deep(before: &str) -> Error {
    let message = format!("lists and objects are nested past the limit of {} deep", limits::DEPTH);
    Error::new(ErrorKind::Limit, message).at(None, Position::after(before))
}

/// The encoding, and what follows any byte-order mark. JSON starts with an ASCII character, so
/// UTF-16 without a mark shows itself by a zero in one of the first two bytes.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..]),
        (None, [0, 1..=u8::MAX, ..]) => (UTF_16BE, bytes),
        (None, [1..=u8::MAX, 0, ..]) => (UTF_16LE, bytes),
        (None, _) => (UTF_8, bytes),
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (encoding, body) = encoding_of(bytes);
    encoding.decode_without_bom_handling_and_without_replacement(body).ok_or_else(|| {
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let room = decoder.max_utf8_buffer_length_without_replacement(body.len());
        let mut before = String::with_capacity(room.unwrap_or_default());
        let _ = decoder.decode_to_string_without_replacement(body, &mut before, true);
        let message = format!("the text is not valid {}; save the file as UTF-8", encoding.name());
        Error::new(ErrorKind::Syntax, message).at(None, Position::after(&before))
    })
}
