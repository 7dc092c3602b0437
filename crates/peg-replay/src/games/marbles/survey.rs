//! What `rate` adds for Marbles: how each bot fared, and the limits that would suit them.

use peg_core::marbles::{Mode, Rank, Scores, Times};
use peg_solver::Skill;
use peg_solver::internal::marbles::{Sample, Survey};
use serde_json::{Value, json};

use super::rank;
use crate::fields::{Fields, fields};
use crate::games::Rated;
use crate::games::percentiles::{percentiles, spread};
use crate::text::table;

const HEADING: [&str; 7] =
    ["bot", "cleared", "amateur", "professional", "master", "score 10/50/90%", "seconds 10/50/90%"];

pub(super) fn describe(survey: &Survey, mode: Mode) -> Rated {
    let scores = survey.suggested_scores().map(|Scores { min, normal, master }| {
        fields! {"min": min.0, "normal": normal.0, "master": master.0}
    });
    let times = survey.suggested_times().map(|Times { master, normal, max }| {
        fields! {"master": master.0, "normal": normal.0, "max": max.0}
    });
    let fields = fields! {
        "bots": survey.samples().iter().map(bot).collect::<Vec<_>>(),
        "suggested_scores": scores,
        "suggested_times": times,
    };

    let mut lines = table(HEADING, survey.samples().iter().map(row));
    let suggested = scores.map(|it| ("scores", it)).or(times.map(|it| ("times", it)));
    match suggested {
        Some((key, limits)) => lines.push(format!("  suggested: \"{key}\": {}", as_typed(&limits))),
        None if mode == Mode::Relaxed => {}
        None => lines.push("  no limits are suggested, since a bot never cleared it".into()),
    }
    Rated { rating: survey.sample(Skill::Casual).rating().clone(), fields, lines }
}

fn bot(sample: &Sample) -> Fields {
    let reached = Rank::ALL.map(|it| (rank(it), json!(sample.reached(it))));
    fields! {
        "skill": sample.skill().name(),
        "clears": sample.clears(),
        "wins": sample.rating().wins,
        "reached": Fields::from_iter(reached),
        "score": percentiles(|percent| sample.score(percent).map(|it| json!(it.0))),
        "ticks": percentiles(|percent| sample.time(percent).map(|it| json!(it.0))),
    }
}

fn row(sample: &Sample) -> [String; 7] {
    let [amateur, professional, master] = Rank::ALL.map(|it| sample.reached(it).to_string());
    [
        sample.skill().to_string(),
        sample.clears().to_string(),
        amateur,
        professional,
        master,
        spread(|percent| sample.score(percent).map(|it| it.to_string())),
        spread(|percent| sample.time(percent).map(|it| format!("{:.0}", it.seconds().0))),
    ]
}

/// As a level file has them, so that they can be pasted into one.
fn as_typed(limits: &Fields) -> String {
    let pair =
        |(key, value): (&String, &Value)| format!("\"{key}\": {}", value.as_f64().unwrap_or(0.0));
    format!("{{{}}}", limits.iter().map(pair).collect::<Vec<_>>().join(", "))
}
