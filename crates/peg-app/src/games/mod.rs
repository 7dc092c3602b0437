//! What a game must provide to be played: its controls, and the words for how it went.

mod editor;
mod mark;
pub(crate) mod pegs;

use egui::Rect;
use peg_audio::Audible;
use peg_core::Score;
use peg_core::pegs::Backdrop;
use peg_format::Stored;
use peg_render::{Drawn, Painter};

pub(crate) use editor::{Command, Editable, Editor};
pub(crate) use mark::{Mark, MarkKind};

use crate::ui::Ui;

pub(crate) trait Playable: Stored + Drawn + Audible {
    type Controls: Controls<Self>;

    /// The controls, as help and the pause menu list them.
    const CONTROLS: &[Control];

    /// The pages of help that come before the controls.
    const HELP: &[HelpPage];

    /// A line about a level, for its card.
    fn describe(level: &Self::Level) -> String;

    /// A heading and a sentence that say how a finished game ended.
    fn verdict(&self) -> (&'static str, String);

    /// What the seek bar of a replay shows of an event, if anything.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// The name and scenery of the campaign's world that a level is in.
    fn world(level: &Self::Level) -> (&'static str, Backdrop);

    /// Whether the game will be won with no more input, however long that takes to play out.
    fn is_decided(&self) -> bool;

    /// What a run can earn its three stars for. A game that keeps no records has none.
    fn goals(&self) -> Option<[Goal; 3]>;

    /// The statistics that an event adds one to.
    fn counted_as(event: &Self::Event) -> &'static [&'static str];

    /// What a run is ranked by, piece by piece.
    fn parts_of_total(&self) -> Vec<(&'static str, Score)>;

    fn total(&self) -> Score {
        self.parts_of_total().into_iter().fold(Score(0), |total, (_, part)| total + part)
    }
}

/// What earns one star.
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

/// Turns pointers and keys into a game's inputs. Each painter given to it has pixels as its units.
pub(crate) trait Controls<G: Drawn>: Default {
    /// Reads this frame's input. Returns whether the game should stand still.
    fn read(&mut self, game: &G, view: &mut G::View, painter: &mut Painter, ui: &mut Ui) -> bool;

    /// The inputs for the next tick.
    fn take_inputs(&mut self) -> Vec<G::Input>;

    /// Forgets any gesture that is under way.
    fn let_go(&mut self);

    /// Takes up a game that something else has brought to where it is.
    fn resume(&mut self, game: &G);

    /// Starts to look for a strong move, or puts away the one on show. The game awaits input.
    fn toggle_hint(&mut self, game: &G);

    /// Gives the view whatever it shows only to a player who is in control.
    fn prepare_view(&self, game: &G, view: &mut G::View, shows_guide: bool);

    /// What to tell the player just now. `standing` takes the place of any mere tip.
    fn prompt(
        &self,
        game: &G,
        view: &G::View,
        standing: Option<&'static str>,
    ) -> Option<&'static str>;

    /// Draws a line of words where it hides nothing, and returns that place.
    fn draw_banner(painter: &mut Painter, words: &str, opacity: f32) -> Rect;

    /// A painter, and the places in its units of the play screen's buttons, from left to right.
    fn button_places<'a>(painter: &'a mut Painter) -> (Painter<'a>, [Rect; 5]);
}
