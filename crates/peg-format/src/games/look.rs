//! The way that a player looks, in the inputs of the first-person games.

use peg_core::Degrees;
use peg_core::space::Look;

use crate::Error;
use crate::json::{Fields, Node, Writer};

pub(super) const KEYS: &[&str] = &["yaw", "pitch"];

/// A look has a yaw, and is level unless it has a pitch too.
pub(super) fn read_look(fields: &Fields<'_>) -> Result<Look, Error> {
    let read_pitch = |node: Node<'_>| {
        let Degrees(most) = Look::MAX_PITCH;
        let pitch = Some(node.number()?).filter(|pitch| pitch.abs() <= most);
        pitch.ok_or_else(|| node.expected(format!("a number of degrees from -{most} to {most}")))
    };
    let pitch = fields.optional("pitch").map_or(Ok(0.0), read_pitch)?;
    Ok(Look::nearest(Degrees(fields.number("yaw")?), Degrees(pitch)))
}

pub(super) fn write_look(out: &mut Writer, look: Look) {
    out.number("yaw", look.yaw().0);
    out.number_or("pitch", look.pitch().0, 0.0);
}

pub(super) fn unpack_look(yaw: i16, pitch: i16) -> Result<Look, Error> {
    Look::from_hundredths(yaw, pitch)
        .ok_or_else(|| Error::corrupt("it has a look that is out of range"))
}
