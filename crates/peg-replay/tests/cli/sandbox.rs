//! A folder of sample files to run the binary in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use peg_core::Replay;
use peg_core::pegs::Pegs;
use peg_format::{Document, Notes, replay_to_bytes};
use serde_json::Value;
use tempfile::TempDir;

/// An orange peg straight below the cannon, so that an aim of 0 wins.
pub(crate) const HIT: &str = r#"{"x": 400, "y": 300, "color": "orange"}"#;

/// An orange peg high in a corner, which no steep shot reaches.
pub(crate) const MISS: &str = r#"{"x": 20, "y": 120, "color": "orange"}"#;

/// A level with these pegs, two balls, no bucket to give one back, and one block out of the way.
pub(crate) fn level(pegs: &str) -> String {
    format!(
        r#"{{"format": 1, "game": "pegs", "name": "Sample", "pegs": [{pegs}],
            "blocks": [{{"x": 760, "y": 120}}], "tuning": {{"balls": 2, "bucket_width": 0}}}}"#
    )
}

/// Starts with `hit.json` and `miss.json`.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("hit.json", level(HIT));
        sandbox.write("miss.json", level(MISS));
        sandbox
    }

    /// Also has `won.pegr`, a run of `hit.json` with seed 7.
    pub(crate) fn with_replay() -> Self {
        let sandbox = Self::new();
        sandbox.run("run hit.json --shots 0 --seed 7 --record won.pegr").exits(0);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Saves an altered copy of `won.pegr`, with a valid checksum.
    pub(crate) fn forge(&self, name: &str, alter: impl FnOnce(&mut Replay<Pegs>, &mut Notes)) {
        let document = Document::open(&self.path("won.pegr")).unwrap();
        let (mut replay, mut notes) = document.replay::<Pegs>().unwrap();
        alter(&mut replay, &mut notes);
        self.write(name, replay_to_bytes(&replay, &notes).unwrap());
    }

    /// Asserts that a replay verifies, and that its level and inputs play to the same hash with these
    /// arguments. Gives what `info` says of it.
    pub(crate) fn takes_apart(&self, replay: &str, arguments: &str) -> Value {
        let verified = self.run(&format!("verify {replay} --json")).exits(0).object();
        for part in ["level", "inputs"] {
            let printed = self.run(&format!("info {replay} --{part}")).exits(0);
            self.write(&format!("{part}.json"), printed.out);
        }
        let again = self.run(&format!("run level.json --inputs inputs.json --json {arguments}"));
        assert_eq!(again.exits(0).object()["hash"], verified["hash"]);
        self.run(&format!("info {replay} --json")).exits(0).object()
    }

    /// Asserts that a level, a later moment of a replay and a GIF of its start are drawn.
    pub(crate) fn draws(&self, level: &str, replay: &str) {
        self.run(&format!("render {level} -o start.png --size 160x90")).exits(0);
        self.run(&format!("render {replay} -o later.png --size 160x90 --tick 90")).exits(0);
        self.run(&format!("render {replay} -o run.gif --size 64x36 --to 30")).exits(0);
        let [start, later, gif] = ["start.png", "later.png", "run.gif"].map(|it| self.read(it));
        assert!(start.starts_with(b"\x89PNG") && start != later && gif.starts_with(b"GIF89a"));
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_peg-replay"));
        command.current_dir(&self.0).args(arguments.split_whitespace());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

/// What one call printed, and how it ended.
#[derive(Debug, PartialEq)]
pub(crate) struct Ran {
    status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code(), out, err }
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, phrase: &str) -> Self {
        assert!(self.out.contains(phrase), "no {phrase:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn complains(self, phrase: &str) -> Self {
        assert!(self.err.contains(phrase), "no {phrase:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub(crate) fn object(&self) -> Value {
        let [only] = self.objects().try_into().expect("one line");
        only
    }
}

/// Asserts that `actual` has every field of `expected`.
#[track_caller]
pub(crate) fn has(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual}");
    }
}

/// The events of a trace, in order.
pub(crate) fn events(lines: &[Value]) -> Vec<&Value> {
    lines.iter().filter_map(|line| line["events"].as_array()).flatten().collect()
}
