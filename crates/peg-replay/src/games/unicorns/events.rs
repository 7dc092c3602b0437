//! The events of Unicorns as `--trace` shows them.

use peg_core::unicorns::{Creature, Event, Refusal};

use super::{arrow, creature, loss, tile, who};
use crate::fields::{Fields, fields, merged};

pub(super) fn describe(event: &Event) -> Option<(&'static str, Fields)> {
    let with = |it: Creature, more: Fields| merged([creature(it), more]);
    Some(match *event {
        Event::Placed { arrow: it, .. } => ("placed", arrow(it)),
        Event::Turned { arrow: it, .. } => ("turned", arrow(it)),
        Event::Removed { arrow: it, .. } => ("removed", arrow(it)),
        Event::Refused { tile: at, why, .. } => {
            ("refused", merged([tile(at), fields! {"why": refusal(why)}]))
        }
        Event::SpeedChanged { speed, .. } => ("speed_changed", fields! {"speed": speed.factor()}),
        Event::Emerged { unicorn, .. } => ("emerged", creature(unicorn)),
        Event::Steered { creature: it, from, by_arrow, .. } => {
            ("steered", with(it, fields! {"from": from.name(), "by_arrow": by_arrow}))
        }
        Event::Collected { unicorn, coins_left, .. } => {
            ("collected", with(unicorn, fields! {"coins_left": coins_left}))
        }
        Event::Opened { goal, .. } => ("opened", tile(goal)),
        Event::Used { unicorn, item, .. } => ("used", with(unicorn, fields! {"item": item.name()})),
        Event::Fading { item, left, .. } => {
            ("fading", fields! {"item": item.name(), "ticks_left": left.0})
        }
        Event::WoreOff { item, .. } => ("wore_off", fields! {"item": item.name()}),
        Event::Fainted { unicorn, cloud, .. } => ("fainted", with(unicorn, who(cloud))),
        Event::Burst { cloud, unicorn, .. } => ("burst", with(cloud, who(unicorn))),
        Event::Arrived { unicorn, home, .. } => ("arrived", with(unicorn, fields! {"home": home})),
        Event::QuotaMet => ("quota_met", Fields::new()),
        Event::Hurry { left, .. } => ("hurry", fields! {"ticks_left": left.0}),
        Event::Won => ("won", Fields::new()),
        Event::Lost { cause, .. } => ("lost", fields! {"loss": loss(cause)}),
        _ => return None,
    })
}

fn refusal(why: Refusal) -> &'static str {
    match why {
        Refusal::NoPath => "no_path",
        Refusal::NotEmpty => "not_empty",
        Refusal::NoneLeft => "none_left",
        _ => "other",
    }
}
