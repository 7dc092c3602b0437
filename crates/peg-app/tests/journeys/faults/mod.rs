//! Crashes, disks that refuse, and files that are damaged or too new. Nothing that was saved is
//! lost, and the player is told. `peg-desktop`'s tests kill the real program.

mod crashes;
#[cfg(target_os = "linux")]
mod disks;
mod unreadable;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;

use crate::player::{ONE_PEG, Player};

/// The bytes of every file under a folder, hidden ones too, by its path from there.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                contents(&entry.path()).into_iter().map(|(path, it)| (name.join(path), it)),
            );
        } else if let Ok(bytes) = fs::read(entry.path()) {
            found.insert(name, bytes);
        }
    }
    found
}

impl Player {
    /// Wins a level, and stays at its results.
    fn win(&mut self) {
        let file = self.folder.path().join("level.json");
        // It can be written only while the disk works.
        if !file.exists() {
            self.write_level(ONE_PEG);
        }
        self.app().open(&file).unwrap();
        self.wait(0.1);
        self.tap(Key::Space);
        self.wait_for("You win!");
    }

    /// Reads and clicks away each message that is about the saved data.
    fn read_troubles(&mut self) -> Vec<String> {
        let (data, mut read) = (self.folder.path().display().to_string(), Vec::new());
        self.wait(0.3);
        while self.sees(&data) {
            read.push(self.name_with(&data));
            self.click(&self.name_with(&data));
            self.wait(0.5);
            assert!(read.len() < 20, "they do not go: {read:?}");
        }
        read
    }
}

/// One of the messages must hold all of these words.
#[track_caller]
fn assert_told(messages: &[String], words: &[&str]) {
    let is_it = |message: &String| words.iter().all(|words| message.contains(words));
    assert!(messages.iter().any(is_it), "no {words:?} among {messages:#?}");
}
