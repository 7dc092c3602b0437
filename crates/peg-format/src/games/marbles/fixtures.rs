//! Ramps, bowls, pins and springs in JSON. Each has a reader and a writer side by side, and both
//! take their defaults from its constructor.

use peg_core::marbles::{Bowl, Pad, Pin, Ramp};
use peg_core::{Degrees, Point};

use crate::Error;
use crate::games::points::{read_point, write_point};
use crate::json::{Node, Writer};

pub(super) fn read_ramp(node: Node<'_>) -> Result<Ramp, Error> {
    let fields = node.object(&["x1", "y1", "x2", "y2", "thickness"])?;
    let end = |x, y| Ok::<_, Error>(Point::new(fields.number(x)?, fields.number(y)?));
    let mut ramp = Ramp::new(end("x1", "y1")?, end("x2", "y2")?);
    ramp.thickness = fields.number_or("thickness", ramp.thickness)?;
    Ok(ramp)
}

pub(super) fn write_ramp(out: &mut Writer, ramp: &Ramp) {
    let [from, to] = ramp.ends;
    for (key, value) in [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)] {
        out.number(key, value);
    }
    out.number_or("thickness", ramp.thickness, Ramp::new(from, to).thickness);
}

pub(super) fn read_bowl(node: Node<'_>) -> Result<Bowl, Error> {
    let fields = node.object(&["x", "y", "radius", "arc", "angle", "thickness"])?;
    let mut bowl = Bowl::new(read_point(&fields)?, fields.number("radius")?);
    bowl.arc = Degrees(fields.number_or("arc", bowl.arc.0)?);
    bowl.angle = Degrees(fields.number_or("angle", bowl.angle.0)?);
    bowl.thickness = fields.number_or("thickness", bowl.thickness)?;
    Ok(bowl)
}

pub(super) fn write_bowl(out: &mut Writer, bowl: &Bowl) {
    let plain = Bowl::new(bowl.center, bowl.radius);
    write_point(out, bowl.center);
    out.number("radius", bowl.radius);
    out.number_or("arc", bowl.arc.0, plain.arc.0);
    out.number_or("angle", bowl.angle.0, plain.angle.0);
    out.number_or("thickness", bowl.thickness, plain.thickness);
}

pub(super) fn read_pin(node: Node<'_>) -> Result<Pin, Error> {
    let fields = node.object(&["x", "y", "radius"])?;
    let mut pin = Pin::new(read_point(&fields)?);
    pin.radius = fields.number_or("radius", pin.radius)?;
    Ok(pin)
}

pub(super) fn write_pin(out: &mut Writer, pin: &Pin) {
    write_point(out, pin.center);
    out.number_or("radius", pin.radius, Pin::new(pin.center).radius);
}

pub(super) fn read_pad(node: Node<'_>) -> Result<Pad, Error> {
    let fields = node.object(&["x", "y", "width", "height", "angle"])?;
    let mut pad = Pad::new(read_point(&fields)?);
    pad.width = fields.number_or("width", pad.width)?;
    pad.height = fields.number_or("height", pad.height)?;
    pad.angle = Degrees(fields.number_or("angle", pad.angle.0)?);
    Ok(pad)
}

pub(super) fn write_pad(out: &mut Writer, pad: &Pad) {
    let plain = Pad::new(pad.center);
    write_point(out, pad.center);
    out.number_or("width", pad.width, plain.width);
    out.number_or("height", pad.height, plain.height);
    out.number_or("angle", pad.angle.0, plain.angle.0);
}
