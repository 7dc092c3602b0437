//! What the files of several games have in common.

use peg_core::Point;

use crate::json::{Fields, Node, Writer};
use crate::replay::Unpacker;
use crate::{Error, ErrorKind};

pub(super) fn read_point(fields: &Fields<'_>) -> Result<Point, Error> {
    Ok(Point::new(fields.number("x")?, fields.number("y")?))
}

pub(super) fn write_point(out: &mut Writer, point: Point) {
    out.number("x", point.x);
    out.number("y", point.y);
}

/// Fails if an input that has `key` also has one of `others`, which belong to other kinds of input.
pub(super) fn keep_apart(fields: &Fields<'_>, key: &str, others: &[&str]) -> Result<(), Error> {
    let mut strays = others.iter().filter(|&&other| other != key);
    strays.find_map(|other| Some((other, fields.optional(other)?))).map_or(
        Ok(()),
        |(other, node)| {
            let message =
                format!("\"{other}\" does not go with \"{key}\"; give each its own input");
            Err(node.error(ErrorKind::Invalid, message))
        },
    )
}

/// A game with no options stores a byte that is always 0, so that there can be some one day.
pub(super) fn unpack_no_options<O: Default>(body: &mut Unpacker<'_>) -> Result<O, Error> {
    let is_plain = body.take::<u8>("options")? == 0;
    is_plain.then(O::default).ok_or_else(|| Error::corrupt("it has unknown options"))
}

/// How many more things a level may hold, in all the lists that share a limit.
pub(super) struct Room {
    left: usize,
    limit: usize,
    things: &'static str,
}

impl Room {
    pub(super) fn new(limit: usize, things: &'static str) -> Self {
        Self { left: limit, limit, things }
    }

    pub(super) fn fill<T>(
        &mut self,
        list: Node<'_>,
        read: fn(Node<'_>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut objects = Vec::new();
        list.each(|item| {
            self.left = self.left.checked_sub(1).ok_or_else(|| {
                let message =
                    format!("over the limit of {} {} in a level", self.limit, self.things);
                item.error(ErrorKind::Limit, message)
            })?;
            objects.push(read(item)?);
            Ok(())
        })?;
        Ok(objects)
    }

    /// A list that is left out is empty.
    pub(super) fn fill_optional<T>(
        &mut self,
        list: Option<Node<'_>>,
        read: fn(Node<'_>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        list.map_or(Ok(Vec::new()), |list| self.fill(list, read))
    }
}
