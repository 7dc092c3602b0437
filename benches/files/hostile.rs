//! The files that cost the most to refuse. Each is as large as a file may be, and is past its limit
//! as late as it can be.

use peg_format::limits::{FILE_SIZE, INPUTS};

pub(crate) struct Case {
    pub name: &'static str,
    pub command: &'static [&'static str],
    /// What the refusal has to say.
    pub words: &'static str,
    pub make: fn() -> Vec<u8>,
}

const PEGS: &str = r#"{"format":1,"game":"pegs","name":"","#;
const MARBLES: &str = r#"{"format":1,"game":"marbles","name":"","#;
const UNICORNS: &str = r#"{"format":1,"game":"unicorns","name":"","#;
const BANANAS: &str = r#"{"format":1,"game":"bananas","name":"","#;
const CHOMP: &str = r#"{"format":1,"game":"chomp","name":"","#;
const PROFILE: &str = r#"{"format":1,"kind":"profile","name":"","#;
const SETTINGS: &str = r#"{"format":1,"kind":"settings","#;

/// The end of a Pegs level that is too tall.
const TALL: &str = r#""height":1000001}"#;
const PEG: &str = r#"{"x":1,"y":1,"color":"blue"},"#;

/// Room for the parts of a replay around its level.
const SPARE: usize = 64;

pub(crate) const CASES: &[Case] = &[
    check("One byte too large", "32 MiB", || vec![b' '; FILE_SIZE + 1]),
    check("Nesting, at once", "64 deep", || full("", "", "[", "")),
    check("Nesting, after tiny values", "64 deep", || {
        full(PEGS, r#""pegs":["#, "0,", &"[".repeat(64))
    }),
    check("Millions of keys", "256 keys", || full(PEGS, "", r#""":0,"#, "}")),
    check("Millions of keys in a peg", "256 keys", || {
        full(PEGS, r#""pegs":[{"#, r#""":0,"#, "}]}")
    }),
    check("Millions of tiny values", "1000000 units", || tall_after(r#""pegs":["#, "0,", "],")),
    check("Lists 64 deep, throughout", "1000000 units", || {
        tall_after(r#""pegs":["#, &format!("{}{},", "[".repeat(62), "]".repeat(62)), "],")
    }),
    check("Trailing commas", "1000000 units", || tall_after(r#""pegs":["#, "[0,],", "],")),
    check("Block comments", "1000000 units", || tall_after("", "/**/", "")),
    check("Line comments", "1000000 units", || tall_after("", "//\n", "")),
    check("One comment", "1000000 units", || tall_after("/*", "*", "/")),
    check("Empty lines", "1000000 units", || tall_after("", "\n", "")),
    check("No-break spaces", "1000000 units", || tall_after("", "\u{a0}", "")),
    check("One number", "1000000 units", || full(PEGS, r#""height":1000001."#, "1", "}")),
    check("One name", "100 for a name", || named("x")),
    check("One name, of escapes", "100 for a name", || named("\\n")),
    check("One name, in UTF-16", "100 for a name", || {
        let text = format!(
            r#"{{"format":1,"game":"pegs","name":"{}"}}"#,
            "光".repeat(FILE_SIZE / 2 - SPARE)
        );
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }),
    check("Pegs", "100000 objects", || full(PEGS, r#""pegs":["#, PEG, "]}")),
    check("Pegs with long numbers", "100000 objects", || {
        let peg = format!(r#"{{"x":0.{0},"y":0.{0},"color":"blue"}},"#, "3".repeat(150));
        full(PEGS, r#""pegs":["#, &peg, "]}")
    }),
    check("Movers", "1000 movers", || {
        full(PEGS, r#""pegs":[],"movers":["#, r#"{"kind":"shuttle"},"#, "]}")
    }),
    check("Marbles", "1000 marbles", || full(MARBLES, r#""marbles":["#, PEG, "]}")),
    check("Pins", "300 ramps", || full(MARBLES, r#""pins":["#, r#"{"x":1,"y":1},"#, "]}")),
    check("Rows of a map", "24 rows", || full(UNICORNS, r#""tiles":["#, r#""","#, "]}")),
    check("One row of a maze", "33 columns", || full(CHOMP, r#""tiles":[""#, ".", r#""]}"#)),
    check("Goals", "100 goals", || full(BANANAS, r#""road":[],"waves":[],"goals":["#, "1,", "]}")),
    check("Records", "20000 records", || {
        let scores = r#"{"total":1,"date":"2026-12-25T10:00:00Z"},"#.repeat(5);
        let record = |it| format!(r#"{{"game":"pegs","level":"{it}","scores":[{scores}]}},"#);
        let records: String = (0..=20_000).map(record).collect();
        full(PROFILE, &format!(r#""records":[{records}"#), "0,", "]}")
    }),
    check("Stars in a record", "3 stars", || {
        full(PROFILE, r#""records":[{"game":"","level":"","stars":["#, "1,", "]}]}")
    }),
    check("Settings: comments, then a long name", "255 for a file's name", || {
        full(SETTINGS, "", "//\n", &format!(r#""profile":"{}"}}"#, "x".repeat(256)))
    }),
    check("Settings: tiny values, then keys", "256 keys", || {
        full(SETTINGS, r#""profile":["#, "0,", &format!("],{}}}", r#""":0,"#.repeat(256)))
    }),
    verify("A replay's level of pegs", "100000 objects", || {
        replay(&full(PEGS, r#""pegs":["#, PEG, "]}"), 0, &[])
    }),
    verify("A replay of over 6 hours", "6 hours", || plain_replay(u32::MAX.into(), &[])),
    verify("A claim of 2^64 inputs", "inputs are over", || plain_replay(0, &varint(u64::MAX))),
    verify("Every input, the last too late", "6 hours", || {
        let (most, late) = (b"\0\0\0".repeat(INPUTS - 1), varint(u32::MAX.into()));
        plain_replay(0, &[varint(INPUTS as u64), most, late, vec![0, 0]].concat())
    }),
    verify("Every input, then a claim of 2^64 notes", "notes are over", || {
        let inputs = b"\0\0\x80\x80\x01".repeat(INPUTS);
        plain_replay(0, &[varint(INPUTS as u64), inputs, vec![0], varint(u64::MAX)].concat())
    }),
    verify("A claim of 2^64 checkpoints", "checkpoints are over", || {
        plain_replay(0, &[vec![0], varint(u64::MAX)].concat())
    }),
];

const fn check(name: &'static str, words: &'static str, make: fn() -> Vec<u8>) -> Case {
    Case { name, command: &["check"], words, make }
}

const fn verify(name: &'static str, words: &'static str, make: fn() -> Vec<u8>) -> Case {
    Case { name, command: &["verify"], words, make }
}

/// A file with as many of `unit` as fit between `opening` and `closing`.
fn full(header: &str, opening: &str, unit: &str, closing: &str) -> Vec<u8> {
    let room = FILE_SIZE - SPARE - header.len() - opening.len() - closing.len();
    [header, opening, &unit.repeat(room / unit.len()), closing].concat().into()
}

fn tall_after(opening: &str, unit: &str, closing: &str) -> Vec<u8> {
    full(PEGS, opening, unit, &[closing, TALL].concat())
}

fn named(unit: &str) -> Vec<u8> {
    full(r#"{"format":1,"game":"pegs","#, r#""name":""#, unit, r#""}"#)
}

fn plain_replay(ticks: u64, lists: &[u8]) -> Vec<u8> {
    replay(format!(r#"{PEGS}"pegs":[]}}"#).as_bytes(), ticks, lists)
}

/// A replay of Pegs with a valid checksum, laid out as `docs/formats.md` says. No writer makes one
/// that is past a limit.
fn replay(level: &[u8], ticks: u64, lists: &[u8]) -> Vec<u8> {
    let (start, options_and_seed, result) = (b"PEGR\x01\0\x04pegs\x01", [0; 2], [0; 10]);
    let length = varint(level.len() as u64);
    let mut file =
        [&start[..], &length, level, &options_and_seed, &varint(ticks), &result, lists].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

fn varint(value: u64) -> Vec<u8> {
    postcard::to_stdvec(&value).unwrap()
}
