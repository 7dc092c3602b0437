//! What `rate` adds for Unicorns: the best run at each speed, and the time limit that suits it.

use peg_core::unicorns::Level;
use peg_solver::internal::unicorns::{Run, Survey};

use crate::fields::{Fields, fields};
use crate::games::Rated;
use crate::text::table;

const HEADING: [&str; 7] =
    ["speed", "best run", "home", "arrows", "changes", "suits a limit of", "in time"];

pub(super) fn describe(Survey { rating, runs, .. }: Survey, level: &Level) -> Rated {
    let is_in_time = |run: &Run| run.ticks <= level.time_limit.ticks();
    let as_fields = |run: &Run| -> Fields {
        fields! {
            "speed": run.speed.factor(),
            "ticks": run.ticks.0,
            "home": run.home,
            "arrows": run.arrows,
            "changes": run.changes,
            "suggested_time_limit": run.suggested_limit().0,
            "in_time": is_in_time(run),
        }
    };
    let as_row = |run: &Run| {
        [
            format!("{}x", run.speed.factor()),
            format!("{:.1} s", run.ticks.seconds().0),
            format!("{} of {}", run.home, level.herd),
            run.arrows.to_string(),
            run.changes.to_string(),
            format!("{} s", run.suggested_limit().0),
            if is_in_time(run) { "yes" } else { "no" }.into(),
        ]
    };
    let lines = if runs.is_empty() {
        vec!["  no win was found at any speed, even with the time limit lifted".into()]
    } else {
        table(HEADING, runs.iter().map(as_row))
    };
    let runs: Vec<_> = runs.iter().map(as_fields).collect();
    Rated { rating, fields: fields! {"time_limit": level.time_limit.0, "runs": runs}, lines }
}
