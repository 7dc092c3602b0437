//! Playing one throw, and letting the box settle.

use peg_core::marbles::{Event, Input, Marbles, Throw};
use peg_core::{Events, Game, Outcome, Tick};

/// A marble that is slower than this, in radii a second, has done what it is going to do.
const CALM: f64 = 5.0;

/// Lets a marble go, which takes a tick.
pub(super) fn release(game: &mut Marbles, throw: Throw, events: &mut dyn Events<Event>) {
    game.step(&[Input::Release(throw)], events);
}

/// Lets time pass up to a tick, or to the end of the game.
pub(super) fn wait(game: &mut Marbles, until: Tick, events: &mut dyn Events<Event>) {
    wait_for(game, |_| false, until, events);
}

/// Lets time pass until the box is calm, but not past a tick.
pub(super) fn settle(game: &mut Marbles, until: Tick, events: &mut dyn Events<Event>) {
    let is_calm = |game: &Marbles| {
        game.marbles().all(|marble| marble.velocity.speed() < CALM * game.radius())
    };
    wait_for(game, is_calm, until, events);
}

/// Lets time pass until `is_done`, but not past a tick.
pub(super) fn wait_for(
    game: &mut Marbles,
    is_done: impl Fn(&Marbles) -> bool,
    until: Tick,
    events: &mut dyn Events<Event>,
) {
    while game.tick() < until && game.outcome() == Outcome::Playing && !is_done(game) {
        game.step(&[], events);
    }
}

/// Passes on the level's own marbles that are removed, and drops every other event.
pub(super) struct Pops<F>(pub F);

impl<F: FnMut(usize)> Events<Event> for Pops<F> {
    fn push(&mut self, event: Event) {
        if let Event::Popped { marble, .. } = event
            && !marble.is_thrown
        {
            (self.0)(marble.id.0 as usize);
        }
    }
}
