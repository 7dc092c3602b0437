//! The goal, the pegs and the controls, on one page.

use egui::{Rect, pos2, vec2};
use peg_core::pegs::{Backdrop, Pegs};
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Text};

use super::{Navigation, Screen, header, menu_stage};
use crate::games::{Control, Playable, pegs};
use crate::ui::Ui;

const CONTROL_HEIGHT: f32 = 31.0;

pub(super) struct Help;

impl Screen for Help {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let stage = &mut menu_stage(painter, Backdrop::Aurora, (), |stage| {
            let pegs = Rect::from_min_max(pos2(40.0, 100.0), pos2(586.0, 612.0));
            let playing = Rect::from_min_max(pos2(602.0, 100.0), pos2(1096.0, 612.0));
            theme::panel(stage, pegs);
            theme::panel(stage, playing);
            pegs::legend(stage, pegs.shrink2(vec2(26.0, 18.0)));

            let inside = playing.shrink(26.0);
            let mut y = inside.top() + 8.0;
            for paragraph in pegs::GOAL {
                for line in stage.wrap(paragraph, 19.0, inside.width()) {
                    stage.text(pos2(inside.left(), y), Text::new(line, 19.0).left());
                    y += 25.0;
                }
                y += 11.0;
            }
            controls(
                stage,
                inside.with_min_y(inside.bottom() - controls_height(Pegs::CONTROLS)),
                Pegs::CONTROLS,
            );
        });
        header(stage, ui, "How to play")
    }
}

pub(super) fn controls_height(controls: &[Control]) -> f32 {
    controls.len() as f32 * CONTROL_HEIGHT + 16.0
}

/// Lists controls in a hollow.
pub(super) fn controls(painter: &mut Painter, rect: Rect, controls: &[Control]) {
    theme::well(painter, rect, 12.0);
    for (control, index) in controls.iter().zip(0u8..) {
        let at = rect.min + vec2(18.0, 8.0 + (f32::from(index) + 0.5) * CONTROL_HEIGHT);
        painter.text(at, Text::new(control.action, 18.0).color(GOLD).left());
        let how = Text::new(control.how, 17.0).color(MIST).left().within(rect.width() - 156.0);
        painter.text(at + vec2(124.0, 0.0), how);
    }
}
