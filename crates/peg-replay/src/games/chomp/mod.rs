//! Chomp on the command line.

mod events;

use std::num::NonZeroU32;

use peg_core::Unplayable;
use peg_core::chomp::{Chomp, Enemy, Event, Ground, Options};
use peg_solver::endless::Endless;

use super::first_person::{self, look, place};
use super::{Headless, Rated, Trial};
use crate::fields::{Fields, fields, merged};

impl Headless for Chomp {
    const MOVE: &str = "run";
    const MARK: Option<&str> = Some("lasted until every enemy had come");
    const USUAL_GAMES: NonZeroU32 = first_person::USUAL_GAMES;

    fn modes() -> Vec<(&'static str, Options)> {
        vec![("jaws", Options::with_jaws(true)), ("plain", Options::with_jaws(false))]
    }

    fn rate(trial: Trial<Self>) -> Result<Option<Rated>, Unplayable> {
        first_person::rate(trial, "arrivals")
    }

    fn standing(&self) -> Fields {
        fields! {
            "arrivals": self.stage(),
            "balls_left": self.maze().find(Ground::Ball).count(),
            "loss": self.captor().map(|_| "caught"),
            "caught_by": self.captor().map(|it| it.hunt().name()),
        }
    }

    fn trace_state(&self) -> Fields {
        let state = fields! {
            "cherry": self.cherry_left().map(|left| left.0),
            "poison": self.poison_left().map(|left| left.0),
            "lull": self.is_lull(),
            "haste": self.haste(),
            "enemies": self.enemies().iter().map(enemy).collect::<Vec<_>>(),
        };
        merged([place(self.eater().feet.place()), look(self.eater().look), state])
    }

    fn trace_event(event: &Event) -> Option<(&'static str, Fields)> {
        events::describe(event)
    }
}

fn enemy(it: &Enemy) -> Fields {
    let which = fields! {"enemy": it.number, "hunt": it.hunt().name(), "facing": it.facing.name()};
    merged([which, place(it.feet.place())])
}
