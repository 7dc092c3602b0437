//! The inputs and options of Pegs.

use peg_core::Degrees;
use peg_core::pegs::{Aim, Input, Options, Pegs};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::games::RunWire;
use crate::json::{Fields, Node, Writer};
use crate::replay::{Packer, Unpacker};

#[derive(Serialize, Deserialize)]
struct WireInput {
    fire: bool,
    hundredths: i16,
}

impl RunWire for Pegs {
    const INPUT_KEYS: &[&str] = &["aim", "fire"];

    fn read_input(fields: &Fields<'_>, previous: Option<Input>) -> Result<Input, Error> {
        let kept = previous.map_or(Aim::DOWN, Input::aim);
        let aim = fields.optional("aim").map_or(Ok(kept), read_aim)?;
        Ok(input(aim, fields.flag_or("fire", false)?))
    }

    fn write_input(input: Input, out: &mut Writer) {
        out.number("aim", input.aim().degrees().0);
        if let Input::Fire(_) = input {
            out.flag("fire", true);
        }
    }

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        Ok(if body.take("options")? { Options::DUEL } else { Options::default() })
    }

    fn pack_options(options: &Options, out: &mut Packer) {
        out.put(options.is_duel);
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
