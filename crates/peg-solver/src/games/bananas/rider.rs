//! The bot: it picks a target, swings to it, follows it, and throws a little wrongly.

use peg_core::bananas::{Banana, Bananas, Input};
use peg_core::space::Look;
use peg_core::{Game, Seconds, Seed, Tick};

use super::quarry::{Name, Quarry};
use crate::Skill;
use crate::dice::Dice;
use crate::games::Bot;
use crate::wrist::{Turn, Wrist};

/// With nothing to throw at, he drifts back to the road ahead this briskly, and looks a little up.
const IDLING: f64 = 2.5;
const REST: Turn = Turn(0.0, 2.0);

/// He throws once he seems to be within this share of the leeway that a target gives.
const NEAR_ENOUGH: f64 = 0.45;

/// What a skill comes down to.
struct Limits {
    /// From a thing's coming out, or a banana's missing it, to his knowing.
    reaction: Seconds,
    /// From a throw to starting for the next target.
    pause: Seconds,
    /// As for [`Wrist::turn`].
    briskness: f64,
    /// In degrees a second.
    top_speed: f64,
    /// The standard deviation of his aim each way, in degrees.
    aim_error: f64,
    /// That of how far behind a moving target he is, or before it.
    timing_error: Seconds,
    /// The share of the right lead that he gives.
    lead: f64,
}

impl Limits {
    const fn of(skill: Skill) -> Self {
        let row = skill as usize;
        Self {
            reaction: Seconds([0.5, 0.35, 0.25][row]),
            pause: Seconds([0.35, 0.2, 0.1][row]),
            briskness: [7.0, 10.0, 13.0][row],
            top_speed: [90.0, 140.0, 200.0][row],
            aim_error: [1.6, 1.1, 0.7][row],
            timing_error: Seconds([0.09, 0.06, 0.035][row]),
            lead: [0.5, 0.8, 0.95][row],
        }
    }
}

/// One go at one thing.
struct Attempt {
    name: Name,
    error: Turn,
    /// In seconds.
    mistiming: f64,
    /// Where he meant to aim on the last beat.
    meant: Option<Look>,
}

/// A bot that plays Bananas.
#[doc(hidden)]
pub struct Rider {
    limits: Limits,
    dice: Dice,
    wrist: Wrist,
    attempt: Option<Attempt>,
    /// When he is ready for the next.
    ready: Tick,
    /// What he has thrown at, and when he will know that he missed.
    awaited: Vec<(Name, Tick)>,
}

impl Bot<Bananas> for Rider {
    fn new(game: &Bananas, skill: Skill, quirks: Seed) -> Self {
        let (limits, dice) = (Limits::of(skill), Dice::new(quirks));
        let wrist = Wrist::new(game.look(), limits.top_speed);
        Self { limits, dice, wrist, attempt: None, ready: Tick(0), awaited: Vec::new() }
    }

    fn act(&mut self, game: &Bananas, inputs: &mut Vec<Input>) {
        self.awaited.retain(|&(_, until)| game.tick() < until);
        let (Some(quarry), Some(attempt)) = (self.quarry(game), &mut self.attempt) else {
            let rest = REST.after(Look::AHEAD);
            let look = self.wrist.turn(rest, Turn::default(), IDLING, game.look());
            return inputs.extend(look.map(Input::Look));
        };
        let meant = game.look_at(quarry.place.toward(quarry.lead, self.limits.lead));
        let before = attempt.meant.replace(meant);
        let drift = Turn::between(before.unwrap_or(meant), meant).in_a_beat();
        let wanted = attempt.error.plus(drift, attempt.mistiming).after(meant);
        let look = self.wrist.turn(wanted, drift, self.limits.briskness, game.look());
        inputs.extend(look.map(Input::Look));

        let gap = Turn::between(look.unwrap_or(game.look()), wanted).size();
        if before.is_some() && game.can_throw() && gap <= NEAR_ENOUGH * quarry.leeway(game) {
            inputs.push(Input::Throw);
            let wait =
                Banana::flight(game.eye().distance(quarry.lead)) + self.limits.reaction.ticks();
            self.awaited.push((quarry.name, game.tick() + wait));
            (self.attempt, self.ready) = (None, game.tick() + self.limits.pause.ticks());
        }
    }
}

impl Rider {
    /// What he is after. He keeps to it while he can, and then begins an attempt on another.
    fn quarry(&mut self, game: &Bananas) -> Option<Quarry> {
        let kept = self.attempt.as_ref().and_then(|attempt| {
            Quarry::all(game, |name| name == attempt.name).find(|it| it.is_in_reach(game))
        });
        if kept.is_some() || game.tick() < self.ready {
            return kept;
        }
        let is_free = |name| self.awaited.iter().all(|it| it.0 != name);
        let quarry = Quarry::best(game, self.limits.reaction.ticks(), is_free);
        let Limits { aim_error, timing_error, .. } = self.limits;
        self.attempt = quarry.map(|Quarry { name, .. }| Attempt {
            name,
            error: Turn(self.dice.bell() * aim_error, self.dice.bell() * aim_error),
            mistiming: self.dice.bell() * timing_error.0,
            meant: None,
        });
        quarry
    }
}
