//! A Pegs level in JSON. Each kind of object has a reader and a writer side by side, and both take
//! their defaults from that object's constructor.

use peg_core::pegs::{Backdrop, Block, Color, Level, Peg, PegShape, Setting, Tuning};
use peg_core::{Degrees, Point};

use crate::json::{Fields, Node, Writer};
use crate::{Error, ErrorKind};

pub(super) const KEYS: &[&str] = &["backdrop", "height", "pegs", "blocks", "tuning"];

pub(super) fn read(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
    let mut level = Level::new(name);
    let mut room = Room(Level::MAX_OBJECTS);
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
    out.optional_object("tuning", |out| write_tuning(out, &level.tuning));
}

/// How many more objects a level may hold, in all of its lists together.
struct Room(usize);

impl Room {
    fn fill<T>(
        &mut self,
        list: Node<'_>,
        read: fn(Node<'_>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut objects = Vec::new();
        list.each(|item| {
            self.0 = self.0.checked_sub(1).ok_or_else(|| {
                let message =
                    format!("over the limit of {} objects in a level", Level::MAX_OBJECTS);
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

fn read_center(fields: &Fields<'_>) -> Result<Point, Error> {
    Ok(Point::new(fields.number("x")?, fields.number("y")?))
}

fn write_center(out: &mut Writer, center: Point) {
    out.number("x", center.x);
    out.number("y", center.y);
}

fn read_color(node: Node<'_>) -> Result<Color, Error> {
    node.choice("color", Color::ALL, Color::name, &[("grey", Color::Gray)])
}

fn read_peg(node: Node<'_>) -> Result<Peg, Error> {
    let fields = node.object(&["x", "y", "color", "radius", "angle"])?;
    let mut peg = Peg::new(read_center(&fields)?, read_color(fields.required("color")?)?);
    peg.shape = PegShape::Round { radius: fields.number_or("radius", *Peg::RADII.start())? };
    peg.angle = Degrees(fields.number_or("angle", peg.angle.0)?);
    Ok(peg)
}

fn write_peg(out: &mut Writer, peg: &Peg) {
    let plain = Peg::new(peg.center, peg.color);
    write_center(out, peg.center);
    out.text("color", peg.color.name());
    if let PegShape::Round { radius } = peg.shape {
        out.number_or("radius", radius, *Peg::RADII.start());
    }
    out.number_or("angle", peg.angle.0, plain.angle.0);
}

fn read_block(node: Node<'_>) -> Result<Block, Error> {
    let fields = node.object(&["x", "y", "width", "height", "angle", "spring"])?;
    let mut block = Block::new(read_center(&fields)?);
    block.width = fields.number_or("width", block.width)?;
    block.height = fields.number_or("height", block.height)?;
    block.angle = Degrees(fields.number_or("angle", block.angle.0)?);
    let spring = fields.optional("spring").filter(|spring| !spring.is_null());
    block.spring = spring.map(Node::number).transpose()?;
    Ok(block)
}

fn write_block(out: &mut Writer, block: &Block) {
    let plain = Block::new(block.center);
    write_center(out, block.center);
    out.number_or("width", block.width, plain.width);
    out.number_or("height", block.height, plain.height);
    out.number_or("angle", block.angle.0, plain.angle.0);
    if let Some(spring) = block.spring {
        out.number("spring", spring);
    }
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
