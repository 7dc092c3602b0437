//! Unicorns.

use peg_core::unicorns::{Event, Facing, Item, Level, Map, Unicorns};
use peg_core::{Game, Replay};

use super::{Checklist, Covered};

impl Covered for Unicorns {
    fn cover_run(&self, _: &Replay<Self>, list: &mut Checklist) {
        let level = self.level();
        list.variant(&level.backdrop);
        level.decorations.iter().for_each(|decoration| list.variant(&decoration.motif));
        level.map.tiles().for_each(|(_, ground)| list.variant(&ground));
        list.ends("herd", level.herd, Level::HERDS);
        list.ends("quota", level.quota_percent, Level::QUOTAS);
        list.ends("time limit", level.time_limit.0, Level::TIME_LIMITS);
        list.ends("arrows", level.arrows, 0..=Level::MAX_ARROWS);
        list.ends("clouds", level.clouds.len(), 0..=Level::MAX_CLOUDS);
        let size = (level.map.columns(), level.map.rows());
        list.either("the map is the largest", size == (Map::MAX_COLUMNS, Map::MAX_ROWS));
    }

    fn cover_event(&self, event: &Event, list: &mut Checklist) {
        match *event {
            Event::Refused { why, .. } => list.variant(&why),
            Event::Steered { creature, by_arrow, .. } => {
                list.variant(&self.speed());
                list.variant(&creature.id);
                list.among("a creature is steered", creature.facing, &Facing::ALL);
                let is_cloud = self.clouds().iter().any(|cloud| cloud.id == creature.id);
                let who = if is_cloud { "cloud" } else { "unicorn" };
                list.either(&format!("an arrow steers a {who}"), by_arrow);
            }
            Event::Used { item, .. } => list.variant(&item),
            Event::WoreOff { item, .. } => list.among("an item wears off", item, Item::ALL),
            Event::Won => {
                let how = match (self.alive() == self.home(), self.time_left().0) {
                    (true, _) => "all are home",
                    (_, 0) => "time is up",
                    _ => "it is cut short",
                };
                list.among("a win as", how, &["all are home", "time is up", "it is cut short"]);
            }
            Event::Lost { cause, .. } => list.variant(&cause),
            _ => {}
        }
    }
}
