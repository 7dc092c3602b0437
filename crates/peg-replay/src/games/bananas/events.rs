//! The events of Bananas as `--trace` shows them.

use peg_core::bananas::Event;

use super::{banana, fireball, loss, target};
use crate::fields::{Fields, fields, merged};

pub(super) fn describe(event: &Event) -> Option<(&'static str, Fields)> {
    Some(match event {
        Event::Thrown { banana: it, .. } => ("thrown", banana(it)),
        Event::Appeared { target: it, .. } => ("appeared", target(it)),
        Event::Escaped { target: it, .. } => ("escaped", target(it)),
        Event::Hit { target: it, points, run, .. } => {
            ("hit", merged([target(it), fields! {"points": points.0, "run": run}]))
        }
        Event::RunBonus { run, points, .. } => {
            ("run_bonus", fields! {"points": points.0, "run": run})
        }
        Event::Splatted { banana: it, .. } => ("splatted", banana(it)),
        Event::Missed { run, .. } => ("missed", fields! {"run": run}),
        Event::TokenEnded { multiplier, .. } => ("token_ended", fields! {"multiplier": multiplier}),
        Event::WindingUp { demon, .. } => ("winding_up", target(demon)),
        Event::Lobbed { fireball: it, .. } => ("lobbed", fireball(it)),
        Event::KnockedDown { fireball: it, points, .. } => {
            ("knocked_down", merged([fireball(it), fields! {"points": points.0}]))
        }
        Event::Burnt { fireball: it, health, .. } => {
            ("burnt", merged([fireball(it), fields! {"health": health}]))
        }
        Event::Entered { zone, .. } => ("entered", fields! {"zone": zone.name()}),
        Event::GoalMet => ("goal_met", Fields::new()),
        Event::LapWon { lap, goal, .. } => {
            ("lap_won", fields! {"lap": lap.number, "lap_score": lap.tally.score.0, "goal": goal.0})
        }
        Event::Lost { cause, .. } => ("lost", fields! {"loss": loss(*cause)}),
        _ => return None,
    })
}
