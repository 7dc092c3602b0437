//! Opening files, and saving runs when things go wrong.

use std::fs;

use egui::Key;
use peg_app::OpenError;
use peg_core::Outcome;

use crate::player::{ONE_PEG, Player, TALL};

#[test]
fn a_dropped_level_is_played_at_once_and_the_run_it_replaces_is_saved() {
    let mut player = Player::in_level(TALL);
    let file = player.write_level(ONE_PEG);
    player.drop_file(file);
    assert_eq!(player.replay_files().len(), 1);
    player.tap(Key::Space);
    player.wait_for("You win!");
    player.click("Okay");
    assert!(player.sees("How to play"));
}

#[test]
fn a_dropped_file_that_is_broken_is_named_and_the_run_goes_on() {
    let mut player = Player::in_level(ONE_PEG);
    let file = player.write_level(r#""pegs": [{"x": 1, "y": 2, "color": "ornage"}]"#);
    player.drop_file(file);
    assert!(player.sees("level.json") && player.sees("ornage"));
    player.tap(Key::Space);
    player.wait_for("You win!");
}

#[test]
fn a_draft_is_refused_with_the_rule_that_it_breaks() {
    let mut player = Player::at_the_menu();
    let file = player.write_level(r#""pegs": []"#);
    let error = player.app().open(&file).unwrap_err();
    assert!(
        matches!(error, OpenError::Unplayable(..)) && error.to_string().contains("no orange peg")
    );
}

#[test]
fn a_run_abandoned_in_mid_shot_is_saved() {
    let mut player = Player::in_level(TALL);
    player.tap(Key::Space);
    let replay = player.quit();
    assert_eq!((replay.result.outcome, replay.inputs.len()), (Outcome::Playing, 1));
}

#[test]
fn a_failed_save_is_reported_and_tried_again_on_quitting() {
    let mut player = Player::in_level(ONE_PEG);
    let replays = player.folder.path().join("data/replays");
    fs::remove_dir(&replays).unwrap();
    fs::write(&replays, "in the way").unwrap();
    player.tap(Key::Space);
    player.wait_for("Not saved yet: a replay");
    fs::remove_file(&replays).unwrap();
    assert_eq!(player.quit().result.outcome, Outcome::Won);
}
