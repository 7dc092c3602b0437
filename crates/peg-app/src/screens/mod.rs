//! The screens, and how one leads to another.

mod accents;
mod attraction;
mod banner;
mod board;
mod campaign;
mod card;
mod daily;
mod designer;
mod editing;
mod help;
mod high_scores;
mod library;
mod lobby;
mod main_menu;
mod mode_switch;
mod pace;
mod play;
mod players;
mod profile;
mod quitting;
pub(crate) mod recovery;
mod rows;
mod runs;
mod settings;
mod shelf;
mod theatre;

use std::hash::Hash;
use std::path::Path;

use egui::{Key, Rect, pos2, vec2};
use peg_audio::{Effect, Music, Sound};
use peg_core::pegs::Backdrop;
use peg_core::{Unplayable, with_game};
use peg_format::{Document, Kind};
use peg_render::theme::{INK, STAGE};
use peg_render::{Painter, scenery};

pub(crate) use campaign::LevelChoice;
pub(crate) use daily::Daily;
pub(crate) use designer::{Designer, edit, edit_built_in};
pub(crate) use high_scores::HighScores;
pub(crate) use main_menu::MainMenu;
use play::{Billing, Play};
pub(crate) use players::Players;
pub(crate) use quitting::Quitting;
pub(crate) use settings::Settings;
pub(crate) use theatre::Theatre;

use crate::games::Playable;
use crate::ui::{Button, Icon, Services, Ui};

pub(crate) trait Screen {
    /// Answers this frame's input and fills the window, through a painter whose units are pixels.
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation>;

    /// Saves whatever must outlast it.
    fn leave(&mut self, _: &mut Services) {}

    /// It is on top again.
    fn resume(&mut self, _: &mut Services) {}

    /// Deals with a dropped file in its own way. Returns whether it did.
    fn take_file(&mut self, _: &Path, _: &mut Services) -> bool {
        false
    }

    /// Whether quitting must wait for an answer to [`ask_to_quit`](Self::ask_to_quit).
    fn has_unsaved_work(&self) -> bool {
        false
    }

    fn ask_to_quit(&mut self) {}

    fn music(&self) -> Music {
        Music::Menu
    }

    /// What the window's title adds to the game's name.
    fn title(&self) -> Option<String> {
        None
    }

    /// Whether the mouse is turning its view just now.
    fn captures_mouse(&self) -> bool {
        false
    }

    /// Whether it shows a run, which gives up its place to another.
    fn is_run(&self) -> bool {
        false
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

pub(crate) enum Navigation {
    /// Shows another screen, from which going back leads here.
    Open(Box<dyn Screen>),
    /// Shows another screen in place of this one.
    Replace(Box<dyn Screen>),
    /// Leaves every screen but the main menu, and opens these in order.
    Restart(Vec<Box<dyn Screen>>),
    /// Stays here, and fades from this frame into whatever the next one shows.
    Dissolve,
    Back,
    /// Ends the program, after a question if that would lose anything.
    Quit,
}

/// Why a file cannot be played or shown.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// It is not a level or a replay that can be read.
    #[error(transparent)]
    Unreadable(#[from] peg_format::Error),
    /// It was read, but its level breaks the rules.
    #[error("{0}: {1}")]
    Unplayable(String, Unplayable),
    /// It was to be edited, but is a level of a game that has no designer.
    #[error(
        "{0}: {1} has no designer. Change the level in a text editor, or open it without --edit to play it"
    )]
    NoDesigner(String, &'static str),
}

/// The screen for a level or replay file of any game.
pub(crate) fn open(path: &Path, services: &Services) -> Result<Box<dyn Screen>, OpenError> {
    let document = Document::open(path)?;
    if document.kind() == Kind::Replay {
        return watch(&document, Some(path), services);
    }
    play(&document, &path.display().to_string(), services)
}

/// The screen that plays a level of any game, in the player's mode. An error calls it `name`.
pub(crate) fn play(
    document: &Document,
    name: &str,
    services: &Services,
) -> Result<Box<dyn Screen>, OpenError> {
    with_game!(document.game(), G => {
        let options = <G as Playable>::options(services.profiles.mode(document.game()));
        let play = Play::<G>::live(Billing::of(&document.level::<G>()?).with_options(options), services);
        Ok(Box::new(play.map_err(|why| OpenError::Unplayable(name.to_owned(), why))?))
    })
}

/// The theatre for a replay of any game, which may have come from a file.
fn watch(
    document: &Document,
    file: Option<&Path>,
    services: &Services,
) -> Result<Box<dyn Screen>, OpenError> {
    let name = file.map_or("The replay".into(), |file| file.display().to_string());
    with_game!(document.game(), G => {
        let (replay, notes) = document.replay::<G>()?;
        let theatre = Theatre::new(replay, notes).map_err(|why| OpenError::Unplayable(name, why))?;
        Ok(Box::new(theatre.of_file(file, services)))
    })
}

/// Paints the scenery behind a menu, with all else that never changes, and returns the stage.
#[track_caller]
fn menu_stage<'a>(
    painter: &'a mut Painter,
    backdrop: Backdrop,
    key: impl Hash,
    still: impl FnOnce(&mut Painter),
) -> Painter<'a> {
    stage_before(painter, |stage| scenery::paint(backdrop, stage), key, still)
}

/// The same, in front of any scenery.
#[track_caller]
fn stage_before<'a>(
    painter: &'a mut Painter,
    scenery: impl FnOnce(&mut Painter),
    key: impl Hash,
    still: impl FnOnce(&mut Painter),
) -> Painter<'a> {
    let mut stage = painter.fitted(STAGE, painter.visible());
    stage.backdrop(key, |stage| {
        scenery(stage);
        stage.gradient_rect(stage.visible(), 0.0, [INK.faded(0.0), INK.faded(0.25)]);
        still(stage);
    });
    stage
}

/// A menu's heading and its way back, which Esc takes too.
fn header(stage: &mut Painter, ui: &mut Ui, heading: &str) -> Option<Navigation> {
    ui.heading(stage, pos2(STAGE.x / 2.0, 52.0), heading, 50.0);
    let escaped = ui.is_enabled && ui.keyboard.typed(Key::Escape);
    if escaped {
        ui.services.play(Sound::new(Effect::Back));
    }
    let back = Button::new("Back").with_icon(Icon::Back).going_back();
    let back = back.show(stage, ui, Rect::from_min_size(pos2(40.0, 26.0), vec2(136.0, 54.0)));
    (back.is_clicked || escaped).then_some(Navigation::Back)
}
