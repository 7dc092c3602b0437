//! What the tests of every game do with its fixtures.

use std::marker::PhantomData;

use peg_core::{Discard, Recorder, Script, Seed, StateHash, Summary, Tick};
use peg_format::ErrorKind::Invalid;
use peg_format::{
    Document, Error, Notes, Stored, inputs_from_bytes, inputs_to_json, level_to_json,
    replay_to_bytes,
};

use crate::support::refused;

/// The seed of every replay among the fixtures.
const SEED: Seed = Seed(0xfedc_ba98_7654_3210);

/// Their notes: all that the game writes.
const NOTES: [(&str, &str); 7] = [
    ("assisted", "true"),
    ("date", "2026-12-25T10:00:00Z"),
    ("high_score", "true"),
    ("name", "初 try"),
    ("player", "Zoë"),
    ("saved_as", "run.pegr"),
    ("total", "-12"),
];

/// A level file of one game, and the ways that tests read it and its like.
pub(crate) struct Sample<G> {
    pub json: &'static str,
    game: PhantomData<G>,
}

/// What a replay among the fixtures holds, besides its level, [`SEED`] and [`NOTES`].
pub(crate) struct Run<'a, G: Stored> {
    pub options: G::Options,
    pub inputs: &'a [(u32, G::Input)],
    pub checkpoints: &'a [u64],
    pub result: Summary,
}

impl<G: Stored> Sample<G> {
    pub(crate) const fn new(json: &'static str) -> Self {
        Self { json, game: PhantomData }
    }

    pub(crate) fn read(&self, file: impl AsRef<[u8]>) -> Result<G::Level, Error> {
        Document::from_bytes("my.json", file.as_ref())?.level::<G>()
    }

    /// Reads the sample with its first `from` changed.
    #[track_caller]
    pub(crate) fn edited(&self, from: &str, to: &str) -> Result<G::Level, Error> {
        assert!(self.json.contains(from), "the sample has no {from}");
        self.read(self.json.replacen(from, to, 1))
    }

    /// Reads a level with no name, which has these keys.
    pub(crate) fn with_keys(&self, keys: &str) -> Result<G::Level, Error> {
        self.read(format!(r#"{{"format": 1, "game": "{}", "name": "", {keys}}}"#, G::ID))
    }

    pub(crate) fn saved_and_read(&self, level: &G::Level) -> Result<G::Level, Error> {
        self.read(level_to_json::<G>(level)?)
    }

    pub(crate) fn inputs(&self, json: &str) -> Result<Script<G::Input>, Error> {
        inputs_from_bytes::<G>("moves.json", json.as_bytes())
    }

    /// Asserts that the sample is read as `level`, and is what that is written as.
    #[track_caller]
    pub(crate) fn assert_is(&self, level: &G::Level) {
        assert_eq!(self.read(self.json).as_ref(), Ok(level));
        assert_eq!(level_to_json::<G>(level).as_deref(), Ok(self.json));
    }

    /// Asserts that a level with only the `bare` keys is the same as the one that is `spelled_out`.
    #[track_caller]
    pub(crate) fn assert_defaults(&self, bare: &str, spelled_out: &str) {
        assert_eq!(self.with_keys(bare).unwrap(), self.with_keys(spelled_out).unwrap());
    }

    /// Asserts that each of `words` can stand in for the sample's `word`, with the meaning given.
    #[track_caller]
    pub(crate) fn assert_words<T: PartialEq + std::fmt::Debug>(
        &self,
        word: &str,
        words: &[(&str, T)],
        meaning: impl Fn(&G::Level) -> T,
    ) {
        for (other, expected) in words {
            let level = self.edited(&format!("\"{word}\""), &format!("\"{other}\"")).unwrap();
            assert_eq!(&meaning(&level), expected);
        }
    }

    /// Asserts that each edit is refused, with a message that holds its phrases.
    #[track_caller]
    pub(crate) fn assert_mistakes(&self, edits: &[(&str, &str, [&str; 2])]) {
        for (from, to, phrases) in edits {
            refused(self.edited(from, to), Invalid, phrases);
        }
    }

    /// Asserts that each list of inputs is refused, with a message that holds its phrases.
    #[track_caller]
    pub(crate) fn assert_bad_inputs(&self, lists: &[(&str, [&str; 2])]) {
        for (json, phrases) in lists {
            refused(self.inputs(json), Invalid, phrases);
        }
    }

    /// Asserts that `json` is how these inputs are written and read.
    #[track_caller]
    pub(crate) fn assert_spelling(&self, inputs: &[(u32, G::Input)], json: &str) {
        assert_eq!(inputs_to_json::<G>(&script(inputs)), json);
        assert_eq!(self.inputs(json), Ok(script(inputs)));
    }

    /// Asserts that a replay's file holds `level` and `run`, verifies, and is written back the same.
    #[track_caller]
    pub(crate) fn assert_replay(&self, file: &[u8], level: &G::Level, run: &Run<'_, G>) {
        let (replay, notes) = Document::from_bytes("my.pegr", file).unwrap().replay::<G>().unwrap();
        assert_eq!((&replay.level, &replay.options, replay.seed), (level, &run.options, SEED));
        assert_eq!((&replay.inputs, replay.result), (&script(run.inputs), run.result));
        assert_eq!(
            replay.checkpoints,
            Vec::from_iter(run.checkpoints.iter().map(|&it| StateHash(it)))
        );
        assert_eq!(Vec::from_iter(notes.iter()), NOTES);
        replay.verify().unwrap();
        assert_eq!(replay_to_bytes(&replay, &notes).unwrap(), file);
    }

    /// The byte in which a replay's file stores these options.
    pub(crate) fn code_of(&self, options: G::Options) -> u8 {
        let mut run = Recorder::<G>::new(&self.read(self.json).unwrap(), options, SEED).unwrap();
        run.step(&[], &mut Discard);
        let file = replay_to_bytes(&run.replay(), &Notes::default()).unwrap();
        let (_game, _rules, _level, code): (&str, u16, &str, u8) =
            postcard::from_bytes(&file[6..]).unwrap();
        code
    }
}

fn script<I: Copy>(inputs: &[(u32, I)]) -> Script<I> {
    inputs.iter().map(|&(tick, input)| (Tick(tick), input)).collect()
}
