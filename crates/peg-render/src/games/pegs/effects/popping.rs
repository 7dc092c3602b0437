//! Pegs that are gone from the game, and pop one after another on screen.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Event, Level, Pegs};
use peg_core::{Game, Tick};

use super::shine;
use crate::Accent;
use crate::cabinet::SCREEN;
use crate::particles::{Particles, Shape};
use crate::pegs::camera::Camera;
use crate::pegs::placing::Placing;

/// Seconds between one peg's popping and the next, unless they would take over [`LONGEST`] in all.
const INTERVAL: f32 = 0.065;
const LONGEST: f32 = 1.1;

/// Seconds that a peg takes to swell and vanish.
const POP: f32 = 0.16;

#[derive(Clone, Copy, Debug)]
struct Pop {
    peg: usize,
    vanished: Tick,
    /// Seconds until it starts.
    wait: f32,
    /// Its place in the row at the end of a shot. One that goes sooner has none, and is silent.
    turn: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Popping(Vec<Pop>);

impl Popping {
    pub(super) fn observe(&mut self, game: &Pegs, events: &[Event], camera: &Camera) {
        let first = self.0.len();
        for event in events {
            match *event {
                Event::PegVanished { peg, .. }
                    if camera.shows(game.peg_center(peg), SCREEN.y.into()) =>
                {
                    self.0.push(Pop { peg, vanished: game.tick(), wait: 0.0, turn: None });
                }
                Event::ShotEnded { .. } => {
                    let row = &mut self.0[first..];
                    let interval = INTERVAL.min(LONGEST / row.len() as f32);
                    for (pop, turn) in row.iter_mut().zip(0u32..) {
                        (pop.wait, pop.turn) = (turn as f32 * interval, Some(turn));
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn animate(
        &mut self,
        game: &Pegs,
        elapsed: f32,
        particles: &mut Particles,
        accents: &mut Vec<Accent>,
    ) {
        self.0.retain_mut(|pop| {
            if (0.0..elapsed).contains(&pop.wait) {
                let peg = game.level().pegs[pop.peg];
                let at = Placing::of(game.level(), &Piece::Peg(peg), pop.vanished.seconds()).center;
                particles.sparks(at, shine(peg.color), 6, 170.0);
                if let Some(turn) = pop.turn {
                    particles.add(Shape::Ripple { radii: [9.0, 27.0] }.at(
                        at,
                        shine(peg.color),
                        0.32,
                    ));
                    accents.push(Accent::Pop { turn, across: (at.x / Level::WIDTH) as f32 });
                }
            }
            pop.wait -= elapsed;
            pop.wait > -POP
        });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each peg, the tick at which it went, and how far it has got with popping.
    pub(crate) fn pegs(&self) -> impl Iterator<Item = (usize, Tick, f32)> {
        self.0.iter().map(|pop| (pop.peg, pop.vanished, (-pop.wait / POP).max(0.0)))
    }
}
