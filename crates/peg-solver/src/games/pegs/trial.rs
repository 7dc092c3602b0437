//! Playing one shot.

use peg_core::pegs::{Aim, Event, Input, Pegs};
use peg_core::{Degrees, Discard, Events, Game, Tick};

/// A whole move: wait, then fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    pub wait: Tick,
    pub aim: Aim,
}

/// The aim that lies this share of the way from the cannon's far left to its far right.
pub(super) fn aim_across(share: f64) -> Aim {
    Aim::DOWN.turned(Degrees((2.0 * share - 1.0) * Aim::MAX.degrees().0))
}

/// Lets time pass with the cannon idle.
pub(super) fn wait(game: &mut Pegs, ticks: Tick) {
    (0..ticks.0).for_each(|_| game.step(&[], &mut Discard));
}

/// Plays a shot to its end, and tells `on_hit` of each peg that it lights.
pub(super) fn play_out(game: &mut Pegs, shot: Shot, on_hit: impl FnMut(usize)) {
    wait(game, shot.wait);
    let mut hits = Hits(on_hit);
    game.step(&[Input::Fire(shot.aim)], &mut hits);
    while !game.balls().is_empty() {
        game.step(&[], &mut hits);
    }
}

/// Passes on the pegs that are hit, and drops every other event.
pub(super) struct Hits<F>(pub F);

impl<F: FnMut(usize)> Events<Event> for Hits<F> {
    fn push(&mut self, event: Event) {
        if let Event::PegHit { peg, .. } = event {
            (self.0)(peg);
        }
    }
}
