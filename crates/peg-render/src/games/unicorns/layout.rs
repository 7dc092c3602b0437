//! Where the map, its cards and its buttons go in a window of any shape.

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};
use peg_core::Point;
use peg_core::unicorns::{Map, Tile};

use crate::theme::STAGE;
use crate::{Painter, Size, cabinet};

/// The side of a tile, in the units that all of the art is drawn in.
pub(super) const TILE: f32 = 64.0;

/// The least stage that has its cards in two rows.
const NARROW: Vec2 = vec2(720.0, 700.0);

/// The longest that a tile's side is in play. Any longer, and a small map would look like a mistake.
pub(super) const LARGEST_TILE: f32 = 132.0;

/// The tiles' worth of room above a map, for the heads of those that walk on its first row.
const HEADROOM: f32 = 0.55;

const MARGIN: f32 = 12.0;
const GAP: f32 = 6.0;
const CARD_HEIGHT: f32 = 54.0;
const BUTTON_HEIGHT: f32 = 46.0;
const BANNER_HEIGHT: f32 = 38.0;

/// Where a map's tiles are, in the units of some painter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The top left corner of the first tile.
    pub origin: Pos2,
    /// The length of a tile's side.
    pub side: f32,
    /// How many tiles wide it is.
    pub columns: u8,
    /// How many tiles tall it is.
    pub rows: u8,
}

impl Grid {
    /// The map in the middle of `area`, as large as leaves room for all that stands on it, but with
    /// sides no longer than `largest`.
    pub fn fit(map: &Map, area: Rect, largest: f32) -> Self {
        let (columns, rows) = (map.columns(), map.rows());
        let tiles = vec2(columns.into(), rows.into());
        let side = (area.size() / (tiles + vec2(0.3, HEADROOM))).min_elem();
        let side = side.min(largest).max(f32::EPSILON);
        let origin = area.center() - (tiles - vec2(0.0, HEADROOM)) * side / 2.0;
        Self { origin, side, columns, rows }
    }

    /// All of the tiles.
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, vec2(self.columns.into(), self.rows.into()) * self.side)
    }

    /// The tile that is drawn at `at`, be it path or sky.
    pub fn tile_at(&self, at: Pos2) -> Option<Tile> {
        let Vec2 { x, y } = (at - self.origin) / self.side;
        let is_on = (0.0..self.columns.into()).contains(&x) && (0.0..self.rows.into()).contains(&y);
        is_on.then(|| Tile::new(x as u8, y as u8))
    }

    /// Where a tile is drawn.
    pub fn square(&self, tile: Tile) -> Rect {
        Rect::from_center_size(self.center(tile), Vec2::splat(self.side))
    }

    /// The middle of that.
    pub fn center(&self, tile: Tile) -> Pos2 {
        self.transform() * middle(tile)
    }

    /// From the units of the art to these.
    pub(super) fn transform(&self) -> TSTransform {
        TSTransform::new(self.origin.to_vec2(), self.side / TILE)
    }
}

/// The places of things, in the units of [`Layout::stage`], which covers the whole window.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    size: Vec2,
    /// The room that there is for a map.
    pub board: Rect,
    /// The middle of a line of words that hides nothing.
    pub banner: Pos2,
    /// The buttons at the left, for such as the menu, help and retry.
    pub buttons: [Rect; 3],
    /// The button that stops the clock for planning.
    pub pause: Rect,
    /// A button for each of [`Speed::ALL`](peg_core::unicorns::Speed::ALL).
    pub speeds: [Rect; 4],
    /// The Finish button.
    pub finish: Rect,
    pub(super) title: Rect,
    pub(super) time: Rect,
    pub(super) coins: Rect,
    pub(super) arrows: Rect,
    pub(super) herd: Rect,
    /// A countdown for each of [`Item::ALL`](peg_core::unicorns::Item::ALL).
    pub(super) effects: [Rect; 2],
}

impl Layout {
    /// Cards along the top, in one row or two, and buttons along the bottom.
    pub fn of(window: Size) -> Self {
        let window = window.vector().max(Vec2::splat(1.0));
        let is_wide = window.x >= 1.3 * window.y;
        let size = window / (window / if is_wide { STAGE } else { NARROW }).min_elem();

        let top = |row: f32| MARGIN + row * (CARD_HEIGHT + GAP);
        let counts = [164.0, 106.0, 104.0, 226.0];
        let (title, [time, coins, arrows, herd], effects) = if is_wide {
            let [time, coins, arrows, herd] = counts;
            let widths = [128.0, 220.0, time, coins, arrows, herd, 128.0];
            let [fire, title, counts @ .., rainbow] =
                row(size.x / 2.0, top(0.0), CARD_HEIGHT, widths);
            (title, counts, [fire, rainbow])
        } else {
            let [fire, title, rainbow] =
                row(size.x / 2.0, top(0.0), CARD_HEIGHT, [128.0, 350.0, 128.0]);
            (title, row(size.x / 2.0, top(1.0), CARD_HEIGHT, counts), [fire, rainbow])
        };

        let foot = size.y - MARGIN - BUTTON_HEIGHT;
        let [pause, speeds @ ..] =
            row(size.x / 2.0, foot, BUTTON_HEIGHT, [84.0, 58.0, 58.0, 58.0, 58.0]);
        let [finish] = row(size.x - MARGIN - 78.0, foot, BUTTON_HEIGHT, [156.0]);
        let floor = foot - BANNER_HEIGHT - GAP / 2.0;
        Self {
            size,
            board: Rect::from_x_y_ranges(MARGIN..=size.x - MARGIN, herd.bottom() + GAP..=floor),
            banner: pos2(size.x / 2.0, floor + BANNER_HEIGHT / 2.0),
            buttons: row(MARGIN + 78.0, foot, BUTTON_HEIGHT, [48.0; 3]),
            pause,
            speeds,
            finish,
            title,
            time,
            coins,
            arrows,
            herd,
            effects,
        }
    }

    /// A painter in this layout's units, from one in pixels.
    pub fn stage<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        painter.fitted(self.size, painter.visible())
    }

    /// Where a map's tiles are drawn.
    pub fn grid(&self, map: &Map) -> Grid {
        Grid::fit(map, self.board, LARGEST_TILE)
    }
}

/// Rectangles of these widths side by side, with their middle at `x`.
fn row<const N: usize>(x: f32, top: f32, height: f32, widths: [f32; N]) -> [Rect; N] {
    let mut left = x - (widths.iter().map(|width| width + GAP).sum::<f32>() - GAP) / 2.0;
    widths.map(|width| {
        left += width + GAP;
        Rect::from_min_size(pos2(left - width - GAP, top), vec2(width, height))
    })
}

/// A point that is given in tiles, in the units of the art.
pub(super) fn place(point: Point) -> Pos2 {
    cabinet::place(point) * TILE
}

/// The middle of a tile, in the units of the art.
pub(super) fn middle(tile: Tile) -> Pos2 {
    place(tile.center())
}
