//! A Marbles level in JSON.

use peg_core::marbles::{Backdrop, Color, Level, Marbles, Placement, Scores, Times, Tuning};
use peg_core::{Score, Seconds};

use super::fixtures::{
    read_bowl, read_pad, read_pin, read_ramp, write_bowl, write_pad, write_pin, write_ramp,
};
use crate::Error;
use crate::games::LevelWire;
use crate::games::points::{read_point, write_point};
use crate::json::{Fields, Node, Room, Writer};

impl LevelWire for Marbles {
    const LEVEL_KEYS: &[&str] =
        &["backdrop", "scores", "times", "ramps", "bowls", "pins", "springs", "marbles", "tuning"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        let mut level = Level::new(name);
        level.backdrop =
            fields.choice_or("backdrop", Backdrop::ALL, Backdrop::name, level.backdrop)?;
        level.scores = fields.optional("scores").map_or(Ok(level.scores), read_scores)?;
        level.times = fields.optional("times").map_or(Ok(level.times), read_times)?;
        let mut room = Room::new(Level::MAX_FIXTURES, "ramps, bowls, pins and springs");
        level.ramps = room.fill(fields.optional("ramps"), read_ramp)?;
        level.bowls = room.fill(fields.optional("bowls"), read_bowl)?;
        level.pins = room.fill(fields.optional("pins"), read_pin)?;
        level.springs = room.fill(fields.optional("springs"), read_pad)?;
        let mut room = Room::new(Level::MAX_MARBLES, "marbles");
        level.marbles = room.fill(fields.required("marbles")?, read_marble)?;
        level.tuning = fields.optional("tuning").map_or(Ok(level.tuning), read_tuning)?;
        Ok(level)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        let Level { scores, times, tuning, .. } = level;
        let plain = Level::new("");
        out.text_or("backdrop", level.backdrop.name(), plain.backdrop.name());
        out.optional_object("scores", |out| {
            out.integer("min", scores.min.0);
            out.integer("normal", scores.normal.0);
            out.integer("master", scores.master.0);
        });
        out.optional_object("times", |out| {
            out.number("master", times.master.0);
            out.number("normal", times.normal.0);
            out.number("max", times.max.0);
        });
        out.optional_list("ramps", &level.ramps, write_ramp);
        out.optional_list("bowls", &level.bowls, write_bowl);
        out.optional_list("pins", &level.pins, write_pin);
        out.optional_list("springs", &level.springs, write_pad);
        out.list("marbles", &level.marbles, write_marble);
        out.optional_object("tuning", |out| {
            out.number_or("radius", tuning.radius, plain.tuning.radius);
            out.number_or("gravity", tuning.gravity, plain.tuning.gravity);
            out.number_or("bounce", tuning.bounce, plain.tuning.bounce);
        });
    }
}

fn read_scores(node: Node<'_>) -> Result<Scores, Error> {
    let fields = node.object(&["min", "normal", "master"])?;
    let score = |key| fields.required(key)?.integer().map(Score);
    Ok(Scores { min: score("min")?, normal: score("normal")?, master: score("master")? })
}

fn read_times(node: Node<'_>) -> Result<Times, Error> {
    let fields = node.object(&["master", "normal", "max"])?;
    let time = |key| fields.number(key).map(Seconds);
    Ok(Times { master: time("master")?, normal: time("normal")?, max: time("max")? })
}

fn read_tuning(node: Node<'_>) -> Result<Tuning, Error> {
    let (fields, mut tuning) = (node.object(&["radius", "gravity", "bounce"])?, Tuning::default());
    tuning.radius = fields.number_or("radius", tuning.radius)?;
    tuning.gravity = fields.number_or("gravity", tuning.gravity)?;
    tuning.bounce = fields.number_or("bounce", tuning.bounce)?;
    Ok(tuning)
}

fn read_marble(node: Node<'_>) -> Result<Placement, Error> {
    let fields = node.object(&["x", "y", "color", "bomb"])?;
    let color = fields.choice("color", Color::ALL, Color::name)?;
    let mut marble = Placement::new(read_point(&fields)?, color);
    marble.is_bomb = fields.flag_or("bomb", false)?;
    Ok(marble)
}

fn write_marble(out: &mut Writer, marble: &Placement) {
    write_point(out, marble.center);
    out.text("color", marble.color.name());
    out.flag_or("bomb", marble.is_bomb, false);
}
