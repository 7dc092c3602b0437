//! The sliders along the top: for the selection if there is one, or else for the tool in hand.

use egui::{Rect, vec2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Motion, Mover};
use peg_core::{Degrees, Seconds};
use peg_render::theme::MIST;
use peg_render::{Painter, Text};

use super::super::Designer;
use super::super::gesture::{Gesture, Kind};
use super::super::model::{Fit, Lifted, Measure, MoverId, Pattern};
use super::super::toolbox::{Form, Tool};
use crate::ui::{Slider, Ui, switch};

const SLIDER_WIDTH: f32 = 136.0;
const SWITCH_WIDTH: f32 = 84.0;
const GAP: f32 = 12.0;

/// Lays controls out from the left, and notes whether any is held.
struct Row<'a, 'p, 'u> {
    stage: &'a mut Painter<'p>,
    ui: &'a mut Ui<'u>,
    rest: Rect,
    is_held: bool,
}

impl Row<'_, '_, '_> {
    fn take(&mut self, width: f32) -> Rect {
        let rect = self.rest.with_max_x(self.rest.left() + width);
        self.rest.min.x = rect.right() + GAP;
        rect
    }

    fn slider(&mut self, slider: Slider, value: f64) -> Option<f64> {
        let rect = self.take(SLIDER_WIDTH);
        let slid = slider.show(self.stage, self.ui, rect, value);
        self.is_held |= slid.is_held;
        slid.to.inspect(|_| self.ui.keep_moving())
    }

    /// Switches are at the right-hand end.
    fn switch(&mut self, name: &str, is_on: bool) -> bool {
        let rect = self.rest.with_min_x(self.rest.right() - SWITCH_WIDTH);
        self.rest.max.x = rect.left();
        switch(self.stage, self.ui, rect, name, is_on)
    }

    fn rotation(&mut self, Degrees(angle): Degrees) -> Option<Degrees> {
        let angle = if angle == 360.0 { angle } else { angle.rem_euclid(360.0) };
        self.slider(Slider::new("Rotation", 0.0..=360.0).unit("°"), angle).map(Degrees)
    }

    /// A slider for each size that `piece` has. A brick that follows a path takes its curve from that.
    fn measures(&mut self, piece: Piece, follows_a_path: bool) -> Option<(Measure, f64)> {
        let mut asked = None;
        for measure in
            Measure::ALL.into_iter().filter(|&measure| !follows_a_path || measure != Measure::Curve)
        {
            let slider = Slider::new(measure.name(), measure.range())
                .unit(if measure == Measure::Curve { "°" } else { "" });
            let to = measure.of(piece).and_then(|value| self.slider(slider, value));
            asked = to.map(|to| (measure, to)).or(asked);
        }
        asked
    }
}

impl Designer {
    pub(super) fn show_inspector(&mut self, stage: &mut Painter, ui: &mut Ui, panel: Rect) {
        let mut row = Row { stage, ui, rest: panel.shrink2(vec2(14.0, 8.0)), is_held: false };
        // The sliders stay still while a box is dragged.
        let is_boxing = matches!(self.gesture, Some(Gesture { kind: Kind::Box(_), .. }));
        let first = self.bench.selected().next().copied();
        match first.filter(|_| self.stroke.is_none() && !is_boxing) {
            Some(piece) => self.inspect(&mut row, piece),
            None if self.tools.is_building() => {
                let before = (self.tools.brush(), self.tools.spacing);
                self.inspect_tool(&mut row);
                if (self.tools.brush(), self.tools.spacing) != before {
                    self.lay_stroke();
                }
            }
            _ => row.stage.text(
                row.rest.left_center(),
                Text::new("Select a piece to turn it, size it or set it moving", 17.0)
                    .color(MIST)
                    .left(),
            ),
        }
        self.is_sliding = row.is_held;
        if !row.is_held {
            self.adjusting = None;
        }
    }

    /// What a slider changes is picked up once, so each move of it starts from the same place.
    fn adjusted(&mut self, mover: Option<MoverId>) -> Lifted {
        let lift = || mover.map_or_else(|| self.bench.lift(), |id| self.bench.lift_riders(id));
        self.adjusting.get_or_insert_with(lift).clone()
    }

    /// The sliders show the first selected piece, and change all that are like it.
    fn inspect(&mut self, row: &mut Row, piece: Piece) {
        if let Some(angle) = row.rotation(piece.angle()) {
            let lifted = self.adjusted(None);
            let mut group =
                lifted.group.turned(Degrees(angle.0 - lifted.group.pieces[0].angle().0));
            *group.pieces[0].angle_mut() = angle;
            let turned = lifted.down(&group, Fit::CLOSE).map(|sketch| self.bench.draft(sketch));
            self.complaint.report(turned);
        }
        if let Some((measure, value)) = row.measures(piece, false) {
            let lifted = self.adjusted(None);
            let group = lifted.group.with_each(|piece| measure.set(piece, value));
            let sized =
                lifted.down_reshaped(&group, Fit::CLOSE).map(|sketch| self.bench.draft(sketch));
            self.complaint.report(sized);
        }
        if let Piece::Block(block) = piece
            && row.switch("Oscillate", block.spring.is_some())
        {
            self.bench.set_oscillating(block.spring.is_none());
        }
        if let Some((id, before)) = self.bench.selected_mover() {
            let mut after = before;
            let period = Slider::new("Period", Mover::PERIODS).step(0.5).unit(" s").favouring(8.0);
            after.period = row.slider(period, before.period.0).map_or(before.period, Seconds);
            after.phase = row
                .slider(Slider::new("Phase", Mover::PHASES).step(0.05), before.phase)
                .unwrap_or(before.phase);
            if let Motion::Turn { clockwise, .. } = &mut after.motion {
                *clockwise ^= row.switch("Clockwise", *clockwise);
            }
            if after != before {
                // None of these changes what the mover's riders sweep.
                let mut lifted = self.adjusted(Some(id));
                lifted.group.movers = vec![(id, after)];
                self.bench.draft(lifted.down_anyway(&lifted.group));
            }
        }
    }

    fn inspect_tool(&mut self, row: &mut Row) {
        let tools = &mut self.tools;
        let follows_a_path = matches!(tools.tool, Tool::Lay(pattern) if pattern != Pattern::Grid);
        let caption = row.take(58.0);
        row.stage.text(
            caption.left_center() - vec2(0.0, 8.0),
            Text::new("New", 15.0).color(MIST).left(),
        );
        row.stage.text(
            caption.left_center() + vec2(0.0, 8.0),
            Text::new("pieces", 15.0).color(MIST).left(),
        );
        if !follows_a_path && let Some(angle) = row.rotation(tools.brush().angle()) {
            *tools.brush_mut().angle_mut() = angle;
        }
        if let Some((measure, value)) = row.measures(tools.brush(), follows_a_path) {
            measure.set(tools.brush_mut(), value);
        }
        let Tool::Lay(pattern) = tools.tool else { return };

        let spacing = &mut tools.spacing;
        let mut set =
            |slider: Slider, value: &mut f64| *value = row.slider(slider, *value).unwrap_or(*value);
        let is_round = tools.form == Form::Round;
        set(
            Slider::new("Gap", 0.0..=80.0),
            if is_round { &mut spacing.gap } else { &mut spacing.joint },
        );
        match pattern {
            Pattern::Arc => {
                set(Slider::new("Bend", -300.0..=300.0).step(10.0).unit("°"), &mut spacing.bend.0);
            }
            Pattern::Spiral => set(Slider::new("Turns", 1.0..=8.0).step(0.25), &mut spacing.turns),
            Pattern::Grid => {
                if !is_round {
                    set(Slider::new("Row gap", 0.0..=80.0), &mut spacing.gap);
                }
                spacing.is_staggered ^= row.switch("Stagger", spacing.is_staggered);
            }
            Pattern::Line | Pattern::Ring | Pattern::Curve => {}
        }
    }
}
