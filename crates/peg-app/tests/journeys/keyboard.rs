//! Every menu, with no pointer at all.

use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use crate::author::{Author, Hand};
use crate::player::{MOST_TABS, ONE_PEG, Player};
use crate::profiles::one_of_two;

/// The buttons that Tab goes round, from the one that has the focus. Each must show that it has it.
fn tab_round(player: &mut Player) -> Vec<String> {
    let mut round = Vec::new();
    player.wait(0.5);
    for _ in 0..MOST_TABS {
        let before = player.screen.pixels().to_vec();
        player.tap(Key::Tab);
        player.wait(0.2);
        let Some(name) = player.focused.clone() else { continue };
        if round.contains(&name) {
            return round;
        }
        let (around, width) = (player.widget(&name).expand(4.0), player.screen.size().width);
        let turned_white = |(index, (&old, &new)): (u32, (&u32, &u32))| {
            let is_white = |pixel: u32| pixel.to_le_bytes().iter().all(|&part| part > 0xd0);
            let at = egui::pos2((index % width) as f32, (index / width) as f32);
            around.contains(at) && is_white(new) && !is_white(old)
        };
        let pixels = (0..).zip(before.iter().zip(player.screen.pixels()));
        let ring = pixels.filter(|&pixel| turned_white(pixel)).count();
        assert!(ring as f32 > around.width(), "{name} shows no ring: {ring} pixels");
        round.push(name);
    }
    panic!("Tab does not come round: {round:?}");
}

#[track_caller]
fn reaches(player: &mut Player, buttons: &[&str]) {
    let (mut round, mut buttons) = (tab_round(player), buttons.to_vec());
    round.sort_unstable();
    buttons.sort_unstable();
    assert_eq!(round, buttons);
}

#[test]
fn the_arrows_follow_the_main_menu_as_it_is_laid_out_and_go_round() {
    let mut player = Player::at_the_menu();
    for (key, expected) in [
        (ArrowUp, "Profile"),
        (ArrowRight, "Sound"),
        (ArrowRight, "Quit"),
        (ArrowRight, "Quit"),
        (ArrowUp, "Settings"),
        (ArrowUp, "Replays"),
        (ArrowLeft, "Designer"),
        (ArrowDown, "How to play"),
        (ArrowDown, "Profile"),
        (ArrowDown, "Play"),
        (ArrowDown, "Daily board"),
        (ArrowRight, "Duel"),
    ] {
        player.tap(key);
        assert_eq!(player.focused.as_deref(), Some(expected));
    }
}

#[test]
fn going_back_returns_to_the_button_that_led_away() {
    let mut player = Player::at_the_menu();
    for name in ["Duel", "Designer", "Replays", "How to play", "Settings", "Profile"] {
        player.enter(name);
        assert!(!player.sees("Quit"), "{name}");
        player.tap(Key::Escape);
        assert_eq!(player.focused.as_deref(), Some(name));
    }
}

#[test]
fn shortcuts_go_by_their_label_not_their_place() {
    // On an AZERTY keyboard M is in the place of the semicolon, and a comma is in M's.
    for (key, place, mutes) in [(Key::M, Key::Semicolon, true), (Key::Comma, Key::M, false)] {
        let mut player = Player::at_the_menu();
        let (physical_key, modifiers) = (Some(place), egui::Modifiers::NONE);
        player.send([egui::Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        }]);
        assert_eq!(player.sees("Sound off"), mutes);
    }
}

#[test]
fn help_is_paged_by_the_arrows() {
    let mut player = Player::at_the_menu();
    player.enter("How to play");
    for title in ["The goal", "Pegs and their powers", "Style shots and the finale", "Controls"] {
        player.wait(0.7);
        assert_eq!(player.widget(title).center().x.round(), 284.0, "{title} is in the middle");
        player.tap(ArrowRight);
    }
    reaches(&mut player, &["Back"]);
}

#[test]
fn tab_reaches_every_button_of_the_library_and_its_dialogs_and_shows_where_it_is() {
    let mut author = Author::in_library(Hand::Mouse, &["mine"]);
    let actions = ["Edit", "Play", "Rename", "Duplicate", "Share", "Reset", "Delete"];
    reaches(&mut author, &[&actions[..], &["Back", "New level"]].concat());
    for (action, buttons) in [("Reset", ["Cancel", "Reset"]), ("Delete", ["Cancel", "Delete"])] {
        author.enter(action);
        reaches(&mut author, &buttons);
        author.tap(Key::Escape);
    }
    author.enter("Share");
    author.wait(0.3);
    author.enter("Copy path");
    assert!(author.copied.ends_with("mine.json"));
}

#[test]
fn tab_reaches_every_button_of_the_runs_and_the_arrows_choose_one() {
    let mut player = Player::at_the_menu();
    std::fs::write(player.data("replays/mine.pegr"), peg_levels::ALL[0].proof).unwrap();
    player.enter("Replays");
    player.wait_for_work("mine.pegr");
    reaches(&mut player, &["Back", "Proofs", "Watch", "Name and keep", "Share", "Delete"]);
    player.enter("Proofs");
    player.wait_for_work("PROOF");
    player.tap(Key::Enter);
    let first = player.title.clone();
    player.taps(&[Key::Escape, ArrowRight, Key::Enter]);
    assert!(first.ends_with("(replay)") && player.title.ends_with("(replay)"));
    assert_ne!(player.title, first);
}

#[test]
fn tab_reaches_every_button_of_profiles_high_scores_and_settings() {
    let mut player = one_of_two();
    reaches(&mut player, &["Back", "That's me", "New player", "Rename", "Delete"]);
    player.tap(Key::Escape);
    player.enter("Profile");
    let games = ["Pegs", "Marbles", "Unicorns", "Bananas", "Chomp"];
    reaches(&mut player, &[&["Back", "Switch or rename"], &games[..]].concat());
    player.taps(&[ArrowUp, Key::Enter]);
    reaches(&mut player, &["Back"]);
    player.taps(&[Key::Escape, Key::Escape]);
    player.enter("Settings");
    let rows = ["Music", "Effects", "Sound", "Full screen", "Reduced motion", "Aim guide"];
    reaches(&mut player, &[&rows[..], &["Back", "General", "First person"]].concat());
}

#[test]
fn enter_leads_from_the_results_to_the_main_menu() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::Enter);
    player.wait_for("Okay");
    player.wait(0.5);
    player.tap(Key::Enter);
    player.wait(0.5);
    assert_eq!(player.title, "Peg Arcade");
}
