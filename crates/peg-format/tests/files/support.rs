//! Ways to make a file and to judge the result, whatever its kind.

use peg_format::{Document, Error, ErrorKind, Profile, Settings};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::{bananas, chomp, marbles, pegs, profiles, settings, unicorns};

/// A kind of file that people edit, by way of its fixture.
#[derive(Clone, Copy)]
pub(crate) struct Edited {
    pub name: &'static str,
    pub json: &'static str,
    /// Reads a file of this kind, and prints all that it holds.
    pub read: fn(&[u8]) -> Result<String, Error>,
}

impl Edited {
    pub(crate) const PEGS: Self = Self::level("pegs", pegs::LEVEL.json);
    pub(crate) const MARBLES: Self = Self::level("marbles", marbles::LEVEL.json);
    pub(crate) const UNICORNS: Self = Self::level("unicorns", unicorns::LEVEL.json);
    pub(crate) const BANANAS: Self = Self::level("bananas", bananas::LEVEL.json);
    pub(crate) const CHOMP: Self = Self::level("chomp", chomp::LEVEL.json);
    pub(crate) const PROFILE: Self = Self {
        name: "profile",
        json: profiles::PROFILE,
        read: |file| Ok(format!("{:?}", Profile::from_bytes("my.json", file)?)),
    };
    pub(crate) const SETTINGS: Self = Self {
        name: "settings",
        json: settings::SETTINGS,
        read: |file| Ok(format!("{:?}", Settings::from_bytes("my.json", file)?)),
    };

    pub(crate) const LEVELS: [Self; 5] =
        [Self::PEGS, Self::MARBLES, Self::UNICORNS, Self::BANANAS, Self::CHOMP];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::LEVELS.into_iter().chain([Self::PROFILE, Self::SETTINGS])
    }

    const fn level(name: &'static str, json: &'static str) -> Self {
        let read = |file: &[u8]| {
            let document = Document::from_bytes("my.json", file)?;
            Ok(peg_core::with_game!(document.game(), G => format!("{:?}", document.level::<G>()?)))
        };
        Self { name, json, read }
    }

    pub(crate) fn value(self) -> Value {
        serde_json::from_str(self.json).unwrap()
    }

    /// Reads the fixture with another value at a JSON pointer, such as `/pegs/0/x`.
    #[track_caller]
    pub(crate) fn with(self, pointer: &str, value: impl Into<Value>) -> Result<String, Error> {
        let mut file = self.value();
        *file.pointer_mut(pointer).expect(pointer) = value.into();
        (self.read)(file.to_string().as_bytes())
    }
}

pub(crate) fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Asserts that `result` is an error of this kind, whose message holds each of `phrases`.
#[track_caller]
pub(crate) fn refused<T>(result: Result<T, Error>, kind: ErrorKind, phrases: &[&str]) {
    let Err(error) = result else { panic!("accepted, but should say {phrases:?}") };
    let message = error.to_string();
    assert_eq!(error.kind(), kind, "{message}");
    for phrase in phrases {
        assert!(message.contains(phrase), "{message:?} lacks {phrase:?}");
    }
}

/// The same cases on every run.
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Every finite number, with extra weight on ordinary ones and on the defaults.
pub(crate) fn any_number() -> impl Strategy<Value = f64> {
    prop_oneof![
        any::<u64>().prop_map(f64::from_bits).prop_filter("finite", |number| number.is_finite()),
        0.0..800.0,
        select(
            &[0.0, -0.0, 6.0, 10.0, 16.0, 20.0, 40.0, 60.0, 600.0, f64::MAX, f64::MIN_POSITIVE][..]
        ),
    ]
}
