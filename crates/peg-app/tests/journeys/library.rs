//! Looking after a library of levels.

use std::fs;
use std::time::Duration;

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use peg_app::Request;
use peg_render::{Image, Size};

use crate::author::{Author, CORNER, HANDS, Hand, read};

#[test]
fn a_level_is_duplicated_renamed_and_deleted_to_the_trash() {
    for hand in HANDS {
        let mut author = Author::in_library(hand, &["mine"]);
        author.press("Duplicate");
        assert_eq!(author.levels("levels"), ["mine copy: 1", "mine: 1"]);
        author.press("Rename");
        author.name_it("MINE", "Rename");
        assert!(author.sees("MINE (mine-2.json)") && author.sees("mine (mine.json)"));

        author.press("Delete");
        author.press("Cancel");
        assert_eq!(author.levels("levels"), ["MINE: 1", "mine: 1"]);
        author.press("Delete");
        author.press("Delete");
        assert_eq!(author.levels("levels"), ["mine: 1"]);
        assert!(author.levels("trash").contains(&"MINE: 1".into()));
    }
}

#[test]
fn a_built_in_level_opens_as_a_copy_that_can_be_reset_to_it() {
    for hand in HANDS {
        let mut author = Author::in_library(hand, &[]);
        author.press("Sunflower");
        author.press("Sunflower");
        author.press("Save");
        author.name_it("Mine", "Save");
        author.press("Back");
        author.press("Rename");
        author.name_it("Test", "Rename");
        let file = author.path("levels/test.json");
        let original = read(&file);
        fs::copy(author.write_level(CORNER), &file).unwrap();

        author.press("Reset");
        assert!(author.sees("the built-in level “Sunflower”"));
        author.press("Reset");
        assert_eq!(read(&file), original);
        assert!(author.levels("trash").contains(&"Test: 1".into()));
    }
}

#[test]
fn any_other_level_is_reset_to_an_empty_board_but_not_by_a_stray_enter() {
    let mut author = Author::in_library(Hand::Mouse, &["mine"]);
    author.press("Reset");
    author.tap(Key::Enter);
    assert_eq!(author.levels("levels"), ["mine: 1"]);
    author.press("Reset");
    author.press("Reset");
    assert_eq!(author.levels("levels"), ["mine: 0"]);
}

#[test]
fn a_dropped_level_is_copied_in_and_overwrites_nothing() {
    let mut author = Author::in_library(Hand::Mouse, &["test"]);
    let file = author.write_level(&format!("/* by a friend */ {CORNER}"));
    author.drop_file(file.clone());
    let copy = author.path("levels/test-2.json");
    author.drop_file(copy.clone());
    assert_eq!(fs::read(copy).unwrap(), fs::read(file).unwrap());

    let broken = author.write_level(r#""pigs": []"#);
    author.drop_file(broken);
    assert!(author.sees("pigs") && author.sees("Test (test-2.json)"));
    assert_eq!(author.levels("levels"), ["Test: 1", "test: 1"]);
}

#[test]
fn a_broken_file_is_listed_with_its_error_and_left_alone() {
    let mut author = Author::in_library(Hand::Mouse, &[]);
    let file = author.path("levels/bad.json");
    fs::copy(author.write_level(r#""pegs": [{"x": 1, "y": 2, "color": "ornage"}]"#), &file)
        .unwrap();
    let bytes = fs::read(&file).unwrap();
    author.send([Event::WindowFocused(true)]);
    assert!(author.sees("bad.json: pegs[0].color") && author.sees("First Light"));
    for action in ["Edit", "Play", "Rename", "Duplicate", "Reset"] {
        author.press(action);
        assert!(author.title == "Peg Arcade: Designer" && !author.sees("Cancel"), "{action}");
    }
    assert_eq!(fs::read(&file).unwrap(), bytes);
    assert_eq!(author.files("levels"), [file]);
}

#[test]
fn sharing_shows_the_path_copies_it_and_asks_for_its_folder() {
    for hand in HANDS {
        let mut author = Author::in_library(hand, &["mine"]);
        let path = author.path("levels").join("mine.json").display().to_string();
        author.press("Share");
        author.press("Copy path");
        author.press("Show folder");
        assert!(author.sees(&path));
        assert_eq!(author.copied, path);
        assert_eq!(author.requests, [Request::ShowFolder(author.path("levels"))]);
    }
}

#[test]
fn hundreds_of_levels_are_paged_by_button_key_wheel_and_swipe() {
    let names: Vec<_> = (0..300).map(|number| format!("level{number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let mut author = Author::in_library(Hand::Finger, &names);
    let onward: [fn(&mut Author); 4] = [
        |author| author.press("Next page"),
        |author| author.tap(Key::PageDown),
        |author| {
            author.send([Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta: vec2(0.0, -1.0),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            }]);
        },
        |author| {
            author.touch(TouchPhase::Start, pos2(340.0, 100.0));
            author.touch(TouchPhase::Move, pos2(280.0, 100.0));
            author.touch(TouchPhase::End, pos2(240.0, 100.0));
        },
    ];
    for turn in onward {
        assert!(!author.sees("Previous page"));
        turn(&mut author);
        author.wait(0.8);
        author.press("Previous page");
        author.wait(0.5);
    }
    author.tap(Key::End);
    author.wait(1.0);
    assert!(author.sees("Moonshot") && !author.sees("Next page"));
    assert_eq!(author.redraw_after, Duration::MAX);
    author.tap(Key::Enter);
    assert!(author.is_editing());
}

#[test]
fn the_players_levels_are_played_from_the_library_and_from_play_but_drafts_are_not_listed() {
    for hand in HANDS {
        let mut author = Author::in_library(hand, &["mine"]);
        author.press("Play");
        assert_eq!(author.title, "Peg Arcade: mine");
        fs::copy(author.write_level(r#""pegs": []"#), author.path("levels/draft.json")).unwrap();

        let mut player = author.another();
        player.go_to_the_levels();
        for _ in 0..peg_levels::ALL.len() + 2 {
            player.tap(Key::ArrowRight);
            assert!(!player.sees("draft.json"));
        }
        player.wait(0.8);
        player.press("mine (mine.json)");
        assert_eq!(player.title, "Peg Arcade: mine");
    }
}

#[test]
fn the_library_and_its_dialogs_are_drawn_at_any_size() {
    let mut author = Author::in_library(Hand::Mouse, &["mine"]);
    for step in ["Rename", "Cancel", "Share", "Done", "Delete"] {
        author.press(step);
        let usual = author.screen.size();
        for size in [Size::new(1, 1), Size::new(2, 700), Size::new(700, 3), usual] {
            author.screen = Image::new(size);
            author.wait(0.1);
            assert!(author.screen.pixels().iter().all(|&pixel| pixel != 0), "{step} at {size}");
        }
    }
}
