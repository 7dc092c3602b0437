//! The level's settings, and scattering colours. Each shows its effect as a draft until it is done.

use egui::{Key, Pos2, Rect, Vec2, vec2};
use peg_core::Seed;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Backdrop, Color, Level, Setting, Tuning};
use peg_render::pegs::art;
use peg_render::theme::{self, MIST};
use peg_render::{Painter, Text, scenery};

use super::Designer;
use super::model::{Bench, GRID, Lifted, Sketch};
use crate::games::editor::form::{backdrop_button, cell};
use crate::ui::{Button, Dialog, Slider, TextField, Ui, capitalised};

/// The colours that are dealt, with the name of each one's slider and its usual share of the pegs.
const DEALT: [(Color, &str, f64); 6] = [
    (Color::Orange, "Orange", 0.22),
    (Color::Blue, "Ka-Boom", 0.025),
    (Color::Pink, "Rain Fire", 0.015),
    (Color::Purple, "Spooky Ball", 0.015),
    (Color::Gray, "Shape Shift", 0.012),
    (Color::Yellow, "Flash", 0.012),
];

/// The usual deal has at most this many of a colour, however many pegs there are.
const MOST_USUAL: f64 = 25.0;

/// The height that a slider can keep a level at. Building makes it taller than this.
const TALLEST_KEPT: f64 = 6000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Cancel,
    /// The dialog's own third button.
    Other,
    Done,
}

pub(super) struct Modal {
    dialog: Dialog,
    scatter: Option<Scatter>,
}

struct Scatter {
    lifted: Lifted,
    pegs: usize,
    counts: [(Color, usize); DEALT.len()],
    seed: Seed,
}

impl Modal {
    pub(super) fn settings() -> Self {
        Self { dialog: Dialog::default(), scatter: None }
    }

    pub(super) fn scatter(bench: &mut Bench, seed: Seed) -> Self {
        let lifted = bench.lift();
        let pegs =
            lifted.group.pieces.iter().filter(|piece| matches!(piece, Piece::Peg(_))).count();
        let mut counts = DEALT.map(|(color, _, share)| {
            (color, (pegs as f64 * share).round().min(MOST_USUAL) as usize)
        });
        counts[0].1 = counts[0].1.max(1);
        let scatter = Scatter { lifted, pegs, counts, seed };
        scatter.deal(bench);
        Self { dialog: Dialog::default(), scatter: Some(scatter) }
    }
}

impl Designer {
    pub(super) fn show_modal(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let Some(Modal { dialog, scatter }) = &mut self.modal else { return };
        let buttons = |other| {
            [
                (Button::new("Cancel").going_back(), Choice::Cancel),
                (Button::new(other), Choice::Other),
                (Button::new("Done").primary(), Choice::Done),
            ]
        };
        let bench = &mut self.bench;
        let choice = match scatter {
            Some(scatter) => {
                let choice = dialog.show_form(
                    painter,
                    ui,
                    "Scatter colours",
                    &buttons("Shuffle"),
                    vec2(760.0, 230.0),
                    |painter, ui, body| {
                        scatter.show(painter, ui, body, bench);
                    },
                );
                if choice == Some(Choice::Other) {
                    scatter.seed.0 = scatter.seed.0.wrapping_add(1);
                    scatter.deal(bench);
                }
                choice
            }
            None => {
                let mut sketch = bench.sketch().clone();
                let choice = dialog.show_form(
                    painter,
                    ui,
                    "Level",
                    &buttons("Usual tuning"),
                    vec2(860.0, 362.0),
                    |painter, ui, body| {
                        settings(painter, ui, body, &mut sketch);
                    },
                );
                if choice == Some(Choice::Other) {
                    sketch.frame.tuning = Tuning::default();
                }
                if choice == Some(Choice::Done) && sketch.frame.name.trim().is_empty() {
                    sketch.frame.name.clone_from(&bench.settled().frame.name);
                }
                bench.draft_as_it_is(sketch);
                choice
            }
        };
        match choice.or(ui.keyboard.typed(Key::Escape).then_some(Choice::Cancel)) {
            None => return,
            Some(Choice::Other) => {}
            Some(Choice::Done) => self.modal = None,
            Some(Choice::Cancel) => {
                self.bench.abandon_draft();
                self.modal = None;
            }
        }
        ui.keep_moving();
    }
}

impl Scatter {
    fn deal(&self, bench: &mut Bench) {
        bench.draft(self.lifted.down_anyway(&self.lifted.group.scattered(&self.counts, self.seed)));
    }

    fn show(&mut self, painter: &mut Painter, ui: &mut Ui, body: Rect, bench: &mut Bench) {
        let (picture, sliders) = body.split_left_right_at_x(body.left() + 320.0);
        let sliders = sliders.with_min_x(sliders.left() + 24.0).with_min_y(body.top() + 14.0);
        for (index, (color, name, _)) in DEALT.into_iter().enumerate() {
            let (cell, count) = (cell(sliders, 2, index), self.counts[index].1);
            let peg = art::peg_icon(painter, color, 12.0);
            painter.stamp(&peg, cell.left_center() + vec2(12.0, 2.0));
            let slider = Slider::new(name, 0.0..=self.pegs as f64).favouring(10.0);
            if let Some(to) =
                slider.show(painter, ui, cell.with_min_x(cell.left() + 30.0), count as f64).to
            {
                self.counts[index].1 = (to as usize).min(count + self.green());
                self.deal(bench);
                ui.keep_moving();
            }
        }
        let rest = format!("The other {} of the {} pegs are green.", self.green(), self.pegs);
        painter.text(sliders.center_bottom() - vec2(0.0, 30.0), Text::new(&rest, 17.0).color(MIST));

        // The dialog hides the canvas, so the deal is shown here.
        theme::well(painter, picture, 12.0);
        let (bounds, selected) = (self.lifted.group.bounds(), bench.selected());
        let size = bounds.max - bounds.min;
        let mut picture = painter.fitted(
            vec2(size.x as f32, size.y as f32).max(Vec2::splat(1.0)),
            picture.shrink(14.0).intersect(Rect::from_center_size(
                picture.center(),
                vec2(size.x as f32, size.y as f32),
            )),
        );
        for piece in selected.take(2_000) {
            let (sprite, at) = (art::piece(&mut picture, piece), piece.center());
            picture.stamp(
                &sprite,
                Pos2::new((at.x - bounds.min.x) as f32, (at.y - bounds.min.y) as f32),
            );
        }
    }

    fn green(&self) -> usize {
        self.pegs.saturating_sub(self.counts.iter().map(|&(_, count)| count).sum())
    }
}

fn settings(painter: &mut Painter, ui: &mut Ui, body: Rect, sketch: &mut Sketch) {
    let top = Rect::from_min_size(body.min, vec2(body.width(), 44.0));
    painter.text(top.left_center() + vec2(3.0, 0.0), Text::new("Name", 18.0).color(MIST).left());
    let name = top.with_min_x(top.left() + 64.0).with_max_x(cell(top, 4, 2).right());
    TextField::show(painter, ui, name, "Name", &mut sketch.frame.name, false);

    let height =
        Slider::new("Height", *Level::HEIGHTS.start()..=TALLEST_KEPT).step(GRID).favouring(1500.0);
    if let Some(to) = height.show(painter, ui, cell(top, 4, 3), sketch.frame.height).to {
        sketch.least_height = to;
        sketch.tidy();
    }

    let pictures = body.with_min_y(body.top() + 62.0);
    for (index, &backdrop) in Backdrop::ALL.iter().enumerate() {
        let rect = cell(pictures, Backdrop::ALL.len(), index).with_max_y(pictures.top() + 104.0);
        let (name, is_chosen) = (backdrop.name(), sketch.frame.backdrop == backdrop);
        if backdrop_button(painter, ui, rect, name, is_chosen, |it| scenery::paint(backdrop, it)) {
            sketch.frame.backdrop = backdrop;
            ui.keep_moving();
        }
    }

    let table = body.with_min_y(body.top() + 196.0);
    for (index, &setting) in Setting::ALL.iter().enumerate() {
        let name = capitalised(&setting.name().replace('_', " "));
        let (step, unit) = match setting {
            Setting::Bounce | Setting::PowerChance => (0.05, ""),
            Setting::BucketPeriod => (0.5, " s"),
            Setting::TimeLimit => (10.0, " s"),
            Setting::Balls => (1.0, ""),
            _ => (if *setting.range().end() > 1000.0 { 10.0 } else { 5.0 }, ""),
        };
        let slider = Slider::new(&name, setting.range())
            .step(step)
            .unit(unit)
            .favouring(setting.default_value());
        if let Some(to) =
            slider.show(painter, ui, cell(table, 4, index), sketch.frame.tuning[setting]).to
        {
            sketch.frame.tuning[setting] = to;
            ui.keep_moving();
        }
    }
}
