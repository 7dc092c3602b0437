//! What a game must provide for its levels to be designed. Naming, saving, the autosave, test play
//! and the library are written once against this. The modules are the parts that editors share.

pub(super) mod entry;
pub(super) mod findings;
pub(super) mod form;
pub(super) mod frame;
pub(super) mod status;
pub(super) mod tiles;
pub(super) mod verdict;

use peg_core::{Game, Replay};
use peg_render::Painter;

use super::Playable;
use crate::ui::Ui;

pub(crate) trait Editable: Playable {
    type Editor: Editor<Self>;

    /// Whether saving a built-in level puts it in the original's place, and makes no copy.
    const MODIFIES_BUILT_INS: bool = false;

    /// An empty board.
    fn blank(name: &str) -> Self::Level;

    fn set_name(level: &mut Self::Level, name: &str);
}

/// One level, open for editing. It knows nothing of files.
pub(crate) trait Editor<G: Game> {
    fn new(level: &G::Level) -> Self;

    /// The level as it is now. This is cheap to take. Calling it builds the level, which is slow
    /// for a large one, so the autosave calls it on another thread.
    fn snapshot(&self) -> Box<dyn FnOnce() -> G::Level + Send>;

    /// Names the present content: undoing back to a state gives that state's number again.
    fn revision(&self) -> u64;

    fn name(&self) -> &str;

    fn set_name(&mut self, name: &str);

    /// Tells it which built-in level this one takes the place of, if any.
    fn set_original(&mut self, _: Option<G::Level>) {}

    /// Why the level can only be kept as a draft, if its author must be told before a save.
    fn flaw(&self) -> Option<String> {
        None
    }

    /// Whether a gesture, or one of its own dialogs, is under way.
    fn is_busy(&self) -> bool;

    /// Fills the window, and ignores input while `ui.is_enabled` is off. It has a button and a
    /// shortcut for every [`Command`].
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui, is_saved: bool) -> Option<Command>;

    /// A run that wins the level as it is now, once one has been found.
    fn proof(&self) -> Option<&Replay<G>>;

    /// Takes the run of the test play that has just ended.
    fn tested(&mut self, replay: &Replay<G>);
}

/// What an editor asks of the screen around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    TestPlay,
    WatchProof,
    Close,
}
