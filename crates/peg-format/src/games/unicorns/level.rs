//! A Unicorns level in JSON.

use peg_core::Seconds;
use peg_core::unicorns::{Backdrop, Decoration, Ground, Level, Map, Motif, Placement, Unicorns};

use crate::Error;
use crate::games::LevelWire;
use crate::games::tiles::{Legend, read_facing, read_tile, write_tile};
use crate::json::{Fields, Node, Room, Writer};

const LEGEND: Legend<Ground> = Legend {
    limit: (Map::MAX_COLUMNS, Map::MAX_ROWS),
    kinds: Ground::ALL,
    symbol: Ground::symbol,
    name: Ground::name,
};

impl LevelWire for Unicorns {
    const LEVEL_KEYS: &[&str] = &[
        "backdrop",
        "tiles",
        "facing",
        "unicorns",
        "quota_percent",
        "time_limit",
        "arrows",
        "clouds",
        "decorations",
    ];

    fn read_level(name: String, fields: &Fields<'_>) -> Result<Level, Error> {
        let whole = |node: Node<'_>| node.whole(0..=u32::MAX);
        let mut level = Level::new(name, LEGEND.read(fields.required("tiles")?)?);
        level.backdrop =
            fields.choice_or("backdrop", Backdrop::ALL, Backdrop::name, level.backdrop)?;
        level.facing = read_facing(fields)?;
        level.herd = whole(fields.required("unicorns")?)?;
        level.quota_percent = whole(fields.required("quota_percent")?)?;
        level.time_limit = Seconds(fields.number("time_limit")?);
        level.arrows = fields.optional("arrows").map_or(Ok(level.arrows), whole)?;
        let mut room = Room::new(Level::MAX_CLOUDS, "clouds");
        level.clouds = room.fill(fields.optional("clouds"), read_cloud)?;
        let mut room = Room::new(Level::MAX_DECORATIONS, "decorations");
        level.decorations = room.fill(fields.optional("decorations"), read_decoration)?;
        Ok(level)
    }

    fn write_level(level: &Level, out: &mut Writer) {
        out.text_or("backdrop", level.backdrop.name(), Backdrop::default().name());
        LEGEND.write(out, "tiles", &level.map);
        out.text("facing", level.facing.name());
        out.integer("unicorns", level.herd);
        out.integer("quota_percent", level.quota_percent);
        out.number("time_limit", level.time_limit.0);
        out.number_or("arrows", level.arrows.into(), Level::MAX_ARROWS.into());
        out.optional_list("clouds", &level.clouds, |out, cloud| {
            write_tile(out, cloud.tile);
            out.text("facing", cloud.facing.name());
        });
        out.optional_list("decorations", &level.decorations, |out, decoration| {
            write_tile(out, decoration.tile);
            out.text("kind", decoration.motif.name());
        });
    }
}

fn read_cloud(node: Node<'_>) -> Result<Placement, Error> {
    let fields = node.object(&["x", "y", "facing"])?;
    Ok(Placement::new(read_tile(&fields)?, read_facing(&fields)?))
}

fn read_decoration(node: Node<'_>) -> Result<Decoration, Error> {
    let fields = node.object(&["x", "y", "kind"])?;
    let aliases = [("stars", Motif::Star)];
    let motif = fields.required("kind")?.choice("kind", Motif::ALL, Motif::name, &aliases)?;
    Ok(Decoration::new(read_tile(&fields)?, motif))
}
