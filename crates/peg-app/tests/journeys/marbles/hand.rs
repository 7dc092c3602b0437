//! Dropping and throwing, by mouse, finger and keyboard.

use egui::{Event, Key, TouchPhase};
use peg_core::marbles::{Event as Happening, Input, Rail, Throw};
use peg_core::{Game, Playback};

use crate::player::{Player, button, key};

/// The place and the hand's speed of each release, to the nearest unit.
fn throws(player: &mut Player) -> Vec<(i32, i16)> {
    let release = |(_, input)| match input {
        Input::Release(Throw { spot, speed }) => Some((spot.x().round() as i32, speed)),
        _ => None,
    };
    player.quit_marbles().inputs.iter().filter_map(release).collect()
}

#[test]
fn a_click_after_stopping_drops_straight_and_a_release_on_the_move_throws() {
    let mut player = Player::above_the_pair();
    for x in [700.0, 400.0, 100.0] {
        player.send([Event::PointerMoved(player.on_board(x, 200.0))]);
    }
    player.click_at(player.on_board(100.0, 200.0));
    player.send([button(player.on_board(100.0, 200.0), true)]);
    // Twenty units a frame, at thirty frames a second.
    for x in [120.0, 140.0, 160.0, 180.0] {
        player.send([Event::PointerMoved(player.on_board(x, 200.0))]);
    }
    player.send([button(player.on_board(200.0, 200.0), false)]);
    player.wait(0.1);
    assert_eq!(throws(&mut player), [(100, 0), (200, 600)]);
}

#[test]
fn a_tap_drops_where_it_lands_however_far_from_the_last_and_a_flick_throws() {
    let mut player = Player::above_the_pair();
    for path in [&[100.0, 100.0][..], &[700.0, 700.0], &[700.0, 670.0, 640.0, 610.0, 580.0]] {
        player.touch(TouchPhase::Start, player.on_board(path[0], 300.0));
        for &x in &path[1..path.len() - 1] {
            player.touch(TouchPhase::Move, player.on_board(x, 300.0));
        }
        player.touch(TouchPhase::End, player.on_board(path[path.len() - 1], 300.0));
    }
    player.touch(TouchPhase::Start, player.on_board(300.0, 300.0));
    player.touch(TouchPhase::Cancel, player.on_board(300.0, 300.0));
    player.wait(0.1);
    assert_eq!(throws(&mut player), [(100, 0), (700, 0), (580, -900)]);
}

#[test]
fn a_tap_on_a_key_nudges_the_marble_and_a_held_key_throws_it() {
    let mut player = Player::above_the_pair();
    player.tap(Key::ArrowLeft);
    player.send(
        [Key::ArrowLeft, Key::Space].into_iter().flat_map(|it| [key(it, true), key(it, false)]),
    );
    player.send([key(Key::D, true)]);
    player.wait(0.4);
    player.tap(Key::Space);
    let [nudged, (x, speed)] = throws(&mut player)[..] else { panic!("not two throws") };
    assert_eq!(nudged, (388, 0));
    assert!(x > 480 && (500..=900).contains(&speed), "from {x} at {speed}");
}

#[test]
fn a_click_during_the_reload_is_remembered() {
    let mut player = Player::above_the_pair();
    let at = player.on_board(100.0, 200.0);
    for _ in 0..2 {
        player.send([Event::PointerMoved(at), button(at, true), button(at, false)]);
    }
    player.wait(0.5);
    let (mut playback, mut released) = (Playback::new(&player.quit_marbles()).unwrap(), Vec::new());
    while !playback.is_finished() {
        let mut events = Vec::new();
        playback.step(&mut events);
        let is_release = events.iter().any(|event| matches!(event, Happening::Released { .. }));
        released.extend(is_release.then_some(playback.game().tick()));
    }
    assert_eq!(released, [released[0], released[0] + Rail::RELOAD]);
}

#[test]
fn a_still_hand_records_nothing_and_a_button_drops_no_marble() {
    let mut player = Player::above_the_pair();
    player.wait(1.0);
    player.click("Fast-forward");
    player.wait(1.0);
    let inputs: Vec<_> = player.quit_marbles().inputs.iter().collect();
    assert!(matches!(inputs[..], [(_, Input::Move(_))]), "{inputs:?}");
}

#[test]
fn there_is_no_hint_or_take_back_and_starting_again_asks_first() {
    let mut player = Player::above_the_pair();
    player.drop_at(100.0);
    assert!(!player.sees("Hint") && !player.sees("Take back"));
    player.tap(Key::Z);
    player.tap(Key::H);
    player.wait_for("The goal");
    player.tap(Key::Escape);
    player.wait_for("Paused");
    player.taps(&[Key::Escape, Key::Backspace]);
    player.wait_for("Start again?");
    assert!(player.replay_files().is_empty());
    player.click("Restart");
    player.wait_for("Point, then click");
    assert_eq!(player.replay_files().len(), 1);
    player.survives_any_size();
}
