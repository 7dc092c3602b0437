//! One JSON value, not yet read.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

use super::split::split;
use super::{Fields, Source, suggest};
use crate::text::{excerpt, line_excerpt};
use crate::{Error, ErrorKind, limits};

/// Below this, a number with an exponent is read as exactly the whole number that it says.
const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// A value's text, and the file that it is a slice of. It prints as an error should quote it.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    source: &'a Source,
    text: &'a str,
}

/// What a value is, going by how it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Object,
    List,
    Text,
    Flag,
    Null,
    Number,
}

impl<'a> Node<'a> {
    pub(super) fn new(source: &'a Source, text: &'a str) -> Self {
        Self { source, text }
    }

    /// An error that points at this value.
    pub(crate) fn error(self, kind: ErrorKind, message: String) -> Error {
        self.locate(Error::new(kind, message))
    }

    pub(crate) fn locate(self, error: Error) -> Error {
        self.source.locate(self.text, error)
    }

    /// The error for a value that is not what its key takes.
    pub(crate) fn expected(self, what: impl fmt::Display) -> Error {
        self.error(ErrorKind::Invalid, format!("expected {what}, found {self}"))
    }

    pub(crate) fn shape(self) -> Shape {
        match self.text.bytes().next() {
            Some(b'{') => Shape::Object,
            Some(b'[') => Shape::List,
            Some(b'"') => Shape::Text,
            Some(b't' | b'f') => Shape::Flag,
            Some(b'n') => Shape::Null,
            _ => Shape::Number,
        }
    }

    /// For a key that stands for an action, and so makes no sense as `false`.
    pub(crate) fn only_true(self) -> Result<(), Error> {
        if self.flag()? { Ok(()) } else { Err(self.expected("true")) }
    }

    pub(crate) fn flag(self) -> Result<bool, Error> {
        self.text.parse().map_err(|_| self.expected("true or false"))
    }

    pub(crate) fn number(self) -> Result<f64, Error> {
        match self.text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(_) => Err(self.expected("a number small enough to be finite")),
            Err(_) => Err(self.expected("a number")),
        }
    }

    /// A whole number, which may be written as `10.0` or `1e1`.
    pub(crate) fn whole(self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let number = self.text.parse::<f64>().ok();
        number
            .map(|number| number as u32)
            .filter(|&whole| Some(whole.into()) == number && range.contains(&whole))
            .ok_or_else(|| match range.into_inner() {
                (least, u32::MAX) => self.expected(format!("a whole number, {least} or more")),
                (least, most) => self.expected(format!("a whole number from {least} to {most}")),
            })
    }

    /// A whole number of up to 64 bits, 0 or more.
    pub(crate) fn count(self) -> Result<u64, Error> {
        self.exact().ok_or_else(|| self.expected(format!("a whole number from 0 to {}", u64::MAX)))
    }

    /// A whole number of up to 64 bits, with its sign.
    pub(crate) fn integer(self) -> Result<i64, Error> {
        let range = || format!("a whole number from {} to {}", i64::MIN, i64::MAX);
        self.exact().ok_or_else(|| self.expected(range()))
    }

    fn exact<T: TryFrom<i128>>(self) -> Option<T> {
        let is_exact = |number: &f64| number.fract() == 0.0 && number.abs() < EXACT_BELOW;
        let spelled_otherwise = || self.text.parse().ok().filter(is_exact).map(|it| it as i128);
        let pointless =
            self.text.split_once('.').filter(|(_, rest)| rest.bytes().all(|it| it == b'0'));
        let digits = pointless.map_or(self.text, |(digits, _)| digits);
        digits.parse().ok().or_else(spelled_otherwise)?.try_into().ok()
    }

    pub(crate) fn name(self) -> Result<String, Error> {
        self.short_text(limits::NAME_LENGTH, "a name")
    }

    pub(crate) fn file_name(self) -> Result<String, Error> {
        self.short_text(limits::FILE_NAME_LENGTH, "a file's name")
    }

    /// Text of at most `limit` characters. An error says that it is the limit for `what`.
    pub(crate) fn short_text(self, limit: usize, what: &str) -> Result<String, Error> {
        let text = self.text()?;
        let length = text.chars().count();
        if length > limit {
            let message = format!("{length} characters are over the limit of {limit} for {what}");
            return Err(self.error(ErrorKind::Limit, message));
        }
        Ok(text.into_owned())
    }

    pub(crate) fn text(self) -> Result<Cow<'a, str>, Error> {
        match self.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            None => Err(self.expected("text in double quotes")),
            Some(plain) if !plain.contains('\\') => Ok(plain.into()),
            Some(_) => serde_json::from_str::<String>(self.text)
                .map(Cow::from)
                .map_err(|_| self.expected("text whose \\u escapes are whole characters")),
        }
    }

    /// The one of `choices` that this names, in any case and with any spaces around it.
    /// `aliases` are other spellings, and `noun` says what the choices are.
    pub(crate) fn choice<T: Copy>(
        self,
        noun: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
        aliases: &[(&str, T)],
    ) -> Result<T, Error> {
        let names = || choices.iter().map(|&choice| name(choice)).collect::<Vec<_>>();
        let text = self.text().map_err(|_| self.expected(suggest::one_of(&names())))?;
        let spellings = choices.iter().map(|&choice| (name(choice), choice));
        spellings
            .chain(aliases.iter().copied())
            .find(|(spelling, _)| spelling.eq_ignore_ascii_case(text.trim()))
            .map(|(_, choice)| choice)
            .ok_or_else(|| self.error(ErrorKind::Invalid, suggest::unknown(noun, &text, &names())))
    }

    /// Visits a list's items in turn, and stops at the first error.
    pub(crate) fn each(
        self,
        mut visit: impl FnMut(Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.shape() != Shape::List {
            return Err(self.expected("a list in [ ]"));
        }
        split(self.source, self.text, |text| visit(Self { text, ..self }))
    }

    /// An object that has no key but these, and none of them twice.
    pub(crate) fn object(self, keys: &[&str]) -> Result<Fields<'a>, Error> {
        let fields = self.fields()?;
        fields.allow_only(keys)?;
        Ok(fields)
    }

    /// An object whose keys are checked elsewhere, by [`Fields::allow_only`].
    pub(crate) fn fields(self) -> Result<Fields<'a>, Error> {
        if self.shape() != Shape::Object {
            return Err(self.expected("an object in { }"));
        }
        let (mut fields, mut key) = (Fields::new(self), None);
        split(self.source, self.text, |text| {
            let part = Self { text, ..self };
            match key.take() {
                Some(key) => fields.push(key, part)?,
                None => key = Some(part),
            }
            Ok(())
        })?;
        Ok(fields)
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape() {
            _ if self.text.is_empty() => f.write_str("nothing"),
            Shape::List => f.write_str("a list"),
            Shape::Object => f.write_str("an object"),
            Shape::Text => write!(f, "the text {}", excerpt(self.text)),
            Shape::Flag | Shape::Null | Shape::Number => f.write_str(&line_excerpt(self.text)),
        }
    }
}
