//! What Bananas and Chomp share: how places and looks are shown, and what `rate` says of them.

use std::num::NonZeroU32;

use peg_core::Unplayable;
use peg_core::space::{Look, Place};
use peg_solver::endless::Endless;
use peg_solver::internal::endless::{Sample, survey};
use serde_json::json;

use super::percentiles::{percentiles, spread};
use super::{Rated, Trial};
use crate::fields::{Fields, fields};
use crate::text::table;

/// How many games each bot plays, unless it is told.
pub(super) const USUAL_GAMES: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub(super) fn place(Place { x, y, z }: Place) -> Fields {
    fields! {"x": x, "y": y, "z": z}
}

/// As an input spells it.
pub(super) fn look(look: Look) -> Fields {
    fields! {"yaw": look.yaw().0, "pitch": look.pitch().0}
}

/// How far a bot of each skill gets. `stage` is what the game calls its [`Endless::stage`].
pub(super) fn rate<G: Endless>(
    Trial { level, options, games, watch }: Trial<G>,
    stage: &str,
) -> Result<Option<Rated>, Unplayable> {
    let samples = survey::<G>(level, options, games, watch)?.unwrap_or_default();
    let heading = ["bot", "did so", &format!("{stage} 10/50/90%"), "score", "seconds"];
    Ok(samples.last().map(|expert| Rated {
        rating: expert.rating().clone(),
        fields: fields! {"bots": samples.iter().map(|it| bot(it, stage)).collect::<Vec<_>>()},
        lines: table(heading, samples.iter().map(row)),
    }))
}

fn bot(sample: &Sample, stage: &str) -> Fields {
    let mut fields = fields! {
        "skill": sample.skill().name(),
        "wins": sample.rating().wins,
        "score": percentiles(|percent| Some(json!(sample.score(percent).0))),
        "ticks": percentiles(|percent| Some(json!(sample.time(percent).0))),
    };
    fields.insert(stage.into(), json!(percentiles(|percent| Some(json!(sample.stage(percent))))));
    fields
}

fn row(sample: &Sample) -> [String; 5] {
    [
        sample.skill().to_string(),
        sample.rating().wins.to_string(),
        spread(|percent| Some(sample.stage(percent).to_string())),
        spread(|percent| Some(sample.score(percent).to_string())),
        spread(|percent| Some(format!("{:.0}", sample.time(percent).seconds().0))),
    ]
}
