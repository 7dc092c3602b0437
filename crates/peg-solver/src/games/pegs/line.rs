//! A line of play: some shots, and the position that they lead to.

use peg_core::pegs::{Aim, Input, Pegs, Setting};
use peg_core::{Degrees, Game, Script, Seconds, Tick};

use super::trial::{Shot, aim_across, play_out};
use super::worth::Worth;

/// The steps of the R2 sequence, 1/ρ and 1/ρ² for the plastic number ρ. Any run of its points
/// covers a square evenly, and it never repeats one.
const STEPS: [f64; 2] = [0.754_877_666_246_692_7, 0.569_840_290_998_053_2];

/// The cannon takes this long to turn to each shot, so that a proof can be followed by eye.
const TURNING: Tick = Seconds(0.7).ticks();

/// Turning takes at most this share of the time left, and waiting at most the next.
const MOST_TURNING: f64 = 0.01;
const MOST_WAITING: f64 = 0.25;

/// A spring that was struck is as good as still after this long.
const SPRINGS_SETTLE: Seconds = Seconds(2.0);

#[derive(Clone)]
pub(super) struct Line {
    pub game: Pegs,
    /// The worth of the pegs that it has hit.
    pub cleared: f64,
    /// Each shot, with the tick at which the wait for it began.
    shots: Vec<(Tick, Shot)>,
}

impl Line {
    pub(super) fn new(start: &Pegs) -> Self {
        Self { game: start.clone(), cleared: 0.0, shots: Vec::new() }
    }

    /// The shot with this number, out of endlessly many that spread evenly over every aim and over
    /// one `cycle` of firing times.
    pub(super) fn candidate(&self, number: u64, cycle: Seconds) -> Shot {
        let [across, into_cycle] = STEPS.map(|step| (0.5 + step * number as f64).fract());
        let Seconds(left) = self.game.time_left().unwrap_or(Tick(u32::MAX)).seconds();
        let turning = TURNING.min(Seconds(left * MOST_TURNING).ticks());
        let waiting = Seconds(cycle.0.min(left * MOST_WAITING) * into_cycle).ticks();
        Shot { wait: turning + waiting, aim: aim_across(across) }
    }

    /// This line, one shot longer.
    pub(super) fn then(&self, shot: Shot, worth: &Worth) -> Self {
        let mut line = self.clone();
        line.shots.push((self.game.tick(), shot));
        play_out(&mut line.game, shot, |peg| line.cleared += worth.of_peg(peg));
        line
    }

    /// Its shots as inputs, with the cannon easing round to each.
    pub(super) fn inputs(&self) -> Script<Input> {
        let (mut inputs, mut last) = (Vec::new(), Aim::DOWN);
        for &(ready, Shot { wait, aim }) in &self.shots {
            let (turning, turn) = (wait.min(TURNING).0, aim.degrees().0 - last.degrees().0);
            inputs.extend((1..turning).map(|tick| {
                let time = f64::from(tick) / f64::from(turning);
                let eased = time * time * (3.0 - 2.0 * time);
                (ready + Tick(tick), Input::Aim(last.turned(Degrees(turn * eased))))
            }));
            inputs.push((ready + wait, Input::Fire(aim)));
            last = aim;
        }
        inputs.into_iter().collect()
    }
}

/// How long it is worth waiting to fire: until everything that moves by itself has come round.
pub(super) fn cycle(game: &Pegs) -> Seconds {
    let level = game.level();
    let bucket = (game.bucket().is_some() && level.tuning[Setting::BucketSweep] > 0.0)
        .then(|| Seconds(level.tuning[Setting::BucketPeriod]));
    let springs = level.blocks.iter().any(|block| block.spring.is_some()).then_some(SPRINGS_SETTLE);
    let periods = level.movers.iter().map(|mover| mover.period).chain(bucket).chain(springs);
    Seconds(periods.fold(0.0, |longest, Seconds(period)| period.max(longest)))
}
