//! The keys and values of one JSON object.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{Node, Shape, suggest};
use crate::{Error, ErrorKind, limits};

/// An object's values, found by key.
pub struct Fields<'a> {
    object: Node<'a>,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: Cow<'a, str>,
    key: Node<'a>,
    value: Node<'a>,
}

/// One of the kinds that an object can be, and the keys that no other kind takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variant {
    pub name: &'static str,
    pub keys: &'static [&'static str],
}

impl<'a> Fields<'a> {
    pub(super) fn new(object: Node<'a>) -> Self {
        Self { object, fields: Vec::new() }
    }

    pub(super) fn push(&mut self, key: Node<'a>, value: Node<'a>) -> Result<(), Error> {
        if self.fields.len() == limits::KEYS {
            let message = format!("the object is over the limit of {} keys", limits::KEYS);
            return Err(key.error(ErrorKind::Limit, message));
        }
        self.fields.push(Field { name: key.text()?, key, value });
        Ok(())
    }

    /// Fails at the first key that is not one of `keys`, or that comes a second time.
    pub(crate) fn allow_only(&self, keys: &[&str]) -> Result<(), Error> {
        for (index, Field { name, key, .. }) in self.fields.iter().enumerate() {
            if !keys.contains(&name.as_ref()) {
                return Err(key.error(ErrorKind::Invalid, suggest::unknown("key", name, keys)));
            }
            if self.fields[..index].iter().any(|earlier| earlier.name == *name) {
                let message = format!("duplicate key \"{name}\"; it may be given only once");
                return Err(key.error(ErrorKind::Invalid, message));
            }
        }
        Ok(())
    }

    pub(crate) fn optional(&self, key: &str) -> Option<Node<'a>> {
        self.fields.iter().find(|field| field.name == key).map(|field| field.value)
    }

    /// A value for which `null` is the same as leaving it out.
    pub(crate) fn unless_null(&self, key: &str) -> Option<Node<'a>> {
        self.optional(key).filter(|value| value.shape() != Shape::Null)
    }

    /// The one of `variants` that the key `tag` names, which is required unless there is a
    /// `default`. Fails at the first key that belongs to another of them.
    pub(crate) fn variant(
        &self,
        tag: &str,
        variants: &[Variant],
        default: Option<Variant>,
    ) -> Result<Variant, Error> {
        let chosen = match default.filter(|_| self.optional(tag).is_none()) {
            Some(default) => default,
            None => self.choice(tag, variants, |variant| variant.name)?,
        };
        for Field { name, key, .. } in &self.fields {
            let owner = variants.iter().find(|variant| variant.keys.contains(&name.as_ref()));
            if let Some(owner) = owner.filter(|&&owner| owner != chosen) {
                let message = format!(
                    "the key \"{name}\" goes with \"{tag}\": \"{}\"; the {tag} here is \"{}\", which takes {}",
                    owner.name,
                    chosen.name,
                    chosen.keys.join(", ")
                );
                return Err(key.error(ErrorKind::Invalid, message));
            }
        }
        Ok(chosen)
    }

    pub(crate) fn required(&self, key: &str) -> Result<Node<'a>, Error> {
        let missing = || format!("the key \"{key}\" is missing");
        self.optional(key).ok_or_else(|| self.object.error(ErrorKind::Invalid, missing()))
    }

    /// Fails if an input that has `key` also has one of `others`, which belong to other kinds.
    pub(crate) fn keep_apart(&self, key: &str, others: &[&str]) -> Result<(), Error> {
        let mut strays = others.iter().filter(|&&other| other != key);
        let Some((other, node)) = strays.find_map(|other| Some((other, self.optional(other)?)))
        else {
            return Ok(());
        };
        let message = format!("\"{other}\" does not go with \"{key}\"; give each its own input");
        Err(node.error(ErrorKind::Invalid, message))
    }

    /// Every key and its value, in the order of the file.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.fields.iter().map(|field| (field.name.as_ref(), field.value))
    }

    /// The one of `choices` that a key names. An error calls them by that key.
    pub(crate) fn choice<T: Copy>(
        &self,
        key: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, Error> {
        self.required(key)?.choice(key, choices, name, &[])
    }

    pub(crate) fn choice_or<T: Copy>(
        &self,
        key: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
        default: T,
    ) -> Result<T, Error> {
        self.optional(key).map_or(Ok(default), |node| node.choice(key, choices, name, &[]))
    }

    pub(crate) fn flag_or(&self, key: &str, default: bool) -> Result<bool, Error> {
        self.optional(key).map_or(Ok(default), Node::flag)
    }

    pub(crate) fn whole_or(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, Error> {
        self.optional(key).map_or(Ok(default), |node| node.whole(range))
    }

    pub(crate) fn number(&self, key: &str) -> Result<f64, Error> {
        self.required(key)?.number()
    }

    pub(crate) fn number_or(&self, key: &str, default: f64) -> Result<f64, Error> {
        self.optional(key).map_or(Ok(default), Node::number)
    }
}
