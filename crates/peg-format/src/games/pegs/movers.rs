//! Movers in JSON.

use peg_core::Seconds;
use peg_core::pegs::{Motion, Mover};

use crate::Error;
use crate::games::points::{read_point, write_point};
use crate::json::{Node, Variant, Writer};

const KEYS: &[&str] = &["kind", "x", "y", "dx", "dy", "period", "phase", "clockwise"];
const TURN: Variant = Variant { name: "turn", keys: &["x", "y", "clockwise"] };
const SHUTTLE: Variant = Variant { name: "shuttle", keys: &["dx", "dy"] };

/// The way that a turn goes unless its file says otherwise, which is the way that angles go.
const CLOCKWISE: bool = true;

pub(super) fn read(node: Node<'_>) -> Result<Mover, Error> {
    let fields = node.object(KEYS)?;
    let mut mover = Mover::new(match fields.variant("kind", &[TURN, SHUTTLE], None)? {
        TURN => Motion::Turn {
            pivot: read_point(&fields)?,
            clockwise: fields.flag_or("clockwise", CLOCKWISE)?,
        },
        _ => Motion::Shuttle { dx: fields.number_or("dx", 0.0)?, dy: fields.number_or("dy", 0.0)? },
    });
    mover.period = Seconds(fields.number_or("period", mover.period.0)?);
    mover.phase = fields.number_or("phase", mover.phase)?;
    Ok(mover)
}

pub(super) fn write(out: &mut Writer, mover: &Mover) {
    match mover.motion {
        Motion::Turn { pivot, .. } => {
            out.text("kind", TURN.name);
            write_point(out, pivot);
        }
        Motion::Shuttle { dx, dy } => {
            out.text("kind", SHUTTLE.name);
            out.number("dx", dx);
            out.number("dy", dy);
        }
        // No reader takes this, so the level is refused and not saved as something else.
        other => out.text("kind", &format!("{other:?}")),
    }
    let plain = Mover::new(mover.motion);
    out.number_or("period", mover.period.0, plain.period.0);
    out.number_or("phase", mover.phase, plain.phase);
    if let Motion::Turn { clockwise, .. } = mover.motion {
        out.flag_or("clockwise", clockwise, CLOCKWISE);
    }
}
