//! The panels around the box.

mod ladder;
mod statistics;

use emath::{Rect, easing, pos2, vec2};
use peg_core::marbles::{Kind, Marbles, Mode, Rail, Rank};
use peg_core::{Game, Seconds, Tick};

use super::MarblesView;
use super::art::glass::{self, marble_icon};
use super::effects::{Beat, Effects};
use super::layout::Layout;
use crate::cabinet::panel::{below_figure, figure, number, points};
use crate::cabinet::{Palette, World};
use crate::gloss::Gloss;
use crate::motion::Pulse;
use crate::paint::square;
use crate::theme::{self, ALARM, GILT, GOLD};
use crate::{Painter, Rgba, Text};

/// In Time, the clock turns red this long before the level is lost.
const HURRY: Tick = Seconds(15.0).ticks();

/// The most height that a colour's row takes.
const ROW: f32 = 54.0;

/// The panels of one frame.
pub(super) struct Hud<'a> {
    view: &'a MarblesView,
    effects: &'a Effects,
    game: &'a Marbles,
    layout: &'a Layout,
    palette: &'static Palette,
}

impl<'a> Hud<'a> {
    pub(super) fn new(view: &'a MarblesView, game: &'a Marbles, layout: &'a Layout) -> Self {
        let palette = game.level().backdrop.palette();
        Self { view, effects: &view.effects, game, layout, palette }
    }

    /// Draws all that never changes. It depends on the palette and the mode.
    pub(super) fn draw_panels(&self, painter: &mut Painter) {
        let layout = self.layout;
        let (mode, progress) = match self.game.mode() {
            Mode::Normal => ("NORMAL", "RANK"),
            Mode::Time => ("TIME MODE", "RANK"),
            _ => ("RELAXED", "THROWN"),
        };
        let is_ladder_low =
            self.game.mode() != Mode::Relaxed && below_figure(layout.progress).is_none();
        for (panel, caption) in [
            (layout.title, mode),
            (layout.score, "SCORE"),
            (layout.time, "TIME"),
            (layout.left, "MARBLES"),
            (layout.next, "NEXT"),
            (layout.progress, if is_ladder_low { "" } else { progress }),
        ] {
            self.palette.draw_panel(painter, panel, caption);
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let (game, layout, pulses) = (self.game, self.layout, &self.effects.pulses);
        let colors =
            if self.effects.readings.score.0 <= -0.5 { [Rgba::WHITE, ALARM] } else { GILT };
        number(
            painter,
            layout.score,
            &points(self.effects.readings.score),
            colors,
            pulses[Beat::Score],
        );
        let left = game.level().times.allowed_for(Rank::Amateur).since(game.tick());
        let color = if game.mode() == Mode::Time && left <= HURRY { ALARM } else { Rgba::WHITE };
        number(painter, layout.time, &theme::stopwatch(game.tick()), [color; 2], Pulse(0.0));
        self.name(painter);
        self.marbles_left(painter);
        self.next(painter);
        match game.mode() {
            Mode::Relaxed => self.statistics(painter),
            _ => self.ladder(painter),
        }
    }

    /// The level's name, on two lines if it needs them.
    fn name(&self, painter: &mut Painter) {
        const SIZE: f32 = 18.0;
        let (panel, name) = (self.layout.title, &self.game.level().name);
        let (room, middle) = (panel.width() - 16.0, panel.center() + vec2(0.0, 10.0));
        let first = painter.wrap(name, SIZE, room).first().copied().unwrap_or_default();
        let rest = name.split_once(first).map_or("", |(_, rest)| rest.trim());
        let lines =
            if rest.is_empty() { &[(first, 0.0)][..] } else { &[(first, -9.5), (rest, 9.5)] };
        for &(line, y) in lines {
            painter.text(middle + vec2(0.0, y), Text::new(line, SIZE).within(room));
        }
    }

    /// How many there are in all, and a row for each colour; or, in a low panel, which colours are left.
    fn marbles_left(&self, painter: &mut Painter) {
        let (panel, colors) = (self.layout.left, &self.view.colors);
        let (total, pulse) =
            (self.game.marbles().len().to_string(), self.effects.pulses[Beat::Left]);
        let area = below_figure(panel);
        let beside = if area.is_some() { panel } else { panel.with_max_x(panel.center().x + 6.0) };
        number(painter, beside, &total, [Rgba::WHITE; 2], pulse);

        let most = colors.iter().map(|&(_, count)| count).max().unwrap_or(1) as f32;
        for (&(color, _), index) in colors.iter().zip(0u8..) {
            let left = self.effects.readings.left[color as usize].0 as f32;
            let (painter, kind) = (&mut painter.faded(0.3 + left), Kind::new(color, false));
            let Some(area) = area else {
                let cell = vec2((index % 3).into(), (index / 3).into()) * 18.0;
                let icon = marble_icon(painter, kind, 8.0);
                painter.stamp(&icon, figure(panel) + vec2(11.0, -8.0) + cell);
                continue;
            };
            let y = area.top()
                + (area.height() / colors.len() as f32).min(ROW) * (f32::from(index) + 0.5);
            let icon = marble_icon(painter, kind, 14.0);
            painter.stamp(&icon, pos2(area.left() + 15.0, y));
            let bar =
                Rect::from_x_y_ranges(area.left() + 37.0..=area.right() - 2.0, y + 5.0..=y + 13.0);
            self.palette.draw_well(painter, bar, 4.0);
            let (Gloss([light, plain, _]), inside) = (glass::tint(color), bar.shrink(1.0));
            let filled = inside.with_max_x(inside.left() + inside.width() * (left / most).min(1.0));
            if left > 0.0 {
                painter.gradient_rect(filled, 3.0, [light, plain]);
            }
            painter.figures(
                pos2(bar.left() + 1.0, y - 6.0),
                Text::new(&format!("{left:.0}"), 17.0).left(),
            );
        }
    }

    /// The marble after the held one and, if there is room, how far off the next bomb is.
    fn next(&self, painter: &mut Painter) {
        let (panel, rail) = (self.layout.next, self.game.rail());
        let is_tall = below_figure(panel).is_some();
        let (y, radius) = if is_tall { (62.0, 24.0) } else { (49.0, 15.0) };
        let at = panel.center_top() + vec2(0.0, y);
        let hollow = radius + 5.0;
        self.palette.draw_tube(painter, square(at, hollow), hollow);
        let loaded = 1.0 - rail.reload().0 as f32 / Rail::RELOAD.0 as f32;
        let swell = 1.0 + 0.3 * self.effects.pulses[Beat::NextRecolored].wobble(1.5);
        let icon = marble_icon(painter, rail.next(), radius);
        let size = easing::back_out(loaded) * swell * (1.0 - self.effects.readings.over.0);
        painter.stamp_scaled(&icon, at, size);
        if is_tall {
            let (words, color) = match Rail::BOMB_EVERY - 1 - rail.thrown() % Rail::BOMB_EVERY {
                0 => ("Bomb in hand!".into(), GOLD),
                throws => (format!("Bomb in {throws}"), self.palette.quiet),
            };
            painter.text(
                panel.center_bottom() - vec2(0.0, 18.0),
                Text::new(&words, 14.0).color(color.faded(1.0 - self.effects.readings.over.0)),
            );
        }
    }
}
