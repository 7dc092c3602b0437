//! Why a file could not be read or written.

use std::fmt;

use crate::printable;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no such file or folder.
    NotFound,
    /// [`save_new`](crate::save_new) found the name taken.
    AlreadyExists,
    /// Reading or writing failed for another reason, such as permissions or a full disk.
    Io,
    /// The file is something else: not a level, not a replay, or one for another game.
    WrongKind,
    /// The text is not JSON, or is in an unknown encoding.
    Syntax,
    /// A key is unknown, missing or repeated, or its value is not one that the key takes.
    Invalid,
    /// The file is past one of the [`limits`](crate::limits), or one of its game's.
    Limit,
    /// A replay is damaged or cut short.
    Corrupt,
    /// The file was made by a newer version of Peg Arcade: its format, its rules or its game is
    /// unknown to this one. It may be perfectly sound, so leave it as it is.
    Newer,
}

/// Why a file could not be read or written. It prints as one line that names the file, the place,
/// the value and what is allowed, with any control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    file: Option<String>,
    place: Option<String>,
    position: Option<Position>,
    message: String,
}

/// A spot in a text as an editor shows it: both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    line: usize,
    column: usize,
}

impl Position {
    /// The spot that follows `text`, whose lines end in LF, CRLF or CR.
    pub(crate) fn after(text: &str) -> Self {
        let (mut line, mut line_start, mut previous) = (1, 0, 0);
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if let b'\n' | b'\r' = byte {
                line += usize::from((previous, byte) != (b'\r', b'\n'));
                line_start = at + 1;
            }
            previous = byte;
        }
        Self { line, column: text[line_start..].chars().count() + 1 }
    }
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where in a JSON file it is, such as `pegs[3].radius`, unless it concerns the whole file.
    pub fn place(&self) -> Option<&str> {
        self.0.place.as_deref()
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, file: None, place: None, position: None, message }))
    }

    pub(crate) fn wrong_kind(wanted: impl fmt::Display, why: impl fmt::Display) -> Self {
        Self::new(ErrorKind::WrongKind, format!("not a {wanted}: {why}"))
    }

    pub(crate) fn corrupt(why: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Corrupt, format!("the replay is corrupt or cut short: {why}"))
    }

    pub(crate) fn newer(why: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Newer, format!("made by a newer version of Peg Arcade: {why}"))
    }

    /// For a value that has no spelling, and so was read back as another.
    pub(crate) fn altered() -> Self {
        Self::new(ErrorKind::Invalid, "it holds a value that its format has no way to say")
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(name.to_owned());
        self
    }

    fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn at(mut self, place: Option<String>, position: Position) -> Self {
        (self.0.place, self.0.position) = (place, Some(position));
        self
    }

    /// The same complaint about a text that nobody can open, in which a line number is no help.
    pub(crate) fn without_position(mut self) -> Self {
        self.0.position = None;
        self
    }

    /// Turns a failure to read back what was just written into the refusal to write it.
    pub(crate) fn unwritable(self, what: &str) -> Self {
        let kind = if self.kind() == ErrorKind::Limit { self.kind() } else { ErrorKind::Invalid };
        self.without_position().of_kind(kind).in_file(&format!("cannot save the {what}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, place, position, message, .. } = &*self.0;
        if let Some(file) = file {
            write!(f, "{}: ", printable(file))?;
        }
        let position = position.map(|at| format!("line {}, column {}", at.line, at.column));
        match (place.as_deref().map(printable), position) {
            (Some(place), Some(position)) => write!(f, "{place} ({position}): ")?,
            (Some(only), None) | (None, Some(only)) => write!(f, "{only}: ")?,
            (None, None) => {}
        }
        f.write_str(&printable(message))
    }
}

impl std::error::Error for Error {}
