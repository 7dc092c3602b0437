//! The bot: it glances at the enemies now and then, and thinks again at each tile.

use peg_core::chomp::{Chomp, Enemy, Input, Tile};
use peg_core::{Game, Seconds, Seed, Tick};

use super::gait::Gait;
use super::route::Planner;
use crate::Skill;
use crate::dice::Dice;
use crate::games::Bot;

/// What a skill comes down to.
pub(super) struct Limits {
    /// From one glance at the enemies to the next.
    glances: Seconds,
    /// The chance that a glance takes in an enemy that it does not know of yet.
    alertness: f64,
    /// It loses track of one that is more steps away than this.
    earshot: u32,
    /// How many tiles ahead it plans.
    pub(super) foresight: usize,
    /// Whether it leaves a cherry until there is somebody to eat.
    pub(super) is_thrifty: bool,
}

impl Limits {
    const fn of(skill: Skill) -> Self {
        let row = skill as usize;
        Self {
            glances: Seconds([0.6, 0.4, 0.25][row]),
            alertness: [0.5, 0.7, 0.9][row],
            earshot: [6, 8, 10][row],
            foresight: [5, 7, 9][row],
            is_thrifty: [false, true, true][row],
        }
    }
}

/// A bot that plays Chomp.
#[doc(hidden)]
pub struct Runner {
    limits: Limits,
    dice: Dice,
    gait: Gait,
    /// The enemies as it last saw them, and when that was.
    known: Vec<Enemy>,
    glanced: Tick,
    /// The tile that it came from.
    behind: Option<Tile>,
    /// The tile that it is on, and those that it means to go to.
    route: Vec<Tile>,
}

impl Bot<Chomp> for Runner {
    fn new(game: &Chomp, skill: Skill, quirks: Seed) -> Self {
        let (here, facing) = (game.eater().tile(), game.level().facing);
        Self {
            limits: Limits::of(skill),
            dice: Dice::new(quirks),
            gait: Gait::new(game),
            known: Vec::new(),
            glanced: Tick(0),
            behind: None,
            route: [here].into_iter().chain(here.toward(facing)).collect(),
        }
    }

    fn act(&mut self, game: &Chomp, inputs: &mut Vec<Input>) {
        let has_moved = self.route[0] != game.eater().tile();
        if has_moved {
            self.behind = Some(self.route.remove(0));
        }
        let is_due = game.tick().since(self.glanced) >= self.limits.glances.ticks();
        if is_due {
            self.glance(game);
        }
        if has_moved || is_due || game.tick() == Tick(0) {
            let planner = Planner::new(game, &self.limits, &self.known, self.glanced);
            self.route = planner.best(self.behind, self.route.get(1).copied(), &mut self.dice);
        }
        self.gait.follow(game, &self.route, inputs);
    }
}

impl Runner {
    fn glance(&mut self, game: &Chomp) {
        let is_noticed = |enemy: &Enemy| {
            let is_known = self.known.iter().any(|it| it.number == enemy.number);
            game.routes().steps(game.eater().tile(), enemy.tile()) <= Some(self.limits.earshot)
                && (is_known || self.dice.unit() < self.limits.alertness)
        };
        self.known = game.enemies().iter().copied().filter(is_noticed).collect();
        self.glanced = game.tick();
    }
}
