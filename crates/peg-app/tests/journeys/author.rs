//! A player who makes levels, with a mouse or a finger.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, TouchPhase, vec2};
use peg_core::pegs::{Level, Pegs};
use peg_format::Document;

use crate::player::Player;

/// A playable level whose one peg is far from the middle of the window.
pub(crate) const CORNER: &str = r#""pegs": [{"x": 700, "y": 500, "color": "orange"}]"#;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hand {
    Mouse,
    Finger,
}

pub(crate) const HANDS: [Hand; 2] = [Hand::Mouse, Hand::Finger];

pub(crate) struct Author {
    player: Player,
    pub hand: Hand,
    data: PathBuf,
    /// How many pegs have been placed, so that the next goes somewhere new.
    placed: u8,
}

impl Deref for Author {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Author {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Author {
    pub(crate) fn at_the_menu(hand: Hand) -> Self {
        let player = Player::at_the_menu();
        Self { data: player.folder.path().join("data"), player, hand, placed: 0 }
    }

    /// In a library that holds a level for each of these names, as `NAME.json`.
    pub(crate) fn in_library(hand: Hand, names: &[&str]) -> Self {
        let mut author = Self::at_the_menu(hand);
        for name in names {
            let level = format!(r#"{{"format": 1, "game": "pegs", "name": "{name}", {CORNER}}}"#);
            fs::write(author.path(&format!("levels/{name}.json")), level).unwrap();
        }
        author.press("Designer");
        author
    }

    /// In a new level that has one unsaved peg.
    pub(crate) fn with_new_work(hand: Hand) -> Self {
        let mut author = Self::in_library(hand, &[]);
        author.press("New level");
        author.place_peg();
        author
    }

    /// In `levels/mine.json`, which has one saved peg and one unsaved.
    pub(crate) fn with_changed_work(hand: Hand) -> Self {
        let mut author = Self::in_library(hand, &["mine"]);
        author.press("Edit");
        author.place_peg();
        author
    }

    /// At another copy of the game, started now on the same saved data.
    pub(crate) fn another(&self) -> Self {
        let mut player = self.player.another();
        player.wait(0.3);
        Self { player, data: self.data.clone(), ..*self }
    }

    #[track_caller]
    pub(crate) fn press(&mut self, name: &str) {
        let at = self.widget(name).center();
        match self.hand {
            Hand::Mouse => self.click_at(at),
            Hand::Finger => {
                self.touch(TouchPhase::Start, at);
                self.touch(TouchPhase::End, at);
            }
        }
        self.wait(0.4);
    }

    pub(crate) fn place_peg(&mut self) {
        let middle = (self.screen.size().vector() / 2.0).to_pos2();
        let at = middle + vec2(-30.0 * f32::from(self.placed), 0.0);
        // How the board answers to a finger is a matter for the editor's own tests.
        self.click_at(at);
        self.wait(0.4);
        self.placed += 1;
    }

    pub(crate) fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        };
        self.send([Event::ModifiersChanged(modifiers), event(true), event(false)]);
        self.send([Event::ModifiersChanged(Modifiers::NONE)]);
        self.wait(0.4);
    }

    /// Types over the name in a dialog, and presses the button that accepts it.
    #[track_caller]
    pub(crate) fn name_it(&mut self, name: &str, button: &str) {
        self.send([Event::Text(name.into())]);
        self.press(button);
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.title.ends_with("(Designer)")
    }

    pub(crate) fn path(&self, in_data: &str) -> PathBuf {
        self.data.join(in_data)
    }

    /// The JSON files in a folder of the saved data, by name.
    pub(crate) fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        paths
    }

    /// The name and the number of pegs of each level in a folder, in order of name.
    pub(crate) fn levels(&self, folder: &str) -> Vec<String> {
        let describe = |level: Level| format!("{}: {}", level.name, level.pegs.len());
        let mut levels: Vec<_> =
            self.files(folder).iter().map(|path| describe(read(path))).collect();
        levels.sort();
        levels
    }
}

pub(crate) fn read(path: &Path) -> Level {
    Document::open(path).unwrap().level::<Pegs>().unwrap()
}
