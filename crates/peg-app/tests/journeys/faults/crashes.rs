//! What a panic or a kill leaves of the run on screen, and of the work in an editor.

use std::fs::{self, File};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use egui::{Key, RawInput};
use peg_core::pegs::Pegs;
use peg_core::unicorns::Unicorns;
use peg_core::{GameId, Outcome, Tick, with_game};
use peg_format::Document;
use peg_render::{Image, Size};

use super::contents;
use crate::author::{Author, Hand};
use crate::player::{Player, TALL};

/// Dropping it on the window makes a frame panic.
#[derive(Debug)]
struct Trap;

impl egui::DroppedFile for Trap {
    fn path(&self) -> &Path {
        panic!("a crash")
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        panic!("a crash")
    }
}

impl Player {
    fn crash(mut self) {
        let input = RawInput { dropped_files: vec![Arc::new(Trap)], ..RawInput::default() };
        assert!(catch_unwind(AssertUnwindSafe(move || self.send_input(input))).is_err());
    }

    /// The next start if this game were killed now: on the same files, with none of them locked.
    fn after_a_kill(&self) -> Self {
        let files = contents(&self.data(""));
        let files = files.iter().map(|(path, bytes)| (path.to_str().unwrap(), &bytes[..]));
        Self::with_files(files)
    }

    fn autosaved_run(&self) -> Option<PathBuf> {
        let mut paths = fs::read_dir(self.data("autosave")).ok()?.map(|it| it.unwrap().path());
        paths.find(|path| path.extension().is_some_and(|extension| extension == "pegr"))
    }

    /// In a game's first level, with its clock running.
    fn playing(game: GameId) -> Self {
        let mut player = Self::at_the_menu();
        player.screen = Image::new(Size::new(284, 160));
        let level = peg_levels::ALL.iter().find(|level| level.game == game).unwrap();
        let file = player.folder.path().join("level.json");
        fs::write(&file, level.level).unwrap();
        player.app().open(&file).unwrap();
        player.wait(0.1);
        player.taps(&[Key::Space, Key::W]);
        player
    }
}

#[test]
fn a_kill_leaves_the_run_of_any_game_as_a_replay_that_verifies() {
    for &game in GameId::ALL {
        let mut player = Player::playing(game);
        player.wait_until(|player| player.autosaved_run().is_some());
        let mut next = player.after_a_kill();
        assert!(
            next.sees("The game ended before a run was saved") && next.autosaved_run().is_none()
        );
        let result = with_game!(game, G => next.quit_game::<G>().result);
        assert!(result.outcome == Outcome::Playing && result.ticks > Tick(0), "{game}");
    }
}

#[test]
fn a_kill_during_a_pause_loses_nothing_of_the_run() {
    let mut player = Player::in_level(TALL);
    player.wait(0.5);
    player.taps(&[Key::Space, Key::Escape]);
    let holds_the_shot = |file: PathBuf| {
        Document::open(&file).unwrap().replay::<Pegs>().unwrap().0.inputs.len() == 1
    };
    player.wait_until(|player| player.autosaved_run().is_some_and(holds_the_shot));
    assert_eq!(player.after_a_kill().quit(), player.quit());
}

#[test]
fn another_copy_leaves_a_live_run_alone_and_its_end_leaves_one_file() {
    let mut player = Player::playing(GameId::Pegs);
    player.wait_until(|player| player.autosaved_run().is_some());
    let lock = player.autosaved_run().unwrap().with_extension("lock");
    File::options().append(true).open(&lock).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert!(!player.another().sees("The game ended") && lock.exists());
    assert!(player.replay_files().is_empty());
    player.quit();
    assert!(contents(&player.data("autosave")).is_empty());
}

#[test]
fn a_panic_leaves_the_whole_run() {
    let mut first = Player::at_the_menu();
    let mut doomed = first.another();
    doomed.app().open(&first.write_level(TALL)).unwrap();
    doomed.tap(Key::Space);
    doomed.crash();
    assert_eq!(first.shots(), [0]);
}

#[test]
fn a_panic_leaves_the_work_in_the_designer_even_from_under_a_test_play() {
    let mut first = Author::with_new_work(Hand::Mouse);
    first.terminate();
    let mut doomed = Player::another(&first);
    doomed.wait_for("Restore");
    doomed.click("Restore");
    doomed.click_at(egui::pos2(250.0, 200.0));
    doomed.tap(Key::T);
    doomed.crash();
    assert_eq!(first.levels("autosave"), ["Untitled: 2"]);
    assert_eq!(first.quit().level.pegs.len(), 2);
}

#[test]
fn a_panic_leaves_the_work_in_the_editor_of_unicorns() {
    let first = Author::at_the_menu(Hand::Mouse);
    let mut doomed = Player::another(&first);
    for button in ["Unicorns designer", "New level", "Map"] {
        doomed.click(button);
        doomed.wait(0.4);
    }
    assert_eq!(doomed.title, "Peg Arcade: Untitled * (Designer)");
    doomed.crash();
    let [autosave] = &first.files("autosave")[..] else { panic!("not one autosave") };
    Document::open(autosave).unwrap().level::<Unicorns>().unwrap();
    assert!(first.another().sees("Restore"));
}
