//! The panels around the board.

mod duel;
mod gauge;
mod meter;
mod rack;

use std::f32::consts::TAU;

use emath::{Rect, Vec2, vec2};
use peg_core::pegs::{Color, Pegs};
use peg_core::{Game, Score, Seconds, Tick};

use super::PegsView;
use super::art;
use super::effects::{Beat, Effects};
use super::layout::Layout;
use crate::cabinet::panel::{below_figure, figure, number, points};
use crate::cabinet::{Palette, World};
use crate::motion::Pulse;
use crate::theme::{self, ALARM, GILT, MINT};
use crate::{Painter, Rgba, Text};

/// The clock turns red with this much left, and the count of balls with so many.
const HURRY: Tick = Seconds(30.0).ticks();
const FEW_BALLS: u32 = 2;

/// The panels of one frame.
pub(super) struct Hud<'a> {
    view: &'a PegsView,
    effects: &'a Effects,
    game: &'a Pegs,
    layout: &'a Layout,
    palette: &'static Palette,
}

impl<'a> Hud<'a> {
    pub(super) fn new(view: &'a PegsView, game: &'a Pegs, layout: &'a Layout) -> Self {
        Self {
            view,
            effects: &view.effects,
            game,
            layout,
            palette: game.level().backdrop.palette(),
        }
    }

    /// Draws all that never changes. It depends on the palette, and on whether the game is a duel.
    pub(super) fn draw_panels(&self, painter: &mut Painter) {
        let layout = self.layout;
        let mut panels = vec![
            (layout.orange, "ORANGE"),
            (layout.pegs, "PEGS"),
            (layout.multiplier, "MULTIPLIER"),
        ];
        if self.game.duel().is_some() {
            panels.extend(layout.seats.map(|seat| (seat, "")));
        } else {
            panels.extend([
                (layout.score, "SCORE"),
                (layout.bonus, "BONUS"),
                (layout.time, "TIME"),
                (layout.balls, "BALLS"),
            ]);
        }
        for (panel, caption) in panels {
            self.palette.draw_panel(painter, panel, caption);
        }
        self.empty_meter(painter);
        self.racks().for_each(|rack| rack.draw_tube(painter, self.palette));
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let (game, layout, pulses) = (self.game, self.layout, &self.effects.pulses);
        match game.duel() {
            Some(duel) => self.duellists(painter, duel),
            None => self.lone_player(painter),
        }
        count(painter, layout.orange, &[Color::Orange], game.orange_left(), pulses[Beat::Orange]);
        count(
            painter,
            layout.pegs,
            &[Color::Blue, Color::Orange, Color::Green],
            game.pegs_left(),
            Pulse(0.0),
        );
        number(
            painter,
            layout.multiplier,
            &format!("×{}", game.multiplier()),
            GILT,
            pulses[Beat::Multiplier],
        );
        self.meter(painter);
        if game.level().is_tall() {
            self.depth_gauge(painter);
        }
        self.headings(painter);
        self.racked_balls(painter);
    }

    fn lone_player(&self, painter: &mut Painter) {
        let (game, layout, readings, still) =
            (self.game, self.layout, &self.effects.readings, Pulse(0.0));
        let warning_if = |is_low: bool| [if is_low { ALARM } else { Rgba::WHITE }; 2];
        number(painter, layout.score, &points(readings.score), GILT, still);
        let mint = [MINT.mix(Rgba::WHITE, 0.7), MINT];
        number(
            painter,
            layout.bonus,
            &points(readings.bonus),
            mint,
            self.effects.pulses[Beat::Bonus],
        );
        if let Some(left) = game.time_left() {
            let is_late = left <= HURRY && !game.is_finale();
            number(painter, layout.time, &theme::clock(left), warning_if(is_late), still);
        }
        let balls = game.balls_left();
        number(painter, layout.balls, &balls.to_string(), warning_if(balls <= FEW_BALLS), still);
    }

    /// The level's name and the points of the shot in play, in the corners beside the cannon.
    fn headings(&self, painter: &mut Painter) {
        let (game, board) = (self.game, self.layout.board);
        let name =
            Text::new(&game.level().name, 20.0).color(Rgba::hex(0xf4f0ff)).left().within(280.0);
        let closeness = self.view.suspense.close_up(1.0).map_or(0.0, |it| it.closeness);
        painter
            .faded(0.9 - self.view.camera.top() as f32 / 60.0 - closeness)
            .text(board.left_top() + vec2(22.0, 28.0), name);
        if game.shot_points() > Score(0) {
            let points = format!("{} × {}", theme::grouped(game.shot_points()), game.multiplier());
            let points = Text::new(&points, 24.0).gradient(GILT).right();
            painter.figures(board.right_top() + vec2(-22.0, 28.0), points);
        }
    }
}

/// A peg or a cluster of them, which jumps with `pulse`, and how many are left, side by side.
fn count(painter: &mut Painter, panel: Rect, colors: &[Color], left: u32, pulse: Pulse) {
    let left = left.to_string();
    let text = Text::new(&left, 30.0).left().within(panel.width() - 46.0);
    let start = figure(panel) - vec2(painter.text_width(text) / 2.0 - 15.0, 0.0);
    let (radius, spread) = if colors.len() == 1 { (11.5, 0.0) } else { (7.0, 7.5) };
    for (&color, turn) in colors.iter().zip(0u8..) {
        let icon = art::peg_icon(painter, color, radius);
        let aside = Vec2::angled(TAU * (f32::from(turn) / colors.len() as f32 - 0.25)) * spread;
        painter.stamp_scaled(&icon, start - vec2(19.0, 0.0) + aside, 1.0 + 0.5 * pulse.sharp());
    }
    painter.figures(start, text);
}
