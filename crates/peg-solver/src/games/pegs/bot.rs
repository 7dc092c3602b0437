//! A bot with a person's limits: it takes a while, sees a few bounces ahead, and misses a little.

use peg_core::pegs::{Aim, Color, Event, Input, Pegs};
use peg_core::{Degrees, Events, Game, Seconds, Seed, Tick};

use super::standing;
use super::trial::{Shot, aim_across, play_out, wait};
use crate::dice::Dice;
use crate::{Heat, Watch};

/// It spends from the first to the second of these on each shot, with the clock running.
const THINKING: [Seconds; 2] = [Seconds(1.5), Seconds(5.0)];

/// How many aims it weighs. They lie under three degrees apart, the width of a peg near the bottom.
const AIMS: u32 = 64;

/// How much it trusts what it foresees before the first bounce is over, the second, and so on.
const TRUST: [f64; 4] = [1.0, 0.6, 0.3, 0.15];

/// It foresees nothing past this.
const HORIZON: Tick = Seconds(4.0).ticks();

/// What it makes of a peg that is not orange, and of a free ball, against an orange peg.
const OTHER_PEG: f64 = 0.1;
const FREE_BALL: f64 = 0.8;

/// The standard deviation of its aim: about three pixels at mid-board in a 720-pixel window.
const AIM_ERROR: Degrees = Degrees(0.5);

/// The standard deviation of how late it fires.
const LATENESS: Seconds = Seconds(0.12);

pub(super) fn play(game: &mut Pegs, quirks: Seed, heat: &mut Heat, watch: &Watch) {
    let mut dice = Dice::new(quirks);
    while game.awaits_input() && !watch.is_cancelled() {
        let [Seconds(least), Seconds(most)] = THINKING;
        wait(game, Seconds(least + (most - least) * dice.unit()).ticks());
        let shot = choose(game, &mut dice);
        heat.add_chances(standing(game), u64::from(game.awaits_input()));
        play_out(game, shot, |peg| heat.add_hit(peg));
    }
}

/// The best of a fan of aims, as its hand then fires it.
fn choose(game: &Pegs, dice: &mut Dice) -> Shot {
    let mut imagined = game.clone();
    imagined.reseed(dice.seed());
    let offset = dice.unit();
    let weigh = |step: u32| {
        let aim = aim_across((f64::from(step) + offset) / f64::from(AIMS));
        // Of aims that look alike, it takes any.
        (foresee(imagined.clone(), aim) + dice.unit() * 1e-3, aim)
    };
    let (_, aim) = (0..AIMS).map(weigh).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    Shot {
        aim: aim.turned(Degrees(AIM_ERROR.0 * dice.bell())),
        wait: Seconds(LATENESS.0 * dice.bell().abs()).ticks(),
    }
}

/// What the start of a shot promises, in orange pegs.
fn foresee(mut game: Pegs, aim: Aim) -> f64 {
    let (mut sight, end) = (Foresight::default(), game.tick() + HORIZON);
    game.step(&[Input::Fire(aim)], &mut sight);
    while !game.balls().is_empty() && sight.bounces < TRUST.len() && game.tick() < end {
        game.step(&[], &mut sight);
    }
    sight.promise
}

#[derive(Default)]
struct Foresight {
    bounces: usize,
    promise: f64,
}

impl Events<Event> for Foresight {
    fn push(&mut self, event: Event) {
        // A peg's hit is reported just after the bounce off it, and belongs to that bounce.
        let (gain, bounces_before) = match event {
            Event::Bounced { ball, .. } if !ball.is_helper() => return self.bounces += 1,
            Event::PegHit { color: Color::Orange, .. } => (1.0, self.bounces.saturating_sub(1)),
            Event::PegHit { .. } => (OTHER_PEG, self.bounces.saturating_sub(1)),
            Event::FreeBall { .. } => (FREE_BALL, self.bounces),
            _ => return,
        };
        self.promise += gain * TRUST.get(bounces_before).unwrap_or(&0.0);
    }
}

#[cfg(test)]
mod tests {
    use peg_core::Point;
    use peg_core::pegs::{Level, Options, Peg, Setting};

    use super::*;

    /// Whether a yellow peg doubles the ball's speed decides what it meets next.
    #[test]
    fn its_choice_does_not_depend_on_the_draws_to_come() {
        let mut level = Level::new("Luck");
        level.tuning[Setting::PowerChance] = 0.5;
        for n in 0..60 {
            let at = Point::new(f64::from(40 + n % 15 * 50), f64::from(160 + n / 15 * 70));
            level.pegs.push(Peg::new(at, if n < 15 { Color::Yellow } else { Color::Orange }));
        }
        for quirks in 0..8 {
            let choice = |seed| {
                let game = Pegs::new(&level, &Options::default(), Seed(seed)).unwrap();
                choose(&game, &mut Dice::new(Seed(quirks)))
            };
            assert!((1..8).all(|seed| choice(seed) == choice(0)));
        }
    }
}
