//! Choosing a way through the maze: every route of some length is weighed, food against danger.
//!
//! It does not know how each enemy hunts. It fears any tile that one could get to first.

use peg_core::chomp::{Chomp, Eater, Enemy, Ground, Maze, Tile};
use peg_core::{Game, Tick};

use super::runner::Limits;
use crate::dice::Dice;

// Worths are counted in white balls.
/// Each tile further on counts this much of the one before.
const PATIENCE: f64 = 0.88;
/// This is shared among the balls of a district, so it likes to finish one and have it refill.
const DISTRICT: f64 = 6.0;
const CHERRY: f64 = 10.0;
const WASTED_CHERRY: f64 = -6.0;
const PREY: f64 = 30.0;
const POISON: f64 = -0.5;
const CAUGHT: f64 = -250.0;
const CLOSE_SHAVE: f64 = -20.0;
/// For each step from the next tile to the nearest ball, which may lie beyond any route.
const FAR_FROM_FOOD: f64 = -0.3;
/// Turning back and dithering are tiring to watch, and cost time.
const TURNING_BACK: f64 = -8.0;
const KEEPING_ON: f64 = 1.0;
const WHIM: f64 = 0.6;

/// To be at a tile fewer seconds than this before an enemy is to be caught, or else a close shave.
const TOUCHING: f64 = 0.15;
const COMFORTABLE: f64 = 1.0;
/// It does not count on the last of a cherry, in seconds.
const CHERRY_MARGIN: f64 = 0.6;
/// A cherry is worth taking with an enemy within this many steps of it.
const WORTH_A_CHERRY: u32 = 7;

/// An enemy as it was last seen.
struct Threat {
    /// The tile that it was coming to, and how far off that was.
    bound_for: Tile,
    metres: f64,
    /// The tiles that it could come by, each with how many metres off it was.
    ways: Vec<(Tile, f64)>,
    /// In metres a second, when it is not fleeing.
    speed: f64,
}

impl Threat {
    fn new(game: &Chomp, enemy: &Enemy) -> Self {
        let (bound_for, back) = (enemy.bound_for, enemy.facing.reversed());
        let metres = |tile| enemy.feet.place().distance(Maze::middle(tile)).0;
        // Enemies seldom turn round, but one that fled may have, and one that is here bars the way.
        let is_behind_too = game.cherry_left().is_some() || bound_for == game.eater().tile();
        let onward = game.maze().exits(bound_for).filter_map(|(way, next)| {
            if way == back {
                is_behind_too.then(|| (next, metres(next)))
            } else {
                Some((next, metres(bound_for) + Maze::TILE.0))
            }
        });
        // The shortest way from further on may lead back through its tile, which allows for a turn.
        let ways = onward.collect();
        Self {
            bound_for,
            metres: metres(bound_for),
            ways,
            speed: Eater::SPEED * enemy.hunt().speed() * game.haste(),
        }
    }
}

/// A route so far. Its times are in seconds from now.
#[derive(Clone, Copy)]
struct Walk {
    time: f64,
    /// When enemies are dangerous again. It is negative if they have been since they were seen.
    safe_until: f64,
    weight: f64,
    worth: f64,
}

pub(super) struct Planner<'a> {
    game: &'a Chomp,
    limits: &'a Limits,
    threats: Vec<Threat>,
    /// The seconds since they were seen.
    staleness: f64,
    /// How many balls each district has left.
    balls: Vec<u32>,
    route: Vec<Tile>,
    best: (f64, Vec<Tile>),
}

impl<'a> Planner<'a> {
    pub(super) fn new(game: &'a Chomp, limits: &'a Limits, known: &[Enemy], seen: Tick) -> Self {
        let is_uneaten = |it: &&Enemy| game.enemies().iter().any(|other| other.number == it.number);
        let mut balls = vec![0; game.level().districts.len()];
        let districts = game.maze().find(Ground::Ball).flat_map(|it| game.level().district_of(it));
        districts.for_each(|district| balls[district] += 1);
        Self {
            game,
            limits,
            threats: known.iter().filter(is_uneaten).map(|it| Threat::new(game, it)).collect(),
            staleness: game.tick().since(seen).seconds().0,
            balls,
            route: vec![game.eater().tile()],
            best: (f64::NEG_INFINITY, Vec::new()),
        }
    }

    /// The best route, which starts with the player's tile and has at least one more. The player
    /// came from `behind`, and was making for `ahead`.
    pub(super) fn best(
        mut self,
        behind: Option<Tile>,
        ahead: Option<Tile>,
        dice: &mut Dice,
    ) -> Vec<Tile> {
        let game = self.game;
        let safe_until =
            game.cherry_left().map_or(-self.staleness, |left| left.seconds().0 - CHERRY_MARGIN);
        let here = game.eater().tile();
        for (way, next) in game.maze().exits(here) {
            let habit = match Some(next) {
                next if next == ahead => KEEPING_ON,
                next if next == behind || here.toward(way.reversed()) == ahead => TURNING_BACK,
                _ => 0.0,
            };
            let food = game.maze().find(Ground::Ball).map(|ball| self.steps(next, ball)).min();
            let worth = habit + FAR_FROM_FOOD * f64::from(food.unwrap_or(0)) + WHIM * dice.unit();
            let time = game.eater().feet.place().distance(Maze::middle(next)).0 / game.speed();
            self.explore(next, Walk { time, safe_until, weight: 1.0, worth });
        }
        self.best.1
    }

    /// Weighs every route that goes on to `tile`, and does not turn back.
    fn explore(&mut self, tile: Tile, mut walk: Walk) {
        let (game, last) = (self.game, self.route[self.route.len() - 1]);
        if !self.route.contains(&tile) {
            walk.worth += walk.weight * self.meal(tile, walk);
        }
        let lead = self.lead(tile, walk);
        let shortfall = (1.0 - lead / COMFORTABLE).max(0.0);
        let is_caught = lead < TOUCHING;
        walk.worth +=
            walk.weight * if is_caught { CAUGHT } else { CLOSE_SHAVE * shortfall * shortfall };
        if game.maze().get(tile) == Ground::Cherry {
            walk.safe_until = walk.time + Chomp::CHERRY_TIME.seconds().0 - CHERRY_MARGIN;
        }

        self.route.push(tile);
        if !is_caught && self.route.len() <= self.limits.foresight {
            walk.time += Maze::TILE.0 / game.speed();
            walk.weight *= PATIENCE;
            for (_, next) in game.maze().exits(tile).filter(|it| it.1 != last) {
                self.explore(next, walk);
            }
        } else {
            // Of routes that are all cut off, the one that is least surely so is the best.
            let worth = walk.worth - if is_caught { CLOSE_SHAVE * lead.max(-1.0) } else { 0.0 };
            if worth > self.best.0 {
                self.best = (worth, self.route.clone());
            }
        }
        self.route.pop();
    }

    /// The worth of all that there is to eat on a tile.
    fn meal(&self, tile: Tile, walk: Walk) -> f64 {
        let is_near = |it: &Threat| self.steps(it.bound_for, tile) <= WORTH_A_CHERRY;
        let is_wanted = || walk.time > walk.safe_until - 1.0 && self.threats.iter().any(is_near);
        let food = match self.game.maze().get(tile) {
            Ground::Ball => {
                let left = self.game.level().district_of(tile).map_or(1, |it| self.balls[it]);
                1.0 + DISTRICT / f64::from(left)
            }
            Ground::Cherry if !self.limits.is_thrifty || is_wanted() => CHERRY,
            Ground::Cherry => WASTED_CHERRY,
            Ground::Poison => POISON,
            _ => 0.0,
        };
        // Prey flees at about half the player's speed, so catching it takes twice as long as this.
        let is_in_time = self.game.cherry_left().is_some() && 2.0 * walk.time < walk.safe_until;
        let prey = self.threats.iter().filter(|it| is_in_time && it.bound_for == tile);
        food + PREY * prey.count() as f64
    }

    /// How many seconds before any dangerous enemy the player gets to a tile.
    fn lead(&self, tile: Tile, walk: Walk) -> f64 {
        if walk.time < walk.safe_until {
            return f64::INFINITY;
        }
        let arrivals = self.threats.iter().map(|threat| {
            let by = |&(way, metres): &(Tile, f64)| {
                metres + Maze::TILE.0 * f64::from(self.steps(way, tile))
            };
            let direct = if tile == threat.bound_for { threat.metres } else { f64::INFINITY };
            threat.ways.iter().map(by).fold(direct, f64::min) / threat.speed
        });
        walk.safe_until + arrivals.fold(f64::INFINITY, f64::min) - walk.time
    }

    fn steps(&self, from: Tile, to: Tile) -> u32 {
        self.game.routes().steps(from, to).unwrap_or(u32::MAX)
    }
}
