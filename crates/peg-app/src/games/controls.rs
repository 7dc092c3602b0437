//! What stands between a player's hands and a game.

use egui::{Pos2, Rect};
use peg_render::{Drawn, Painter};

use crate::ui::Ui;

/// Turns pointers and keys into a game's inputs. Each painter given to it has pixels as its units.
pub(crate) trait Controls<G: Drawn>: Default {
    /// Whether the mouse turns the view, and so is hidden and held while the game runs.
    const CAPTURES_MOUSE: bool = false;

    /// Reads this frame's input. Returns whether the game should stand still.
    fn read(&mut self, game: &G, view: &mut G::View, painter: &mut Painter, ui: &mut Ui) -> bool;

    /// Shows any buttons that only this game has, and answers them while `ui.is_enabled`.
    fn show_buttons(&mut self, _: &G, _: &mut G::View, _: &mut Painter, _: &mut Ui) {}

    /// The inputs for the next tick.
    fn take_inputs(&mut self) -> Vec<G::Input>;

    /// The game to show, which may already have the inputs that wait for a tick.
    fn as_planned<'a>(&'a self, game: &'a G) -> &'a G {
        game
    }

    /// Leaves out of a tick's events any that were seen and heard while it was being planned.
    fn sift(&mut self, _: &mut Vec<G::Event>) {}

    /// Forgets any gesture that is under way.
    fn let_go(&mut self);

    /// Takes up a game that something else has brought to where it is.
    fn resume(&mut self, game: &G);

    /// Brings to a new run whatever it keeps of the `earlier` one that it replaces.
    fn carry_over(&mut self, _: &G, _earlier: &G) {}

    /// Starts to look for a strong move, or puts away the one on show. The game awaits input, and
    /// has a button for [`Wish::Hint`](super::Wish::Hint).
    fn toggle_hint(&mut self, _: &G) {}

    /// Gives the view whatever it shows only to a player who is in control.
    fn prepare_view(&self, game: &G, view: &mut G::View, shows_guide: bool);

    /// What to tell the player just now. `standing` takes the place of any mere tip, and
    /// `lesson` is what the level is there to teach.
    fn prompt(
        &self,
        game: &G,
        view: &G::View,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str>;

    /// A painter, and the places in its units of what the play screen adds to the view.
    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places);
}

pub(crate) struct Places {
    /// The middle of a line of words that hides nothing.
    pub banner: Pos2,
    /// The size of those words, and the height of what they are written on.
    pub banner_text: f32,
    pub banner_height: f32,
    /// One for each of [`Playable::BUTTONS`](super::Playable::BUTTONS).
    pub buttons: Vec<Rect>,
}

impl Places {
    /// With words that are small enough to lie on a board's frame.
    pub(super) fn new(banner: Pos2, buttons: &[Rect]) -> Self {
        Self { banner, banner_text: 15.5, banner_height: 21.0, buttons: buttons.into() }
    }
}
