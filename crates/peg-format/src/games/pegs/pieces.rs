//! Pegs and blocks in JSON. Each has a reader and a writer side by side, and both take their
//! defaults from its constructor.

use peg_core::Degrees;
use peg_core::pegs::{Block, BlockShape, Brick, Color, Peg, PegShape};

use crate::Error;
use crate::games::points::{read_point, write_point};
use crate::json::{Fields, Node, Variant, Writer};

const PEG_KEYS: &[&str] =
    &["x", "y", "color", "shape", "radius", "length", "thickness", "curve", "angle", "mover"];
const ROUND: Variant = Variant { name: "round", keys: &["radius"] };
const BRICK: Variant = Variant { name: "brick", keys: &["length", "thickness", "curve"] };

const BLOCK_KEYS: &[&str] = &["x", "y", "shape", "width", "height", "angle", "spring", "mover"];

fn read_color(node: Node<'_>) -> Result<Color, Error> {
    node.choice("color", Color::ALL, Color::name, &[("grey", Color::Gray)])
}

/// Whether the level has such a mover is a rule of the game, so any index is read.
fn read_carrier(fields: &Fields<'_>) -> Result<Option<usize>, Error> {
    fields.unless_null("mover").map(|index| Ok(index.whole(0..=u32::MAX)? as usize)).transpose()
}

fn write_carrier(out: &mut Writer, mover: Option<usize>) {
    if let Some(index) = mover {
        out.number("mover", index as f64);
    }
}

pub(super) fn read_peg(node: Node<'_>) -> Result<Peg, Error> {
    let fields = node.object(PEG_KEYS)?;
    let mut peg = Peg::new(read_point(&fields)?, read_color(fields.required("color")?)?);
    peg.shape = match fields.variant("shape", &[ROUND, BRICK], Some(ROUND))? {
        BRICK => PegShape::Brick(read_brick(&fields)?),
        _ => PegShape::Round { radius: fields.number_or("radius", *Peg::RADII.start())? },
    };
    peg.angle = Degrees(fields.number_or("angle", peg.angle.0)?);
    peg.mover = read_carrier(&fields)?;
    Ok(peg)
}

pub(super) fn write_peg(out: &mut Writer, peg: &Peg) {
    let plain = Peg::new(peg.center, peg.color);
    write_point(out, peg.center);
    out.text("color", peg.color.name());
    match peg.shape {
        PegShape::Round { radius } => {
            out.text_or("shape", ROUND.name, ROUND.name);
            out.number_or("radius", radius, *Peg::RADII.start());
        }
        PegShape::Brick(brick) => {
            out.text("shape", BRICK.name);
            write_brick(out, brick);
        }
        // No reader takes this, so the level is refused and not saved as something else.
        other => out.text("shape", &format!("{other:?}")),
    }
    out.number_or("angle", peg.angle.0, plain.angle.0);
    write_carrier(out, peg.mover);
}

fn read_brick(fields: &Fields<'_>) -> Result<Brick, Error> {
    let mut brick = Brick::default();
    brick.length = fields.number_or("length", brick.length)?;
    brick.thickness = fields.number_or("thickness", brick.thickness)?;
    brick.curve = Degrees(fields.number_or("curve", brick.curve.0)?);
    Ok(brick)
}

fn write_brick(out: &mut Writer, brick: Brick) {
    let plain = Brick::default();
    out.number_or("length", brick.length, plain.length);
    out.number_or("thickness", brick.thickness, plain.thickness);
    out.number_or("curve", brick.curve.0, plain.curve.0);
}

pub(super) fn read_block(node: Node<'_>) -> Result<Block, Error> {
    let fields = node.object(BLOCK_KEYS)?;
    let mut block = Block::new(read_point(&fields)?);
    block.shape = fields.choice_or("shape", BlockShape::ALL, BlockShape::name, block.shape)?;
    block.width = fields.number_or("width", block.width)?;
    block.height = fields.number_or("height", block.height)?;
    block.angle = Degrees(fields.number_or("angle", block.angle.0)?);
    block.spring = fields.unless_null("spring").map(Node::number).transpose()?;
    block.mover = read_carrier(&fields)?;
    Ok(block)
}

pub(super) fn write_block(out: &mut Writer, block: &Block) {
    let plain = Block::new(block.center);
    write_point(out, block.center);
    out.text_or("shape", block.shape.name(), plain.shape.name());
    out.number_or("width", block.width, plain.width);
    out.number_or("height", block.height, plain.height);
    out.number_or("angle", block.angle.0, plain.angle.0);
    if let Some(spring) = block.spring {
        out.number("spring", spring);
    }
    write_carrier(out, block.mover);
}
