//! The inputs and options of Chomp.

use peg_core::chomp::{Chomp, Input, Options, Stride};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::games::RunWire;
use crate::games::look::{self, read_look, unpack_look, write_look};
use crate::json::{Fields, Writer};
use crate::replay::{Codes, Packer, Unpacker};

/// Standing still, and then clockwise from straight ahead.
const STRIDES: Codes<Stride> = Codes {
    noun: "way to walk",
    values: &[
        Stride::STILL,
        Stride::FORWARD,
        Stride::new(1, 1),
        Stride::new(0, 1),
        Stride::new(-1, 1),
        Stride::new(-1, 0),
        Stride::new(-1, -1),
        Stride::new(0, -1),
        Stride::new(1, -1),
    ],
};

/// What an input's `walk` calls a stride.
fn name(stride: Stride) -> &'static str {
    const NAMES: [&str; STRIDES.values.len()] = [
        "stop",
        "forward",
        "forward-right",
        "right",
        "back-right",
        "back",
        "back-left",
        "left",
        "forward-left",
    ];
    NAMES[usize::from(STRIDES.code(stride))]
}

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Look(i16, i16),
    Walk(u8),
}

impl RunWire for Chomp {
    const INPUT_KEYS: &[&str] = &["yaw", "pitch", "walk"];

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        let Some(walk) = fields.optional("walk") else { return read_look(fields).map(Input::Look) };
        fields.keep_apart("walk", look::KEYS)?;
        walk.choice(STRIDES.noun, STRIDES.values, name, &[]).map(Input::Walk)
    }

    fn write_input(input: Input, out: &mut Writer) {
        if let Input::Look(look) = input {
            write_look(out, look);
        } else if let Input::Walk(stride) = input {
            out.text("walk", name(stride));
        }
    }

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        body.take("options").map(Options::with_jaws)
    }

    fn pack_options(options: &Options, out: &mut Packer) {
        out.put(options.jaws);
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        match body.take("inputs")? {
            WireInput::Look(yaw, pitch) => unpack_look(yaw, pitch).map(Input::Look),
            WireInput::Walk(code) => STRIDES.value(code).map(Input::Walk),
        }
    }

    fn pack_input(input: Input, out: &mut Packer) {
        if let Input::Look(look) = input {
            out.put(WireInput::Look(look.hundredths().0, look.hundredths().1));
        } else if let Input::Walk(stride) = input {
            out.put(WireInput::Walk(STRIDES.code(stride)));
        }
    }
}
