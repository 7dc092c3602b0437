//! Bananas on the command line.

mod events;

use std::num::NonZeroU32;

use peg_core::Unplayable;
use peg_core::bananas::{Banana, Bananas, Event, Fireball, Loss, Target};

use super::first_person::{self, look, place};
use super::{Headless, Rated, Trial};
use crate::fields::{Fields, fields, merged};

impl Headless for Bananas {
    const MOVE: &str = "run";
    const MARK: Option<&str> = Some("met every listed goal");
    const USUAL_GAMES: NonZeroU32 = first_person::USUAL_GAMES;

    fn rate(trial: Trial<Self>) -> Result<Option<Rated>, Unplayable> {
        first_person::rate(trial, "lap")
    }

    fn standing(&self) -> Fields {
        fields! {
            "lap": self.lap().number,
            "lap_score": self.lap().tally.score.0,
            "goal": self.goal().0,
            "health": self.health(),
            "hits": self.tally().hits,
            "misses": self.tally().misses,
            "loss": self.loss().map(loss),
        }
    }

    fn trace_state(&self) -> Fields {
        let state = fields! {
            "lap": self.lap().number,
            "lap_score": self.lap().tally.score.0,
            "health": self.health(),
            "multiplier": self.multiplier(),
            "along": self.cart().along().0,
            "speed": self.cart().speed(),
            "zone": self.zone().name(),
            "eye": place(self.eye()),
            "targets": self.targets().iter().map(|it| aimed(self, it)).collect::<Vec<_>>(),
            "bananas": self.bananas().iter().map(banana).collect::<Vec<_>>(),
            "fireballs": self.fireballs().iter().map(fireball).collect::<Vec<_>>(),
        };
        merged([look(self.look()), state])
    }

    fn trace_event(event: &Event) -> Option<(&'static str, Fields)> {
        events::describe(event)
    }
}

/// A target, with the look at which a throw on the next tick would hit it.
fn aimed(game: &Bananas, it: &Target) -> Fields {
    let lead = game.lead(|later| game.foresee(it, later));
    merged([target(it), fields! {"aim": lead.map(|lead| look(game.look_at(lead)))}])
}

fn loss(cause: Loss) -> &'static str {
    match cause {
        Loss::ShortOfGoal => "short_of_goal",
        Loss::Burnt => "burnt",
        _ => "other",
    }
}

fn target(it: &Target) -> Fields {
    let which = fields! {"target": it.id.0, "kind": it.kind.name(), "radius": it.radius.0};
    merged([which, place(it.middle.place())])
}

fn banana(it: &Banana) -> Fields {
    merged([fields! {"banana": it.number}, place(it.middle.place())])
}

fn fireball(it: &Fireball) -> Fields {
    merged([fields! {"demon": it.demon.0}, place(it.middle.place())])
}
