//! The inputs and options of Unicorns.

use peg_core::unicorns::{Arrow, Facing, Input, Speed, Tile, Unicorns};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::games::RunWire;
use crate::games::tiles::{read_tile, write_tile};
use crate::json::{Fields, Node, Writer};
use crate::replay::{Codes, Packer, Unpacker};

/// What an input's `arrow` says to take one back.
const NO_ARROW: &str = "none";

const FACINGS: Codes<Facing> =
    Codes { noun: "direction", values: &[Facing::Right, Facing::Down, Facing::Left, Facing::Up] };

const SPEEDS: Codes<Speed> =
    Codes { noun: "speed", values: &[Speed::Half, Speed::Normal, Speed::Double, Speed::Triple] };

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Place { x: u8, y: u8, facing: u8 },
    Remove { x: u8, y: u8 },
    Speed(u8),
    Finish,
}

impl RunWire for Unicorns {
    const INPUT_KEYS: &[&str] = &["x", "y", "arrow", "speed", "finish"];

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        if let Some(speed) = fields.optional("speed") {
            fields.keep_apart("speed", Self::INPUT_KEYS)?;
            return read_speed(speed).map(Input::Speed);
        }
        if let Some(finish) = fields.optional("finish") {
            fields.keep_apart("finish", Self::INPUT_KEYS)?;
            return finish.only_true().map(|()| Input::Finish);
        }
        let choices = Vec::from_iter(FACINGS.values.iter().copied().map(Some).chain([None]));
        let name = |facing: Option<Facing>| facing.map_or(NO_ARROW, Facing::name);
        let facing = fields.required("arrow")?.choice("arrow", &choices, name, &[])?;
        let tile = read_tile(fields)?;
        Ok(facing.map_or(Input::Remove(tile), |facing| Input::Place(Arrow { tile, facing })))
    }

    fn write_input(input: Input, out: &mut Writer) {
        match input {
            Input::Place(Arrow { tile, facing }) => {
                write_tile(out, tile);
                out.text("arrow", facing.name());
            }
            Input::Remove(tile) => {
                write_tile(out, tile);
                out.text("arrow", NO_ARROW);
            }
            Input::Speed(speed) => out.number("speed", speed.factor()),
            _ => out.flag("finish", true),
        }
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        Ok(match body.take("inputs")? {
            WireInput::Place { x, y, facing } => {
                Input::Place(Arrow { tile: Tile::new(x, y), facing: FACINGS.value(facing)? })
            }
            WireInput::Remove { x, y } => Input::Remove(Tile::new(x, y)),
            WireInput::Speed(speed) => Input::Speed(SPEEDS.value(speed)?),
            WireInput::Finish => Input::Finish,
        })
    }

    fn pack_input(input: Input, out: &mut Packer) {
        out.put(match input {
            Input::Place(Arrow { tile: Tile { x, y }, facing }) => {
                WireInput::Place { x, y, facing: FACINGS.code(facing) }
            }
            Input::Remove(Tile { x, y }) => WireInput::Remove { x, y },
            Input::Speed(speed) => WireInput::Speed(SPEEDS.code(speed)),
            _ => WireInput::Finish,
        });
    }
}

fn read_speed(node: Node<'_>) -> Result<Speed, Error> {
    let speed = SPEEDS.values.iter().copied().find(|speed| node.number() == Ok(speed.factor()));
    speed.ok_or_else(|| node.expected("0.5, 1, 2 or 3"))
}
