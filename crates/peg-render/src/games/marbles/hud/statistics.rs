//! What Relaxed shows in the place of ranks. All of it is worked out from the game's state, so it is
//! right after a seek.

use emath::{Rect, vec2};
use peg_core::Game;

use super::Hud;
use crate::cabinet::panel::{below_figure, number};
use crate::motion::Pulse;
use crate::{Painter, Rgba, Text};

impl Hud<'_> {
    pub(super) fn statistics(&self, painter: &mut Painter) {
        let (game, panel, thrown) = (self.game, self.layout.progress, self.game.rail().thrown());
        number(painter, panel, &thrown.to_string(), [Rgba::WHITE; 2], Pulse(0.0));
        let Some(area) = below_figure(panel) else { return };

        let all = game.level().marbles.len() + thrown as usize;
        let removed = all - game.marbles().len();
        let rate = |amount: f64, per: f64| if per > 0.0 { amount / per } else { 0.0 };
        // Whole seconds, so that the figure changes slowly enough to read.
        let minutes = game.tick().seconds().0.ceil() / 60.0;
        let rows = [
            ("Level cleared", format!("{}%", 100 * removed / all.max(1))),
            ("Marbles removed", removed.to_string()),
            ("Points a throw", format!("{:.1}", rate(game.score().0 as f64, thrown.into()))),
            ("Throws a minute", format!("{:.0}", rate(thrown.into(), minutes))),
        ];
        let size = vec2(area.width(), area.height() / rows.len() as f32);
        for ((label, value), row) in rows.iter().zip(0u8..) {
            let well = Rect::from_min_size(area.min + vec2(0.0, size.y * f32::from(row)), size)
                .shrink2(vec2(0.0, 3.0));
            self.palette.draw_well(painter, well, 10.0);
            let (at, room) = (well.center(), well.width() - 8.0);
            painter.text(
                at - vec2(0.0, 16.0),
                Text::new(label, 13.0).color(self.palette.quiet).within(room),
            );
            painter.figures(at + vec2(0.0, 11.0), Text::new(value, 26.0).within(room));
        }
    }
}
