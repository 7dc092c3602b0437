//! The map, and all that the editor draws over it.

use egui::{Rect, Sense, Vec2, vec2};
use peg_core::unicorns::{Arrow, Facing, Forecast, Input, Leg, Level, Options, Tile, Unicorns};
use peg_core::{Discard, Game, Seed};
use peg_render::theme::{ALARM, GOLD, INK};
use peg_render::unicorns::{Grid, draw_arrows, draw_draft, draw_icon};
use peg_render::{Painter, Rgba, Text};

use super::Designer;
use super::edits::Edit;
use super::tools::Tool;
use crate::ui::{Icon, Ui};

/// How plainly the thing that a click would place is shown.
const GHOST: f32 = 0.6;

const HERD_ROUTE: Rgba = Rgba::hex(0xe8359b);
const CLOUD_ROUTE: Rgba = Rgba::hex(0x35508f);

/// Where everybody walks while some arrows stand.
pub(super) struct Routes {
    arrows: Vec<Arrow>,
    forecast: Forecast,
}

impl Routes {
    fn of(level: &Level, arrows: Vec<Arrow>) -> Self {
        let inputs: Vec<_> = arrows.iter().copied().map(Input::Place).collect();
        let game = Unicorns::new(level, &Options::default(), Seed(0));
        let forecast = game.map(|game| game.planned(&inputs, &mut Discard).forecast());
        Self { arrows, forecast: forecast.unwrap_or_default() }
    }

    /// Each keeps to its own side of a path, so that both ways along one can be seen.
    fn draw(&self, stage: &mut Painter, grid: &Grid) {
        let Forecast { herd, clouds, .. } = &self.forecast;
        for (legs, color, lane) in [(clouds, CLOUD_ROUTE, 0.22), (herd, HERD_ROUTE, 0.09)] {
            for &Leg { from, facing, .. } in legs {
                let step = direction(facing) * grid.side;
                let start = grid.center(from) + lane * step.rot90();
                let ends = [start + 0.15 * step, start + 0.8 * step];
                stage.dart(ends, 0.14 * grid.side, Rgba::WHITE);
                stage.dart(ends, 0.09 * grid.side, color);
            }
        }
    }
}

pub(super) fn direction(facing: Facing) -> Vec2 {
    let (x, y) = facing.offset();
    vec2(x.into(), y.into())
}

impl Designer {
    pub(super) fn draw_canvas(&mut self, stage: &mut Painter, ui: &Ui, area: Rect, grid: &Grid) {
        ui.area(stage, grid.bounds(), "Map", Sense::hover());
        draw_draft(stage, area, self.level(), grid, &self.checks.marked);
        self.draw_win(stage, ui, grid);
        if let Some(tile) = self.spotlight {
            for (width, color) in [(6.0, INK), (3.0, GOLD)] {
                stage.ring(grid.center(tile), 0.8 * grid.side, width, color);
            }
        }
        if let Some(tile) = self.hovered(stage, ui, grid) {
            self.draw_ghost(stage, grid, tile);
        }
    }

    pub(super) fn hovered(&self, stage: &Painter, ui: &Ui, grid: &Grid) -> Option<Tile> {
        grid.tile_at(ui.pointer(stage).filter(|_| ui.is_enabled && !self.is_sliding)?)
    }

    /// The arrows that win, and the routes. An arrow that comes late says when.
    fn draw_win(&mut self, stage: &mut Painter, ui: &Ui, grid: &Grid) {
        let is_shown = self.shows_arrows && !self.history.has_draft();
        let timed = if is_shown { self.search.arrows() } else { Vec::new() };
        let on_tile = |tile| timed.iter().filter(move |(_, arrow)| arrow.tile == tile);
        let mut firsts: Vec<Arrow> = Vec::new();
        for &(_, arrow) in &timed {
            if firsts.iter().all(|first| first.tile != arrow.tile) {
                firsts.push(arrow);
            }
        }
        if self.shows_routes {
            self.routes.take_if(|routes| routes.arrows != firsts);
            let level = self.history.current();
            self.routes.get_or_insert_with(|| Routes::of(level, firsts.clone())).draw(stage, grid);
        }
        draw_arrows(stage, grid, &firsts);
        for Arrow { tile, facing } in firsts {
            let name = format!("Arrow {} at {tile}", facing.name());
            ui.area(stage, grid.square(tile), &name, Sense::hover());
            let late = on_tile(tile).filter(|(time, _)| time.0 >= 0.5);
            for ((time, arrow), row) in late.zip(0..2u8) {
                let at = grid.square(tile).center_bottom() + vec2(0.0, 17.0 * f32::from(row));
                let pill = Rect::from_center_size(at, vec2(46.0, 16.0));
                stage.rect(pill, 8.0, INK.faded(0.85));
                chevron(arrow.facing).draw(stage, at - vec2(14.0, 0.0), 5.0, GOLD);
                let words = format!("{:.0} s", time.0);
                stage.text(at + vec2(6.0, 0.0), Text::new(&words, 12.0).within(28.0));
            }
        }
    }

    /// What a click on the tile would do: it is framed in red if that would be refused.
    fn draw_ghost(&self, stage: &mut Painter, grid: &Grid, tile: Tile) {
        let (mut after, tool) = (self.level().clone(), self.tool);
        let (edit, square) = (tool.edit(&after, tile), grid.square(tile));
        let is_allowed = self.gesture.is_some() || edit.apply(&mut after).is_ok();
        let is_rubbing = self.gesture.as_ref().map_or(tool, |it| it.tool) == Tool::Destroy;
        let color = if is_allowed && !is_rubbing { Rgba::WHITE } else { ALARM };
        stage.frame(square.expand(1.5), 0.16 * grid.side + 1.5, 5.0, INK.faded(0.5));
        stage.frame(square, 0.16 * grid.side, 2.2, color);
        if after == *self.level() {
            return;
        }
        draw_icon(&mut stage.faded(GHOST), tool.icon(), square.center(), 0.4 * grid.side);
        if let Edit::Start(_, facing) | Edit::Cloud(_, facing) = edit {
            let (at, radius) = (square.center() + 0.5 * grid.side * direction(facing), 9.0);
            stage.disc(at, radius, INK.faded(0.85));
            chevron(facing).draw(stage, at, 0.6 * radius, GOLD);
        }
    }
}

fn chevron(facing: Facing) -> Icon {
    match facing {
        Facing::Right => Icon::Right,
        Facing::Down => Icon::Down,
        Facing::Left => Icon::Left,
        Facing::Up => Icon::Up,
    }
}
