//! Bots with a person's limits: they take a while, picture a few throws, and miss a little.

use peg_core::marbles::{Marbles, Mode, Spot, Throw};
use peg_core::{Discard, Game, Outcome, Seconds, Seed, Tick};

use super::trial::{Pops, release, settle, wait, wait_for};
use super::worth::{self, Ambition};
use super::{eye, most_throws, standing};
use crate::dice::Dice;
use crate::{Heat, Skill, Watch};

/// With no clock to beat, a bot waits up to this long after a throw for the box to calm.
const WATCHING: Tick = Seconds(4.0).ticks();

/// The standard deviation of a throw's speed, as a share of the speed that was meant.
const SPEED_ERROR: f64 = 0.1;

/// In Normal, how many throws a point is worth to a bot.
const GREED: f64 = 0.15;

/// What a skill comes down to.
struct Limits {
    /// How many throws it glances at, and how many of the most promising it then pictures.
    glances: usize,
    pictured: usize,
    /// How far past a marble's first touch it can picture.
    foresight: Seconds,
    /// The share of the throws that it thinks of that are flung.
    flung: f64,
    /// The standard deviation of where it lets go, in units.
    aim_error: f64,
    /// The mean time from one throw to choosing the next.
    thinking: Seconds,
    /// From choosing a throw to making it, less what it allows for. The box moves on meanwhile.
    reaction: Seconds,
    /// In Normal, the points that it holds out for from each of the level's marbles.
    hope: f64,
}

impl Skill {
    const fn limits(self) -> Limits {
        match self {
            Self::Casual => Limits {
                glances: 12,
                pictured: 2,
                foresight: Seconds(0.2),
                flung: 0.0,
                aim_error: 8.0,
                thinking: Seconds(1.5),
                reaction: Seconds(0.3),
                hope: 0.0,
            },
            Self::Good => Limits {
                glances: 24,
                pictured: 5,
                foresight: Seconds(0.9),
                flung: 0.05,
                aim_error: 3.0,
                thinking: Seconds(1.2),
                reaction: Seconds(0.15),
                hope: 20.0,
            },
            Self::Expert => Limits {
                glances: 40,
                pictured: 10,
                foresight: Seconds(1.6),
                flung: 0.1,
                aim_error: 1.0,
                thinking: Seconds(1.0),
                reaction: Seconds(0.05),
                hope: 40.0,
            },
        }
    }
}

/// Plays until the game ends or the bot gives up. It never looks at the level's scores or times.
pub(super) fn play(game: &mut Marbles, skill: Skill, quirks: Seed, heat: &mut Heat, watch: &Watch) {
    let (limits, mut dice) = (skill.limits(), Dice::new(quirks));
    for _ in 0..most_throws(game.level()) {
        let (mut pops, began) = (Pops(|marble| heat.add_hit(marble)), game.tick());
        wait(
            game,
            began + Seconds(limits.thinking.0 * (0.7 + 0.6 * dice.unit())).ticks(),
            &mut pops,
        );
        if game.mode() != Mode::Time {
            settle(game, began + WATCHING, &mut pops);
        }
        if game.outcome() != Outcome::Playing || watch.is_cancelled() {
            return;
        }
        let meant = choose(game, &limits, &mut dice);
        wait(game, game.tick() + limits.reaction.ticks(), &mut pops);
        if let Some(throw) = meant {
            release(game, fumble(throw, &limits, &mut dice), &mut pops);
            heat.add_chances(standing(game), 1);
        }
    }
}

/// The best of the throws that it pictures, if it finds room for any.
fn choose(game: &Marbles, limits: &Limits, dice: &mut Dice) -> Option<Throw> {
    let mut imagined = game.clone();
    imagined.reseed(dice.seed());
    let throws = eye::glance(game, limits.glances, limits.flung, dice);
    let weighed = throws.into_iter().take(limits.pictured).map(|throw| {
        let mut game = imagined.clone();
        (picture(&mut game, throw, limits), throw)
    });
    // Of throws that turn out alike, it takes the one that caught its eye first.
    weighed.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, throw)| throw)
}

/// What a throw seems worth. It follows the marble over the fixtures, and a little way into the pile.
fn picture(game: &mut Marbles, throw: Throw, limits: &Limits) -> f64 {
    /// It loses sight of a marble that has met no other in this time.
    const HORIZON: Tick = Seconds(1.8).ticks();
    /// What a touch sets going takes this long to show.
    const IMPACT: Tick = Seconds(0.2).ticks();
    /// Centres this many radii apart are about to touch.
    const TOUCHING: f64 = 2.3;

    let has_arrived = |game: &Marbles| {
        let mut marbles = game.marbles();
        let Some(thrown) = game.marbles().last() else { return true };
        let reach = TOUCHING * game.radius();
        marbles.any(|it| it.id != thrown.id && it.center.distance(thrown.center) < reach)
    };
    release(game, throw, &mut Discard);
    wait_for(game, has_arrived, game.tick() + HORIZON, &mut Discard);
    let [least, most] = [IMPACT, limits.foresight.ticks()].map(|time| game.tick() + time);
    wait(game, least, &mut Discard);
    settle(game, most, &mut Discard);
    worth::of_position(game, Ambition { greed: GREED, hope: limits.hope, enough: f64::INFINITY })
}

/// A throw as a hand really makes it.
fn fumble(Throw { spot, speed }: Throw, limits: &Limits, dice: &mut Dice) -> Throw {
    Throw {
        spot: Spot::nearest(spot.x() + limits.aim_error * dice.bell()),
        speed: (f64::from(speed) * (1.0 + SPEED_ERROR * dice.bell())) as i16,
    }
}
