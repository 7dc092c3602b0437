//! All that runs on the level's clock, whatever the speed: the effects of items, and the time limit.

use super::{Event, Item, Unicorns};
use crate::{Events, Seconds, TICKS_PER_SECOND, Tick};

impl Item {
    /// How long its effect lasts.
    pub const LASTS: Tick = Seconds(15.0).ticks();
    /// For this long before it ends, each second is announced.
    pub const WARNING: Tick = Seconds(3.0).ticks();
}

impl Unicorns {
    /// For this long before the time is up, each second is announced.
    pub const HURRY: Tick = Seconds(10.0).ticks();

    /// How long there is until the time limit.
    pub fn time_left(&self) -> Tick {
        self.board.level.time_limit.ticks().since(self.tick)
    }

    /// How much longer an item's effect lasts, if it is in force.
    pub fn effect_left(&self, item: Item) -> Option<Tick> {
        self.effects[item as usize].map(|end| end.since(self.tick))
    }

    pub(super) fn is_active(&self, item: Item) -> bool {
        self.effects[item as usize].is_some()
    }

    /// A second item restarts the time, and does not add to it.
    pub(super) fn start_effect(&mut self, item: Item) {
        self.effects[item as usize] = Some(self.tick + Item::LASTS);
    }

    /// Ends the effects whose time is up, and gives the warnings that are due.
    pub(super) fn watch_the_clock(&mut self, events: &mut dyn Events<Event>) {
        let is_due = |left: Tick, from: Tick| {
            (Tick(1)..=from).contains(&left) && left.0.is_multiple_of(TICKS_PER_SECOND)
        };
        for &item in Item::ALL {
            match self.effect_left(item) {
                Some(Tick(0)) => {
                    self.effects[item as usize] = None;
                    events.push(Event::WoreOff { item });
                }
                Some(left) if is_due(left, Item::WARNING) => {
                    events.push(Event::Fading { item, left });
                }
                _ => {}
            }
        }
        if is_due(self.time_left(), Self::HURRY) {
            events.push(Event::Hurry { left: self.time_left() });
        }
    }

    /// How many ticks will surely pass in which the clock ends nothing and warns of nothing.
    pub(super) fn plain_ticks(&self) -> u32 {
        let countdowns = Item::ALL.iter().filter_map(|&item| self.effect_left(item));
        let to_a_whole_second = |left: Tick| left.0.saturating_sub(1) % TICKS_PER_SECOND;
        countdowns.map(to_a_whole_second).fold(to_a_whole_second(self.time_left()), u32::min)
    }
}
