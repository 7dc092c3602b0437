//! Carrying out an action, and knowing whether it can be.

use egui::{Pos2, Rect, vec2};
use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Color, Motion, Pegs};
use peg_format::Document;
use peg_render::{Painter, Rgba};

use super::Designer;
use super::actions::Action;
use super::dialogs::Modal;
use super::model::{Group, Refusal, Selection};
use super::panels::sample;
use super::toolbox::{Form, Tool};
use crate::games::editor::tiles::Console;
use crate::games::{Command, Editor};
use crate::ui::Ui;

/// How far an arrow scrolls when there is nothing to nudge, in stage units.
const SCROLL_STEP: f32 = 40.0;

impl Console<Action> for Designer {
    fn is_available(&self, action: &Action) -> bool {
        let selected = self.bench.selection().len();
        match action {
            Action::Undo => self.bench.can_undo(),
            Action::Redo => self.bench.can_redo(),
            Action::ShowPaths => !self.paths.is_empty(),
            Action::File(Command::WatchProof) => self.proof().is_some(),
            Action::SelectAll => self.bench.sketch().len() > 0,
            Action::Arrange(arrangement) => selected >= arrangement.least_pieces(),
            Action::Scatter => self.bench.selected().any(|piece| matches!(piece, Piece::Peg(_))),
            Action::Duplicate
            | Action::Copy
            | Action::Cut
            | Action::Delete
            | Action::Nudge(..)
            | Action::MakeTurn
            | Action::MakeShuttle => selected > 0,
            _ => true,
        }
    }

    fn is_on(&self, action: &Action) -> bool {
        let motion = || self.bench.selected_mover().map(|(_, mover)| mover.motion);
        let tools = &self.tools;
        match *action {
            Action::Snap => self.bench.is_snapping,
            Action::Mirror => self.bench.is_mirrored,
            Action::Preview => self.preview.is_some(),
            Action::ShowPaths => self.paths.is_shown && !self.paths.is_empty(),
            Action::ShowHeat => self.assessment.shows_heat,
            Action::Use(tool) => tools.tool == tool,
            Action::Color(color) => {
                tools.is_building() && tools.form.is_peg() && tools.color == color
            }
            Action::Form(form) => tools.is_building() && tools.form == form,
            Action::Extend => tools.is_extending,
            Action::MakeTurn => matches!(motion(), Some(Motion::Turn { .. })),
            Action::MakeShuttle => matches!(motion(), Some(Motion::Shuttle { .. })),
            _ => false,
        }
    }

    fn draw_sample(&self, action: &Action, painter: &mut Painter, face: Rect, _: Rgba) {
        match *action {
            Action::Color(color) => sample(painter, face.center(), Form::Round, color),
            Action::Form(form) => sample(painter, face.center(), form, self.tools.color),
            _ => {}
        }
    }
}

impl Designer {
    /// `pointer` is where the pointer is, if that is on the canvas.
    pub(super) fn perform(
        &mut self,
        action: Action,
        pointer: Option<Pos2>,
        ui: &mut Ui,
    ) -> Option<Command> {
        if self.is_busy() {
            if action == Action::Escape {
                self.cancel_gesture();
            }
            return None;
        }
        // Nudges run together into one step for as long as their key is held.
        if !matches!(action, Action::Nudge(..)) {
            self.bench.settle();
        }
        self.stroke.take_if(|_| !action.keeps_the_stroke());
        let canvas = self.viewport.canvas();
        match action {
            Action::Nudge(x, y) if self.bench.selection().is_empty() => {
                self.viewport.scroll(-vec2(x.into(), y.into()) * SCROLL_STEP);
            }
            Action::ShowHeat | Action::File(Command::WatchProof) if !self.checks.is_playable() => {
                self.complaint.make("The solver waits until the level can be played");
            }
            _ if !self.is_available(&action) => {}
            Action::File(command) => return Some(command),

            Action::Escape => self.pick(Selection::new()),
            Action::Undo => self.bench.undo(),
            Action::Redo => self.bench.redo(),
            Action::Settings => self.modal = Some(Modal::settings()),
            Action::Scatter => {
                self.modal = Some(Modal::scatter(&mut self.bench, ui.services.seed()));
            }
            Action::Snap => self.bench.is_snapping ^= true,
            Action::Mirror => self.bench.is_mirrored ^= true,
            Action::Preview => self.preview = self.preview.xor(Some(0.0)),
            Action::ShowPaths => self.paths.is_shown ^= true,
            Action::ShowHeat => self.assessment.shows_heat ^= true,
            Action::Zoom(steps) => {
                self.viewport.zoom_by(steps.into(), pointer.unwrap_or(canvas.center_top()));
            }
            Action::ResetZoom => self.viewport.reset_zoom(),
            Action::Page(screens) => self.viewport.scroll(vec2(0.0, -screens * canvas.height())),
            Action::Use(tool) => self.take_tool(tool),
            Action::Color(color) => self.take_color(color),
            Action::Form(form) => {
                self.tools.take(form);
                self.pick(Selection::new());
            }
            Action::Extend => {
                self.tools.is_extending ^= true;
                self.tools.tool = Tool::Select;
            }
            Action::SelectAll => self.pick(self.bench.sketch().iter().map(|(id, _)| id).collect()),
            Action::Copy => self.copy(ui),
            edit => {
                self.complaint.clear();
                if let Err(refusal) = self.edit(edit, pointer, ui) {
                    self.complaint.make(refusal);
                }
            }
        }
        None
    }

    /// The actions that change the selected pieces.
    fn edit(&mut self, action: Action, pointer: Option<Pos2>, ui: &Ui) -> Result<(), Refusal> {
        match action {
            Action::Cut | Action::Delete => {
                if action == Action::Cut {
                    self.copy(ui);
                }
                self.bench.erase(&self.bench.selection().clone());
            }
            Action::Duplicate => {
                self.bench.duplicate()?;
                self.reveal_selection();
            }
            Action::Paste(text) => {
                self.paste(&text.or_else(|| ui.last_copied()).unwrap_or_default(), pointer)?;
            }
            Action::Arrange(arrangement) => self.bench.arrange(arrangement)?,
            Action::Nudge(x, y) => self.bench.nudge(DVec2::new(x.into(), y.into()))?,
            Action::MakeTurn | Action::MakeShuttle if self.is_on(&action) => {
                self.bench.make_still();
            }
            Action::MakeTurn | Action::MakeShuttle => {
                let place = |designer: &Self| designer.bench.selected().next().map(Piece::center);
                let before = place(self);
                if action == Action::MakeTurn {
                    self.bench.make_turn()?;
                } else {
                    self.bench.make_shuttle()?;
                }
                if place(self) != before {
                    self.complaint.make("Moved, so that all that it sweeps is on the board");
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Selects what the author has picked.
    pub(super) fn pick(&mut self, selection: Selection) {
        self.bench.select(selection);
        self.stroke = None;
    }

    /// A pattern's sliders show only while nothing is selected.
    fn take_tool(&mut self, tool: Tool) {
        self.tools.tool = tool;
        self.tools.is_extending = false;
        self.pick(if tool == Tool::Select {
            self.bench.selection().clone()
        } else {
            Selection::new()
        });
    }

    /// Recolours the pegs that the author has picked, or else takes up that colour to build with.
    fn take_color(&mut self, color: Color) {
        self.tools.color = color;
        if self.is_available(&Action::Scatter) && self.stroke.is_none() {
            self.bench.recolor(color);
        } else {
            self.tools.take(if self.tools.form.is_peg() { self.tools.form } else { Form::Round });
            self.pick(Selection::new());
        }
    }

    /// Pieces are copied as a level file, so they can be pasted in any level, or into a text editor.
    fn copy(&mut self, ui: &Ui) {
        match peg_format::level_to_json::<Pegs>(&self.bench.lift().group.to_level("Copied pieces"))
        {
            Ok(text) => ui.copy(text),
            Err(error) => self.complaint.make(error),
        }
    }

    /// Pastes under the pointer, or else in the middle of the canvas.
    fn paste(&mut self, text: &str, pointer: Option<Pos2>) -> Result<(), Refusal> {
        let level = Document::from_bytes("the clipboard", text.as_bytes())
            .and_then(|file| file.level::<Pegs>());
        let group = level.map(|level| Group::from_level(&level)).unwrap_or_default();
        if group.pieces.is_empty() {
            return Err(Refusal::NothingCopied);
        }
        let at = self.viewport.on_board(pointer.unwrap_or(self.viewport.canvas().center()));
        self.bench.add_copy(group.moved(self.bench.snapped(at - group.middle())))?;
        self.reveal_selection();
        Ok(())
    }

    fn reveal_selection(&mut self) {
        self.viewport.reveal(self.bench.lift().group.middle());
    }
}
