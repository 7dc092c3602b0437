//! A level as it starts, for the editor and for thumbnails. It may break any rule.

use emath::{Pos2, Rect, Vec2, pos2};
use peg_core::unicorns::{Arrow, Forecast, Ground, Level, Tile};

use super::art::things;
use super::board::draw_forecast;
use super::creatures::{Figure, Kind, Motion};
use super::layout::{Grid, TILE, middle};
use super::scene::{self, SURFACE};
use crate::Painter;
use crate::scenery::unicorns::Sky;
use crate::sketch::{PAPER, PENCIL};

/// A thumbnail is at least this many tiles tall.
const LEAST_ROWS: f32 = 3.2;

/// Fills `area` with a level as it starts, which may break any rule: its sky, faint lines between
/// its tiles, all that is on them, and a cross on each tile that is `marked`. What is slow is baked
/// tile by tile, so it may be called in every frame of an edit.
pub fn draw_draft(painter: &mut Painter, area: Rect, level: &Level, grid: &Grid, marked: &[Tile]) {
    let painter = &mut painter.clipped(area);
    draw_sky(painter, area, level);
    draw_ruling(painter, grid);
    let painter = &mut painter.transformed(grid.transform());
    draw_level(painter, level);
    for cloud in &level.clouds {
        let (chevron, way) =
            (things::chevron(painter, cloud.facing), Vec2::angled(things::radians(cloud.facing)));
        painter.stamp(&chevron, middle(cloud.tile) + way * 0.42 * TILE);
    }
    for &tile in marked {
        let cross = things::cross(painter);
        // What the cross is on still shows.
        let size = if level.map.get(tile) == Ground::Path { 0.45 } else { 0.75 };
        painter.stamp_scaled(&cross, middle(tile) + SURFACE, size);
    }
}

/// Draws the paths that lie ahead on a grid, as a pause shows them.
pub fn draw_routes(painter: &mut Painter, grid: &Grid, forecast: &Forecast) {
    draw_forecast(&mut painter.transformed(grid.transform()), forecast, 0.0);
}

/// Draws arrows on a grid, as they stand in play.
pub fn draw_arrows(painter: &mut Painter, grid: &Grid, arrows: &[Arrow]) {
    let painter = &mut painter.transformed(grid.transform());
    for arrow in arrows {
        let sprite = things::arrow(painter, arrow.facing);
        painter.stamp(&sprite, middle(arrow.tile) + SURFACE);
    }
}

pub(super) fn draw_thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
    let painter = &mut painter.clipped(rect);
    draw_sky(painter, rect, level);
    let grid = Grid::fit(&level.map, rect.shrink(0.04 * rect.height()), rect.height() / LEAST_ROWS);
    let painter = &mut painter.transformed(grid.transform());
    draw_level(painter, level);
    if let Some(start) = level.map.find(Ground::Start).next() {
        let way = level.map.way_out(start, level.facing).unwrap_or(level.facing);
        let leader = Figure::new(Kind::Unicorn(0), way, Motion::Trot, 0.15).sprite(painter);
        painter.stamp(&leader, middle(level.map.path_toward(start, way).unwrap_or(start)));
    }
}

fn draw_sky(painter: &mut Painter, area: Rect, level: &Level) {
    let bounds = Rect::from_min_size(Pos2::ZERO, area.size());
    let sky = painter.sprite(Sky::of(level), bounds, |painter| Sky::of(level).paint(painter));
    painter.stamp(&sky, area.min);
}

/// Squared paper, in a light line and a dark one so that it shows on any sky.
fn draw_ruling(painter: &mut Painter, grid: &Grid) {
    let (bounds, pixel) = (grid.bounds(), painter.detail().recip());
    painter.rect(bounds, 0.0, PAPER.faded(0.1));
    for (shift, color) in [(0.0, PENCIL.faded(0.16)), (pixel, PAPER.faded(0.25))] {
        let step = |index: u8| grid.side * f32::from(index) + shift;
        for x in (0..=grid.columns).map(|column| bounds.left() + step(column)) {
            painter.line([pos2(x, bounds.top()), pos2(x, bounds.bottom())], pixel, color);
        }
        for y in (0..=grid.rows).map(|row| bounds.top() + step(row)) {
            painter.line([pos2(bounds.left(), y), pos2(bounds.right(), y)], pixel, color);
        }
    }
}

fn draw_level(painter: &mut Painter, level: &Level) {
    scene::draw_fixed(painter, level);
    let coins = level.map.find(Ground::Coin).count() as u32;
    for tile in level.map.find(Ground::Goal) {
        scene::draw_goal(painter, tile, f32::from(coins == 0), coins, 0.0);
    }
    scene::draw_pickups(painter, &level.map, None);
    for cloud in &level.clouds {
        let sprite = Figure::new(Kind::Cloud, cloud.facing, Motion::Idle, 0.0).sprite(painter);
        painter.stamp(&sprite, middle(cloud.tile));
    }
}
