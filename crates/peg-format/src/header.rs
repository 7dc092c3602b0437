//! How a JSON file says what it is: by `format`, and by `kind` unless it is a level.

use crate::json::{Defaults, Fields, Node, Source, Writer};
use crate::{Error, limits};

/// A kind of JSON file that belongs to no one game.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    /// What its `kind` says.
    kind: &'static str,
    /// What a sentence calls it.
    noun: &'static str,
    /// The newest version of its format.
    format: u32,
}

impl Header {
    pub(crate) const PROFILE: Self = Self { kind: "profile", noun: "profile", format: 1 };
    pub(crate) const SETTINGS: Self = Self { kind: "settings", noun: "settings file", format: 1 };

    /// The one that a file's `kind` names.
    pub(crate) fn named(kind: Node) -> Result<Self, Error> {
        kind.choice("kind", &[Self::PROFILE, Self::SETTINGS], |header| header.kind, &[])
    }

    /// Reads a file of this kind that has no other keys than `keys`.
    pub(crate) fn read<T>(
        self,
        bytes: &[u8],
        keys: &[&str],
        read: impl FnOnce(&Fields) -> Result<T, Error>,
    ) -> Result<T, Error> {
        limits::check_file_size(bytes.len() as u64)?;
        if !Source::starts_like_json(bytes) {
            let is_empty = bytes.trim_ascii().is_empty();
            let why = if is_empty { "the file is empty" } else { "it does not start with `{`" };
            return Err(Error::wrong_kind(self.noun, why));
        }
        let source = Source::decode(bytes)?;
        let fields = source.root().fields()?;
        refuse_other_kinds(&fields, self.noun)?;
        check_format(&fields, self.kind, self.format)?;
        fields.required("format")?;
        Self::named(fields.required("kind")?)?;
        fields.allow_only(&[&["format", "kind"], keys].concat())?;
        read(&fields)
    }

    /// Writes a file of this kind, unless `read` would refuse it.
    pub(crate) fn write<T>(
        self,
        write: impl FnOnce(&mut Writer),
        read: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<String, Error> {
        let json = Writer::object_file(Defaults::LeftOut, |out| {
            out.integer("format", self.format);
            out.text("kind", self.kind);
            write(out);
        });
        read(json.as_bytes()).map_err(|error| error.unwritable(self.noun))?;
        Ok(json)
    }
}

/// Fails if the file says that it is something other than a `wanted`.
pub(crate) fn refuse_other_kinds(fields: &Fields, wanted: &str) -> Result<(), Error> {
    let found = match fields.optional("kind") {
        Some(kind) => Header::named(kind).ok().map(|it| it.noun),
        None => fields.optional("game").map(|_| "level"),
    };
    match found {
        Some(found) if found != wanted => {
            Err(Error::wrong_kind(wanted, format!("it is a {found}")))
        }
        _ => Ok(()),
    }
}

/// Fails if `format` is past `known`. This comes before any other key is read: a newer file may
/// well have some that are unknown here.
pub(crate) fn check_format(fields: &Fields, kind: &str, known: u32) -> Result<(), Error> {
    let Some(format) = fields.optional("format") else { return Ok(()) };
    let version = format.whole(1..=u32::MAX)?;
    if version > known {
        let why = format!("it has {kind} format {version}, and this one reads {known}");
        return Err(format.locate(Error::newer(why)));
    }
    Ok(())
}
