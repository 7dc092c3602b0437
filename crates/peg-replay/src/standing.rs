//! How a run was set up and where it stands, which every command and game says in the same way.

use peg_core::{Outcome, Seed, Summary};
use serde_json::Value;

use crate::fields::{Fields, fields, merged};
use crate::games::{Headless, mode_name};

/// What a run takes besides its level and inputs.
pub(crate) fn setup_fields<G: Headless>(options: &G::Options, seed: Seed) -> Fields {
    fields! {"game": G::ID.name(), "mode": mode_name::<G>(options), "seed": seed.0}
}

/// The summary, and the game's own fields.
pub(crate) fn standing_fields(game: &impl Headless) -> Fields {
    merged([summary_fields(game.summary()), game.standing()])
}

pub(crate) fn summary_fields(summary: Summary) -> Fields {
    fields! {
        "outcome": summary.outcome.name(),
        "ticks": summary.ticks.0,
        "score": summary.score.0,
        "hash": summary.hash.to_string(),
    }
}

/// Such as `won at tick 600 (5.0 s), score 10000, hash 5f0c...`.
pub(crate) fn summary_text(summary: Summary) -> String {
    let Summary { ticks, outcome, score, hash, .. } = summary;
    let still = if outcome == Outcome::Playing { "still " } else { "" };
    let seconds = ticks.seconds().0;
    format!("{still}{outcome} at tick {ticks} ({seconds:.1} s), score {score}, hash {hash}")
}

/// Such as `bonus 0, balls left 9`. What has no value is left out.
pub(crate) fn details_text(game: &impl Headless) -> String {
    let phrase = |(key, value): (String, Value)| match value {
        Value::Null => None,
        Value::String(text) => Some(format!("{key} {text}").replace('_', " ")),
        value => Some(format!("{key} {value}").replace('_', " ")),
    };
    game.standing().into_iter().filter_map(phrase).collect::<Vec<_>>().join(", ")
}

/// The summary and the details, on one line.
pub(crate) fn standing_text(game: &impl Headless) -> String {
    format!("{}; {}", summary_text(game.summary()), details_text(game))
}
