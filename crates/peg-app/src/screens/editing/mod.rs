//! The screen around a game's editor: its file, its autosave and its test play. It always lies on
//! the library.

mod saving;

use std::path::Path;

use peg_format::{Kind, Notes};
use peg_render::Painter;

use self::saving::{Question, Saving};
use super::play::{Play, Report};
use super::{Navigation, Screen, Theatre};
use crate::data::{Autosaver, Home, Slot, read_built_in};
use crate::games::{Command, Editable, Editor};
use crate::ui::{Services, Ui};

const UNTITLED: &str = "Untitled";

/// Seconds from one snapshot to the next during a gesture, whose every frame may be a change.
const BUSY_INTERVAL: f64 = 0.8;

/// What the player is on the way to.
enum Intent {
    New,
    Leave,
    Quit,
    /// The screen for a file that was dropped.
    Show(Box<dyn Screen>),
}

pub(super) struct Editing<G: Editable> {
    editor: G::Editor,
    home: Home,
    /// The revision that there is no harm in leaving. Restored work has none.
    settled: Option<u64>,
    autosaver: Autosaver,
    /// The revision that the autosave holds or soon will, if there is one.
    autosaved: Option<u64>,
    /// When it was last given one.
    autosaved_at: f64,
    question: Option<Question>,
    /// What to do once the work is saved or given up.
    intent: Option<Intent>,
    test: Report<G>,
}

impl<G: Editable> Editing<G> {
    pub(super) fn new(level: &G::Level, home: Home, services: &Services) -> Self {
        Self::with_slot(level, home, services.autosaves.new_slot(Kind::Level), services)
    }

    pub(super) fn blank(services: &Services) -> Self {
        Self::new(&G::blank(UNTITLED), Home::default(), services)
    }

    /// Carries on with the work in an autosave, which stays where it is until that work is saved.
    pub(super) fn restored(level: &G::Level, home: Home, slot: Slot, services: &Services) -> Self {
        let editing = Self::with_slot(level, home, slot, services);
        Self { settled: None, autosaved: Some(editing.editor.revision()), ..editing }
    }

    fn with_slot(level: &G::Level, home: Home, slot: Slot, services: &Services) -> Self {
        let editor = G::Editor::new(level);
        let mut editing = Self {
            settled: Some(editor.revision()),
            editor,
            home,
            autosaver: Autosaver::start(slot, services.waker()),
            autosaved: None,
            autosaved_at: f64::NEG_INFINITY,
            question: None,
            intent: None,
            test: Report::default(),
        };
        editing.name_original(services);
        editing
    }

    /// Tells the editor of the built-in level whose place its file takes.
    fn name_original(&mut self, services: &Services) {
        let built_in = self.home.file.as_ref().and_then(|file| services.levels.replaced_by(file));
        let built_in = built_in.filter(|built_in| built_in.game == G::ID);
        self.editor.set_original(built_in.map(read_built_in::<G>));
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Option<Navigation> {
        match command {
            Command::New => self.head_for(Intent::New),
            Command::Open | Command::Close => self.head_for(Intent::Leave),
            Command::Save => self.check_and(Saving::InPlace, services),
            Command::SaveAs => self.check_and(Saving::AsNew, services),
            Command::TestPlay => {
                let level = self.editor.snapshot()();
                return Play::<G>::test(level, &self.test, services).map(Navigation::Open);
            }
            Command::WatchProof => {
                let theatre =
                    Theatre::new(self.editor.proof()?.clone(), Notes::of_solver()).ok()?;
                return Some(Navigation::Open(Box::new(theatre)));
            }
        }
        None
    }

    fn head_for(&mut self, intent: Intent) {
        self.intent = Some(intent);
        self.question = self.has_unsaved_work().then(Question::unsaved);
    }

    /// Goes on, once no question is open. A save that failed or was called off goes nowhere.
    fn follow_intent(&mut self, services: &mut Services) -> Option<Navigation> {
        if self.question.is_some() {
            return None;
        }
        match self.intent.take().filter(|_| !self.has_unsaved_work())? {
            Intent::New => Some(Navigation::Replace(Box::new(Self::blank(services)))),
            Intent::Leave => Some(Navigation::Back),
            Intent::Show(screen) => Some(Navigation::Replace(screen)),
            Intent::Quit => Some(Navigation::Quit),
        }
    }

    /// The revision that the autosave should hold.
    fn unsaved_revision(&self) -> Option<u64> {
        self.has_unsaved_work().then(|| self.editor.revision())
    }

    fn autosave(&mut self) {
        let unsaved = self.unsaved_revision();
        match (std::mem::replace(&mut self.autosaved, unsaved) == unsaved, unsaved) {
            (true, _) => {}
            (false, Some(_)) => {
                let (level, home) = (self.editor.snapshot(), self.home.clone());
                self.autosaver.keep(move |slot| slot.work_to_bytes::<G>(&level(), &home));
            }
            (false, None) => self.autosaver.clear(),
        }
    }

    fn pace_autosave(&mut self, ui: &Ui) {
        let wait = self.autosaved_at + BUSY_INTERVAL - ui.now();
        if self.autosaved == self.unsaved_revision() {
            return;
        }
        if self.editor.is_busy() && wait > 0.0 {
            return ui.wake_after(wait);
        }
        self.autosaved_at = ui.now();
        self.autosave();
    }

    fn report_autosave(&self, services: &mut Services) {
        while let Some(news) = self.autosaver.news() {
            match news {
                Ok(()) => services.notices.announce("The autosave is working again".into()),
                Err(why) => services.notices.post(format!("The autosave is not working.\n{why}")),
            }
        }
    }
}

impl<G: Editable> Screen for Editing<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        ui.is_enabled = self.question.is_none();
        let is_saved = self.home.file.is_some() && !self.has_unsaved_work();
        let command = self.editor.show(painter, ui, is_saved);
        self.show_question(painter, ui);
        let test = command.and_then(|command| {
            ui.keep_moving();
            self.obey(command, ui.services)
        });
        self.pace_autosave(ui);
        self.report_autosave(ui.services);
        let navigation = test.or_else(|| self.follow_intent(ui.services));
        if navigation.is_some() {
            self.autosave();
        }
        navigation
    }

    fn resume(&mut self, _: &mut Services) {
        if let Some(replay) = self.test.take() {
            self.editor.tested(&replay);
        }
    }

    fn leave(&mut self, services: &mut Services) {
        // An editor that panicked may be halfway through a change, so its last snapshot stands.
        if !std::thread::panicking() {
            self.autosave();
        }
        self.autosaver.finish();
        self.report_autosave(services);
    }

    fn take_file(&mut self, path: &Path, services: &mut Services) -> bool {
        // A level dropped on an editor is for editing. Anything else opens as it does elsewhere.
        let editor = super::edit(Some(path), services).ok().and_then(|mut screens| screens.pop());
        match editor.map_or_else(|| super::open(path, services), Ok) {
            Ok(screen) => self.head_for(Intent::Show(screen)),
            Err(error) => services.notices.post(error.to_string()),
        }
        true
    }

    fn has_unsaved_work(&self) -> bool {
        self.settled != Some(self.editor.revision())
    }

    fn ask_to_quit(&mut self) {
        self.head_for(Intent::Quit);
    }

    fn title(&self) -> Option<String> {
        let mark = if self.has_unsaved_work() { " *" } else { "" };
        Some(format!("{}{mark} (Designer)", self.editor.name().replace(char::is_control, " ")))
    }
}
