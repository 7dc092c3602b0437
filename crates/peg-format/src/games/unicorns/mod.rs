//! The files of Unicorns.

mod level;

use peg_core::unicorns::{Arrow, Facing, Input, Level, Options, Speed, Tile, Unicorns};
use serde::{Deserialize, Serialize};

use super::Wire;
use super::parts::{keep_apart, unpack_no_options};
use super::tiles::{read_tile, write_tile};
use crate::Error;
use crate::json::{Fields, Node, Writer};
use crate::replay::{Packer, Unpacker};

/// What an input's `arrow` says to take one back.
const NO_ARROW: &str = "none";

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Place { x: u8, y: u8, facing: u8 },
    Remove { x: u8, y: u8 },
    Speed(u8),
    Finish,
}

impl Wire for Unicorns {
    const LEVEL_KEYS: &[&str] = level::KEYS;
    const INPUT_KEYS: &[&str] = &["x", "y", "arrow", "speed", "finish"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        level::read(name, fields)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        level::write(level, out);
    }

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        if let Some(speed) = fields.optional("speed") {
            keep_apart(fields, "speed", Self::INPUT_KEYS)?;
            return read_speed(speed).map(Input::Speed);
        }
        if let Some(finish) = fields.optional("finish") {
            keep_apart(fields, "finish", Self::INPUT_KEYS)?;
            return finish.flag()?.then_some(Input::Finish).ok_or_else(|| finish.expected("true"));
        }
        let choices = [Facing::ALL.map(Some).as_slice(), &[None]].concat();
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

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        unpack_no_options(body)
    }

    fn pack_options(_: &Options, out: &mut Packer) {
        out.put(0_u8);
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        let input = match body.take("inputs")? {
            WireInput::Place { x, y, facing } => (Facing::ALL.get(usize::from(facing)))
                .map(|&facing| Input::Place(Arrow { tile: Tile::new(x, y), facing })),
            WireInput::Remove { x, y } => Some(Input::Remove(Tile::new(x, y))),
            WireInput::Speed(speed) => {
                Speed::ALL.get(usize::from(speed)).copied().map(Input::Speed)
            }
            WireInput::Finish => Some(Input::Finish),
        };
        input.ok_or_else(|| Error::corrupt("it has an unknown direction or speed"))
    }

    fn pack_input(input: Input, out: &mut Packer) {
        out.put(match input {
            Input::Place(Arrow { tile: Tile { x, y }, facing }) => {
                WireInput::Place { x, y, facing: facing as u8 }
            }
            Input::Remove(Tile { x, y }) => WireInput::Remove { x, y },
            Input::Speed(speed) => WireInput::Speed(speed as u8),
            _ => WireInput::Finish,
        });
    }
}

fn read_speed(node: Node<'_>) -> Result<Speed, Error> {
    let speed = Speed::ALL.into_iter().find(|speed| node.number() == Ok(speed.factor()));
    speed.ok_or_else(|| node.expected("0.5, 1, 2 or 3"))
}
