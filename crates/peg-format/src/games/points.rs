//! A place on a flat board, as `x` and `y`.

use peg_core::Point;

use crate::Error;
use crate::json::{Fields, Writer};

pub(super) fn read_point(fields: &Fields<'_>) -> Result<Point, Error> {
    Ok(Point::new(fields.number("x")?, fields.number("y")?))
}

pub(super) fn write_point(out: &mut Writer, point: Point) {
    out.number("x", point.x);
    out.number("y", point.y);
}
