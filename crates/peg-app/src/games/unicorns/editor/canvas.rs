//! The map, and all that the editor draws over it.

use egui::{Rect, Sense, Vec2, vec2};
use peg_core::unicorns::{Arrow, Facing, Forecast, Input, Level, Options, Tile, Unicorns};
use peg_core::{Discard, Game, Seed};
use peg_render::theme::{ALARM, GOLD, INK};
use peg_render::unicorns::{Grid, draw_arrows, draw_draft, draw_icon, draw_routes};
use peg_render::{Painter, Rgba, Text};

use super::Designer;
use super::edits::Edit;
use super::search::Move;
use super::tools::Tool;
use crate::ui::{Icon, Ui};

/// How plainly the thing that a click would place is shown.
const GHOST: f32 = 0.6;

/// A tile lists only this many of its later moves, lest they hide the map.
const MOST_TIMES: u8 = 3;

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
}

pub(super) fn direction(facing: Facing) -> Vec2 {
    let (x, y) = facing.offset();
    vec2(x.into(), y.into())
}

impl Designer {
    pub(super) fn draw_canvas(&mut self, stage: &mut Painter, ui: &Ui, area: Rect, grid: &Grid) {
        ui.area(stage, grid.bounds(), "Map", Sense::hover());
        draw_draft(stage, area, self.level(), grid, &self.checks.marked);
        let edge = grid.bounds().expand(2.0);
        stage.frame(edge.expand(1.0), 4.0, 1.0, Rgba::WHITE.faded(0.45));
        stage.frame(edge, 3.0, 1.4, INK.faded(0.45));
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

    /// The arrows that win, and the routes that those standing at the start give. An arrow that
    /// comes later is faint, and each later move says when it is made.
    fn draw_win(&mut self, stage: &mut Painter, ui: &Ui, grid: &Grid) {
        let is_shown = self.shows_arrows && !self.history.has_draft();
        let moves = if is_shown { self.search.moves() } else { Vec::new() };
        let (late, early): (Vec<Move>, _) = moves.iter().partition(|it| it.is_late());
        let mut standing: Vec<Arrow> = Vec::new();
        for early in early {
            standing.retain(|arrow| arrow.tile != early.tile);
            standing.extend(early.arrow());
        }
        if self.shows_routes {
            self.routes.take_if(|routes| routes.arrows != standing);
            let level = self.history.current();
            let routes = self.routes.get_or_insert_with(|| Routes::of(level, standing.clone()));
            draw_routes(stage, grid, &routes.forecast);
        }
        draw_arrows(stage, grid, &standing);
        for arrow in late.iter().filter_map(|it| it.arrow()) {
            if standing.iter().all(|other| other.tile != arrow.tile) {
                draw_arrows(&mut stage.faded(GHOST), grid, &[arrow]);
                standing.push(arrow);
            }
        }
        for Arrow { tile, facing } in standing {
            let name = format!("Arrow {} at {tile}", facing.name());
            ui.area(stage, grid.square(tile), &name, Sense::hover());
            for (change, row) in late.iter().filter(|it| it.tile == tile).zip(0..MOST_TIMES) {
                let at = grid.square(tile).center_bottom() + vec2(0.0, 17.0 * f32::from(row));
                stage.rect(Rect::from_center_size(at, vec2(54.0, 16.0)), 8.0, INK.faded(0.85));
                let icon = change.arrow().map_or(Icon::Cancel, |arrow| chevron(arrow.facing));
                icon.draw(stage, at - vec2(18.0, 0.0), 5.5, GOLD);
                let words = format!("{:.1} s", change.tick.seconds().0);
                stage.text(at + vec2(6.0, 0.0), Text::new(&words, 12.0).within(36.0));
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
