//! A Bananas track in JSON.

use peg_core::bananas::{Bananas, Kind, Level, Motion, Spot, Wave, Waypoint, Zone};
use peg_core::space::{Metres, Place};
use peg_core::{Score, Seconds};

use crate::Error;
use crate::games::LevelWire;
use crate::json::{Fields, Node, Room, Writer};

const WAVE_KEYS: &[&str] =
    &["at", "kind", "lap", "from", "to", "time", "motion", "count", "every", "step"];

impl LevelWire for Bananas {
    const LEVEL_KEYS: &[&str] = &["goals", "road", "waves"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        let mut room = Room::new(*Level::WAYPOINTS.end(), "points of road");
        let mut level = Level::new(name, room.fill(fields.required("road")?, read_waypoint)?);
        level.waves =
            Room::new(Level::MAX_WAVES, "waves").fill(fields.required("waves")?, read_wave)?;
        let mut room = Room::new(Level::MAX_GOALS, "goals");
        level.goals = room.fill(fields.required("goals")?, |goal| goal.integer().map(Score))?;
        Ok(level)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        out.integers("goals", level.goals.iter().map(|goal| goal.0));
        out.list("road", &level.road, |out, waypoint| {
            let Place { x, y, z } = waypoint.place;
            out.number("x", x);
            out.number_or("y", y, 0.0);
            out.number("z", z);
            out.text("zone", waypoint.zone.name());
            out.number_or("speed", waypoint.speed, Waypoint::USUAL_SPEED);
        });
        out.list("waves", &level.waves, write_wave);
    }
}

fn read_waypoint(node: Node<'_>) -> Result<Waypoint, Error> {
    let fields = node.object(&["x", "y", "z", "zone", "speed"])?;
    let place = Place::new(fields.number("x")?, fields.number_or("y", 0.0)?, fields.number("z")?);
    let mut waypoint = Waypoint::new(place, fields.choice("zone", Zone::ALL, Zone::name)?);
    waypoint.speed = fields.number_or("speed", waypoint.speed)?;
    Ok(waypoint)
}

fn read_wave(node: Node<'_>) -> Result<Wave, Error> {
    let fields = node.object(WAVE_KEYS)?;
    let aliases = [("double", Kind::Double), ("triple", Kind::Triple)];
    let kind = fields.required("kind")?.choice("kind", Kind::ALL, Kind::name, &aliases)?;
    let from = read_spot(fields.required("from")?, Spot::default())?;
    let mut wave = Wave::new(Metres(fields.number("at")?), kind, from);
    for (key, spot) in [("to", &mut wave.to), ("step", &mut wave.step)] {
        *spot = fields.optional(key).map_or(Ok(*spot), |node| read_spot(node, *spot))?;
    }
    for (key, whole) in [("count", &mut wave.count), ("lap", &mut wave.lap)] {
        *whole = fields.whole_or(key, 0..=u32::MAX, *whole)?;
    }
    wave.time = Seconds(fields.number_or("time", wave.time.0)?);
    wave.every = Seconds(fields.number_or("every", wave.every.0)?);
    wave.motion = fields.choice_or("motion", Motion::ALL, Motion::name, wave.motion)?;
    Ok(wave)
}

fn write_wave(out: &mut Writer, wave: &Wave) {
    let plain = Wave::new(wave.at, wave.kind, wave.from);
    out.number("at", wave.at.0);
    out.text("kind", wave.kind.name());
    out.number_or("lap", wave.lap.into(), plain.lap.into());
    out.optional_object("from", |out| {
        out.number("ahead", wave.from.ahead);
        out.number_or("side", wave.from.side, 0.0);
        out.number_or("up", wave.from.up, 0.0);
    });
    write_spot(out, "to", wave.to, plain.to);
    out.number_or("time", wave.time.0, plain.time.0);
    out.text_or("motion", wave.motion.name(), plain.motion.name());
    out.number_or("count", wave.count.into(), plain.count.into());
    out.number_or("every", wave.every.0, plain.every.0);
    write_spot(out, "step", wave.step, plain.step);
}

/// What is left out is as in `like`.
fn read_spot(node: Node<'_>, like: Spot) -> Result<Spot, Error> {
    let fields = node.object(&["ahead", "side", "up"])?;
    let ahead = fields.number_or("ahead", like.ahead)?;
    Ok(Spot::new(ahead, fields.number_or("side", like.side)?, fields.number_or("up", like.up)?))
}

fn write_spot(out: &mut Writer, key: &str, spot: Spot, like: Spot) {
    out.optional_object(key, |out| {
        out.number_or("ahead", spot.ahead, like.ahead);
        out.number_or("side", spot.side, like.side);
        out.number_or("up", spot.up, like.up);
    });
}
