//! The inputs and options of Bananas.

use peg_core::bananas::{Bananas, Input};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::games::RunWire;
use crate::games::look::{self, read_look, unpack_look, write_look};
use crate::json::{Fields, Writer};
use crate::replay::{Packer, Unpacker};

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Look(i16, i16),
    Throw,
}

impl RunWire for Bananas {
    const INPUT_KEYS: &[&str] = &["yaw", "pitch", "throw"];

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        let Some(throw) = fields.optional("throw") else {
            return read_look(fields).map(Input::Look);
        };
        fields.keep_apart("throw", look::KEYS)?;
        throw.only_true().map(|()| Input::Throw)
    }

    fn write_input(input: Input, out: &mut Writer) {
        match input {
            Input::Look(look) => write_look(out, look),
            _ => out.flag("throw", true),
        }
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
