//! The two players' panels. That of the one whose turn it is, or who has won, is lit.

use emath::{Pos2, Rect, vec2};
use peg_core::pegs::{Duel, Seat};
use peg_core::{Game, Outcome};

use super::Hud;
use crate::cabinet::panel::{caption_in, number, points};
use crate::motion::Pulse;
use crate::pegs::seat_color;
use crate::theme::{CORNER, INK};
use crate::{Painter, Rgba, Text};

impl Hud<'_> {
    pub(super) fn duellists(&self, painter: &mut Painter, duel: &Duel) {
        let (readings, is_over) = (&self.effects.readings, self.game.outcome() != Outcome::Playing);
        for (seat, panel) in Seat::ALL.into_iter().zip(self.layout.seats) {
            let (lit, tag) = match seat {
                _ if is_over => (f32::from(duel.winner() == Some(seat)), "WINNER"),
                Seat::First => (1.0 - readings.turn.0, "YOUR SHOT"),
                Seat::Second => (readings.turn.0, "YOUR SHOT"),
            };
            let (color, is_wide) = (seat_color(seat), panel.width() > panel.height());
            // A wide panel has its balls beside its number.
            let head =
                if is_wide { panel.with_max_x(panel.left() + 0.6 * panel.width()) } else { panel };
            let mut dimmed = painter.faded(0.65 + 0.35 * lit);
            caption_in(&mut dimmed, head, &format!("PLAYER {}", seat.number()), color);
            let total = points(readings.totals[seat as usize]);
            number(&mut dimmed, head, &total, [Rgba::WHITE, color], Pulse(0.0));

            let outline = painter.sprite((color, tag), panel.expand(12.0), |painter| {
                painter.frame(panel.expand(3.0), CORNER + 3.0, 8.0, color.as_light() * 0.25);
                painter.frame(panel, CORNER, 3.0, color);
                let label = Rect::from_center_size(
                    panel.center_bottom() - vec2(0.0, 1.0),
                    vec2(96.0, 17.0),
                );
                painter.rect(label, 8.5, color);
                painter.text(label.center(), Text::new(tag, 12.5).color(INK).spaced());
            });
            painter.faded(lit).stamp(&outline, Pos2::ZERO);
        }
    }
}
