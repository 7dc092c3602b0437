//! A strong shot for a player who is stuck.

use peg_core::pegs::{Aim, Ball, Event, Input, Pegs};
use peg_core::{Events, Game, Point, Seconds, Tick};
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
    /// The same for each helper ball that Rain Fire drops.
    pub helpers: Vec<Vec<Point>>,
    /// The pegs that it hits, in order.
    pub pegs: Vec<usize>,
    /// Where a ball drops into the bucket, if one does.
    pub catch: Option<Point>,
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
        let after = follow(game, aim, &mut Hits(|peg| cleared += worth.of_peg(peg)), |_| {});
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
    // Each stretch, with the ball that is at its end.
    let (mut events, mut stretches) = (Vec::new(), Vec::<(Ball, Vec<Point>)>::new());
    follow(game, aim, &mut events, |game| {
        for &ball in game.balls() {
            let leads_here = |(last, _): &&mut (Ball, _)| {
                (last.id(), last.center()) == (ball.id(), ball.previous_center())
            };
            match stretches.iter_mut().rfind(leads_here) {
                Some((last, points)) => {
                    *last = ball;
                    points.push(ball.center());
                }
                None => stretches.push((ball, vec![ball.center()])),
            }
        }
    });
    let mut hint =
        Hint { aim, path: Vec::new(), helpers: Vec::new(), pegs: Vec::new(), catch: None };
    for (ball, points) in stretches {
        if ball.id().is_helper() { &mut hint.helpers } else { &mut hint.path }.push(points);
    }
    for event in events {
        match event {
            Event::PegHit { peg, .. } => hint.pegs.push(peg),
            Event::FreeBall { at, .. } => hint.catch = Some(at),
            _ => {}
        }
    }
    hint
}

/// Fires on a copy of the game, and plays to the end of the shot or the horizon.
fn follow(
    game: &Pegs,
    aim: Aim,
    events: &mut dyn Events<Event>,
    mut on_tick: impl FnMut(&Pegs),
) -> Pegs {
    let mut after = game.clone();
    after.step(&[Input::Fire(aim)], events);
    while !after.balls().is_empty() && after.tick().since(game.tick()) < HORIZON {
        on_tick(&after);
        after.step(&[], events);
    }
    after
}
