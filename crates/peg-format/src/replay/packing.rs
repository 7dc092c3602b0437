//! postcard, one value at a time, so that a list's length is judged before its items are read.

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// Builds a replay's body.
#[derive(Default)]
pub struct Packer {
    bytes: Vec<u8>,
}

impl Packer {
    pub(crate) fn put(&mut self, value: impl Serialize) {
        postcard::to_io(&value, &mut self.bytes).expect("wire types are plain, and a Vec has room");
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// What is still unread of a replay's body.
#[derive(Clone)]
pub struct Unpacker<'a> {
    rest: &'a [u8],
}

impl<'a> Unpacker<'a> {
    pub(super) fn new(body: &'a [u8]) -> Self {
        Self { rest: body }
    }

    /// The next value, which an error calls `what`.
    pub(crate) fn take<T: Deserialize<'a>>(&mut self, what: &str) -> Result<T, Error> {
        let (value, rest) = postcard::take_from_bytes(self.rest)
            .map_err(|_| Error::corrupt(format!("its {what} cannot be read")))?;
        self.rest = rest;
        Ok(value)
    }

    /// A list of at most `limit` items. It grows as they arrive, whatever length it claims.
    pub(super) fn list<T, C: FromIterator<T>>(
        &mut self,
        what: &str,
        limit: usize,
        mut item: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<C, Error> {
        let length: u64 = self.take(what)?;
        if length > limit as u64 {
            let message = format!("{length} {what} are over the limit of {limit}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        (0..length).map(|_| item(self)).collect()
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        match self.rest.len() {
            0 => Ok(()),
            extra => Err(Error::corrupt(format!("stray bytes follow its end ({extra} in all)"))),
        }
    }
}
