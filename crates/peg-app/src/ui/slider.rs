//! Setting a number by dragging, and a switch.

use std::ops::RangeInclusive;

use egui::{Event, Pos2, Rect, Sense, lerp, pos2, vec2};
use peg_render::theme::{self, GILT, GOLD, INK, MIST};
use peg_render::{Painter, Rgba, Text};

use super::{Button, Ui};

const KNOB: f32 = 9.0;

pub(crate) struct Slider<'a> {
    name: &'a str,
    range: RangeInclusive<f64>,
    step: f64,
    unit: &'a str,
    /// The power that a share of the track is raised to. Over 1 it gives small values more room.
    bias: f64,
    is_bare: bool,
}

/// What was done with a slider in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slid {
    /// The value asked for, if it is another.
    pub to: Option<f64>,
    pub is_held: bool,
}

impl<'a> Slider<'a> {
    /// A slider over whole numbers.
    pub(crate) fn new(name: &'a str, range: RangeInclusive<f64>) -> Self {
        Self { name, range, step: 1.0, unit: "", bias: 1.0, is_bare: false }
    }

    pub(crate) fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub(crate) fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// Leaves it to the caller to show the name and the value.
    pub(crate) fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Puts `usual` a third of the way along, if it would be nearer the start than that.
    pub(crate) fn favouring(self, usual: f64) -> Self {
        let share = (usual - self.range.start()) / (self.range.end() - self.range.start());
        Self { bias: if share > 0.0 { share.log(1.0 / 3.0).max(1.0) } else { 3.0 }, ..self }
    }

    /// Shows its name and `value` over a track. The wheel moves it by single steps.
    pub(crate) fn show(self, painter: &mut Painter, ui: &mut Ui, rect: Rect, value: f64) -> Slid {
        let response = ui.area(painter, rect, self.name, Sense::CLICK | Sense::DRAG);
        let track = Rect::from_center_size(
            rect.center_bottom() - vec2(0.0, KNOB + 2.0),
            vec2(rect.width() - 2.0 * KNOB, 6.0),
        );
        let (least, most) = (*self.range.start(), *self.range.end());

        let is_hovered = ui.is_enabled && response.contains_pointer();
        let notches = |event: &Event| {
            if let Event::MouseWheel { delta, .. } = event { delta.x + delta.y } else { 0.0 }
        };
        let wheel: f32 = if is_hovered { ui.events().iter().map(notches).sum() } else { 0.0 };
        let asked = match response.interact_pointer_pos().filter(|_| ui.is_enabled) {
            Some(at) => {
                let share = f64::from((ui.locate(painter, at).x - track.left()) / track.width());
                Some(lerp(least..=most, share.clamp(0.0, 1.0).powf(self.bias)))
            }
            None => (wheel != 0.0).then(|| value + self.step.copysign(wheel.into())),
        };
        // Dividing by a whole number of steps to the unit gives 0.35, where multiplying gives 0.35000000000000003.
        let to = asked.map(|asked| {
            ((asked / self.step).round() / self.step.recip()).clamp(least, most) + 0.0
        });
        let is_held = ui.is_enabled && response.is_pointer_button_down_on();

        let share = ((value - least) / (most - least).max(f64::EPSILON))
            .clamp(0.0, 1.0)
            .powf(self.bias.recip());
        let knob = pos2(lerp(track.x_range(), share as f32), track.center().y);
        if !self.is_bare {
            self.draw_words(painter, rect, value);
        }
        theme::well(painter, track.expand2(vec2(4.0, 0.0)), 3.0);
        painter.rect(track.with_min_x(track.left() - 4.0).with_max_x(knob.x), 3.0, GILT[1]);
        draw_knob(painter, knob, is_hovered || is_held);
        Slid { to: to.filter(|&to| to != value), is_held }
    }

    fn draw_words(&self, painter: &mut Painter, rect: Rect, value: f64) {
        let figure = format!("{}{}", (value * 100.0).round() / 100.0, self.unit);
        let figure = Text::new(&figure, 15.0).right().within(rect.width() / 2.0);
        let room = rect.width() - painter.text_width(figure) - 12.0;
        painter.text(
            rect.left_top() + vec2(3.0, 9.0),
            Text::new(self.name, 14.0).color(MIST).left().within(room),
        );
        painter.text(rect.right_top() + vec2(-3.0, 9.0), figure);
    }
}

pub(crate) fn draw_knob(painter: &mut Painter, at: Pos2, is_lit: bool) {
    let face = Rect::from_center_size(Pos2::ZERO, vec2(2.0, 2.0) * (KNOB - 1.0));
    let knob = painter.sprite(is_lit, face.expand(4.0), |painter| {
        painter.disc(pos2(0.0, 0.8), KNOB + 0.6, INK);
        painter.gradient_rect(face, KNOB, [Rgba::WHITE, if is_lit { GILT[0] } else { GOLD }]);
    });
    painter.stamp(&knob, at);
}

/// Shows a name over a switch. Returns whether it was pressed.
pub(crate) fn switch(
    painter: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    is_on: bool,
) -> bool {
    let state = Button::new(name).without_focus().interact(painter, ui, rect);
    painter.text(rect.center_top() + vec2(0.0, 9.0), Text::new(name, 14.0).color(MIST));
    let at = rect.center_bottom() - vec2(0.0, KNOB + 2.0);
    draw_switch(painter, ui, at, name, is_on, state.highlight > 0.5);
    state.is_clicked
}

pub(crate) fn draw_switch(
    painter: &mut Painter,
    ui: &Ui,
    at: Pos2,
    name: &str,
    is_on: bool,
    is_lit: bool,
) {
    let on = ui.ease(("switch", name), is_on, 0.12);
    let slot = Rect::from_center_size(at, vec2(44.0, 2.0 * KNOB + 3.0));
    theme::well(painter, slot, slot.height());
    painter.rect(slot, slot.height(), MIST.faded(0.25).mix(GILT[1], on));
    draw_knob(painter, at + vec2(lerp(-11.5..=11.5, on), -0.4), is_lit);
}
