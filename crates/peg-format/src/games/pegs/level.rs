//! A Pegs level in JSON.

use peg_core::pegs::{Backdrop, Level, Setting, Tuning};

use super::movers;
use super::pieces::{read_block, read_peg, write_block, write_peg};
use crate::json::{Fields, Node, Writer};
use crate::{Error, ErrorKind, limits};

pub(super) const KEYS: &[&str] = &["backdrop", "height", "pegs", "blocks", "movers", "tuning"];

pub(super) fn read(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
    let mut level = Level::new(name);
    let mut room = Room::new(Level::MAX_OBJECTS, "objects");
    if let Some(backdrop) = fields.optional("backdrop") {
        level.backdrop = backdrop.choice("backdrop", Backdrop::ALL, Backdrop::name, &[])?;
    }
    if let Some(height) = fields.optional("height") {
        level.height = read_height(height)?;
    }
    level.pegs = room.fill(fields.required("pegs")?, read_peg)?;
    if let Some(blocks) = fields.optional("blocks") {
        level.blocks = room.fill(blocks, read_block)?;
    }
    if let Some(list) = fields.optional("movers") {
        level.movers = Room::new(limits::MOVERS, "movers").fill(list, movers::read)?;
    }
    if let Some(tuning) = fields.optional("tuning") {
        level.tuning = read_tuning(tuning)?;
    }
    Ok(level)
}

pub(super) fn write(level: &Level, out: &mut Writer) {
    let plain = Level::new("");
    out.text_or("backdrop", level.backdrop.name(), plain.backdrop.name());
    out.number_or("height", level.height, plain.height);
    out.list("pegs", &level.pegs, write_peg);
    out.optional_list("blocks", &level.blocks, write_block);
    out.optional_list("movers", &level.movers, movers::write);
    out.optional_object("tuning", |out| write_tuning(out, &level.tuning));
}

/// How many more things a level may hold, in all the lists that share a limit.
struct Room {
    left: usize,
    limit: usize,
    things: &'static str,
}

impl Room {
    fn new(limit: usize, things: &'static str) -> Self {
        Self { left: limit, limit, things }
    }

    fn fill<T>(
        &mut self,
        list: Node<'_>,
        read: fn(Node<'_>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut objects = Vec::new();
        list.each(|item| {
            self.left = self.left.checked_sub(1).ok_or_else(|| {
                let message =
                    format!("over the limit of {} {} in a level", self.limit, self.things);
                item.error(ErrorKind::Limit, message)
            })?;
            objects.push(read(item)?);
            Ok(())
        })?;
        Ok(objects)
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
