//! Chomp on the command line.

mod events;

use std::num::NonZeroU32;

use peg_core::chomp::{Chomp, Enemy, Event, Ground, Level, Options};
use peg_core::{Game, Unplayable};
use peg_solver::Watch;
use peg_solver::endless::Endless;

use super::first_person::{self, look, place};
use super::{Headless, Rated};
use crate::report::{Fields, fields, merged};

impl Headless for Chomp {
    const MOVE: &str = "run";
    const MARK: Option<&str> = Some("lasted until every enemy had come");
    const USUAL_GAMES: NonZeroU32 = first_person::USUAL_GAMES;

    fn modes() -> Vec<(&'static str, Options)> {
        [true, false].map(|jaws| (mode(jaws), Options::with_jaws(jaws))).into()
    }

    fn rate(
        level: &Level,
        options: &Options,
        games: NonZeroU32,
        watch: &Watch,
    ) -> Result<Option<Rated>, Unplayable> {
        first_person::rate::<Self>(level, options, games, watch, "arrivals")
    }

    fn standing(&self) -> Fields {
        fields! {
            "mode": mode(self.options().jaws),
            "arrivals": self.stage(),
            "balls_left": self.maze().find(Ground::Ball).count(),
            "caught_by": self.captor().map(|it| it.hunt().name()),
        }
    }

    fn trace_state(&self) -> Fields {
        let state = fields! {
            "score": self.score().0,
            "cherry": self.cherry_left().map(|left| left.0),
            "poison": self.poison_left().map(|left| left.0),
            "lull": self.is_lull(),
            "haste": self.haste(),
            "enemies": self.enemies().iter().map(enemy).collect::<Vec<_>>(),
        };
        merged([place(self.eater().feet.place()), look(self.eater().look), state])
    }

    fn trace_event(event: &Event) -> (&'static str, Fields) {
        events::describe(event)
    }
}

fn mode(jaws: bool) -> &'static str {
    if jaws { "jaws" } else { "plain" }
}

fn enemy(it: &Enemy) -> Fields {
    let which = fields! {"enemy": it.number, "hunt": it.hunt().name(), "facing": it.facing.name()};
    merged([which, place(it.feet.place())])
}
