//! What the menus know of a game, as plain values.

use egui::{Pos2, Rect};
use peg_core::{GameId, Score, with_game};
use peg_format::Merit;
use peg_levels::BuiltIn;
use peg_render::theme::grouped;
use peg_render::{Painter, Rgba};

use super::{Playable, race_time, seconds};
use crate::screens::{Designer, Screen};
use crate::ui::Services;

pub(crate) struct About {
    pub title: &'static str,
    /// What one does in it, in a sentence, for any room that its buttons leave in the main menu.
    pub pitch: &'static str,
    /// Its card in the main menu, from top to bottom.
    pub colors: [Rgba; 2],
    /// Draws its sign at a place, with a radius.
    pub emblem: fn(&mut Painter, Pos2, f32),
    pub awards: Awards,
    /// A total with its unit, such as "1,200 points".
    pub tally: fn(Score) -> String,
    /// The statistic, if any, that is shown beside the levels completed. Its first word is a plural.
    pub haul: Option<&'static str>,
    /// The ways to play that keep records. There is at least one.
    pub modes: &'static [Mode],
    /// What it adds to the main menu.
    pub extras: &'static [Extra],
    pub designer: Option<Designer>,
    /// What it has in place of a campaign, if it cannot be won.
    pub endless: Option<Endless>,
}

/// A way to play that keeps its own records.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    /// What profiles call it.
    pub id: &'static str,
    pub name: &'static str,
    /// What it asks of a player, in a line.
    pub summary: &'static str,
    /// Whether runs are ranked by time before score.
    pub is_race: bool,
    /// Whether each level has three goals, with an award for each.
    pub has_goals: bool,
}

/// A game that goes on until its player is stopped, and in which every run is for a high score.
pub(crate) struct Endless {
    /// The few sentences that set its scene.
    pub story: &'static str,
    /// Fills a rectangle with the picture over them, in one of the modes. It is worth baking.
    pub illustrate: fn(&mut Painter, Rect, &Mode),
    /// The button that starts a run.
    pub start: &'static str,
    /// What a profile calls the time of its longest run.
    pub longest: &'static str,
}

impl About {
    pub(crate) fn of(game: GameId) -> &'static Self {
        with_game!(game, G => G::ABOUT)
    }

    pub(crate) const fn is_endless(&self) -> bool {
        self.endless.is_some()
    }

    /// The keys of the records whose high scores are listed with those under `key`. The modes of
    /// an endless game share one board.
    pub(crate) fn rivals_of(&self, key: &str) -> Vec<String> {
        let level = key.rsplit_once('/').map_or(key, |(level, _)| level);
        match self.endless {
            Some(_) => self.modes.iter().map(|mode| self.record_key(level, mode)).collect(),
            None => vec![key.into()],
        }
    }

    /// What a profile keeps the record of a level in one of the modes under.
    pub(crate) fn record_key(&self, level: &str, mode: &Mode) -> String {
        if *mode == self.modes[0] { level.into() } else { format!("{level}/{}", mode.id) }
    }

    /// The mode that a record is of.
    pub(crate) fn mode_of_record(&self, key: &str) -> &'static Mode {
        let id = key.rsplit_once('/').map(|(_, id)| id);
        self.mode_called(id)
    }

    /// The mode with this id, or else the first.
    pub(crate) fn mode_called(&self, id: Option<&str>) -> &'static Mode {
        self.modes.iter().find(|mode| Some(mode.id) == id).unwrap_or(&self.modes[0])
    }

    /// The figure that a run is ranked by, and the one that breaks a tie.
    pub(crate) fn figures(&self, merit: Merit) -> (String, Option<String>) {
        let tally = (self.tally)(merit.total);
        match (merit.time, merit.time_left) {
            (Some(time), _) => (race_time(time), Some(tally)),
            (_, Some(left)) => (tally, Some(format!("{} left", seconds(left)))),
            _ => (grouped(merit.total), None),
        }
    }

    /// A run in a few words. Time left is among them, because the totals that it parts are small
    /// and often tie.
    pub(crate) fn headline(&self, merit: Merit) -> String {
        match self.figures(merit) {
            (figure, Some(left)) if merit.time_left.is_some() => format!("{figure} · {left}"),
            (figure, _) => figure,
        }
    }

    /// A mode's name, where there is more than one to tell apart.
    pub(crate) fn name_of(&self, mode: &Mode) -> Option<&'static str> {
        (self.modes.len() > 1).then_some(mode.name)
    }
}

/// What a level's three goals earn.
pub(crate) struct Awards {
    /// What they are called, such as "Stars".
    pub name: &'static str,
    /// Draws the one for a goal at a place, with a radius, as earned or as its hollow.
    pub draw: fn(&mut Painter, usize, Pos2, f32, bool),
}

impl Awards {
    /// For a game whose modes have no goals.
    pub(crate) const NONE: Self = Self { name: "Awards", draw: |_, _, _, _, _| {} };
}

/// A button of the main menu, and the screen that it opens.
pub(crate) struct Extra {
    pub name: &'static str,
    pub open: fn(&mut Services) -> Box<dyn Screen>,
}

/// A page of a campaign.
pub(crate) struct World {
    /// No two are alike, in any game.
    pub name: &'static str,
    /// Fills the window with its scenery.
    pub paint: Box<dyn Fn(&mut Painter)>,
}

impl World {
    pub(crate) fn new(name: &'static str, paint: impl Fn(&mut Painter) + 'static) -> Self {
        Self { name, paint: Box::new(paint) }
    }
}

/// A game's built-in levels, in order.
pub(crate) fn campaign(game: GameId) -> impl Iterator<Item = &'static BuiltIn> + Clone {
    peg_levels::ALL.iter().filter(move |level| level.game == game)
}
