//! Settings, from their screen to their file and back.

use std::fs;

use egui::{Key, vec2};
use peg_app::Request;
use peg_audio::{Cue, Gain};
use peg_format::Settings;

use crate::player::Player;

fn saved(player: &Player) -> Settings {
    Settings::open(&player.data("settings.json")).unwrap()
}

/// Of the music and the effects, as last set.
fn volumes(player: &Player) -> Option<[Gain; 2]> {
    player.cues.iter().rev().find_map(|cue| match *cue {
        Cue::Volume { music, effects } => Some([music, effects]),
        _ => None,
    })
}

#[test]
fn every_setting_is_changed_by_keyboard_applies_at_once_and_is_there_at_the_next_start() {
    let mut player = Player::at_the_menu();
    player.enter("Settings");
    player.taps(&[Key::ArrowLeft; 10]);
    player.taps(&[Key::ArrowDown, Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    player.taps(&[Key::ArrowDown, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::Space]);

    let mut later = player.another();
    later.enter("Settings");
    for player in [player, later] {
        assert_eq!(volumes(&player), Some([Gain(0.25), Gain::FULL]));
        assert_eq!(player.requests, [Request::FullScreen(true)]);
        for words in ["Music: 50%", "Effects: 100%", "Reduced motion: On", "Aim guide: Off"] {
            assert!(player.sees(words), "{words}");
        }
    }
}

#[test]
fn sliders_and_switches_answer_to_the_pointer() {
    let mut player = Player::at_the_menu();
    player.click("Settings");
    player.click_at(player.widget("Effects volume").left_center() + vec2(1.0, 0.0));
    player.click("Aim guide");
    assert_eq!(volumes(&player), Some([Gain::FULL, Gain::SILENT]));
    assert_eq!((saved(&player).effects, saved(&player).aim_guide), (0, false));
}

#[test]
fn the_mute_key_lasts_and_the_mute_option_does_not() {
    let mut player = Player::at_the_menu();
    let mut hushed = player.another_with(|config| config.muted = true);
    hushed.tap(Key::F11);
    assert_eq!((volumes(&hushed), saved(&player).muted), (Some([Gain::SILENT; 2]), false));
    hushed.tap(Key::M);
    assert_eq!(volumes(&hushed), Some([Gain::FULL; 2]));

    player.tap(Key::M);
    assert_eq!(volumes(&player.another()), Some([Gain::SILENT; 2]));
    assert!(saved(&player).full_screen, "what the other copy changed is still there");
}

#[test]
fn a_failed_save_is_reported_once_and_tried_until_it_works() {
    let mut player = Player::at_the_menu();
    player.click("Settings");
    fs::create_dir(player.data("settings.json")).unwrap();
    player.click("Reduced motion");
    assert!(player.sees("Not saved yet: the settings") && player.sees("Reduced motion: On"));
    player.wait(11.0);
    assert!(!player.sees("Not saved yet"));
    assert!(player.redraw_after.as_secs() <= 5, "a still screen wakes for the next try");

    fs::remove_dir(player.data("settings.json")).unwrap();
    player.wait_for("Everything is saved now");
    assert!(saved(&player).reduced_motion);
}

#[test]
fn damaged_settings_are_set_aside_and_newer_ones_never_written_to() {
    let mut player = Player::with_data(&[("settings.json", "{\"music\": ")]);
    assert!(player.sees("A damaged settings file was set aside"));
    player.tap(Key::M);
    assert!(saved(&player).muted && player.data("damaged/settings.json").exists());

    let mut player = Player::with_data(&[("settings.json", r#"{"format": 3}"#)]);
    assert!(player.sees("made by a newer version"));
    player.tap(Key::M);
    player.terminate();
    assert_eq!(volumes(&player), Some([Gain::SILENT; 2]));
    assert_eq!(fs::read(player.data("settings.json")).unwrap(), br#"{"format": 3}"#);
}

#[test]
fn with_reduced_motion_a_page_turns_without_sliding() {
    for is_reduced in [false, true] {
        let settings =
            format!(r#"{{"format": 1, "kind": "settings", "reduced_motion": {is_reduced}}}"#);
        let mut player = Player::with_data(&[("settings.json", &settings)]);
        player.click("How to play");
        player.tap(Key::ArrowRight);
        assert_eq!(player.sees("The goal"), !is_reduced);
    }
}
