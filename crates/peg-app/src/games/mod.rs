//! What a game must provide to be played: its controls, and the words for how it went.

mod about;
mod bananas;
mod chomp;
mod controls;
mod editor;
mod first_person;
mod keys;
mod legend;
mod marbles;
mod mark;
pub(crate) mod pegs;
mod unicorns;
mod words;

use egui::Rect;
use peg_audio::Audible;
use peg_core::{Outcome, Score, Tick};
use peg_format::{Merit, Stored};
use peg_render::solid::Viewpoint;
use peg_render::{Drawn, Painter};

pub(crate) use about::{About, Awards, Endless, Extra, Mode, World, campaign};
pub(crate) use controls::{Controls, Places};
pub(crate) use editor::{Command, Editable, Editor};
pub(crate) use mark::{Mark, MarkKind};
pub(crate) use words::{counted, points, race_time, seconds, whole_seconds};

use crate::ui::Services;

pub(crate) trait Playable: Stored + Drawn + Audible {
    type Controls: Controls<Self>;

    const ABOUT: &About;

    /// The buttons of the play screen, from left to right.
    const BUTTONS: &[Wish];

    /// The controls, as help and the pause menu list them.
    const CONTROLS: &[Control];

    /// The pages of help that come before the controls.
    const HELP: &[HelpPage];

    /// How many of the campaign's levels are in each world.
    const WORLD_SIZE: usize = 1;

    /// The campaign's world that a level is in.
    fn world(level: &Self::Level) -> World;

    /// What a run in one of the game's modes is started with.
    fn options(_: &Mode) -> Self::Options {
        Self::Options::default()
    }

    /// The mode that a run counts in. Any other way to play, such as a duel, keeps no records.
    fn mode(options: &Self::Options) -> Option<&'static Mode> {
        Self::ABOUT.modes.iter().find(|mode| Self::options(mode) == *options)
    }

    /// A line about a level, for its card.
    fn describe(level: &Self::Level) -> String;

    /// The name of each goal and what it takes, where that differs from level to level.
    fn targets(_: &Self::Level, _: &Mode) -> Option<[(&'static str, String); 3]> {
        None
    }

    /// How the run stands with each goal, in a mode that has them.
    fn goals(&self) -> Option<[Goal; 3]> {
        None
    }

    /// A heading and a sentence that say how a finished game ended.
    fn verdict(&self) -> (&'static str, String);

    /// What the seek bar of a replay shows of an event, if anything.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// Whether the game will be won with no more input, however long that takes to play out.
    fn is_decided(&self) -> bool {
        false
    }

    /// The statistics that an event adds one to.
    fn counted_as(event: &Self::Event) -> &'static [&'static str];

    /// The score, with any bonus.
    fn total(&self) -> Score {
        self.score()
    }

    /// The total piece by piece, given those of the run's events that count in a statistic.
    fn parts_of_total(&self, counted: &[Self::Event]) -> Vec<(String, Score)>;

    /// What the results list under those parts, each a name and a figure.
    fn facts(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What a high score says of the run besides its total.
    fn remark(&self) -> Option<String> {
        None
    }

    /// The break that an event calls for, if it ends a stage of a run that goes on.
    fn interval(_: &Self::Event) -> Option<Interval> {
        None
    }

    /// Where a view is seen from, if it is in first person.
    fn viewpoint(_: &mut Self::View) -> Option<&mut Viewpoint> {
        None
    }

    /// Gives such a view the player's settings, and the resolution that this machine can keep up.
    fn fit_optics(view: &mut Self::View, services: &mut Services) {
        if let Some(viewpoint) = Self::viewpoint(view) {
            viewpoint.optics = services.optics();
        }
    }

    /// What a run of this total and length is ranked by.
    fn merit(_: &Self::Level, mode: &Mode, total: Score, length: Tick) -> Merit {
        if mode.is_race { Merit::timed(length, total) } else { total.into() }
    }

    /// Whether a run that ended like this can be a high score.
    fn qualifies(outcome: Outcome, total: Score) -> bool {
        if Self::ABOUT.is_endless() { total > Score(0) } else { outcome == Outcome::Won }
    }
}

/// What a player can ask for besides playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Pause,
    /// The pause menu, in a game that has a pause of its own.
    Menu,
    Help,
    Restart,
    /// A restart that loses nothing, and so asks no question.
    Retry,
    Hint,
    TakeBack,
    InstantReplay,
    /// It lasts for as long as its button or key is held.
    FastForward,
}

/// What is said while a run stands still between two stages.
#[derive(Clone, Debug)]
pub(crate) struct Interval {
    pub heading: String,
    /// What is to come, in a sentence.
    pub outlook: String,
    /// How the stage went, each a name and a figure.
    pub facts: Vec<(&'static str, String)>,
    /// The button that goes on.
    pub onward: &'static str,
}

/// What earns one award.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub name: &'static str,
    /// How near the run came, in a few words.
    pub progress: String,
    pub is_met: bool,
}

/// One line in a list of controls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Control {
    pub action: &'static str,
    pub how: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct HelpPage {
    pub title: &'static str,
    /// Fills the page below its title. It is slow enough to be worth baking.
    pub draw: fn(&mut Painter, Rect),
}
