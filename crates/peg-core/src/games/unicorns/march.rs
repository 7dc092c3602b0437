//! One pace of every creature: turning, walking, what is found on a tile, and who meets whom.

use super::arrows::pointing;
use super::{Creature, CreatureId, Event, Ground, Item, Unicorns};
use crate::Events;

impl Unicorns {
    pub(super) fn pace(&mut self, events: &mut dyn Events<Event>) {
        let clouds = if self.is_active(Item::Fire) { &mut [] } else { &mut self.clouds[..] };
        for creature in self.unicorns.iter_mut().chain(clouds) {
            if creature.along == 0 {
                let (from, arrow) = (creature.facing, pointing(&self.arrows, creature.tile));
                creature.steer(&self.map, arrow);
                if creature.facing != from || arrow.is_some() {
                    let by_arrow = arrow.is_some();
                    events.push(Event::Steered { creature: *creature, from, by_arrow });
                }
            }
            creature.walk(1);
        }
        self.beat = (self.beat + 1) % Creature::PACES;
        if self.beat == 0 {
            self.collect(events);
            self.go_home(events);
            self.send_out(events);
        }
        self.meet(events);
    }

    /// The whole herd walks in step, so all come to the middles of their tiles together.
    fn collect(&mut self, events: &mut dyn Events<Event>) {
        for index in 0..self.unicorns.len() {
            let unicorn = self.unicorns[index];
            match self.map.get(unicorn.tile) {
                Ground::Coin => {
                    self.coins_left -= 1;
                    events.push(Event::Collected { unicorn, coins_left: self.coins_left });
                    if self.coins_left == 0 {
                        events.push(Event::Opened { goal: self.board.goal });
                    }
                }
                Ground::Item(item) => {
                    self.start_effect(item);
                    events.push(Event::Used { unicorn, item });
                }
                _ => continue,
            }
            self.map.set(unicorn.tile, Ground::Path);
        }
    }

    fn go_home(&mut self, events: &mut dyn Events<Event>) {
        let (goal, needed) = (self.board.goal, self.board.level.needed());
        for unicorn in self.unicorns.extract_if(.., |it| self.coins_left == 0 && it.tile == goal) {
            self.home += 1;
            events.push(Event::Arrived { unicorn, home: self.home });
            if self.home == needed {
                events.push(Event::QuotaMet);
            }
        }
    }

    /// Lets the next unicorn out, a tile behind the last.
    pub(super) fn send_out(&mut self, events: &mut dyn Events<Event>) {
        if self.waiting > 0 {
            let id = CreatureId::Unicorn((self.board.level.herd - self.waiting) as u8);
            let unicorn = Creature::new(id, self.board.start, self.board.level.facing);
            self.waiting -= 1;
            self.unicorns.push(unicorn);
            events.push(Event::Emerged { unicorn });
        }
    }

    fn meet(&mut self, events: &mut dyn Events<Event>) {
        if self.is_active(Item::Rainbow) {
            remove_touched(&mut self.clouds, &self.unicorns, |cloud, unicorn| {
                events.push(Event::Burst { cloud, unicorn });
            });
        } else if !self.is_active(Item::Fire) {
            remove_touched(&mut self.unicorns, &self.clouds, |unicorn, cloud| {
                events.push(Event::Fainted { unicorn, cloud });
            });
        }
    }

    /// How many paces will surely pass in which nobody turns, reaches a tile or touches a foe.
    pub(super) fn plain_paces(&self) -> u8 {
        let (is_dry, is_armed) = (self.is_active(Item::Fire), self.is_active(Item::Rainbow));
        let drifting = if is_dry { &[] } else { &self.clouds[..] };
        let foes = if is_dry && !is_armed { &[] } else { &self.clouds[..] };
        let walks = self.unicorns.iter().chain(drifting).map(Creature::plain_paces);
        let gaps = (self.unicorns.iter())
            .flat_map(|unicorn| foes.iter().map(|cloud| unicorn.paces_clear_of(cloud)));
        walks.chain(gaps).fold(Creature::PACES - 1 - self.beat, u8::min)
    }

    /// Takes no more than [`plain_paces`](Self::plain_paces) at once.
    pub(super) fn stride(&mut self, paces: u8) {
        let clouds = if self.is_active(Item::Fire) { &mut [] } else { &mut self.clouds[..] };
        self.unicorns.iter_mut().chain(clouds).for_each(|creature| creature.walk(paces));
        self.beat += paces;
    }
}

/// Takes out each of `losers` that touches one of `winners`, and reports the two.
fn remove_touched(
    losers: &mut Vec<Creature>,
    winners: &[Creature],
    mut report: impl FnMut(Creature, Creature),
) {
    losers.retain(|loser| {
        let winner = winners.iter().find(|winner| winner.touches(loser));
        winner.inspect(|&&winner| report(*loser, winner)).is_none()
    });
}
