//! What the level files of several games have in common.

use peg_core::Point;

use crate::json::{Fields, Node, Writer};
use crate::{Error, ErrorKind};

pub(super) fn read_point(fields: &Fields<'_>) -> Result<Point, Error> {
    Ok(Point::new(fields.number("x")?, fields.number("y")?))
}

pub(super) fn write_point(out: &mut Writer, point: Point) {
    out.number("x", point.x);
    out.number("y", point.y);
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
