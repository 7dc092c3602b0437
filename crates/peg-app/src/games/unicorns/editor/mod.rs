//! The level editor of Unicorns. `edits` knows how to change a level; the rest turns pointers and
//! keys into those edits and shows the result.

mod actions;
mod canvas;
mod checks;
mod edits;
mod gesture;
mod panels;
mod search;
#[cfg(test)]
mod tests;
mod tools;

use peg_core::Replay;
use peg_core::unicorns::{Level, Map, Tile, Unicorns};
use peg_render::Painter;
use peg_render::theme::STAGE;

use self::canvas::Routes;
use self::checks::Checks;
use self::gesture::Gesture;
use self::panels::Layout;
use self::search::Search;
use self::tools::Tool;
use crate::games::editor::entry;
use crate::games::editor::findings::FindingList;
use crate::games::editor::status::Complaint;
use crate::games::{Command, Editable, Editor};
use crate::history::History;
use crate::ui::{NameDialog, Naming, Ui};

impl Editable for Unicorns {
    type Editor = Designer;

    const MODIFIES_BUILT_INS: bool = true;

    /// It has room for a puzzle, and tiles that are easy to point at.
    fn blank(name: &str) -> Level {
        Level::new(name, Map::new(13, 7))
    }

    fn set_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }
}

pub(crate) struct Designer {
    /// A level is about a kilobyte, so each step keeps a whole one.
    history: History<Level>,
    /// The story's level that this one takes the place of.
    original: Option<Level>,
    tool: Tool,
    gesture: Option<Gesture>,
    is_sliding: bool,
    renaming: Option<NameDialog>,
    /// The level that `checks` and `routes` are of. It follows a gesture as that goes.
    checked: Level,
    checks: Checks,
    findings: FindingList,
    /// The tile of the problem that was last clicked.
    spotlight: Option<Tile>,
    routes: Option<Routes>,
    shows_routes: bool,
    search: Search,
    /// The revision that `search` is of.
    searched: u64,
    shows_arrows: bool,
    complaint: Complaint,
}

impl Editor<Unicorns> for Designer {
    fn new(level: &Level) -> Self {
        let history = History::new(level.clone());
        Self {
            searched: history.revision(),
            history,
            original: None,
            tool: Tool::Path,
            gesture: None,
            is_sliding: false,
            renaming: None,
            checked: level.clone(),
            checks: Checks::of(level),
            findings: FindingList::default(),
            spotlight: None,
            routes: None,
            shows_routes: false,
            search: Search::default(),
            shows_arrows: true,
            complaint: Complaint::default(),
        }
    }

    fn snapshot(&self) -> Box<dyn FnOnce() -> Level + Send> {
        let level = self.history.settled().clone();
        Box::new(move || level)
    }

    fn revision(&self) -> u64 {
        self.history.revision()
    }

    fn name(&self) -> &str {
        &self.history.settled().name
    }

    fn set_name(&mut self, name: &str) {
        self.history.amend_all(|level| level.name = name.into());
        self.search.follow(self.history.settled());
    }

    fn set_original(&mut self, original: Option<Level>) {
        self.original = original;
    }

    fn flaw(&self) -> Option<String> {
        Checks::of(self.history.settled()).flaw(self.history.settled())
    }

    fn is_busy(&self) -> bool {
        self.is_held() || self.renaming.is_some()
    }

    fn show(&mut self, painter: &mut Painter, ui: &mut Ui, is_saved: bool) -> Option<Command> {
        // A dialog waits for the frame after the click that opens it, which would take its focus.
        let (is_in_front, is_renaming) = (ui.is_enabled, self.renaming.is_some());
        ui.is_enabled &= !is_renaming;
        let command = self.show_stage(&mut painter.fitted(STAGE, painter.visible()), ui, is_saved);
        if is_in_front && is_renaming {
            self.show_renaming(painter, ui);
        }
        self.settle(ui);
        self.catch_up();
        self.search.poll(ui);
        ui.is_enabled = is_in_front;
        command
    }

    fn proof(&self) -> Option<&Replay<Unicorns>> {
        self.search.win()
    }

    fn tested(&mut self, replay: &Replay<Unicorns>) {
        self.search.offer(replay.clone());
    }
}

impl Designer {
    /// The level with all that has been done to it, in this gesture too.
    fn level(&self) -> &Level {
        self.history.current()
    }

    /// Whether the map or a slider is pressed.
    fn is_held(&self) -> bool {
        self.gesture.is_some() || self.is_sliding
    }

    fn show_stage(&mut self, stage: &mut Painter, ui: &mut Ui, is_saved: bool) -> Option<Command> {
        let layout = Layout::filling(stage.visible(), self.original.is_some());
        let grid = layout.grid(&self.level().map);
        self.read_pointer(stage, ui, &grid);
        self.catch_up();
        self.complaint.let_time_pass(ui);

        let mut actions = entry::typed(ui, actions::ALL);
        layout.draw(stage);
        self.draw_canvas(&mut stage.clipped(layout.canvas), ui, layout.canvas, &grid);
        self.show_panels(stage, ui, &layout, &grid, is_saved, &mut actions);
        ui.show_tip(stage);
        actions.into_iter().fold(None, |command, action| {
            self.settle(ui);
            self.catch_up();
            self.perform(action, ui).or(command)
        })
    }

    fn show_renaming(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let Some(dialog) = &mut self.renaming else { return };
        let Some(answer) = dialog.show(painter, ui, "Rename level", "Rename") else { return };
        if let Naming::Named(name) = answer {
            let mut level = self.level().clone();
            level.name = name;
            self.replace(level);
        }
        self.renaming = None;
        ui.keep_moving();
    }

    /// Makes a step of all that a press has done, once it is over.
    fn settle(&mut self, ui: &Ui) {
        if self.history.has_draft() && !self.is_held() {
            self.history.settle(Level::eq);
            ui.keep_moving();
        }
    }

    /// Brings all that is worked out from the level up to date.
    fn catch_up(&mut self) {
        if self.checked != *self.level() {
            self.checked = self.level().clone();
            (self.checks, self.spotlight, self.routes) = (Checks::of(&self.checked), None, None);
        }
        if std::mem::replace(&mut self.searched, self.history.revision()) != self.searched {
            self.search.follow(self.history.settled());
        }
    }
}
