//! A map as rows of letters, and the places on it.

use peg_core::unicorns::{Ground, Map, Tile};

use crate::json::{Fields, Node, Writer};
use crate::{Error, ErrorKind};

pub(super) fn read_tile(fields: &Fields<'_>) -> Result<Tile, Error> {
    let count = |key| Ok::<_, Error>(fields.required(key)?.whole(0..=u8::MAX.into())? as u8);
    Ok(Tile::new(count("x")?, count("y")?))
}

pub(super) fn write_tile(out: &mut Writer, tile: Tile) {
    out.integer("x", tile.x);
    out.integer("y", tile.y);
}

/// Short rows are padded with sky.
pub(super) fn read_map(list: Node<'_>) -> Result<Map, Error> {
    let mut rows = Vec::new();
    list.each(|row| {
        if rows.len() == usize::from(Map::MAX_ROWS) {
            let message = format!("over the limit of {} rows in a map", Map::MAX_ROWS);
            return Err(row.error(ErrorKind::Limit, message));
        }
        rows.push(read_row(row, rows.len() as u8)?);
        Ok(())
    })?;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut map = Map::new(columns as u8, rows.len() as u8);
    for (row, y) in rows.into_iter().zip(0..) {
        row.into_iter().zip(0..).for_each(|(ground, x)| map.set(Tile::new(x, y), ground));
    }
    Ok(map)
}

/// Spaces at its end are stray. Any others would move the tiles after them, so they are refused.
fn read_row(row: Node<'_>, y: u8) -> Result<Vec<Ground>, Error> {
    let read = |(symbol, x): (char, u8)| match Ground::from_symbol(symbol) {
        _ if x == Map::MAX_COLUMNS => {
            let message = format!("over the limit of {} columns in a map", Map::MAX_COLUMNS);
            Err(row.error(ErrorKind::Limit, message))
        }
        Some(ground) => Ok(ground),
        None => {
            let known = Ground::ALL.iter().map(|it| format!("{} {}", it.symbol(), it.name()));
            let (tile, known) = (Tile::new(x, y), known.collect::<Vec<_>>().join(", "));
            let symbol = symbol.escape_debug();
            let message = format!("unknown tile \"{symbol}\" at {tile}; it must be one of {known}");
            Err(row.error(ErrorKind::Invalid, message))
        }
    };
    row.text()?.trim_end().chars().zip(0..).map(read).collect()
}

pub(super) fn write_map(out: &mut Writer, key: &str, map: &Map) {
    let row = |y| (0..map.columns()).map(|x| map.get(Tile::new(x, y)).symbol()).collect();
    out.lines(key, (0..map.rows()).map(row));
}
