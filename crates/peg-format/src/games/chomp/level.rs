//! A Chomp maze in JSON.

use peg_core::chomp::{Chomp, District, Flavor, Ground, Landmark, Level, Maze, Sight};

use crate::Error;
use crate::games::LevelWire;
use crate::games::tiles::{Legend, read_count, read_facing, read_tile, write_tile};
use crate::json::{Fields, Node, Room, Writer};

const LEGEND: Legend<Ground> = Legend {
    limit: (Maze::MAX_SIDE, Maze::MAX_SIDE),
    kinds: Ground::ALL,
    symbol: Ground::symbol,
    name: Ground::name,
};

impl LevelWire for Chomp {
    const LEVEL_KEYS: &[&str] = &["tiles", "facing", "districts", "landmarks"];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        let mut level = Level::new(name, LEGEND.read(fields.required("tiles")?)?);
        level.facing = read_facing(fields)?;
        if let Some(districts) = fields.optional("districts") {
            level.districts =
                Room::new(Level::MAX_DISTRICTS, "districts").fill(districts, read_district)?;
        }
        let mut room = Room::new(Level::MAX_LANDMARKS, "landmarks");
        level.landmarks = room.fill(fields.optional("landmarks"), read_landmark)?;
        Ok(level)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        LEGEND.write(out, "tiles", &level.maze);
        out.text("facing", level.facing.name());
        out.list("districts", &level.districts, |out, district| {
            write_tile(out, district.corner);
            out.integer("width", district.columns);
            out.integer("height", district.rows);
            out.text("flavor", district.flavor.name());
        });
        out.optional_list("landmarks", &level.landmarks, |out, landmark| {
            write_tile(out, landmark.tile);
            out.text("kind", landmark.sight.name());
        });
    }
}

fn read_district(node: Node<'_>) -> Result<District, Error> {
    let fields = node.object(&["x", "y", "width", "height", "flavor"])?;
    let (columns, rows) = (read_count(&fields, "width")?, read_count(&fields, "height")?);
    let flavor = fields.choice("flavor", Flavor::ALL, Flavor::name)?;
    Ok(District::new(read_tile(&fields)?, columns, rows, flavor))
}

fn read_landmark(node: Node<'_>) -> Result<Landmark, Error> {
    let fields = node.object(&["x", "y", "kind"])?;
    let sight = fields.choice("kind", Sight::ALL, Sight::name)?;
    Ok(Landmark::new(read_tile(&fields)?, sight))
}
