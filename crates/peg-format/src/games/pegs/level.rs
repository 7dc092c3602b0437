//! A Pegs level in JSON.

use peg_core::pegs::{Backdrop, Level, Pegs, Setting, Tuning};

use super::movers;
use super::pieces::{read_block, read_peg, write_block, write_peg};
use crate::games::LevelWire;
use crate::json::{Fields, Node, Room, Writer};
use crate::{Error, ErrorKind, limits};

impl LevelWire for Pegs {
    const LEVEL_KEYS: &[&str] = &["backdrop", "height", "pegs", "blocks", "movers", "tuning"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        let mut level = Level::new(name);
        let mut room = Room::new(Level::MAX_OBJECTS, "objects");
        level.backdrop =
            fields.choice_or("backdrop", Backdrop::ALL, Backdrop::name, level.backdrop)?;
        if let Some(height) = fields.optional("height") {
            level.height = read_height(height)?;
        }
        level.pegs = room.fill(fields.required("pegs")?, read_peg)?;
        level.blocks = room.fill(fields.optional("blocks"), read_block)?;
        let mut room = Room::new(limits::MOVERS, "movers");
        level.movers = room.fill(fields.optional("movers"), movers::read)?;
        if let Some(tuning) = fields.optional("tuning") {
            level.tuning = read_tuning(tuning)?;
        }
        Ok(level)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        let plain = Level::new("");
        out.text_or("backdrop", level.backdrop.name(), plain.backdrop.name());
        out.number_or("height", level.height, plain.height);
        out.list("pegs", &level.pegs, write_peg);
        out.optional_list("blocks", &level.blocks, write_block);
        out.optional_list("movers", &level.movers, movers::write);
        out.optional_object("tuning", |out| write_tuning(out, &level.tuning));
    }
}

fn read_height(node: Node<'_>) -> Result<f64, Error> {
    let (height, limit) = (node.number()?, *Level::HEIGHTS.end());
    if height > limit {
        let message = format!("{node} is over the limit of {limit} units for a level's height");
        return Err(node.error(ErrorKind::Limit, message));
    }
    Ok(height)
}

fn read_tuning(node: Node<'_>) -> Result<Tuning, Error> {
    let keys: Vec<_> = Setting::ALL.iter().map(|setting| setting.name()).collect();
    let fields = node.object(&keys)?;
    let mut tuning = Tuning::default();
    for &setting in Setting::ALL {
        tuning[setting] = fields.number_or(setting.name(), setting.default_value())?;
    }
    Ok(tuning)
}

fn write_tuning(out: &mut Writer, tuning: &Tuning) {
    for &setting in Setting::ALL {
        out.number_or(setting.name(), tuning[setting], setting.default_value());
    }
}
