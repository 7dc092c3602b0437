//! The paths, as slabs that join into one floating walkway.

use std::array;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::unicorns::{Backdrop, Ground, Map, Tile};

use crate::paint::square;
use crate::scatter::{Scatter, lattice, noise, smooth_step};
use crate::sketch::{Form, PAPER, PENCIL, Wash, grain, hatching, trace};
use crate::unicorns::layout::{TILE, middle};
use crate::{Outline, Painter, Rgba};

/// How far a slab's top reaches from the middle of its tile: to each side, up and down.
const SIDE: f32 = 27.5;
const BACK: f32 = 28.0;
const FRONT: f32 = 20.5;

/// How much of its edge shows below that. All of a slab is inside its own tile.
const THICKNESS: f32 = 9.5;

/// The radii of the outside and the inside of a bend.
const OUTER_BEND: f32 = 13.0;
const INNER_BEND: f32 = 4.0;

/// What a sky's walkways are made of.
struct Stuff {
    /// Tiles take the two in turn, like a chessboard, so that they can be counted.
    top: [Rgba; 2],
    edge: Rgba,
    /// The small marks that are strewn on it, as SVG path data, and their colour.
    marks: (&'static str, Rgba),
    /// The vapour that it rests on.
    vapor: Rgba,
}

fn stuff(backdrop: Backdrop) -> Stuff {
    let (colors, marks) = match backdrop {
        Backdrop::Storm => {
            ([0xf4dcae, 0xe8c898, 0xa87860, 0xb08858, 0xe4eef4], "M-4 0H0L2 2H5M0 0L2-2")
        }
        Backdrop::Dusk => {
            ([0xa8e4d8, 0x90d4d0, 0x6868b0, 0x4898a8, 0xffdcd0], "M-5 0Q-2.5-3 0 0T5 0")
        }
        Backdrop::Space => {
            ([0xc4bcf4, 0xb0a8ec, 0x7060c0, 0x7868c8, 0x7c78c8], "M-3.5 0A3.5 2 0 1 0 0-2")
        }
        _ => ([0xbce690, 0xa6da80, 0xc88c58, 0x58a048, 0xffffff], "M-3-3L-1.5 1M0-4.5V1M3-3L1.5 1"),
    };
    let [light, dark, edge, mark, vapor] = colors.map(Rgba::hex);
    Stuff { top: [light, dark], edge, marks: (marks, mark), vapor }
}

/// Which of the nine tiles about one are paths, row by row.
#[derive(Clone, Copy, Hash)]
struct Around([[bool; 3]; 3]);

impl Around {
    fn of(map: &Map, tile: Tile) -> Self {
        let is_path = |column: usize, row: usize| {
            let beside = |at: u8, step: usize| at.checked_add_signed(step as i8 - 1);
            let place = beside(tile.x, column).zip(beside(tile.y, row));
            place.is_some_and(|(x, y)| map.get(Tile::new(x, y)) != Ground::Sky)
        };
        Self(array::from_fn(|row| array::from_fn(|column| is_path(column, row))))
    }

    /// How far a point is outside the top of the walkway, given its offset from the tile's middle.
    fn distance(self, offset: Vec2) -> f32 {
        let (column, row) = (2 * usize::from(offset.x > 0.0), 2 * usize::from(offset.y > 0.0));
        let beyond = offset.abs() - vec2(SIDE, if offset.y > 0.0 { FRONT } else { BACK });
        let corner = |beyond: Vec2, radius: f32| {
            let beyond = beyond + Vec2::splat(radius);
            beyond.max(Vec2::ZERO).length_sq().sqrt() + beyond.max_elem().min(0.0) - radius
        };
        match (self.0[1][column], self.0[row][1], self.0[row][column]) {
            (false, false, _) => corner(beyond, OUTER_BEND),
            (true, false, _) => beyond.y,
            (false, true, _) => beyond.x,
            (true, true, false) => -corner(-beyond, INNER_BEND),
            (true, true, true) => -TILE,
        }
    }
}

/// Draws all of a map's paths. Each tile is baked alone, so changing one bakes only its neighbours.
pub(crate) fn draw(painter: &mut Painter, map: &Map, backdrop: Backdrop) {
    let paths = || map.tiles().filter(|&(_, ground)| ground != Ground::Sky).map(|(tile, _)| tile);
    for tile in paths().filter(|&tile| !Around::of(map, tile).0[2][1]) {
        let luck = lattice(tile.x.into(), tile.y.into());
        if luck < 0.42 {
            draw_vapor(painter, middle(tile) + vec2(40.0 * luck - 8.0, 30.0), backdrop, luck < 0.2);
        }
    }
    for tile in paths() {
        let (around, bounds) = (Around::of(map, tile), square(middle(tile), TILE / 2.0));
        // All share the map's origin, so each pixel belongs to exactly one of them.
        let slab = painter.sprite((backdrop, around), bounds, |painter| {
            slab(painter, tile, around, &stuff(backdrop));
        });
        painter.stamp(&slab, Pos2::ZERO);
    }
}

fn draw_vapor(painter: &mut Painter, at: Pos2, backdrop: Backdrop, is_flipped: bool) {
    let bounds = Rect::from_center_size(Pos2::ZERO, vec2(64.0, 36.0));
    let sprite = painter.sprite((backdrop, is_flipped), bounds, |painter| {
        let flip = if is_flipped { -1.0 } else { 1.0 };
        let puffs = [(-17.0, 0.0, 7.0), (-5.0, 2.5, 10.0), (9.0, 1.5, 8.0), (19.0, -0.5, 5.5)];
        let form = Form::default().balls(puffs.map(|(x, y, radius)| (x * flip, y, radius)));
        Wash::of(stuff(backdrop).vapor).lined(PENCIL.faded(0.5), 1.1).paint(painter, &form);
    });
    painter.stamp(&sprite, at);
}

fn slab(painter: &mut Painter, tile: Tile, around: Around, stuff: &Stuff) {
    let (center, detail) = (middle(tile), painter.detail());
    let (own, color) = (square(center, TILE / 2.0), stuff.top[usize::from((tile.x ^ tile.y) & 1)]);
    let top = |at: Pos2| around.distance(at - center);
    let under = |at: Pos2| top(at).min(top(at - vec2(0.0, THICKNESS)));
    let wash = Wash::of(color).flat().lined(PENCIL, 1.6).wobbling(1.2);
    let cover = painter.coverage();
    let paving = |at: Pos2| {
        let pooled = 0.3 * smooth_step(-7.0, 0.0, top(at)) + 0.09 * grain(at, detail);
        let inset = (at - center).abs().max_elem() - TILE / 2.0;
        let joint = cover(-inset - 0.55) * smooth_step(0.2, 0.5, noise(at.x / 3.0, at.y / 3.0));
        color.mix(stuff.marks.1, pooled + 0.6 * joint)
    };
    let edge = |at: Pos2| {
        let lip = smooth_step(5.0, 1.0, top(at));
        stuff
            .edge
            .mix(PENCIL, 0.3 * hatching(at, detail) + 0.18 * lip)
            .mix(PAPER, 0.1 * grain(at, detail))
    };
    painter.shade(own, |at| {
        // The pixels along a border are in both tiles' sprites, and the tile that has most of each paints it.
        let inside = at + Vec2::splat(0.013 / detail);
        if !own.contains(inside) {
            return Rgba::CLEAR;
        }
        let above = wash.at(at, detail, top, paving);
        if top(at) < -2.0 { above } else { above.over(wash.at(at, detail, under, edge)) }
    });

    let mut scatter = Scatter(u32::from(tile.x) * 977 + u32::from(tile.y) * 61);
    for corner in [vec2(-16.0, -17.0), vec2(16.0, -15.0), vec2(-15.0, 11.0), vec2(16.0, 12.0)] {
        let at = center + corner + scatter.direction() * 3.0;
        if scatter.between(0.0, 1.0) < 0.36 {
            trace(
                painter,
                &Outline::svg(stuff.marks.0).placed(at, 1.0, 0.0),
                1.0,
                stuff.marks.1.faded(0.8),
            );
        }
    }
}

/// The part of a tile that is walked on, about its middle.
pub(crate) const TREAD: Rect = Rect { min: pos2(-SIDE, -BACK), max: pos2(SIDE, FRONT) };
