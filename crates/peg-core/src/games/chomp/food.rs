//! White balls, cherries and poison: eating them, what they do, and their return.

use glam::DVec3;

use super::{Chomp, Eater, Event, Facing, Ground, Maze, Tile};
use crate::space::{Metres, Place};
use crate::{Events, Score, Seconds, TICKS_PER_SECOND, Tick};

const BALL_POINTS: Score = Score(10);
const CHERRY_POINTS: Score = Score(50);
const DISTRICT_POINTS: Score = Score(500);
/// The player's speed with a cherry, and with poison, as shares of the usual. Both can apply.
const CHERRY_SPEED: f64 = 1.15;
const POISON_SPEED: f64 = 0.6;
/// How far poison lies from the middle of its corridor, in metres.
const POISON_OFFSET: f64 = 0.65;
/// Poison does not come back within this many steps of the player, who could not avoid it.
const POISON_BERTH: u32 = 3;

impl Maze {
    /// Where the poison of a tile lies: to one side, which is the other side on the next tile.
    pub fn poison_place(&self, tile: Tile) -> Place {
        let along = self.exits(tile).next().map_or(Facing::Right, |(way, _)| way);
        let side = if (tile.x ^ tile.y) & 1 == 0 { POISON_OFFSET } else { -POISON_OFFSET };
        Place::at(Self::middle(tile).vector() + along.axis().cross(DVec3::Y) * side)
    }
}

impl Chomp {
    /// How long a cherry lasts.
    pub const CHERRY_TIME: Tick = Seconds(8.0).ticks();
    /// Its end is announced this long before, and again at each whole second.
    pub const CHERRY_WARNING: Tick = Seconds(2.0).ticks();
    /// How long poison lasts.
    pub const POISON_TIME: Tick = Seconds(4.0).ticks();
    /// The player's middle must come this near poison to eat it. That leaves a lane beside it.
    pub const POISON_REACH: Metres = Metres(0.8);
    /// How long an emptied district stays empty.
    const REFILL_DELAY: Tick = Seconds(2.0).ticks();

    /// How long enemies can still be eaten, if they can.
    pub fn cherry_left(&self) -> Option<Tick> {
        Some(self.cherry).filter(|&left| left > Tick(0))
    }

    /// How long the player is still slowed, if they are.
    pub fn poison_left(&self) -> Option<Tick> {
        Some(self.poison).filter(|&left| left > Tick(0))
    }

    /// The player's top speed just now, in metres a second.
    pub fn speed(&self) -> f64 {
        let (cherry, poison) = (self.cherry_left(), self.poison_left());
        Eater::SPEED * cherry.map_or(1.0, |_| CHERRY_SPEED) * poison.map_or(1.0, |_| POISON_SPEED)
    }

    pub(super) fn wear_off(&mut self, events: &mut dyn Events<Event>) {
        let (cherry, poison) = (self.cherry, self.poison);
        (self.cherry, self.poison) = (cherry.since(Tick(1)), poison.since(Tick(1)));
        if cherry == Tick(1) {
            events.push(Event::CherryEnded);
        } else if let Some(left) = self.cherry_left()
            && left <= Self::CHERRY_WARNING
            && left.0.is_multiple_of(TICKS_PER_SECOND)
        {
            events.push(Event::CherryFading { left });
        }
        if poison == Tick(1) {
            events.push(Event::PoisonEnded);
        }
    }

    /// A ball or a cherry is eaten from anywhere on its tile, so cutting a corner misses none.
    pub(super) fn eat(&mut self, events: &mut dyn Events<Event>) {
        let (tile, feet) = (self.eater.tile(), self.eater.feet.place());
        let ground = self.maze.get(tile);
        match ground {
            Ground::Ball => {
                self.score += BALL_POINTS;
                events.push(Event::AteBall { tile, points: BALL_POINTS });
            }
            Ground::Cherry => {
                (self.cherry, self.feast) = (Self::CHERRY_TIME, 0);
                self.score += CHERRY_POINTS;
                self.enemies.iter_mut().for_each(|enemy| enemy.may_turn_round = true);
                events.push(Event::AteCherry { tile, points: CHERRY_POINTS });
            }
            Ground::Poison if feet.distance(self.maze.poison_place(tile)) < Self::POISON_REACH => {
                self.poison = Self::POISON_TIME;
                events.push(Event::AtePoison { tile });
            }
            _ => return,
        }
        self.maze.set(tile, Ground::Floor);
        let level = &self.board.level;
        if let Some(district) = level.district_of(tile).filter(|_| ground == Ground::Ball)
            && !self.maze.find(Ground::Ball).any(|ball| level.district_of(ball) == Some(district))
        {
            self.score += DISTRICT_POINTS;
            self.refills[district] = self.tick + Self::REFILL_DELAY;
            events.push(Event::Emptied { district, points: DISTRICT_POINTS });
        }
    }

    pub(super) fn refill(&mut self, events: &mut dyn Events<Event>) {
        let (level, here) = (&self.board.level, self.eater.tile());
        for district in (0..level.districts.len()).filter(|&it| self.refills[it] == self.tick) {
            for (tile, ground) in
                level.maze.tiles().filter(|it| level.district_of(it.0) == Some(district))
            {
                if ground != Ground::Poison
                    || self.board.routes.steps(here, tile) > Some(POISON_BERTH)
                {
                    self.maze.set(tile, ground);
                }
            }
            events.push(Event::Refilled { district });
        }
    }
}
