//! Settings.

use peg_format::ErrorKind::Invalid;
use peg_format::Settings;

use crate::support::{Edited, refused};

pub(crate) const SETTINGS: &str = include_str!("fixtures/format-1/settings.json");

fn read(json: &str) -> Settings {
    Settings::from_bytes("s.json", json.as_bytes()).unwrap()
}

fn numbers(it: &Settings) -> [u32; 4] {
    [it.music, it.effects, it.sensitivity, it.field_of_view]
}

fn flags(it: &Settings) -> [bool; 6] {
    [it.muted, it.full_screen, it.reduced_motion, it.inverted_look, it.aim_guide, it.head_bob]
}

#[test]
fn the_released_settings_open_whole_and_are_written_back_the_same() {
    let settings = read(SETTINGS);
    assert_eq!(numbers(&settings), [35, 80, 250, 96]);
    assert_eq!(flags(&settings), [true, true, true, true, false, false]);
    assert_eq!(settings.profile.as_deref(), Some("player.json"));
    assert_eq!(settings.to_json().unwrap(), SETTINGS);
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    let settings = read(r#"{"kind": "settings", "format": 1}"#);
    assert_eq!(numbers(&settings), [100, 100, 100, 80]);
    assert_eq!(flags(&settings), [false, false, false, false, true, true]);
    assert_eq!((&settings.profile, &settings), (&None, &Settings::default()));
}

#[test]
fn each_flag_has_a_key_of_its_own() {
    let keys = ["muted", "full_screen", "reduced_motion", "inverted_look", "aim_guide", "head_bob"];
    for (index, key) in keys.into_iter().enumerate() {
        let mut expected = flags(&Settings::default());
        expected[index] ^= true;
        let changed =
            read(&format!(r#"{{"kind": "settings", "format": 1, "{key}": {}}}"#, expected[index]));
        assert_eq!(flags(&changed), expected);
        assert_eq!(read(&changed.to_json().unwrap()), changed);
    }
}

#[test]
fn a_number_out_of_its_range_is_refused_with_the_range() {
    for (pointer, value, range) in [
        ("/music", 101, "from 0 to 100"),
        ("/effects", -1, "from 0 to 100"),
        ("/sensitivity", 9, "from 10 to 400"),
        ("/field_of_view", 180, "from 66 to 110"),
    ] {
        refused(Edited::SETTINGS.with(pointer, value), Invalid, &[&pointer[1..], range]);
    }
}
