//! From the main menu to the end of a game and back.

use std::time::Duration;

use egui::{Key, TouchPhase};
use peg_app::Request;
use peg_audio::{Cue, Effect, Music};
use peg_core::pegs::{Input, Pegs};
use peg_core::{Outcome, Score, Seed};
use peg_format::Document;

use crate::player::{ONE_BALL, ONE_PEG, Player, key, level_name};

#[test]
fn a_newcomer_shoots_with_the_second_click_plays_the_level_out_and_is_then_at_the_levels() {
    let mut player = Player::at_the_menu();
    player.click("Play");
    player.click_at(player.on_board(300.0, 300.0));
    assert_eq!((&player.title[..], player.heard(Effect::Cannon)), ("Peg Arcade: First Light", 1));

    player.send([key(Key::F, true)]);
    while !player.sees("Okay") {
        player.click_at(player.on_board(300.0, 300.0));
    }
    player.wait_for("Okay");
    assert_eq!(player.replay_files().len(), 1, "the run is saved as it ends");
    player.click("Okay");
    assert!(player.sees("Sunrise Hills"));

    let replay = player.quit();
    let built_in =
        Document::from_bytes("", peg_levels::ALL[0].level).unwrap().level::<Pegs>().unwrap();
    assert_eq!((replay.level, replay.seed), (built_in, Seed(7)));
    assert_ne!(replay.result.outcome, Outcome::Playing);
    let shots = replay.inputs.iter().filter(|(_, input)| matches!(input, Input::Fire(_))).count();
    assert_eq!(shots, player.heard(Effect::Cannon));
    let music: Vec<_> =
        player.cues.iter().filter(|cue| matches!(cue, Cue::Music(_))).copied().collect();
    assert_eq!(music, [Music::Menu, Music::Play, Music::Menu].map(|music| Cue::Music(Some(music))));
}

#[test]
fn a_win_has_its_alert_and_its_sound() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::Space);
    player.wait_for("You win!");
    assert_eq!((player.heard(Effect::Win), player.heard(Effect::Loss)), (1, 0));
    player.click("Okay");
    assert!(player.sees("How to play"));
    let result = player.quit().result;
    assert_eq!((result.outcome, result.score), (Outcome::Won, Score(10_000)));
}

#[test]
fn a_loss_has_its_alert_and_its_sound() {
    let mut player = Player::in_level(ONE_BALL);
    player.tap(Key::Space);
    player.wait_for("Out of balls");
    assert_eq!((player.heard(Effect::Win), player.heard(Effect::Loss)), (0, 1));
    player.tap(Key::Enter);
    assert!(player.sees("How to play"));
    assert_eq!(player.quit().result.outcome, Outcome::Lost);
}

#[test]
fn running_out_of_time_says_so() {
    let mut player = Player::in_level(&format!(r#"{ONE_PEG}, "tuning": {{"time_limit": 1}}"#));
    player.wait_for("Out of time");
    assert_eq!(player.quit().result.ticks.0, 120);
}

#[test]
fn playing_again_and_restarting_each_leave_a_replay() {
    let mut player = Player::in_level(ONE_BALL);
    player.tap(Key::Space);
    player.wait_for("Play again");
    player.click("Play again");
    player.click("Pause");
    player.wait_for("Restart");
    player.click("Restart");
    player.tap(Key::Escape);
    player.wait_for("Leave");
    player.click("Leave");
    assert!(player.sees("How to play"));
    assert_eq!(player.replay_files().len(), 3);
}

#[test]
fn the_menus_work_by_keyboard_alone() {
    let mut player = Player::at_the_menu();
    for key in [Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        player.tap(key);
    }
    assert!(player.sees("Back") && !player.sees("Sunrise Hills"));
    let to_leave = [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::Enter];
    for key in [Key::Escape, Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::Escape]
        .into_iter()
        .chain(to_leave)
        .chain([Key::ArrowRight, Key::Enter])
    {
        player.tap(key);
        player.wait(0.3);
    }
    assert_eq!(player.title, format!("Peg Arcade: {}", level_name(1)));
    assert_eq!(player.heard(Effect::Cannon), 0, "the key that chose the level does not fire");
}

#[test]
fn the_menus_work_by_touch() {
    let mut player = Player::at_the_menu();
    for name in ["Play", "Pause", "Leave", &level_name(4)] {
        let at = player.widget(name).center();
        player.touch(TouchPhase::Start, at);
        player.touch(TouchPhase::Move, at + egui::vec2(8.0, 3.0));
        player.touch(TouchPhase::End, at + egui::vec2(8.0, 3.0));
        player.wait(0.4);
    }
    assert_eq!(player.title, format!("Peg Arcade: {}", level_name(4)));
}

#[test]
fn a_key_that_repeats_neither_fires_again_nor_dismisses_the_alert() {
    let mut player = Player::in_level(ONE_PEG);
    for _ in 0..300 {
        player.send([key(Key::Space, true)]);
    }
    assert!(player.sees("You win!"));
    assert_eq!(player.shots(), [0]);
}

#[test]
fn quitting_and_full_screen_are_asked_of_the_window() {
    let mut player = Player::at_the_menu();
    player.tap(Key::F11);
    player.tap(Key::F11);
    player.click("Quit");
    assert_eq!(
        player.requests,
        [Request::FullScreen(true), Request::FullScreen(false), Request::Quit]
    );
}

#[test]
fn a_muted_game_makes_no_sound() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::M);
    player.tap(Key::Space);
    player.wait_for("You win!");
    assert_eq!(player.heard(Effect::Cannon) + player.heard(Effect::Win), 0);
}

#[test]
fn a_screen_on_which_nothing_moves_asks_for_no_frame() {
    let mut player = Player::at_the_menu();
    player.go_to_the_levels();
    player.wait(1.0);
    assert_eq!(player.redraw_after, Duration::MAX, "the menu does not play on underneath");
    player.click("First Light");
    player.wait(1.0);
    assert_eq!(player.redraw_after, Duration::ZERO);
    player.tap(Key::Escape);
    player.wait(1.0);
    assert_eq!(player.redraw_after, Duration::MAX);
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    let mut player = Player::at_the_menu();
    for step in ["How to play", "Back", "Play", "Pause", "Leave", &level_name(4), "Pause"] {
        player.survives_any_size();
        player.click(step);
        player.wait(0.3);
    }
    assert!(player.sees("Paused"));
}
