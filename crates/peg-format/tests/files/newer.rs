//! Files from a later release, which are refused as that and never as damaged.

use peg_format::ErrorKind::{Invalid, Newer};
use peg_format::{Document, Error};

use crate::replays::sealed;
use crate::support::{Edited, refused};

const NEWER: &str = "made by a newer version of Peg Arcade";

const REPLAYS: [&[u8]; 5] = [
    include_bytes!("fixtures/format-1/pegs.pegr"),
    include_bytes!("fixtures/format-1/marbles.pegr"),
    include_bytes!("fixtures/format-1/unicorns.pegr"),
    include_bytes!("fixtures/format-1/bananas.pegr"),
    include_bytes!("fixtures/format-1/chomp.pegr"),
];

/// The start of a replay's body: its game, its rules version and its level.
type Start = (String, u16, String);

/// Reads a replay with another start, behind a valid checksum.
fn read_with(file: &[u8], change: impl FnOnce(&mut Start)) -> Result<Document, Error> {
    let (mut start, rest) = postcard::take_from_bytes(&file[6..file.len() - 4]).unwrap();
    change(&mut start);
    let body = [&postcard::to_stdvec(&start).unwrap(), rest].concat();
    Document::from_bytes("my.pegr", &sealed(1, &body))
}

#[test]
fn a_newer_json_format_is_refused_before_its_keys_are() {
    for Edited { name, json, read } in Edited::all() {
        let file = json.replace("\"format\": 1", "\"hat\": 1, \"format\": 2");
        let kind = if json.contains("\"format\": 1, \"game\"") { "level" } else { name };
        let versions = format!("it has {kind} format 2, and this one reads 1");
        refused(read(file.as_bytes()), Newer, &["my.json", NEWER, &versions]);
    }
}

#[test]
fn a_level_of_an_unknown_game_is_newer_unless_it_looks_like_a_slip() {
    for kind in Edited::LEVELS {
        let phrases = ["my.json", NEWER, "no game \"darts\"", "pegs, marbles, unicorns"];
        refused(kind.with("/game", "darts"), Newer, &phrases);
        refused(kind.with("/game", &kind.name[1..]), Invalid, &["did you mean", kind.name]);
    }
}

#[test]
fn a_replay_with_anything_newer_in_it_says_what() {
    for (file, Edited { name: game, .. }) in REPLAYS.into_iter().zip(Edited::LEVELS) {
        read_with(file, |_| ()).unwrap();
        let newer = |read, what: &str| refused(read, Newer, &["my.pegr", NEWER, what]);
        newer(Document::from_bytes("my.pegr", &sealed(2, &file[6..])), "replay format 2");
        newer(read_with(file, |start| start.0 = "darts".into()), "no game \"darts\"");
        newer(read_with(file, |start| start.1 = 99), &format!("{game} rules version 99"));
        let second = |start: &mut Start| start.2 = start.2.replacen(": 1,", ": 2, \"hat\": 1,", 1);
        newer(read_with(file, second), "level format 2");
    }
}
