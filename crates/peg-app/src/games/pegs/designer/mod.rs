//! The Pegs level designer. `model` knows how to edit a level; the rest turns pointers and keys into
//! those edits and shows the result.

mod actions;
mod assessment;
mod canvas;
mod checks;
mod dialogs;
mod gesture;
mod handles;
mod heat;
mod layout;
mod model;
mod panels;
mod paths;
mod perform;
mod stroke;
mod toolbox;
mod viewport;

use peg_core::Replay;
use peg_core::pegs::{Level, Pegs};
use peg_render::theme::STAGE;
use peg_render::{Painter, scenery};

use self::actions::Action;
use self::assessment::Assessment;
use self::checks::Checks;
use self::dialogs::Modal;
use self::gesture::Gesture;
use self::layout::Layout;
use self::model::{Bench, Lifted};
use self::paths::Paths;
use self::stroke::Stroke;
use self::toolbox::Toolbox;
use self::viewport::Viewport;
use crate::games::editor::entry;
use crate::games::editor::status::Complaint;
use crate::games::{Command, Editable, Editor};
use crate::ui::Ui;

impl Editable for Pegs {
    type Editor = Designer;

    fn blank(name: &str) -> Level {
        Level::new(name)
    }

    fn set_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }
}

pub(crate) struct Designer {
    bench: Bench,
    tools: Toolbox,
    viewport: Viewport,
    gesture: Option<Gesture>,
    /// Whether a slider is held, and the pieces that it is changing.
    is_sliding: bool,
    adjusting: Option<Lifted>,
    modal: Option<Modal>,
    checks: Checks,
    assessment: Assessment,
    paths: Paths,
    /// Seconds that springs and movers have been previewed for, while they are.
    preview: Option<f64>,
    /// The pattern being laid, or else the one that is selected only because it was just laid.
    stroke: Option<Stroke>,
    complaint: Complaint,
}

impl Editor<Pegs> for Designer {
    fn new(level: &Level) -> Self {
        Self {
            bench: Bench::new(level),
            tools: Toolbox::default(),
            viewport: Viewport::default(),
            gesture: None,
            is_sliding: false,
            adjusting: None,
            modal: None,
            checks: Checks::default(),
            assessment: Assessment::default(),
            paths: Paths::default(),
            preview: None,
            stroke: None,
            complaint: Complaint::default(),
        }
    }

    fn snapshot(&self) -> Box<dyn FnOnce() -> Level + Send> {
        let sketch = self.bench.settled().clone();
        Box::new(move || sketch.to_level())
    }

    fn revision(&self) -> u64 {
        self.bench.revision()
    }

    fn name(&self) -> &str {
        &self.bench.settled().frame.name
    }

    fn set_name(&mut self, name: &str) {
        self.bench.rename(name);
    }

    fn is_busy(&self) -> bool {
        self.gesture.is_some() || self.is_sliding || self.modal.is_some()
    }

    fn show(&mut self, painter: &mut Painter, ui: &mut Ui, is_saved: bool) -> Option<Command> {
        let is_in_front = ui.is_enabled;
        ui.is_enabled &= self.modal.is_none();
        let command = self.show_stage(&mut painter.fitted(STAGE, painter.visible()), ui, is_saved);
        if is_in_front {
            self.show_modal(painter, ui);
        }

        // All that one press, drag, held key or dialog does is one step.
        let is_nudging = ui.is_enabled && ui.keyboard.holds(&actions::NUDGE_KEYS);
        if self.bench.has_draft() && !self.is_busy() && !is_nudging {
            self.bench.settle();
            ui.keep_moving();
        }
        if self.checks.refresh(&self.bench) {
            ui.keep_moving();
        }
        self.assessment.refresh(&self.bench, ui);
        ui.is_enabled = is_in_front;
        command
    }

    fn proof(&self) -> Option<&Replay<Pegs>> {
        self.assessment.proof()
    }

    fn tested(&mut self, replay: &Replay<Pegs>) {
        self.paths = Paths::of(replay);
    }
}

impl Designer {
    fn show_stage(&mut self, stage: &mut Painter, ui: &mut Ui, is_saved: bool) -> Option<Command> {
        let layout = Layout::filling(stage.visible());
        self.viewport.fit(layout.canvas, self.bench.sketch().frame.height);
        self.read_pointer(stage, ui);
        let mut actions = entry::typed(ui, actions::ALL);
        self.let_time_pass(ui);

        let backdrop = self.bench.sketch().frame.backdrop;
        stage.backdrop(backdrop, |stage| {
            scenery::paint(backdrop, stage);
            panels::draw_frames(stage, &layout);
        });
        self.draw_canvas(stage, ui);
        self.show_panels(stage, ui, &layout, is_saved, &mut actions);
        ui.show_tip(stage);

        let pointer = ui.pointer(stage).filter(|&at| layout.canvas.contains(at));
        actions.into_iter().fold(None, |command, action: Action| {
            ui.keep_moving();
            self.perform(action, pointer, ui).or(command)
        })
    }

    fn let_time_pass(&mut self, ui: &Ui) {
        let elapsed = ui.elapsed.0;
        self.preview = self.preview.map(|seconds| seconds + elapsed);
        self.complaint.let_time_pass(ui);
        if self.viewport.glide(elapsed) | self.preview.is_some() {
            ui.keep_moving();
        }
    }
}
