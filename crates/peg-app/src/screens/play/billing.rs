//! What is being played, and what it counts for.

use peg_core::Seed;
use peg_format::{Document, Fingerprint};
use peg_levels::BuiltIn;

use crate::data::{Levels, read_built_in};
use crate::games::{Mode, Playable, campaign};

/// It takes the place of a lesson, which may no longer hold.
const MODIFIED: &str = "You have modified this level, so it keeps records of its own";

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
    /// A level of the campaign, or the player's modification of it if that can be played.
    pub(crate) fn in_campaign(built_in: &'static BuiltIn, levels: &Levels) -> Self {
        let modified = levels.modification(built_in).and_then(|listed| {
            let level = Document::open(&listed.path).ok()?.level::<G>().ok()?;
            G::new(&level, &G::Options::default(), Seed(0)).is_ok().then_some(level)
        });
        Self::in_place_of(built_in, modified.unwrap_or_else(|| read_built_in::<G>(built_in)))
    }

    /// A level at a built-in one's place in the campaign. If they differ, so do their records.
    pub(crate) fn in_place_of(built_in: &'static BuiltIn, level: G::Level) -> Self {
        let is_original = read_built_in::<G>(built_in) == level;
        let key = if is_original { built_in.id.into() } else { file_key::<G>(&level) };
        Self { built_in: Some(built_in), ..Self::keyed(level, key) }
    }

    /// A level from anywhere. One that is the same as a built-in level counts as that level.
    pub(crate) fn of(level: &G::Level) -> Self {
        match campaign(G::ID).find(|built_in| read_built_in::<G>(built_in) == *level) {
            Some(built_in) => Self::in_place_of(built_in, level.clone()),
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
    pub(crate) fn record(&self) -> Option<(&'static Mode, String)> {
        G::mode(&self.options).map(|mode| (mode, G::ABOUT.record_key(&self.key, mode)))
    }

    pub(super) fn lesson(&self) -> Option<&'static str> {
        let built_in = self.built_in?;
        if self.key == built_in.id { built_in.lesson } else { Some(MODIFIED) }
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

/// The key of a level that is not built in. Any change but a new name starts a new record.
pub(crate) fn file_key<G: Playable>(level: &G::Level) -> String {
    format!("file-{}", Fingerprint::of::<G>(level))
}
