//! Aiming and firing by mouse, finger and keyboard. The cannon pivots at (400, 40).

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use peg_render::{Image, Size};

use crate::player::{NO_SHOTS, Player, TALL, button, key};

fn wheel_down(notches: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, -notches),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    }
}

#[test]
fn a_click_points_and_fires_in_any_window_at_any_density() {
    for (size, density) in
        [(Size::new(568, 320), 1.0), (Size::new(1000, 333), 2.0), (Size::new(401, 700), 1.25)]
    {
        let mut player = Player::in_level(TALL);
        (player.screen, player.pixels_per_point) = (Image::new(size), density);
        player.wait(0.1);
        player.click_at(player.on_board(700.0, 340.0));
        assert_eq!(player.shots(), [4500], "{size} at {density}");
    }
}

#[test]
fn a_drag_fires_where_it_is_let_go() {
    let mut player = Player::in_level(TALL);
    let (from, to) = (player.on_board(600.0, 400.0), player.on_board(200.0, 240.0));
    player.send([Event::PointerMoved(from), button(from, true)]);
    player.wait(0.5);
    player.send([Event::PointerMoved(to), button(to, false)]);
    assert_eq!(player.shots(), [-4500]);
}

#[test]
fn a_finger_fires_by_tapping_or_by_dragging_and_letting_go() {
    let mut player = Player::in_level(TALL);
    let (from, to) = (player.on_board(400.0, 400.0), player.on_board(500.0, 140.0));
    player.touch(TouchPhase::Start, from);
    player.touch(TouchPhase::End, from);
    player.wait(4.0);
    player.touch(TouchPhase::Start, from);
    player.touch(TouchPhase::Move, to);
    player.touch(TouchPhase::End, to);
    assert_eq!(player.shots(), [0, 4500]);
}

#[test]
fn a_cancelled_touch_does_not_fire() {
    let mut player = Player::in_level(TALL);
    let at = player.on_board(400.0, 400.0);
    player.touch(TouchPhase::Start, at);
    player.touch(TouchPhase::Cancel, at);
    player.send([button(at, false)]);
    assert_eq!(player.shots(), NO_SHOTS);
}

#[test]
fn the_cannon_stops_at_85_degrees() {
    let mut player = Player::in_level(TALL);
    player.click_at(player.on_board(100.0, 5.0));
    assert_eq!(player.shots(), [-8500]);
}

#[test]
fn fine_aim_on_the_wheel_survives_the_nudge_of_a_click() {
    let mut player = Player::in_level(TALL);
    player.send([Event::PointerMoved(player.on_board(700.0, 340.0))]);
    player.send([wheel_down(3.0)]);
    player.click_at(player.on_board(702.0, 341.0));
    assert_eq!(player.shots(), [4530]);
}

#[test]
fn a_tap_on_an_arrow_is_half_a_degree_and_holding_it_goes_all_the_way() {
    let mut player = Player::in_level(TALL);
    for key in [Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::Space] {
        player.tap(key);
    }
    player.send([key(Key::ArrowLeft, true)]);
    player.wait(4.0);
    player.tap(Key::Space);
    assert_eq!(player.shots(), [100, -8500]);
}

#[test]
fn movement_keys_go_by_their_place_not_their_label() {
    let mut player = Player::in_level(TALL);
    // On an AZERTY keyboard, the key in A's place is labelled Q.
    player.send([true, false].map(|pressed| Event::Key {
        key: Key::Q,
        physical_key: Some(Key::A),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }));
    player.tap(Key::Space);
    assert_eq!(player.shots(), [-50]);
}

#[test]
fn during_a_shot_the_cannon_turns_but_does_not_fire() {
    let mut player = Player::in_level(TALL);
    player.tap(Key::Space);
    player.click_at(player.on_board(700.0, 340.0));
    player.wait(4.0);
    player.tap(Key::Space);
    assert_eq!(player.shots(), [0, 4500]);
}

#[test]
fn the_buttons_beside_the_board_do_not_fire() {
    let mut player = Player::in_level(TALL);
    player.click("Fast-forward");
    player.click("Pause");
    player.wait_for("Resume");
    player.click("Resume");
    player.wait(0.2);
    assert_eq!(player.shots(), NO_SHOTS);
}

#[test]
fn a_shot_straight_onto_the_top_of_a_peg_is_turned_by_a_hair() {
    let mut player = Player::in_level(r#""pegs": [{"x": 400, "y": 300, "color": "orange"}]"#);
    player.tap(Key::Space);
    assert_eq!(player.shots(), [10]);
}
