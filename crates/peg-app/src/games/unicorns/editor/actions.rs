//! Everything that a button or a shortcut can do, and doing it.

use egui::{Rect, vec2};
use peg_core::Seconds;
use peg_core::unicorns::{Facing, Item, Level, Motif};
use peg_render::unicorns::draw_icon;
use peg_render::{Painter, Rgba, Text};

use super::Designer;
use super::edits::{self, Edit};
use super::tools::Tool;
use crate::games::editor::entry::{Deed, entries};
use crate::games::editor::tiles::Console;
use crate::games::{Command, Editor};
use crate::ui::{NameDialog, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    File(Command),
    Rename,
    Undo,
    Redo,
    Revert,
    ShowRoutes,
    Use(Tool),
    Change(Edit),
    /// Starts the solver, or stops it.
    Solve,
    ShowArrows,
    TakeSuggestedTime,
    Escape,
}

use Action::{Change, File, Use};
use Edit::{Grow, Shrink};

entries! {
    Action;
    NAME {
        "Rename the level" Icon(Settings), PLAIN + F2 => Action::Rename;
    }
    VIEW {
        "Undo" Icon(Undo), CTRL + Z => Action::Undo;
        "Redo" Icon(Redo), CTRL_SHIFT + Z => Action::Redo;
        "Show where everybody walks" Icon(Preview), PLAIN + Space => Action::ShowRoutes;
        "Trim the empty edges of the map" Icon(SelectAll), SHIFT + T => Change(Edit::Trim);
    }
    TOOLS {
        "Path: where creatures can walk" Sample, PLAIN + P => Use(Tool::Path);
        "Start: where the herd sets out" Sample, PLAIN + S => Use(Tool::Start);
        "Goal: where the herd must get to" Sample, PLAIN + G => Use(Tool::Goal);
        "Coin: all must be taken" Sample, PLAIN + C => Use(Tool::Coin);
        "Cloud: catches unicorns" Sample, PLAIN + L => Use(Tool::Cloud);
        "Fire: dries the clouds" Sample, PLAIN + F => Use(Tool::Item(Item::Fire));
        "Rainbow: beats the clouds" Sample, PLAIN + R => Use(Tool::Item(Item::Rainbow));
        "Destroy: also the right button" Sample, PLAIN + D => Use(Tool::Destroy);
    }
    DECORATIONS {
        "Rain" Sample, PLAIN + Num1 => Use(Tool::Decoration(Motif::Rain));
        "Star" Sample, PLAIN + Num2 => Use(Tool::Decoration(Motif::Star));
        "Sun" Sample, PLAIN + Num3 => Use(Tool::Decoration(Motif::Sun));
        "Moon" Sample, PLAIN + Num4 => Use(Tool::Decoration(Motif::Moon));
    }
    EDGES {
        "Add a column at the right" Icon(More), PLAIN + ArrowRight => Change(Grow(Facing::Right));
        "Remove the right column" Icon(Less), SHIFT + ArrowRight => Change(Shrink(Facing::Right));
        "Add a row at the bottom" Icon(More), PLAIN + ArrowDown => Change(Grow(Facing::Down));
        "Remove the bottom row" Icon(Less), SHIFT + ArrowDown => Change(Shrink(Facing::Down));
        "Add a column at the left" Icon(More), PLAIN + ArrowLeft => Change(Grow(Facing::Left));
        "Remove the left column" Icon(Less), SHIFT + ArrowLeft => Change(Shrink(Facing::Left));
        "Add a row at the top" Icon(More), PLAIN + ArrowUp => Change(Grow(Facing::Up));
        "Remove the top row" Icon(Less), SHIFT + ArrowUp => Change(Shrink(Facing::Up));
    }
    SOLVE {
        "Search for arrows that win" Labelled(Hint, "Solve"), PLAIN + Enter => Action::Solve;
    }
    STOP {
        "Stop the search" Icon(Cancel), => Action::Solve;
    }
    WIN {
        "Watch the winning run" Labelled(Play, "Watch"), PLAIN + W => File(Command::WatchProof);
        "Show the arrows that win" Labelled(Preview, "Arrows"), PLAIN + A => Action::ShowArrows;
    }
    TIME {
        "Set the time limit to 150% of the best run" Sample, SHIFT + L => Action::TakeSuggestedTime;
    }
    STORY {
        "Go back to the story's own level" Labelled(TurnLeft, "Revert"), CTRL + R => Action::Revert;
    }
    KEYS_ONLY {
        "Redo" Words, CTRL + Y => Action::Redo;
        "Cancel" Words, PLAIN + Escape => Action::Escape;
    }
}

impl Deed for Action {
    fn of_command(command: Command) -> Self {
        Self::File(command)
    }

    fn repeats(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Change(_))
    }
}

impl Console<Action> for Designer {
    fn is_available(&self, action: &Action) -> bool {
        let level = self.level();
        match *action {
            Action::Undo => self.history.can_undo(),
            Action::Redo => self.history.can_redo(),
            Action::Revert => self.original.as_ref().is_some_and(|original| original != level),
            Action::Solve | Action::ShowRoutes => self.checks.is_playable(),
            Action::ShowArrows | File(Command::WatchProof) => self.proof().is_some(),
            Action::TakeSuggestedTime => {
                self.suggested_time().is_some_and(|time| time != level.time_limit)
            }
            Change(Grow(side)) => edits::room_to_grow(&level.map, side).is_ok(),
            Change(Shrink(side)) => edits::can_shrink(level, side),
            Change(Edit::Trim) => Facing::ALL.into_iter().any(|side| edits::can_trim(level, side)),
            _ => true,
        }
    }

    fn is_on(&self, action: &Action) -> bool {
        match *action {
            Use(tool) => self.tool == tool,
            Action::ShowRoutes => self.shows_routes && self.checks.is_playable(),
            Action::ShowArrows => self.shows_arrows && self.proof().is_some(),
            _ => false,
        }
    }

    fn draw_sample(&self, action: &Action, painter: &mut Painter, face: Rect, ink: Rgba) {
        match (*action, self.suggested_time()) {
            (Use(tool), _) => {
                let Some(word) = tool.word() else {
                    return draw_icon(painter, tool.icon(), face.center(), 16.0);
                };
                draw_icon(painter, tool.icon(), face.left_center() + vec2(23.0, 0.0), 16.0);
                let word = Text::new(word, 16.0).color(ink).left().within(face.width() - 50.0);
                painter.text(face.left_center() + vec2(46.0, 0.0), word);
            }
            (Action::TakeSuggestedTime, Some(time)) => {
                let words = match time == self.level().time_limit {
                    true => format!("{} s is a fair limit", time.0),
                    false => format!("Set the limit to {} s", time.0),
                };
                let words = Text::new(&words, 16.0).color(ink).within(face.width() - 12.0);
                painter.text(face.center(), words);
            }
            _ => {}
        }
    }
}

impl Designer {
    pub(super) fn perform(&mut self, action: Action, ui: &mut Ui) -> Option<Command> {
        ui.keep_moving();
        match action {
            Action::Escape if self.gesture.is_some() => self.cancel_gesture(),
            _ if self.is_held() => {}
            Action::Escape => self.search.stop(),
            Change(edit) => {
                let mut level = self.level().clone();
                self.complaint.report(edit.apply(&mut level));
                self.replace(level);
            }
            Action::Solve | Action::ShowRoutes | File(Command::TestPlay)
                if !self.checks.is_playable() =>
            {
                self.complaint.make(self.checks.flaw(self.level()).unwrap_or_default());
            }
            _ if !self.is_available(&action) => {}
            File(command) => return Some(command),
            Action::Rename => self.renaming = Some(NameDialog::new(self.name())),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Revert => self.replace(self.original.clone()?),
            Action::ShowRoutes => self.shows_routes ^= true,
            Use(tool) => self.tool = tool,
            Action::Solve if self.search.is_working() => self.search.stop(),
            Action::Solve => {
                self.search.start(self.history.settled());
                self.shows_arrows = true;
            }
            Action::ShowArrows => self.shows_arrows ^= true,
            Action::TakeSuggestedTime => {
                let mut level = self.level().clone();
                level.time_limit = self.suggested_time()?;
                self.replace(level);
            }
        }
        None
    }

    pub(super) fn suggested_time(&self) -> Option<Seconds> {
        self.search.pace(self.level()).map(|run| run.suggested_limit())
    }

    /// Makes one step of going to another level.
    pub(super) fn replace(&mut self, level: Level) {
        self.history.draft(level);
        self.history.settle(Level::eq);
    }
}
