//! The files of Chomp.

mod level;

use peg_core::chomp::{Chomp, Input, Level, Options, Stride};
use serde::{Deserialize, Serialize};

use super::Wire;
use super::look::{read_look, unpack_look, write_look};
use super::parts::keep_apart;
use crate::Error;
use crate::json::{Fields, Writer};
use crate::replay::{Packer, Unpacker};

/// What an input's `walk` can say, each with how it goes forward and to the right. A replay stores
/// the index.
const STRIDES: [(&str, Stride); 9] = [
    ("stop", Stride::STILL),
    ("forward", Stride::FORWARD),
    ("forward-right", Stride::new(1, 1)),
    ("right", Stride::new(0, 1)),
    ("back-right", Stride::new(-1, 1)),
    ("back", Stride::new(-1, 0)),
    ("back-left", Stride::new(-1, -1)),
    ("left", Stride::new(0, -1)),
    ("forward-left", Stride::new(1, -1)),
];

fn index_of(stride: Stride) -> usize {
    STRIDES.iter().position(|&(_, listed)| listed == stride).expect("every stride is listed")
}

/// Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireInput {
    Look(i16, i16),
    Walk(u8),
}

impl Wire for Chomp {
    const LEVEL_KEYS: &[&str] = level::KEYS;
    const INPUT_KEYS: &[&str] = &["yaw", "pitch", "walk"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        level::read(name, fields)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        level::write(level, out);
    }

    fn read_input(fields: &Fields<'_>, _: Option<Input>) -> Result<Input, Error> {
        let Some(walk) = fields.optional("walk") else { return read_look(fields).map(Input::Look) };
        keep_apart(fields, "walk", super::look::KEYS)?;
        Ok(Input::Walk(walk.choice("way to walk", &STRIDES, |(name, _)| name, &[])?.1))
    }

    fn write_input(input: Input, out: &mut Writer) {
        if let Input::Look(look) = input {
            write_look(out, look);
        } else if let Input::Walk(stride) = input {
            out.text("walk", STRIDES[index_of(stride)].0);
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
            WireInput::Walk(index) => (STRIDES.get(usize::from(index)).map(|it| Input::Walk(it.1)))
                .ok_or_else(|| Error::corrupt("it has an unknown way to walk")),
        }
    }

    fn pack_input(input: Input, out: &mut Packer) {
        if let Input::Look(look) = input {
            out.put(WireInput::Look(look.hundredths().0, look.hundredths().1));
        } else if let Input::Walk(stride) = input {
            out.put(WireInput::Walk(index_of(stride) as u8));
        }
    }
}
