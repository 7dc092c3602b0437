//! Lists that have a limit.

use super::Node;
use crate::{Error, ErrorKind};

/// How many more things a file may hold, in all the lists that share a limit.
pub(crate) struct Room {
    left: usize,
    limit: usize,
    things: &'static str,
}

impl Room {
    pub(crate) fn new(limit: usize, things: &'static str) -> Self {
        Self { left: limit, limit, things }
    }

    /// Reads a list, as far as the first item that there is no room for. One that is left out is
    /// empty.
    pub(crate) fn fill<'a, T>(
        &mut self,
        list: impl Into<Option<Node<'a>>>,
        mut read: impl FnMut(Node<'a>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        let Some(list) = list.into() else { return Ok(items) };
        list.each(|item| {
            self.left = self.left.checked_sub(1).ok_or_else(|| {
                let message = format!("over the limit of {} {}", self.limit, self.things);
                item.error(ErrorKind::Limit, message)
            })?;
            items.push(read(item)?);
            Ok(())
        })?;
        Ok(items)
    }
}
