//! Finding Marbles, its files and its replays.

use std::fs;

use egui::Key;
use peg_app::OpenError;
use peg_core::GameId;

use super::{LIMITS, level};
use crate::player::Player;

#[test]
fn the_menu_offers_what_the_chosen_game_has_and_play_starts_its_first_level() {
    let mut player = Player::at_the_menu();
    assert!(player.sees("Designer") && player.sees("Duel"));
    player.tap(Key::ArrowRight);
    assert!(!player.sees("Designer") && !player.sees("Duel"));
    player.survives_any_size();
    player.tap(Key::Enter);
    player.wait_for(
        peg_levels::ALL.iter().find(|it| it.game == GameId::Marbles).unwrap().lesson.unwrap(),
    );
    player.wait_for("click or press Space");
    player.tap(Key::Space);
    assert_eq!(player.quit_marbles().verify().unwrap().rail().thrown(), 1);
}

#[test]
fn the_help_has_a_page_for_each_part_of_the_rules() {
    let mut player = Player::at_the_menu();
    player.click("Marbles");
    player.click("How to play");
    for title in
        ["The goal", "Links and style calls", "Multis, combos and bombs", "Modes and ranks"]
    {
        player.wait_for(title);
        player.tap(Key::ArrowRight);
    }
    player.wait_for("Controls");
}

#[test]
fn a_level_of_marbles_is_not_edited_and_the_error_says_why() {
    let mut player = Player::at_the_menu();
    let file = player.write_marbles(LIMITS);
    let error = player.app().edit(Some(&file)).unwrap_err();
    assert!(matches!(error, OpenError::NoDesigner(..)));
    assert!(error.to_string().contains("pair.json: Marbles has no designer"), "{error}");
}

#[test]
fn the_library_of_pegs_leaves_out_a_level_of_marbles_and_plays_one_that_is_dropped() {
    let mut player = Player::with_data(&[("levels/pair.json", &level(LIMITS))]);
    player.click("Designer");
    assert!(player.sees("First Light") && !player.sees("pair.json"));
    let file = player.write_marbles(LIMITS);
    player.drop_file(file);
    player.wait(0.1);
    assert_eq!(player.title, "Peg Arcade: Pair");
}

#[test]
fn the_theatre_shows_a_run_with_its_marks_and_makes_a_gif_of_it() {
    let mut player = Player::above_the_pair();
    player.wait(1.0);
    player.drop_at(400.0);
    player.wait_for("Play again");
    player.click("High scores");
    player.click("1. Player: 2");
    assert_eq!(player.title, "Peg Arcade: Pair (replay)");
    player.wait_for("A winning run. Cleared with 2 points. Master needs 48 more points.");
    player.send([egui::Event::PointerMoved(
        player.widget("Seek bar").right_center() - egui::vec2(6.0, 0.0),
    )]);
    player.wait_for("· Professional");

    player.click("Make a GIF");
    player.wait(0.3);
    player.click("This throw");
    player.wait_for_work("Your GIF is ready");
    let gif = gif::Decoder::new(fs::File::open(player.data("gifs/pair.gif")).unwrap()).unwrap();
    let hundredths: u16 = gif.into_iter().map(|frame| frame.unwrap().delay).sum();
    assert!(hundredths > 100, "the fall alone takes most of a second: {hundredths}");
}
