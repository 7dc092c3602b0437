//! Replay files, whole and damaged.

use peg_core::pegs::{Input, Options, Pegs, Setting};
use peg_core::{Discard, Outcome, Recorder, Replay, Score, Script, Seed, StateHash, Summary, Tick};
use peg_format::ErrorKind::{Corrupt, Invalid, Limit, Newer, WrongKind};
use peg_format::{Document, Error, Notes, replay_to_bytes};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::pegs::arbitrary::{aim, any_level, any_script};
use crate::pegs::small::{LEVEL, edited, level};
use crate::support::{refused, seeded};

fn read(file: &[u8]) -> Result<(Replay<Pegs>, Notes), Error> {
    Document::from_bytes("my.pegr", file)?.replay::<Pegs>()
}

fn recorded() -> Replay<Pegs> {
    let mut run = Recorder::<Pegs>::new(&level(), Options::default(), Seed(7)).unwrap();
    run.step(&[Input::Fire(aim(-2000))], &mut Discard);
    (0..300).for_each(|_| run.step(&[], &mut Discard));
    run.replay()
}

fn recorded_file() -> Vec<u8> {
    replay_to_bytes(&recorded(), &Notes::default()).unwrap()
}

pub(crate) fn sealed(format: u16, body: &[u8]) -> Vec<u8> {
    let file = [b"PEGR", &format.to_le_bytes()[..], body].concat();
    [&file[..], &crc32fast::hash(&file).to_le_bytes()].concat()
}

fn encoded(value: impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(&value).unwrap()
}

/// A body assembled from the documented layout, with no help from the writer.
fn parts(level: &str) -> [(&'static str, Vec<u8>); 10] {
    [
        ("game", b"\x04pegs".to_vec()),
        ("rules", vec![1]),
        ("level", encoded(level)),
        ("options", vec![0]),
        ("seed", vec![0xac, 0x02]),
        ("ticks", vec![0x82, 0x01]),
        ("outcome, score and hash", vec![2, 10, 9, 0, 0, 0, 0, 0, 0, 0]),
        ("inputs", vec![2, 3, 0, 1, 4, 1, 2]),
        ("checkpoints", vec![1, 0, 1, 0, 0, 0, 0, 0, 0]),
        ("notes", b"\x01\x06player\x03Ada".to_vec()),
    ]
}

fn body(level: &str) -> Vec<u8> {
    parts(level).map(|(_, bytes)| bytes).concat()
}

/// Reads the assembled replay with one part replaced, behind a valid checksum.
fn read_with(part: &str, replacement: &[u8]) -> Result<(Replay<Pegs>, Notes), Error> {
    let parts =
        parts(LEVEL).map(|(name, bytes)| if name == part { replacement.to_vec() } else { bytes });
    read(&sealed(1, &parts.concat()))
}

#[test]
fn the_layout_is_as_documented() {
    let (replay, notes) = read(&sealed(1, &body(LEVEL))).unwrap();
    let inputs = [(Tick(3), Input::Aim(aim(-1))), (Tick(7), Input::Fire(aim(1)))];
    let result = Summary::new(Tick(130), Outcome::Lost, Score(5), StateHash(9));
    let (inputs, checkpoints) = (Script::from_iter(inputs), vec![StateHash(256)]);
    assert_eq!(
        replay,
        Replay::new(1, level(), Options::default(), Seed(300), inputs, checkpoints, result)
    );
    assert_eq!(notes.iter().collect::<Vec<_>>(), [("player", "Ada")]);
    assert_eq!((notes.get("player"), notes.get("date")), (Some("Ada"), None));
}

#[test]
fn a_replay_spells_out_every_default() {
    let file = String::from_utf8_lossy(&recorded_file()).into_owned();
    for setting in Setting::ALL {
        assert!(file.contains(&format!("\"{}\": ", setting.name())), "{setting:?}");
    }
    assert!(file.contains("\"radius\": 10"));
}

#[test]
fn a_replay_is_not_a_level() {
    let document = Document::from_bytes("my.json", &recorded_file()).unwrap();
    refused(document.level::<Pegs>(), WrongKind, &["not a level: it is a replay"]);
}

#[test]
fn a_replay_cut_short_anywhere_says_so() {
    let file = recorded_file();
    for end in 1..file.len() {
        refused(read(&file[..end]), Corrupt, &["my.pegr", "corrupt or cut short"]);
    }
}

#[test]
fn every_flipped_bit_is_noticed() {
    let file = recorded_file();
    for bit in 0..file.len() * 8 {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        match bit / 8 {
            0..4 => refused(read(&damaged), WrongKind, &["not a replay"]),
            4..6 if bit != 32 => refused(read(&damaged), Newer, &["unless the file is damaged"]),
            _ => refused(read(&damaged), Corrupt, &["checksum"]),
        }
    }
}

#[test]
fn trailing_bytes_are_refused_on_either_side_of_the_checksum() {
    refused(read(&[recorded_file(), vec![0]].concat()), Corrupt, &["checksum"]);
    refused(read_with("notes", &[0, 0]), Corrupt, &["stray bytes"]);
}

#[test]
fn impossible_values_behind_a_valid_checksum_are_corrupt() {
    refused(read(&sealed(0, &body(LEVEL))), Corrupt, &["format 0"]);
    refused(read_with("rules", &[0]), Corrupt, &["rules version 0"]);
    refused(read_with("level", &encoded(edited("gray", "red"))), Corrupt, &["pegs[1].color"]);
    refused(read_with("level", &encoded(edited("pegs", "chomp"))), Corrupt, &["it is for chomp"]);
    refused(read_with("outcome, score and hash", &[3; 10]), Corrupt, &["unknown outcome"]);
    refused(read_with("options", &[9]), Corrupt, &["options"]);
    refused(read_with("inputs", &encoded((1_u8, 0_u8, true, 8501_i16))), Corrupt, &["aims"]);
}

#[test]
fn six_hours_is_the_longest_replay() {
    assert!(read_with("ticks", &encoded(2_592_000_u32)).is_ok());
    refused(read_with("ticks", &encoded(2_592_001_u32)), Limit, &["6 hours"]);
    refused(read_with("inputs", &encoded((1_u8, u32::MAX, true, 0_i16))), Limit, &["6 hours"]);
}

#[test]
fn a_claimed_length_is_judged_before_it_is_allocated() {
    for list in ["inputs", "checkpoints", "notes"] {
        refused(read_with(list, &encoded(u64::MAX)), Limit, &[list, "over the limit"]);
    }
    refused(read_with("level", &encoded(u64::MAX)), Corrupt, &["level"]);
    refused(read_with("checkpoints", &encoded(vec![[0_u8; 8]; 2])), Limit, &["2 checkpoints"]);
}

#[test]
fn a_replay_that_could_not_be_read_back_is_not_written() {
    let mut notes = Notes::default();
    (0..257).for_each(|key| notes.set(key.to_string(), ""));
    refused(replay_to_bytes(&recorded(), &notes), Limit, &["cannot save", "257 notes"]);
    let mut replay = recorded();
    replay.level.height = f64::INFINITY;
    refused(replay_to_bytes(&replay, &Notes::default()), Invalid, &["height", "inf"]);
}

prop_compose! {
    fn any_replay()(
        level in any_level(),
        inputs in any_script(),
        checkpoints in vec(any::<u64>().prop_map(StateHash), 0..5),
        ticks in 600..=2_592_000_u32,
        outcome in select(&[Outcome::Playing, Outcome::Won, Outcome::Lost][..]),
        (seed, score, hash) in any::<(u64, i64, u64)>(),
    ) -> Replay<Pegs> {
        let result = Summary::new(Tick(ticks), outcome, Score(score), StateHash(hash));
        Replay::new(1, level, Options::default(), Seed(seed), inputs, checkpoints, result)
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn saving_and_loading_changes_nothing(
        replay in any_replay(),
        pairs in vec(any::<(String, String)>(), 0..4),
    ) {
        let mut notes = Notes::default();
        pairs.into_iter().for_each(|(key, value)| notes.set(key, value));
        prop_assert_eq!(read(&replay_to_bytes(&replay, &notes).unwrap()), Ok((replay, notes)));
    }

    #[test]
    fn no_bytes_behind_a_valid_checksum_cause_a_panic(
        part in any::<Index>(),
        bytes in vec(any::<u8>(), 0..12),
    ) {
        prop_assert!(read(&sealed(1, &bytes)).is_err());
        if let Ok((replay, _)) = read_with(part.get(&parts(LEVEL)).0, &bytes) {
            prop_assert!(replay.verify().is_err(), "its hashes are made up");
        }
    }
}
