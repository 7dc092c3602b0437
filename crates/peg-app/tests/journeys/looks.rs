//! The main screens, each against a picture of how it should look.
//!
//! After a change that is meant to show, make the pictures again and look at them:
//! `PEG_UPDATE_PICTURES=1 cargo test --test journeys looks`

use std::fs;
use std::time::Duration;

use egui::Key;

use crate::player::Player;
use crate::profiles::veteran;
use crate::reference::{STRAY_PIXELS, assert_looks_like, picture, strays};

#[track_caller]
fn looks_like(player: &mut Player, name: &str) {
    player.wait(0.6);
    assert_looks_like(&player.screen, name);
}

fn behind(button: &str) -> Player {
    let mut player = Player::with_data(&[("profiles/red.json", &veteran("Red", 84_200))]);
    player.enter(button);
    player
}

#[test]
fn the_main_menu() {
    looks_like(&mut Player::at_the_menu(), "menu");
}

#[test]
fn the_settings() {
    looks_like(&mut behind("Settings"), "settings");
}

#[test]
fn a_profile() {
    looks_like(&mut behind("Profile"), "profile");
}

#[test]
fn the_help_on_pegs() {
    let mut player = behind("How to play");
    player.tap(Key::ArrowRight);
    looks_like(&mut player, "help");
}

/// In the main menu, with Marbles chosen.
fn at_marbles() -> Player {
    let mut player = Player::at_the_menu();
    player.tap(Key::ArrowRight);
    player
}

#[test]
fn the_help_on_links() {
    let mut player = at_marbles();
    player.enter("How to play");
    player.tap(Key::ArrowRight);
    looks_like(&mut player, "marbles-help");
}

#[test]
fn the_levels_of_marbles() {
    let mut player = at_marbles();
    player.go_to_the_levels();
    looks_like(&mut player, "marbles-levels");
}

#[test]
fn the_help_and_the_story_of_unicorns() {
    let mut player = Player::at_the_menu();
    player.click("Unicorns");
    player.click("How to play");
    looks_like(&mut player, "unicorns-help");
    player.click("Back");
    player.click("Play");
    for name in ["Menu", "Leave"] {
        player.click(name);
        player.wait(0.3);
    }
    player.send([egui::Event::PointerGone]);
    looks_like(&mut player, "unicorns-levels");
}

#[test]
fn the_help_and_the_lobby_of_each_game_in_first_person() {
    for game in ["Bananas", "Chomp"] {
        let mut player = Player::at_the_menu();
        player.click(game);
        player.click("How to play");
        looks_like(&mut player, &format!("{}-help", game.to_lowercase()));
        player.click("Back");
        player.click("Play");
        player.send([egui::Event::PointerGone]);
        looks_like(&mut player, &format!("{}-lobby", game.to_lowercase()));
    }
}

#[test]
fn the_naming_of_a_player() {
    let mut player = behind("Profile");
    player.enter("Switch or rename");
    player.enter("New player");
    looks_like(&mut player, "naming");
}

#[test]
fn the_library() {
    looks_like(&mut behind("Designer"), "library");
}

#[test]
fn the_designer() {
    let mut player = Player::at_the_menu();
    // With no orange peg there is no verdict, which would come in its own time.
    let level = player.write_level(
        r#""pegs": [{"x": 300, "y": 300, "color": "blue"}, {"x": 500, "y": 300, "color": "pink", "shape": "brick"}],
        "blocks": [{"x": 400, "y": 420, "spring": 60}]"#,
    );
    player.app().edit(Some(&level)).unwrap();
    player.wait(0.1);
    player.wait_until(|player| player.redraw_after == Duration::MAX);
    looks_like(&mut player, "designer");
}

#[test]
fn the_theatre() {
    let mut player = Player::at_the_menu();
    let file = player.data("proof.pegr");
    fs::write(&file, peg_levels::ALL[0].proof).unwrap();
    player.app().open(&file).unwrap();
    player.taps(&[Key::Space, Key::Home]);
    player.wait_until(|player| player.redraw_after == Duration::MAX);
    looks_like(&mut player, "theatre");
}

#[test]
fn the_tolerance_lets_no_switch_be_thrown_unseen() {
    let mut player = behind("Settings");
    player.tap(Key::ArrowUp);
    player.tap(Key::ArrowUp);
    let [before, after] = [Key::ArrowRight, Key::ArrowLeft].map(|key| {
        player.tap(key);
        player.wait(0.6);
        picture(&player.screen).to_png()
    });
    assert!(strays(&before, &after) > STRAY_PIXELS);
}
