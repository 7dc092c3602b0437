//! A map as rows of letters, and the places on it.

use peg_core::Grid;
use peg_core::unicorns::{Facing, Tile};

use crate::json::{Fields, Node, Room, Writer};
use crate::{Error, ErrorKind};

/// How a game spells its map.
pub(super) struct Legend<T: 'static> {
    /// The most columns and the most rows.
    pub limit: (u8, u8),
    pub kinds: &'static [T],
    pub symbol: fn(T) -> char,
    pub name: fn(T) -> &'static str,
}

impl<T: Copy + Default + PartialEq> Legend<T> {
    /// Short rows are padded with what lies outside the map.
    pub(super) fn read(&self, list: Node<'_>) -> Result<Grid<T>, Error> {
        let mut y = 0;
        let rows = Room::new(self.limit.1.into(), "rows").fill(list, |row| {
            y += 1;
            self.read_row(row, y - 1)
        })?;
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut map = Grid::new(columns as u8, rows.len() as u8);
        for (row, y) in rows.into_iter().zip(0..) {
            row.into_iter().zip(0..).for_each(|(ground, x)| map.set(Tile::new(x, y), ground));
        }
        Ok(map)
    }

    /// Spaces at its end are stray. Any others would move the tiles after them, so they are refused.
    fn read_row(&self, row: Node<'_>, y: u8) -> Result<Vec<T>, Error> {
        let read = |(symbol, x): (char, u8)| {
            if x == self.limit.0 {
                let message = format!("over the limit of {} columns", self.limit.0);
                return Err(row.error(ErrorKind::Limit, message));
            }
            let mut kinds = self.kinds.iter().copied();
            let kind = kinds.find(|&kind| (self.symbol)(kind).eq_ignore_ascii_case(&symbol));
            kind.ok_or_else(|| row.error(ErrorKind::Invalid, self.unknown(symbol, Tile::new(x, y))))
        };
        row.text()?.trim_end().chars().zip(0..).map(read).collect()
    }

    fn unknown(&self, symbol: char, tile: Tile) -> String {
        let known =
            self.kinds.iter().map(|&it| format!("{} {}", (self.symbol)(it), (self.name)(it)));
        let (symbol, known) = (symbol.escape_debug(), known.collect::<Vec<_>>().join(", "));
        format!("unknown tile \"{symbol}\" at {tile}; it must be one of {known}")
    }

    pub(super) fn write(&self, out: &mut Writer, key: &str, map: &Grid<T>) {
        let row = |y| (0..map.columns()).map(|x| (self.symbol)(map.get(Tile::new(x, y)))).collect();
        out.lines(key, (0..map.rows()).map(row));
    }
}

/// A column, a row, or a number of them.
pub(super) fn read_count(fields: &Fields<'_>, key: &str) -> Result<u8, Error> {
    Ok(fields.required(key)?.whole(0..=u8::MAX.into())? as u8)
}

pub(super) fn read_tile(fields: &Fields<'_>) -> Result<Tile, Error> {
    Ok(Tile::new(read_count(fields, "x")?, read_count(fields, "y")?))
}

pub(super) fn write_tile(out: &mut Writer, tile: Tile) {
    out.integer("x", tile.x);
    out.integer("y", tile.y);
}

pub(super) fn read_facing(fields: &Fields<'_>) -> Result<Facing, Error> {
    fields.required("facing")?.choice("direction", &Facing::ALL, Facing::name, &[])
}
