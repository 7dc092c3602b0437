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
        let text = String::from_utf8(strict(text)?).expect("only whole characters are replaced");
        Ok(Self { text })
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
}

/// Copies `text`, blanking what strict JSON forbids and enforcing the limit on depth.
fn strict(text: &str) -> Result<Vec<u8>, Error> {
    let bytes = text.as_bytes();
    let (mut copy, mut at, mut depth) = (Vec::with_capacity(bytes.len()), 0, 0_usize);
    // The last byte that means anything, and where in the copy the last comma after a value is.
    let (mut last, mut comma) = (b'[', None);
    while at < bytes.len() {
        let byte = bytes[at];
        let blanks = if byte == b'/' || !byte.is_ascii() { blank_length(text, at)? } else { 0 };
        if blanks > 0 {
            push_blanks(&mut copy, &bytes[at..at + blanks]);
            at += blanks;
            continue;
        }
        if byte == b'"' {
            let length = string_length(&bytes[at..]);
            copy.extend_from_slice(&bytes[at..at + length]);
            (at, last) = (at + length, byte);
            continue;
        }
        match byte {
            b',' if matches!(last, b'[' | b'{' | b',' | b':') => comma = None,
            b',' => comma = Some(copy.len()),
            b'[' | b'{' if depth == limits::DEPTH => return Err(too_deep(&text[..at])),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => {
                depth = depth.saturating_sub(1);
                if let (b',', Some(comma)) = (last, comma) {
                    copy[comma] = b' ';
                }
            }
            _ => {}
        }
        if byte > b' ' {
            last = byte;
        }
        copy.push(byte);
        at += 1;
    }
    Ok(copy)
}

/// The length of the comment or the unusual space that starts `at`, or 0 if none does.
fn blank_length(text: &str, at: usize) -> Result<usize, Error> {
    let rest = &text.as_bytes()[at..];
    Ok(match rest {
        [b'/', b'/', ..] => rest.iter().position(|&it| is_line_end(it)).unwrap_or(rest.len()),
        [b'/', b'*', ..] => {
            let closes = |&end: &usize| rest[end] == b'/' && rest[end - 1] == b'*';
            let unclosed = || {
                Error::new(ErrorKind::Syntax, "this comment is never closed by `*/`")
                    .at(None, Position::after(&text[..at]))
            };
            ("/**".len()..rest.len()).find(closes).ok_or_else(unclosed)? + 1
        }
        _ => {
            let character = text.get(at..).and_then(|rest| rest.chars().next());
            character.filter(|&it| is_blank(it)).map_or(0, char::len_utf8)
        }
    })
}

/// Line ends stay, and every other character becomes a space, so what follows keeps its position.
fn push_blanks(copy: &mut Vec<u8>, characters: &[u8]) {
    for &byte in characters {
        match byte {
            // These only continue a character.
            0x80..=0xbf => {}
            _ => copy.push(if is_line_end(byte) { byte } else { b' ' }),
        }
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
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
