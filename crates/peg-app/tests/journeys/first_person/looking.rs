//! Turning the view, and holding the mouse for that.

use egui::{Event, Key, PointerButton, TouchPhase, pos2, vec2};
use peg_core::Tick;
use peg_core::bananas::{Bananas, Input};
use peg_format::Settings;

use super::{BLOCK, MIDDLE};
use crate::player::{Player, key};

fn riding(settings: &str) -> Player {
    let mut player = Player::in_first_person(BLOCK, settings);
    player.flick();
    player
}

/// Quits, and returns each look that was recorded, in hundredths of a degree.
fn looks(player: &mut Player) -> Vec<(Tick, (i16, i16))> {
    player.wait(0.1);
    let look = |(tick, input)| match input {
        Input::Look(look) => Some((tick, look.hundredths())),
        _ => None,
    };
    player.quit_game::<Bananas>().inputs.iter().filter_map(look).collect()
}

fn last_look(player: &mut Player) -> (i16, i16) {
    looks(player).last().expect("the view was turned").1
}

#[test]
fn a_count_of_the_mouse_is_a_tenth_of_a_degree_as_the_settings_scale_and_invert_it() {
    for (settings, look) in [
        ("", (1000, 400)),
        (r#""sensitivity": 250"#, (2500, 1000)),
        (r#""inverted_look": true"#, (1000, -400)),
    ] {
        let mut player = riding(settings);
        player.send([Event::PointerMoved(MIDDLE)]);
        // A pointer that is confined moves too, which must not count twice.
        let by = vec2(100.0, -40.0);
        player.send([Event::MouseMoved(by), Event::PointerMoved(MIDDLE + by)]);
        assert_eq!(last_look(&mut player), look, "{settings}");
    }
}

#[test]
fn a_fast_screen_shows_every_turn_but_the_game_gets_thirty_a_second() {
    let mut player = riding("");
    player.frame = 1.0 / 240.0;
    (0..120).for_each(|_| player.push_mouse(1.0, 0.0));
    let looks = looks(&mut player);
    assert!(looks.windows(2).all(|pair| pair[1].0.since(pair[0].0) == Tick(4)), "{looks:?}");
    assert_eq!(looks.last().unwrap().1, (1200, 0));
}

#[test]
fn the_picture_turns_before_the_game_has_played_a_tick() {
    let [still, turned] = [0.0, 300.0].map(|right| {
        let mut player = Player::in_first_person(BLOCK, "");
        player.push_mouse(right, 0.0);
        let pixels = player.screen.pixels().to_vec();
        player.quit_unstarted();
        pixels
    });
    let changed = still.iter().zip(&turned).filter(|(one, other)| one != other).count();
    assert!(changed > still.len() / 4, "{changed}");
}

#[test]
fn the_mouse_is_let_go_for_a_pause_and_for_another_window_and_the_view_does_not_jump() {
    let mut player = riding("");
    let secondary = Event::PointerButton {
        pos: MIDDLE,
        button: PointerButton::Secondary,
        pressed: true,
        modifiers: egui::Modifiers::NONE,
    };
    for interruption in [key(Key::P, true), Event::WindowFocused(false), secondary] {
        player.send([Event::PointerMoved(pos2(40.0, 20.0))]);
        assert!(player.captures_mouse);
        player.send([interruption]);
        assert!(!player.captures_mouse);
        player.send([Event::WindowFocused(true), Event::MouseMoved(vec2(50.0, 50.0))]);
        player.wait_for("Paused");
        player.send([Event::PointerMoved(pos2(250.0, 150.0))]);
        player.enter("Resume");
    }
    assert_eq!(looks(&mut player), []);
}

#[test]
fn a_pointer_that_cannot_be_held_steers_by_its_movement_and_goes_on_turning_at_the_rim() {
    let mut player = riding("");
    player.send([Event::PointerMoved(MIDDLE), Event::PointerMoved(MIDDLE + vec2(50.0, 20.0))]);
    player.wait(0.3);
    player.send([Event::PointerMoved(pos2(0.0, 100.0))]);
    player.wait(1.0);
    let looks = looks(&mut player);
    assert_eq!((looks[0].1, looks.last().unwrap().1), ((500, -200), (-9000, -200)));
}

#[test]
fn keys_and_a_finger_turn_the_view_too() {
    let mut player = riding("");
    player.send([key(Key::ArrowLeft, true), key(Key::W, true)]);
    player.wait(2.0);
    assert_eq!(last_look(&mut player), (-9000, 6000));

    let mut player = riding("");
    for start in [MIDDLE, pos2(60.0, 40.0)] {
        player.touch(TouchPhase::Start, start);
        player.touch(TouchPhase::Move, start + vec2(20.0, 0.0));
        player.touch(TouchPhase::End, start + vec2(20.0, 0.0));
    }
    assert!(!player.captures_mouse && player.sees("How to play"), "a finger has buttons");
    assert_eq!(last_look(&mut player), (1000, 0));
}

#[test]
fn the_pause_leads_to_the_settings_of_the_first_person_which_are_kept() {
    let mut player = riding("");
    player.pause_and("Settings");
    player.taps(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowDown, Key::Enter]);
    player.click("Head bob");
    let it = Settings::open(&player.data("settings.json")).unwrap();
    assert_eq!((it.sensitivity, it.field_of_view), (110, 78));
    assert!(it.inverted_look && !it.head_bob && player.sees("Field of view: 78°"));
}

#[test]
fn the_field_of_view_and_a_slow_machine_each_change_the_picture() {
    let picture = |settings: &str, milliseconds: u64| {
        let mut player = Player::in_first_person(BLOCK, settings);
        for _ in 0..25 {
            player.send([]);
            player.app().note_drawing(std::time::Duration::from_millis(milliseconds));
        }
        player.screen.pixels().to_vec()
    };
    let usual = picture("", 1);
    assert!(usual == picture("", 5));
    assert!(usual != picture("", 50) && usual != picture(r#""field_of_view": 110"#, 1));
}

#[test]
fn a_window_of_no_width_turns_the_view_no_further() {
    let mut player = riding("");
    player.screen = peg_render::Image::new(peg_render::Size::new(0, 160));
    player.send([Event::PointerMoved(pos2(0.0, 80.0)), Event::PointerMoved(pos2(0.0, 40.0))]);
    assert_eq!(last_look(&mut player), (0, 400));
}
