//! What play, the editor and thumbnails draw alike. Its painters are in the units of the art.

use emath::{Pos2, TSTransform, Vec2, vec2};
use peg_core::unicorns::{Decoration, Ground, Level, Map, Tile};

use super::art::{ends, motifs, things, walkway};
use super::layout::middle;
use crate::Painter;
use crate::scatter::{lattice, smooth_step};

/// The top of a walkway is a little above the middle of its tile, and so is what lies on it.
pub(super) const SURFACE: Vec2 = vec2(0.0, -3.5);

/// A decoration on a path is shrunk to this share of its size, and moved to this corner.
const TUCKED: (f32, Vec2) = (0.42, vec2(22.0, -24.0));

/// Seconds from one spin of a coin to the next, and the share of them that the spin takes.
const SPIN_EVERY: f32 = 2.6;
const SPINNING: f32 = 0.25;

/// Draws all that never moves: decorations, walkways and the tent.
pub(super) fn draw_fixed(painter: &mut Painter, level: &Level) {
    let decorations = level.decorations.iter().filter(|it| level.map.contains(it.tile));
    let (in_the_sky, on_paths): (Vec<&Decoration>, _) =
        decorations.partition(|it| level.map.get(it.tile) == Ground::Sky);
    for decoration in in_the_sky {
        let sprite = motifs::motif(painter, decoration.motif);
        painter.stamp(&sprite, middle(decoration.tile));
    }
    walkway::draw(painter, &level.map, level.backdrop);
    for decoration in on_paths {
        let corner = (middle(decoration.tile) + TUCKED.1).to_vec2();
        let painter = &mut painter.transformed(TSTransform::new(corner, TUCKED.0));
        let sprite = motifs::motif(painter, decoration.motif);
        painter.stamp(&sprite, Pos2::ZERO);
    }
    for tile in level.map.find(Ground::Start) {
        let tent = ends::start(painter, level.facing);
        painter.stamp(&tent, middle(tile));
    }
}

/// Draws the coins and the items as they are after so many seconds, or else at rest.
pub(super) fn draw_pickups(painter: &mut Painter, map: &Map, clock: Option<f32>) {
    for (tile, ground) in map.tiles() {
        let own_clock = || {
            clock.map_or(0.0, |clock| clock + SPIN_EVERY * lattice(tile.x.into(), tile.y.into()))
        };
        let (sprite, hovers) = match ground {
            Ground::Coin => {
                let half_turns = smooth_step(0.0, SPINNING, (own_clock() / SPIN_EVERY).fract());
                (things::coin(painter, half_turns), true)
            }
            Ground::Item(item) => (things::item(painter, item, 1.5 * own_clock()), false),
            _ => continue,
        };
        let mut at = middle(tile) + SURFACE;
        if hovers {
            let shadow = things::shadow(painter);
            painter.stamp(&shadow, at + vec2(0.0, 16.0));
            at.y -= 3.0 + 1.8 * (3.0 * own_clock()).sin();
        }
        painter.stamp(&sprite, at);
    }
}

/// Draws the castle this share of the way to being open. Its padlock wants so many `coins`, and
/// is this much larger than usual.
pub(super) fn draw_goal(painter: &mut Painter, tile: Tile, open: f32, coins: u32, swell: f32) {
    let at = middle(tile);
    for (is_open, opacity) in [(false, (1.0 - open).ceil()), (true, open)] {
        if opacity > 0.0 {
            let castle = ends::goal(painter, is_open);
            painter.faded(opacity).stamp(&castle, at);
        }
    }
    if open < 1.0 {
        let padlock = ends::padlock(painter, Some(coins).filter(|&coins| coins > 0));
        let fallen = at + ends::LOCK + vec2(14.0 * open, open * (90.0 * open - 60.0));
        painter.faded(3.0 * (1.0 - open)).stamp_scaled(&padlock, fallen, 1.0 + swell);
    }
}
