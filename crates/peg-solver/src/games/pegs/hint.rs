//! A strong shot for a player who is stuck.

use peg_core::pegs::{Aim, Input, Pegs};
use peg_core::{Game, Point, Seconds, Tick};
use rayon::prelude::*;

use super::trial::Hits;
use super::worth::{self, Worth};
use crate::{Heat, Watch};

/// A hint tries every aim that is a multiple of this many hundredths of a degree, as fine aim does.
const STEP: i16 = 10;

/// A shot is followed for this long at most, which keeps a hint quick on the tallest level.
const HORIZON: Tick = Seconds(30.0).ticks();

/// A shot, and what it will do if it is fired on the game's very next tick.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to aim.
    pub aim: Aim,
    /// The main ball's centre after each tick, in one stretch, or two if it comes back spooky.
    pub path: Vec<Vec<Point>>,
    /// The pegs that it hits, in order.
    pub pegs: Vec<usize>,
    /// Whether it ends with a ball in the bucket.
    pub is_free: bool,
}

/// The strongest shot that can be fired now: one that wins, or else clears the most for the least.
/// There is none while the cannon is not ready, or once `watch` is cancelled.
pub fn hint(game: &Pegs, watch: &Watch) -> Option<Hint> {
    if !game.awaits_input() {
        return None;
    }
    let worth = Worth::new(game, &Heat::default());
    let rank = |aim: Aim| {
        let mut cleared = 0.0;
        let after = follow(game, aim, |peg| cleared += worth.of_peg(peg), |_| {});
        (worth::of_position(&after, cleared), aim)
    };
    let steps = Aim::MAX.hundredths() / STEP;
    let aims =
        (-steps..=steps).into_par_iter().filter_map(|step| Aim::from_hundredths(step * STEP));
    let (_, aim) = (aims.filter(|_| !watch.is_cancelled()).map(rank))
        .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
    (!watch.is_cancelled()).then(|| describe(game, aim))
}

fn describe(game: &Pegs, aim: Aim) -> Hint {
    let (mut pegs, mut path) = (Vec::new(), vec![vec![aim.muzzle()]]);
    let mut last = aim.muzzle();
    let trace = |game: &Pegs| {
        let Some(ball) = game.balls().first() else { return };
        if ball.previous_center() != std::mem::replace(&mut last, ball.center()) {
            path.push(Vec::new());
        }
        path.last_mut().expect("it starts with a stretch").push(ball.center());
    };
    let after = follow(game, aim, |peg| pegs.push(peg), trace);
    Hint { aim, path, pegs, is_free: after.balls_left() == game.balls_left() }
}

/// Fires on a copy of the game, and plays to the end of the shot or the horizon.
fn follow(
    game: &Pegs,
    aim: Aim,
    on_hit: impl FnMut(usize),
    mut on_tick: impl FnMut(&Pegs),
) -> Pegs {
    let (mut after, mut hits) = (game.clone(), Hits(on_hit));
    after.step(&[Input::Fire(aim)], &mut hits);
    while !after.balls().is_empty() && after.tick().since(game.tick()) < HORIZON {
        on_tick(&after);
        after.step(&[], &mut hits);
    }
    after
}
