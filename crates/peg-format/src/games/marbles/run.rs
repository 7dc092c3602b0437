//! The inputs and options of Marbles.

use peg_core::marbles::{Input, Level, Marbles, Mode, Options, Spot, Throw};
use serde::{Deserialize, Serialize};

use crate::games::RunWire;
use crate::json::{Fields, Node, Writer};
use crate::replay::{Codes, Packer, Unpacker};
use crate::{Error, ErrorKind};

const MODES: Codes<Mode> =
    Codes { noun: "mode", values: &[Mode::Normal, Mode::Time, Mode::Relaxed] };

#[derive(Serialize, Deserialize)]
struct WireInput {
    tenths: u16,
    /// The hand's speed, for a release.
    release: Option<i16>,
}

impl RunWire for Marbles {
    const INPUT_KEYS: &[&str] = &["x", "release", "speed"];

    fn read_input(fields: &Fields<'_>, previous: Option<Input>) -> Result<Input, Error> {
        let kept = previous.map_or(Spot::MIDDLE, Input::spot);
        let spot = fields.optional("x").map_or(Ok(kept), read_spot)?;
        let is_release = fields.flag_or("release", false)?;
        match fields.optional("speed") {
            Some(speed) if !is_release => {
                let message = "a speed goes only with \"release\": true".to_owned();
                Err(speed.error(ErrorKind::Invalid, message))
            }
            Some(speed) => Ok(input(spot, Some(read_speed(speed)?))),
            None => Ok(input(spot, is_release.then_some(0))),
        }
    }

    fn write_input(input: Input, out: &mut Writer) {
        out.number("x", input.spot().x());
        if let Some(speed) = release(input) {
            out.flag("release", true);
            out.number_or("speed", speed.into(), 0.0);
        }
    }

    fn unpack_options(body: &mut Unpacker<'_>) -> Result<Options, Error> {
        MODES.value(body.take("options")?).map(Options::from)
    }

    fn pack_options(options: &Options, out: &mut Packer) {
        out.put(MODES.code(options.mode));
    }

    fn unpack_input(body: &mut Unpacker<'_>) -> Result<Input, Error> {
        let WireInput { tenths, release } = body.take("inputs")?;
        let too_far = || Error::corrupt("it moves past the end of the rail");
        Ok(input(Spot::from_tenths(tenths).ok_or_else(too_far)?, release))
    }

    fn pack_input(input: Input, out: &mut Packer) {
        out.put(WireInput { tenths: input.spot().tenths(), release: release(input) });
    }
}

fn input(spot: Spot, release: Option<i16>) -> Input {
    release.map_or(Input::Move(spot), |speed| Input::Release(Throw { spot, speed }))
}

fn release(input: Input) -> Option<i16> {
    if let Input::Release(throw) = input { Some(throw.speed) } else { None }
}

fn read_spot(node: Node<'_>) -> Result<Spot, Error> {
    let x = Some(node.number()?).filter(|x| (0.0..=Level::WIDTH).contains(x));
    x.map(Spot::nearest).ok_or_else(|| node.expected(format!("a place from 0 to {}", Level::WIDTH)))
}

fn read_speed(node: Node<'_>) -> Result<i16, Error> {
    let speed = node.integer().ok().and_then(|speed| speed.try_into().ok());
    speed.ok_or_else(|| node.expected(format!("a whole number from {} to {}", i16::MIN, i16::MAX)))
}
