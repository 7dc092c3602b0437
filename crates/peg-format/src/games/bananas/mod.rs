//! The files of Bananas.

mod level;

use peg_core::bananas::{Bananas, Input, Level, Options};
use serde::{Deserialize, Serialize};

use super::Wire;
use super::look::{read_look, unpack_look, write_look};
use super::parts::{keep_apart, unpack_no_options};
use crate::Error;
use crate::json::{Fields, Writer};
use crate::replay::{Packer, Unpacker};

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Look(i16, i16),
    Throw,
}

impl Wire for Bananas {
    const LEVEL_KEYS: &[&str] = level::KEYS;
    const INPUT_KEYS: &[&str] = &["yaw", "pitch", "throw"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        level::read(name, fields)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        level::write(level, out);
    }

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        let Some(throw) = fields.optional("throw") else {
            return read_look(fields).map(Input::Look);
        };
        keep_apart(fields, "throw", super::look::KEYS)?;
        throw.flag()?.then_some(Input::Throw).ok_or_else(|| throw.expected("true"))
    }

    fn write_input(input: Input, out: &mut Writer) {
        match input {
            Input::Look(look) => write_look(out, look),
            _ => out.flag("throw", true),
        }
    }

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        unpack_no_options(body)
    }

    fn pack_options(_: &Options, out: &mut Packer) {
        out.put(0_u8);
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        match body.take("inputs")? {
            WireInput::Look(yaw, pitch) => unpack_look(yaw, pitch).map(Input::Look),
            WireInput::Throw => Ok(Input::Throw),
        }
    }

    fn pack_input(input: Input, out: &mut Packer) {
        out.put(match input {
            Input::Look(look) => WireInput::Look(look.hundredths().0, look.hundredths().1),
            _ => WireInput::Throw,
        });
    }
}
