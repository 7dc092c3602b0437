//! Saving a level, test play, and the questions that come before any loss.

use std::fs;

use egui::{Key, Modifiers};
use peg_app::Request;

use crate::author::{Author, CORNER, HANDS, Hand, read};

#[test]
fn the_first_save_asks_for_a_name_and_later_ones_go_to_the_same_file() {
    for hand in HANDS {
        let mut author = Author::with_new_work(hand);
        author.press("Save");
        author.name_it("Mine", "Save");
        assert!(author.sees("Saved “Mine”"));
        author.place_peg();
        author.chord(Modifiers::COMMAND, Key::S);
        assert_eq!(author.levels("levels"), ["Mine: 2"]);
        author.press("Library");
        assert!(author.sees("Mine (mine.json)"));
    }
}

#[test]
fn any_name_is_just_a_name_with_a_file_of_its_own() {
    let mut author = Author::with_new_work(Hand::Mouse);
    let names = ["../x", "CON", "Same", "a/b", "same", "same", "🎯"];
    for name in names {
        author.press("Save as");
        author.name_it(name, "Save");
    }
    assert_eq!(author.levels("levels"), names.map(|name| format!("{name}: 1")));
    let folded =
        author.files("levels").into_iter().map(|path| path.into_os_string().to_ascii_lowercase());
    assert_eq!(folded.collect::<std::collections::HashSet<_>>().len(), names.len());
}

#[test]
fn every_way_out_asks_first_and_each_answer_is_kept_to() {
    for (hand, way_out) in HANDS.into_iter().cycle().zip(["New", "Library", "Back"]) {
        for (answer, saved) in [("Discard", "mine: 1"), ("Save", "mine: 2")] {
            let mut author = Author::with_changed_work(hand);
            author.press(way_out);
            author.press("Cancel");
            assert_eq!(author.title, "Peg Arcade: mine * (Designer)");
            author.press(way_out);
            author.press(answer);
            assert!(!author.title.contains("mine"));
            author.terminate();
            assert_eq!(author.levels("levels"), [saved]);
            assert!(author.files("autosave").is_empty());
        }
    }
}

#[test]
fn closing_the_window_asks_even_during_a_test_play() {
    let mut author = Author::with_new_work(Hand::Mouse);
    author.press("Test");
    assert!(!author.app().may_quit());
    author.wait_for("Save your work?");
    author.press("Save");
    author.press("Cancel");
    assert_eq!(author.requests, []);

    assert!(!author.app().may_quit());
    author.wait_for("Save your work?");
    author.press("Save");
    author.name_it("Mine", "Save");
    assert_eq!(author.requests, [Request::Quit]);
    assert_eq!(author.levels("levels"), ["Mine: 1"]);
    assert!(author.app().may_quit());
}

#[test]
fn a_file_dropped_on_unsaved_work_waits_for_an_answer() {
    let mut author = Author::with_changed_work(Hand::Mouse);
    let file = author.write_level(CORNER);
    author.drop_file(file);
    author.wait_for("Save your work?");
    author.press("Save");
    assert_eq!(author.title, "Peg Arcade: Test (Designer)");
    assert_eq!(author.levels("levels"), ["mine: 2"]);
}

#[test]
fn a_file_that_changed_on_disk_is_never_lost() {
    let answers = [
        ("Cancel", &["Test: 1"][..], &[][..]),
        ("Keep both", &["Test: 1", "mine: 2"], &[]),
        ("Overwrite", &["mine: 2"], &["Test: 1"]),
    ];
    for (hand, (answer, levels, trash)) in HANDS.into_iter().cycle().zip(answers) {
        let mut author = Author::with_changed_work(hand);
        fs::copy(author.write_level(CORNER), author.path("levels/mine.json")).unwrap();
        author.press("Save");
        author.press(answer);
        assert_eq!(author.levels("levels"), levels);
        assert_eq!(author.levels("trash"), trash);
    }
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work_on_screen() {
    let mut author = Author::with_changed_work(Hand::Mouse);
    let file = author.path("levels/mine.json");
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    author.press("Back");
    author.press("Save");
    assert!(author.is_editing() && author.sees("Not saved") && author.sees("it is a folder"));
    fs::remove_dir(&file).unwrap();
    author.chord(Modifiers::COMMAND, Key::S);
    assert!(author.is_editing());
    assert_eq!(author.levels("levels"), ["mine: 2"]);
}

#[test]
fn a_draft_can_be_opened_and_saved_where_it_is_but_not_played() {
    let mut author = Author::in_library(Hand::Mouse, &[]);
    author.press("Back");
    let file = author.write_level(r#""pegs": []"#);
    author.app().edit(Some(&file)).unwrap();
    author.wait(0.2);
    author.tap(Key::T);
    assert!(author.is_editing() && author.sees("no orange peg"));
    author.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    author.press("Cancel");
    author.place_peg();
    author.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(read(&file).pegs.len(), 1);
    assert!(author.files("levels").is_empty());

    author.chord(Modifiers::COMMAND, Key::N);
    author.press("Save");
    author.name_it("Empty", "Save");
    assert_eq!(author.levels("levels"), ["Empty: 0"]);
}

#[test]
fn escape_ends_a_test_play_at_once_and_its_run_is_recorded() {
    let mut author = Author::with_new_work(Hand::Mouse);
    author.tap(Key::T);
    assert!(!author.is_editing());
    author.tap(Key::Space);
    author.tap(Key::Escape);
    assert_eq!(author.title, "Peg Arcade: Untitled * (Designer)");
    let replay = author.quit();
    assert_eq!((replay.level.pegs.len(), replay.inputs.len()), (1, 1));
}

#[test]
fn a_test_play_that_is_played_again_still_leads_back_to_the_editor() {
    let mut author = Author::in_library(Hand::Finger, &[]);
    author.press("Back");
    let file = author.write_level(&format!(r#"{CORNER}, "tuning": {{"time_limit": 1}}"#));
    author.app().edit(Some(&file)).unwrap();
    author.wait(0.2);
    author.press("Test");
    author.wait_for("Play again");
    author.press("Play again");
    author.tap(Key::Escape);
    assert!(author.is_editing());
    author.press("Test");
    author.wait_for("Okay");
    author.press("Okay");
    assert!(author.is_editing());
    assert_eq!(author.replay_files().len(), 3);
}

#[test]
fn a_name_of_many_lines_leaves_a_question_s_answers_in_the_window() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    let name = r"a\n".repeat(50);
    let level = format!(r#"{{"format": 1, "game": "pegs", "name": "{name}", "pegs": []}}"#);
    fs::write(author.path("levels/tall.json"), level).unwrap();
    author.press("Designer");
    author.press("Edit");
    author.place_peg();
    author.press("Back");
    let window = author.screen.size().vector() / author.pixels_per_point;
    assert!(author.widget("Discard").bottom() < window.y);
    author.press("Discard");
    assert!(!author.is_editing());
}
