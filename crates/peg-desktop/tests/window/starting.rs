//! What is said when no window is opened.

use std::fs;

use crate::desktop::{LEVEL, game};

#[test]
fn with_no_display_it_says_so_and_names_a_command_to_try() {
    let folder = tempfile::tempdir().unwrap();
    let output = game(folder.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("no display") && message.contains("peg-replay run"), "{message}");
}

#[test]
fn a_bad_file_is_named_before_any_window_opens() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("bad.json");
    for (colour, status, cause) in [("ornage", 2, "ornage"), ("green", 1, "no orange peg")] {
        fs::write(&level, LEVEL.replace("orange", colour)).unwrap();
        let output = game(folder.path()).arg(&level).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status));
        assert!(message.contains("bad.json") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_level_of_a_game_with_no_designer_is_not_edited() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("one.json");
    let json = r#"{"format": 1, "game": "marbles", "name": "One", "marbles": [{"x": 400, "y": 582, "color": "red"}]}"#;
    fs::write(&level, json).unwrap();
    let output = game(folder.path()).arg(&level).arg("--edit").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("one.json: Marbles has no designer"), "{message}");
}

#[test]
fn a_built_in_level_is_found_by_name_and_a_wrong_name_gets_a_suggestion() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        // It is opened before the display is.
        ("first-light", "no display"),
        ("sweetheart --edit", "no display"),
        ("tulip --edit", "tulip: Marbles has no designer"),
        ("frist-light", "did you mean \"first-light\"?"),
    ] {
        let output = game(folder.path()).args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
