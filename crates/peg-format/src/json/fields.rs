//! The keys and values of one JSON object.

use std::borrow::Cow;

use super::{Node, suggest};
use crate::{Error, ErrorKind};

/// Far more keys than any object takes, and few enough to search one by one.
const MAX_KEYS: usize = 256;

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
        if self.fields.len() == MAX_KEYS {
            let message = format!("the object is over the limit of {MAX_KEYS} keys");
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
        self.optional(key).filter(|value| !value.is_null())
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
            None => self.required(tag)?.choice(tag, variants, |variant| variant.name, &[])?,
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

    /// Visits the items of a list that may be left out, and may have at most `limit`.
    pub(crate) fn each_up_to(
        &self,
        key: &str,
        limit: usize,
        mut visit: impl FnMut(Node<'a>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(list) = self.optional(key) else { return Ok(()) };
        let mut seen = 0;
        list.each(|item| {
            seen += 1;
            if seen > limit {
                let message = format!("the list is over the limit of {limit} {key}");
                return Err(item.error(ErrorKind::Limit, message));
            }
            visit(item)
        })
    }

    pub(crate) fn number(&self, key: &str) -> Result<f64, Error> {
        self.required(key)?.number()
    }

    pub(crate) fn number_or(&self, key: &str, default: f64) -> Result<f64, Error> {
        self.optional(key).map_or(Ok(default), Node::number)
    }
}
