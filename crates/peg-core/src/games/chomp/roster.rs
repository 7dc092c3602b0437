//! When enemies come, how they speed up, and what meeting one does.

use super::{Chomp, Eater, Enemy, Event, Maze};
use crate::space::first_touch;
use crate::{Events, Outcome, Score, Seconds, Tick};

/// Once all have come, enemies gain their first speed again in this long.
const DOUBLING: Seconds = Seconds(600.0);
/// They gain no more than this, at which one still takes several ticks to cross a tile.
const TOP_HASTE: f64 = 10.0;
/// What the first enemy pays after a cherry. Each pays twice the last, up to [`MOST_DOUBLINGS`] times.
const ENEMY_POINTS: Score = Score(200);
const MOST_DOUBLINGS: u32 = 16;

impl Chomp {
    /// The wait from one new enemy to the next.
    pub const ARRIVALS: Tick = Seconds(20.0).ticks();
    /// An eaten enemy comes back when the clock next reaches a multiple of this.
    pub const RETURNS: Tick = Seconds(30.0).ticks();

    /// When the last new enemy is due.
    fn full_house(&self) -> Tick {
        Tick(Self::ARRIVALS.0 * (self.due.len() as u32 - 1))
    }

    /// What every enemy's speed is multiplied by: 1 until all have come, and then ever more.
    pub fn haste(&self) -> f64 {
        (1.0 + self.tick.since(self.full_house()).seconds().0 / DOUBLING.0).min(TOP_HASTE)
    }

    /// When the next enemy is due, new or eaten, if any is.
    pub fn next_arrival(&self) -> Option<Tick> {
        self.due.iter().flatten().copied().min()
    }

    /// What the next enemy to be eaten pays, while a cherry lasts.
    pub fn bounty(&self) -> Score {
        ENEMY_POINTS.times(1 << self.feast.min(MOST_DOUBLINGS))
    }

    /// Puts each enemy that is due on a hideout, at random. It waits while others block them all.
    pub(super) fn bring_in(&mut self, events: &mut dyn Events<Event>) {
        for number in 0..self.due.len() as u32 {
            let Some(due) = self.due[number as usize].filter(|&due| due <= self.tick) else {
                continue;
            };
            let is_free = |&tile: &_| {
                self.enemies
                    .iter()
                    .all(|other| other.feet.place().distance(Maze::middle(tile)) >= Maze::TILE)
            };
            let mut free =
                self.board.routes.hideouts(&self.maze, self.eater.tile()).filter(is_free);
            let pick = self.random.below(free.clone().count() as u32);
            let Some(tile) = free.nth(pick as usize) else { continue };
            drop(free);
            let (enemy, is_back) = (Enemy::new(number, tile), due.0 > number * Self::ARRIVALS.0);
            self.due[number as usize] = None;
            self.enemies.push(enemy);
            events.push(Event::Appeared { enemy, is_back });
        }
    }

    pub(super) fn announce_haste(&self, events: &mut dyn Events<Event>) {
        if self.tick == self.full_house() {
            events.push(Event::Quickening);
        }
    }

    /// Settles each contact of the last tick, the earliest first.
    pub(super) fn meet(&mut self, events: &mut dyn Events<Event>) {
        while let Some(index) = self.first_contact() {
            let (enemy, points) = (self.enemies[index], self.bounty());
            if self.cherry_left().is_none() {
                (self.outcome, self.captor) = (Outcome::Lost, Some(enemy));
                return events.push(Event::Caught { enemy });
            }
            let back_at = Tick(self.tick.0 - self.tick.0 % Self::RETURNS.0) + Self::RETURNS;
            self.enemies.remove(index);
            self.due[enemy.number as usize] = Some(back_at);
            (self.score, self.feast) = (self.score + points, self.feast + 1);
            events.push(Event::AteEnemy { enemy, points, back_at });
        }
    }

    fn first_contact(&self) -> Option<usize> {
        let touch = |enemy: &Enemy| {
            first_touch(self.eater.feet, enemy.feet, Eater::RADIUS.0 + Enemy::RADIUS.0)
        };
        let contacts =
            self.enemies.iter().enumerate().filter_map(|(index, it)| Some((index, touch(it)?)));
        contacts.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
