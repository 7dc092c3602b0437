//! Riding and throwing.

use egui::Key;
use peg_core::bananas::{Bananas, Input};
use peg_core::{Game, Outcome};
use peg_render::theme::grouped;

use super::BLOCK;
use crate::player::Player;

/// Quits, and returns the tick of each throw.
fn throws(player: &mut Player) -> Vec<u32> {
    let inputs = player.quit_game::<Bananas>().inputs;
    inputs.iter().filter(|&(_, input)| input == Input::Throw).map(|(tick, _)| tick.0).collect()
}

/// On the way, with the preacher hit by the only banana.
fn past_the_preacher() -> Player {
    let mut player = Player::in_first_person(BLOCK, "");
    player.flick();
    player.wait(0.3);
    player.flick();
    player.wait(0.5);
    player
}

#[test]
fn play_leads_to_the_story_and_the_board_and_the_cart_waits_for_a_click() {
    let mut player = Player::at_the_menu();
    player.click("Bananas");
    player.click("Play");
    assert!(player.sees("Pio is a devout chimp") && player.sees("High scores"));
    assert!(!player.captures_mouse);
    player.click("Ride");
    player.wait_for("when you are ready");
    assert!(player.captures_mouse);
    player.quit_unstarted();
}

#[test]
fn a_held_button_throws_four_a_second_and_a_click_that_is_early_is_kept() {
    let mut player = Player::in_first_person(BLOCK, "");
    player.flick();
    player.press(true);
    player.wait(0.6);
    player.press(false);
    player.flick();
    player.wait(1.0);
    let throws = throws(&mut player);
    assert_eq!(Vec::from_iter(throws.iter().map(|tick| tick - throws[0])), [0, 30, 60, 90]);
}

#[test]
fn a_throw_goes_where_the_view_is_however_fresh_the_last_look() {
    let mut player = Player::in_first_person(BLOCK, "");
    player.flick();
    player.frame = 1.0 / 100.0;
    player.push_mouse(10.0, 0.0);
    player.send([
        egui::Event::MouseMoved(egui::vec2(20.0, 0.0)),
        crate::player::key(Key::Space, true),
    ]);
    let inputs = Vec::from_iter(player.quit_game::<Bananas>().inputs.iter());
    let [_, (looked, Input::Look(look)), (thrown, Input::Throw)] = inputs[..] else {
        panic!("{inputs:?}")
    };
    assert_eq!((looked, look.hundredths()), (thrown, (300, 0)));
}

#[test]
fn a_pause_lets_go_of_the_button() {
    let mut player = Player::in_first_person(BLOCK, "");
    player.flick();
    player.press(true);
    player.tap(Key::Escape);
    player.wait_for("Paused");
    player.tap(Key::Enter);
    player.wait(0.6);
    assert!(player.captures_mouse);
    assert_eq!(throws(&mut player).len(), 1);
}

#[test]
fn the_board_comes_after_each_level_and_at_the_end_with_the_accuracy() {
    let mut player = past_the_preacher();
    player.wait_for("Level 1 complete!");
    assert!(player.sees("Accuracy: 100%") && player.sees("(this run)") && !player.captures_mouse);
    player.wait(0.5);
    assert_eq!(player.redraw_after, std::time::Duration::MAX, "the game stands still");
    player.click("Ride on");
    player.push_mouse(0.0, -500.0);
    player.flick();
    player.wait_for("End of the line");
    assert!(!player.captures_mouse && !player.sees("Next level"));
    let line = player.name_with("(this run)");
    player.wait_for("New best!");
    player.survives_any_size();

    let game = player.quit_game::<Bananas>().verify().unwrap();
    assert_eq!(game.outcome(), Outcome::Lost);
    let score = grouped(game.score());
    assert_eq!(line, format!("1. Player: {score}, Level 2 · 50% accuracy (this run)"));
}

#[test]
fn a_ride_that_is_left_keeps_its_score_and_is_watched_and_taken_over_like_any_other() {
    let mut player = past_the_preacher();
    player.pause_and("Leave");
    player.click("Bananas");
    player.click("Profile");
    assert!(player.sees("Villains pelted: 1") && !player.sees("completed") && !player.sees("won"));
    player.click(&player.name_with("Block: Best"));
    player.click(&player.name_with("1. Player"));
    assert!(player.title.ends_with("(replay)") && !player.captures_mouse);
    player.click("Take over from here");
    player.wait_for("when you are ready");
    player.flick();
    player.wait_for("Assisted run");
    assert!(player.captures_mouse);
}

#[test]
fn the_look_tips_with_a_hill_by_itself() {
    let hill = BLOCK.replace(r#""x": 90, "z": 90,"#, r#""x": 90, "y": -15, "z": 90,"#);
    let mut player = Player::in_first_person(&hill, "");
    player.flick();
    player.wait(4.5);
    let look = player.quit_game::<Bananas>().verify().unwrap().look();
    assert!(look.pitch().0 < -2.0 && look.yaw().0 == 0.0, "{look:?}");
}
