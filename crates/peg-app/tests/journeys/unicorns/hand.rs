//! Placing, turning and removing arrows, by mouse, finger and keyboard.

use egui::{Event, Key, Modifiers, TouchPhase, vec2};
use peg_audio::Effect;
use peg_core::unicorns::Facing::{Down, Left, Right, Up};
use peg_core::unicorns::Tile;
use peg_render::{Image, Size};

use super::{COIN, FORK, JUNCTION};
use crate::player::Player;

#[test]
fn a_click_places_an_arrow_into_the_side_path_and_each_further_click_turns_it_clockwise() {
    for (clicks, facing) in [(1, Down), (2, Left), (3, Up), (4, Right)] {
        let mut player = Player::herding(FORK);
        (0..clicks).for_each(|_| player.click_tile(JUNCTION));
        assert_eq!(player.arrows(), [(2, 0, facing)]);
    }
}

#[test]
fn a_drag_points_a_new_arrow_or_an_old_one_and_a_right_click_removes_one() {
    let mut player = Player::herding(FORK);
    player.drag_toward(player.on_fork(Tile::new(1, 0)), Left);
    player.click_tile(Tile::new(4, 0));
    player.right_click(player.on_fork(Tile::new(4, 0)));
    player.drag_toward(player.on_fork(JUNCTION), Left);
    player.drag_toward(player.on_fork(JUNCTION), Right);
    assert_eq!(player.arrows(), [(1, 0, Left), (2, 0, Right)]);
}

#[test]
fn a_click_finds_its_tile_in_a_tall_window_with_dense_pixels() {
    let mut player = Player::herding(FORK);
    (player.screen, player.pixels_per_point) = (Image::new(Size::new(301, 457)), 2.0);
    player.wait(0.1);
    player.click_tile(JUNCTION);
    player.survives_any_size();
    assert_eq!(player.arrows(), [(2, 0, Down)]);
}

#[test]
fn a_refused_arrow_says_why_and_is_not_recorded() {
    let mut player = Player::herding(FORK);
    for (tile, why) in [
        (Tile::new(0, 2), "open sky"),
        (Tile::new(0, 0), "cannot go on the start"),
        (Tile::new(2, 3), "cannot go on the goal"),
        (COIN, "once the coin is collected"),
    ] {
        player.click_tile(tile);
        player.wait_for(why);
    }
    [1, 3, 4].into_iter().for_each(|x| player.click_tile(Tile::new(x, 0)));
    player.wait_for("No arrows are left");
    assert_eq!(player.heard(Effect::Refusal), 5);
    player.click("Go");
    assert_eq!(player.inputs().len(), 2);
}

#[test]
fn a_finger_taps_to_place_and_turn_drags_to_point_and_holds_to_remove() {
    let mut player = Player::herding(FORK);
    let mut press = |tile, seconds, drag| {
        let at = player.on_fork(tile);
        player.touch(TouchPhase::Start, at);
        player.wait(seconds);
        player.touch(TouchPhase::Move, at + drag);
        player.touch(TouchPhase::End, at + drag);
    };
    press(JUNCTION, 0.8, vec2(0.0, 0.0));
    press(JUNCTION, 0.0, vec2(2.0, 1.0));
    press(Tile::new(4, 0), 0.0, vec2(0.0, 0.0));
    press(Tile::new(4, 0), 0.8, vec2(0.0, 0.0));
    press(Tile::new(3, 0), 0.0, vec2(3.0, -20.0));
    assert_eq!(player.arrows(), [(2, 0, Left), (3, 0, Up)]);
}

#[test]
fn a_slow_click_of_a_mouse_removes_nothing() {
    let mut player = Player::herding(FORK);
    player.click_tile(JUNCTION);
    let at = player.on_fork(JUNCTION);
    player.send([crate::player::button(at, true)]);
    player.wait(1.0);
    player.send([crate::player::button(at, false)]);
    assert_eq!(player.arrows(), [(2, 0, Left)]);
}

#[test]
fn a_level_is_won_by_keyboard_alone() {
    let mut player = Player::herding(FORK);
    player.taps(&[Key::ArrowRight, Key::Enter, Key::Delete, Key::D]);
    player.send([true, false].map(|pressed| Event::Key {
        key: Key::ArrowDown,
        physical_key: Some(Key::ArrowDown),
        pressed,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    }));
    player.taps(&[Key::Num4, Key::Space]);
    player.wait_for("All home!");
    assert_eq!(player.quit_unicorns().verify().unwrap().arrows().len(), 1);
}

#[test]
fn clear_removes_every_arrow() {
    let mut player = Player::herding(FORK);
    assert!(!player.sees("Clear"));
    [JUNCTION, Tile::new(3, 0)].into_iter().for_each(|tile| player.click_tile(tile));
    player.click("Clear");
    assert_eq!(player.arrows(), []);
}

#[test]
fn undo_puts_back_what_clear_removed() {
    let mut player = Player::herding(FORK);
    [JUNCTION, JUNCTION, Tile::new(3, 0)].into_iter().for_each(|tile| player.click_tile(tile));
    assert!(!player.sees("Undo"));
    player.click("Clear");
    player.click("Undo");
    player.taps(&[Key::C, Key::Z]);
    assert_eq!(player.arrows(), [(2, 0, Left), (3, 0, Right)]);
}
