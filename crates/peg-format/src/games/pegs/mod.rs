//! The files of Pegs.

mod level;
mod movers;
mod pieces;

use peg_core::Degrees;
use peg_core::pegs::{Aim, Input, Level, Options, Pegs};
use serde::{Deserialize, Serialize};

use super::Wire;
use crate::Error;
use crate::json::{Fields, Node, Writer};
use crate::replay::{Packer, Unpacker};

/// The way to play. Variants are stored by number, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum WireOptions {
    Solo,
    Duel,
}

#[derive(Serialize, Deserialize)]
struct WireInput {
    fire: bool,
    hundredths: i16,
}

impl Wire for Pegs {
    const LEVEL_KEYS: &[&str] = level::KEYS;
    const INPUT_KEYS: &[&str] = &["aim", "fire"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        level::read(name, fields)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        level::write(level, out);
    }

    fn read_input(fields: &Fields<'_>, previous: Option<Input>) -> Result<Input, Error> {
        let kept = previous.map_or(Aim::DOWN, Input::aim);
        let aim = fields.optional("aim").map_or(Ok(kept), read_aim)?;
        Ok(input(aim, fields.optional("fire").map_or(Ok(false), Node::flag)?))
    }

    fn write_input(input: Input, out: &mut Writer) {
        out.number("aim", input.aim().degrees().0);
        if let Input::Fire(_) = input {
            out.flag("fire", true);
        }
    }

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        Ok(match body.take("options")? {
            WireOptions::Solo => Options::default(),
            WireOptions::Duel => Options::DUEL,
        })
    }

    fn pack_options(options: &Options, out: &mut Packer) {
        out.put(if options.is_duel { WireOptions::Duel } else { WireOptions::Solo });
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        let WireInput { fire, hundredths } = body.take("inputs")?;
        let too_far = || Error::corrupt("it aims further than the cannon turns");
        Ok(input(Aim::from_hundredths(hundredths).ok_or_else(too_far)?, fire))
    }

    fn pack_input(input: Input, out: &mut Packer) {
        let fire = matches!(input, Input::Fire(_));
        out.put(WireInput { fire, hundredths: input.aim().hundredths() });
    }
}

fn input(aim: Aim, fire: bool) -> Input {
    if fire { Input::Fire(aim) } else { Input::Aim(aim) }
}

fn read_aim(node: Node<'_>) -> Result<Aim, Error> {
    let Degrees(most) = Aim::MAX.degrees();
    Aim::from_degrees(Degrees(node.number()?))
        .ok_or_else(|| node.expected(format!("an aim from -{most} to {most} degrees")))
}
