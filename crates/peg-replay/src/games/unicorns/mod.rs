//! Unicorns on the command line.

mod events;
mod survey;

use std::num::NonZeroU32;

use peg_core::unicorns::{Arrow, Creature, CreatureId, Event, Item, Level, Loss, Tile, Unicorns};
use peg_core::{Game, Unplayable};

use super::{Headless, Rated, Trial};
use crate::fields::{Fields, fields, merged};

impl Headless for Unicorns {
    const MOVE: &str = "step";
    const USUAL_GAMES: NonZeroU32 = NonZeroU32::new(100).unwrap();

    fn target(level: &Level, target: usize) -> (String, Fields) {
        let at = peg_solver::unicorns::targets(level)[target];
        let ground = level.map.get(at).name();
        (format!("the {ground} at {at}"), merged([fields! {"kind": ground}, tile(at)]))
    }

    fn rate(Trial { level, games, watch, .. }: Trial<Self>) -> Result<Option<Rated>, Unplayable> {
        let survey = peg_solver::internal::unicorns::survey(level, games, watch)?;
        Ok(survey.map(|survey| survey::describe(survey, level)))
    }

    fn standing(&self) -> Fields {
        fields! {
            "home": self.home(),
            "needed": self.level().needed(),
            "alive": self.alive(),
            "coins_left": self.coins_left(),
            "arrows_left": self.arrows_left(),
            "ticks_left": self.time_left().0,
            "speed": self.speed().factor(),
            "loss": self.loss().map(loss),
        }
    }

    fn trace_state(&self) -> Fields {
        let left = |item| self.effect_left(item).map(|ticks| ticks.0);
        fields! {
            "speed": self.speed().factor(),
            "waiting": self.waiting(),
            "home": self.home(),
            "coins_left": self.coins_left(),
            "fire": left(Item::Fire),
            "rainbow": left(Item::Rainbow),
            "unicorns": self.unicorns().iter().copied().map(creature).collect::<Vec<_>>(),
            "clouds": self.clouds().iter().copied().map(creature).collect::<Vec<_>>(),
            "arrows": self.arrows().iter().copied().map(arrow).collect::<Vec<_>>(),
        }
    }

    fn trace_event(event: &Event) -> Option<(&'static str, Fields)> {
        events::describe(event)
    }
}

fn loss(cause: Loss) -> &'static str {
    match cause {
        Loss::OutOfTime => "out_of_time",
        Loss::TooFew => "too_few",
        _ => "other",
    }
}

fn tile(Tile { x, y }: Tile) -> Fields {
    fields! {"x": x, "y": y}
}

/// As an input spells it.
fn arrow(arrow: Arrow) -> Fields {
    merged([tile(arrow.tile), fields! {"arrow": arrow.facing.name()}])
}

fn who(creature: Creature) -> Fields {
    match creature.id {
        CreatureId::Unicorn(number) => fields! {"unicorn": number},
        CreatureId::Cloud(number) => fields! {"cloud": number},
        _ => Fields::new(),
    }
}

/// Which it is, and where.
fn creature(it: Creature) -> Fields {
    merged([who(it), tile(it.tile), fields! {"facing": it.facing.name(), "along": it.along}])
}
