//! The fingerprints under which profiles keep the records of level files.

use peg_core::pegs::{Level, Pegs};
use peg_core::with_game;
use peg_format::{Document, Error, Fingerprint};
use serde_json::Value;

use crate::support::Edited;

fn fingerprint(json: impl ToString) -> Result<Fingerprint, Error> {
    let document = Document::from_bytes("my.json", json.to_string().as_bytes())?;
    Ok(with_game!(document.game(), G => Fingerprint::of::<G>(&document.level::<G>()?)))
}

/// The JSON pointers of all the values in `value`, itself included.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let parts: Vec<(String, _)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let inner = parts.into_iter().flat_map(|(step, it)| pointers(it, format!("{own}/{step}")));
    inner.chain([own.clone()]).collect()
}

/// They were worked out by a separate program, from the description in `docs/formats.md`. If one
/// changes, players lose their records.
#[test]
fn the_released_levels_keep_their_fingerprints() {
    assert_eq!(
        Edited::LEVELS.map(|level| fingerprint(level.json).unwrap().to_string()),
        [
            "1c10b70bc5cea52d",
            "9cf72457902c1cca",
            "c4dc32be1fc2f1c5",
            "0c9bf7f444dcc357",
            "a4b936d9a6b12eee"
        ]
    );
}

#[test]
fn every_number_and_flag_counts_and_so_does_the_order_of_a_list() {
    for level in Edited::LEVELS {
        let original = fingerprint(level.json);
        for pointer in pointers(&level.value(), String::new()) {
            let mut file = level.value();
            match file.pointer_mut(&pointer).unwrap() {
                _ if pointer == "/format" => continue,
                Value::Bool(flag) => *flag ^= true,
                value @ Value::Number(_) => *value = (value.as_f64().unwrap() + 1.0).into(),
                Value::Array(items) if items.len() > 1 => items.swap(0, 1),
                _ => continue,
            }
            assert_ne!(Ok(fingerprint(file).unwrap()), original, "{}: {pointer}", level.name);
        }
    }
}

#[test]
fn a_word_counts_but_not_the_name_a_spelled_out_default_or_the_sign_of_zero() {
    let is_same = |from, to| {
        assert!(Edited::PEGS.json.contains(from));
        fingerprint(Edited::PEGS.json.replace(from, to)).unwrap()
            == fingerprint(Edited::PEGS.json).unwrap()
    };
    assert!(!is_same("gray", "pink"));
    assert!(is_same("Mill", "Windmill"));
    assert!(is_same("\"dy\": 0", "\"dy\": -0.0, \"period\": 6"));
}

#[test]
fn a_level_that_cannot_be_saved_has_one_too() {
    let mut level = Level::new("x".repeat(101));
    level.height = f64::NAN;
    assert_ne!(Fingerprint::of::<Pegs>(&level), Fingerprint::of::<Pegs>(&Level::new("")));
}
