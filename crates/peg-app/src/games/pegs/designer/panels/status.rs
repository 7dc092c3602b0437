//! The bottom line: the offset, the counts, and what to do next.

use egui::{Pos2, Rect, Sense, vec2};
use peg_core::pegs::Color;
use peg_render::pegs::art;
use peg_render::theme::{self, GILT};
use peg_render::{Painter, Rgba, Text};

use super::super::Designer;
use crate::ui::Ui;

const FIGURE: f32 = 17.0;

const HEAT_KEY: &str = "Percent of shots that hit each peg. Crossed: never reached";

/// The colours in the palette's order.
const COUNTED: [Color; 7] = [
    Color::Orange,
    Color::Green,
    Color::Blue,
    Color::Pink,
    Color::Purple,
    Color::Gray,
    Color::Yellow,
];

impl Designer {
    pub(super) fn show_status(&self, stage: &mut Painter, ui: &Ui, panel: Rect) {
        let sketch = self.bench.sketch();
        let mut at = panel.left_center() + vec2(16.0, 0.0);
        // Draws a figure with at least `room` for it, so that what follows does not shuffle about.
        let figure = |stage: &mut Painter, at: &mut Pos2, name: &str, value: usize, room: f32| {
            let digits = value.to_string();
            let text = Text::new(&digits, FIGURE)
                .gradient(if name == "Offset" { GILT } else { [Rgba::WHITE; 2] })
                .left();
            let width = stage.text_width(text).max(room);
            stage.text(*at, text);
            ui.area(
                stage,
                Rect::from_min_size(*at - vec2(0.0, 10.0), vec2(width, 20.0)),
                &format!("{name}: {value}"),
                Sense::hover(),
            );
            at.x += width + 12.0;
        };
        let captioned =
            |stage: &mut Painter, at: &mut Pos2, name: &str, value: usize, room: f32| {
                let caption = name.to_uppercase();
                let caption = theme::caption(&caption).left();
                stage.text(*at, caption);
                at.x += stage.text_width(caption) + 7.0;
                figure(stage, at, name, value, room);
            };

        captioned(stage, &mut at, "Offset", self.viewport.offset().round() as usize, 44.0);
        captioned(stage, &mut at, "Pegs", sketch.len() - sketch.blocks(), 28.0);
        for color in COUNTED {
            let peg = art::peg_icon(stage, color, 10.0);
            stage
                .faded(if sketch.pegs_of(color) > 0 { 1.0 } else { 0.45 })
                .stamp(&peg, at + vec2(10.0, 0.0));
            at.x += 25.0;
            figure(stage, &mut at, color.name(), sketch.pegs_of(color), 16.0);
        }
        at.x += 6.0;
        captioned(stage, &mut at, "Blocks", sketch.blocks(), 16.0);

        let hint = if self.heat_on_show().is_some() { HEAT_KEY } else { self.tools.hint() };
        let room = panel.with_min_x(at.x).with_max_x(panel.right() - 16.0);
        self.complaint.show_or(hint, stage, ui, room);
    }
}
