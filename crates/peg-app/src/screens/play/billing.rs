//! What is being played, and what it counts for.

use peg_core::Seed;
use peg_levels::BuiltIn;

use crate::data::read_built_in;
use crate::games::{Mode, Playable, campaign};

pub(crate) struct Billing<G: Playable> {
    pub level: G::Level,
    pub options: G::Options,
    /// Without one, each run takes a fresh seed.
    pub seed: Option<Seed>,
    /// What a profile calls the level.
    key: String,
    built_in: Option<&'static BuiltIn>,
}

impl<G: Playable> Billing<G> {
    pub(crate) fn of_built_in(built_in: &'static BuiltIn) -> Self {
        Self {
            built_in: Some(built_in),
            ..Self::keyed(read_built_in::<G>(built_in), built_in.id.into())
        }
    }

    /// A level from anywhere. One that is the same as a built-in level counts as that level.
    pub(crate) fn of(level: &G::Level) -> Self {
        match campaign(G::ID).find(|built_in| read_built_in::<G>(built_in) == *level) {
            Some(built_in) => Self::of_built_in(built_in),
            None => Self::keyed(level.clone(), file_key::<G>(level)),
        }
    }

    pub(crate) fn keyed(level: G::Level, key: String) -> Self {
        Self { level, options: G::Options::default(), seed: None, key, built_in: None }
    }

    pub(crate) fn with_options(self, options: G::Options) -> Self {
        Self { options, ..self }
    }

    /// The mode that a run counts in and the key of its record, unless it keeps none.
    pub(super) fn record(&self) -> Option<(&'static Mode, String)> {
        G::mode(&self.options).map(|mode| (mode, G::ABOUT.record_key(&self.key, mode)))
    }

    pub(super) fn lesson(&self) -> Option<&'static str> {
        self.built_in?.lesson
    }

    /// The campaign's next level.
    pub(super) fn next(&self) -> Option<&'static BuiltIn> {
        let this = self.built_in?;
        campaign(G::ID).skip_while(|built_in| built_in.id != this.id).nth(1)
    }
}

impl<G: Playable> Clone for Billing<G> {
    fn clone(&self) -> Self {
        Self {
            level: self.level.clone(),
            options: self.options.clone(),
            key: self.key.clone(),
            ..*self
        }
    }
}

/// The key of a level that is not built in. Any change to the level starts a new record.
pub(crate) fn file_key<G: Playable>(level: &G::Level) -> String {
    // A level past the limits of a file cannot be played, and needs no key of its own.
    let json = peg_format::level_to_json::<G>(level).unwrap_or_default();
    format!("file-{:016x}", xxhash_rust::xxh64::xxh64(json.as_bytes(), 0))
}
