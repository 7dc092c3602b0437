//! The story's levels: opened, modified, played in their place and reverted.

use std::fs;

use egui::{Key, Modifiers};
use peg_core::GameId;
use peg_core::unicorns::{Backdrop, Ground, Level, Unicorns};
use peg_format::Document;
use peg_levels::BuiltIn;

use super::{Easel, SKY, read};
use crate::author::{Author, Hand};

fn story() -> impl Iterator<Item = &'static BuiltIn> {
    peg_levels::ALL.iter().filter(|level| level.game == GameId::Unicorns)
}

fn first() -> Level {
    Document::from_bytes("", story().next().unwrap().level).unwrap().level::<Unicorns>().unwrap()
}

/// In the library of Unicorns, with no level of one's own.
fn in_the_library() -> Easel {
    let mut easel = Easel::new(&SKY);
    fs::remove_file(&easel.file).unwrap();
    easel.press("Library");
    easel.tap(Key::Home);
    easel.file = easel.path(&format!("levels/story/unicorns/{}.json", story().next().unwrap().id));
    easel
}

/// Back in the library, having made the first level one that wins itself.
fn with_a_modification() -> Easel {
    let mut easel = in_the_library();
    easel.press("Edit");
    easel.put("Start:", (0, 0));
    easel.stroke(&[(0, 0), (1, 0)]);
    easel.put("Goal:", (1, 0));
    for coin in first().map.find(Ground::Coin).filter(|it| it.y > 0 || it.x > 1) {
        easel.right_click((coin.x, coin.y));
    }
    easel.press("Save");
    easel.press("Library");
    easel
}

/// Starts the game again, and goes to the first level of the story.
fn in_the_story(easel: &Easel) -> Author {
    let mut author = easel.another();
    author.press("Unicorns");
    author.press("Play");
    author
}

#[test]
fn each_level_of_the_story_is_saved_as_the_bytes_that_it_came_from() {
    assert!(story().count() > 0);
    for level in story() {
        let mut author = Author::at_the_menu(Hand::Mouse);
        let file = author.path(&format!("{}.json", level.id));
        // The blank line shows that the file is written again.
        fs::write(&file, [level.level, b"\n"].concat()).unwrap();
        author.app().edit(Some(&file)).unwrap();
        author.wait(0.1);
        author.chord(Modifiers::COMMAND, Key::S);
        assert_eq!(fs::read(&file).unwrap(), level.level, "{}", level.id);
    }
}

#[test]
fn a_modified_level_is_played_in_its_place_with_records_of_its_own_until_it_is_reverted() {
    let mut easel = with_a_modification();
    let modified = read(&easel.file);
    assert!(easel.sees(&format!("{} (modified)", modified.name)));

    let mut author = in_the_story(&easel);
    author.wait_for("You have modified this level");
    author.press("Go");
    author.wait_for("Next");
    author.terminate();
    let replay = Document::open(&easel.replay_files()[0]).unwrap().replay::<Unicorns>().unwrap().0;
    assert_eq!(replay.level, modified);
    let profile = fs::read_to_string(&easel.files("profiles")[0]).unwrap();
    let key_of_the_original = format!("{:?}", story().next().unwrap().id);
    assert!(profile.contains("\"file-") && !profile.contains(&key_of_the_original), "{profile}");

    easel.press("Revert");
    easel.press("Revert");
    assert!(!easel.file.exists() && !easel.sees("(modified)"));
    assert_eq!(read(&easel.files("trash")[0]), modified);
}

#[test]
fn a_draft_or_a_damaged_file_leaves_the_original_in_the_story() {
    let mut easel = in_the_library();
    easel.press("Edit");
    let goal = first().map.find(Ground::Goal).next().unwrap();
    easel.right_click((goal.x, goal.y));
    easel.saved();
    for contents in [fs::read(&easel.file).unwrap(), b"{ cut short".into()] {
        fs::write(&easel.file, &contents).unwrap();
        fs::remove_dir_all(easel.path("profiles")).unwrap();
        let mut author = in_the_story(&easel);
        author.wait(0.3);
        assert!(author.title.contains(&first().name));
        assert!(!author.sees("You have modified"));
        assert_eq!(fs::read(&easel.file).unwrap(), contents);
    }
}

#[test]
fn reverting_in_the_editor_can_be_undone_and_once_saved_leaves_no_modification() {
    let mut easel = in_the_library();
    easel.press("Edit");
    easel.press("Space");
    easel.saved();
    easel.choose("Go back to the story");
    easel.press("Undo");
    assert_eq!(easel.saved().backdrop, Backdrop::Space);
    easel.choose("Go back to the story");
    assert!(easel.file.exists() && easel.sees("SAVE TO REVERT"));
    easel.press("Save");
    assert!(!easel.file.exists() && easel.sees("STORY LEVEL"));
}

#[test]
fn save_as_makes_a_level_of_ones_own_and_leaves_the_story_alone() {
    let mut easel = in_the_library();
    easel.press("Edit");
    easel.press("Save as");
    easel.press("Save");
    assert_eq!(fs::read(&easel.files("levels")[0]).unwrap(), story().next().unwrap().level);
    assert!(!easel.file.exists() && !easel.sees("STORY LEVEL"));
}
