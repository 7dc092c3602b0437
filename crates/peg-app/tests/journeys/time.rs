//! When the game runs, and how fast.

use egui::{Event, Key};

use crate::player::{Player, TALL, button, key};

/// How many more ticks are played when `interlude` happens than when it does not.
fn ticks_added_by(interlude: impl FnOnce(&mut Player)) -> i64 {
    let (mut plain, mut player) = (Player::in_level(TALL), Player::in_level(TALL));
    interlude(&mut player);
    i64::from(player.quit().result.ticks.0) - i64::from(plain.quit().result.ticks.0)
}

/// Rounding may carry a tick from one frame into the next.
#[track_caller]
fn assert_about(ticks: i64, expected: i64) {
    assert!((ticks - expected).abs() <= 1, "{ticks} ticks, not {expected}");
}

#[test]
fn a_second_is_120_ticks() {
    assert_about(ticks_added_by(|player| player.wait(1.0)), 120);
}

#[test]
fn holding_f_or_the_button_plays_a_shot_four_times_as_fast() {
    // Firing takes four frames at the usual speed, and the button answers from the frame after its press.
    let by_key = ticks_added_by(|player| {
        player.tap(Key::Space);
        player.send([key(Key::F, true)]);
        player.wait(0.2);
        player.send([key(Key::F, false)]);
    });
    assert_about(by_key, 16 + 16 + 96 + 4);
    let by_button = ticks_added_by(|player| {
        player.tap(Key::Space);
        let at = player.widget("Fast-forward").center();
        player.send([Event::PointerMoved(at), button(at, true)]);
        player.wait(0.2);
    });
    assert_about(by_button, 16 + 4 + 96);
}

#[test]
fn fast_forward_does_not_run_down_the_clock_while_aiming() {
    let ticks = ticks_added_by(|player| {
        player.send([key(Key::F, true)]);
        player.wait(1.0);
    });
    assert_about(ticks, 4 + 120);
}

#[test]
fn a_paused_game_plays_no_tick() {
    let ticks = ticks_added_by(|player| {
        player.tap(Key::Escape);
        player.wait(5.0);
    });
    assert_eq!(ticks, 0);
}

#[test]
fn a_stalled_frame_is_not_caught_up_on() {
    let ticks = ticks_added_by(|player| {
        player.time += 30.0;
        player.send([]);
    });
    assert_about(ticks, 12);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_held_keys() {
    let mut player = Player::in_level(TALL);
    player.send([key(Key::ArrowRight, true)]);
    player.send([Event::WindowFocused(false)]);
    player.wait_for("Paused");
    player.send([Event::WindowFocused(true)]);
    player.tap(Key::Escape);
    player.wait(2.0);
    player.tap(Key::Space);
    assert_eq!(player.shots(), [50]);
}

#[test]
fn looking_down_a_tall_level_stops_the_clock() {
    let by_key = ticks_added_by(|player| {
        player.tap(Key::ArrowDown);
        player.wait(3.0);
    });
    let by_gauge = ticks_added_by(|player| {
        let at = player.widget("Look down the level").center();
        player.send([Event::PointerMoved(at), button(at, true)]);
        player.wait(3.0);
    });
    assert_eq!((by_key, by_gauge), (0, 0));
}

#[test]
fn the_first_press_after_looking_comes_back_and_the_second_fires() {
    let mut player = Player::in_level(TALL);
    player.tap(Key::PageDown);
    player.tap(Key::Space);
    player.tap(Key::ArrowRight);
    player.tap(Key::Space);
    assert_eq!(player.shots(), [50]);
}
