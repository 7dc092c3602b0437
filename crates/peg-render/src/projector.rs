//! A replay together with the view that watches it.

use peg_core::{Playback, Seconds, Tick};

use crate::{Drawn, View};

/// Plays a replay and keeps a view in step with it.
pub struct Projector<G: Drawn> {
    playback: Playback<G>,
    view: G::View,
    events: Vec<G::Event>,
}

impl<G: Drawn> Projector<G> {
    /// Starts where `playback` stands, with nothing in motion.
    pub fn new(playback: Playback<G>) -> Self {
        Self { view: G::View::new(playback.game()), playback, events: Vec::new() }
    }

    /// The replay as it stands.
    pub fn playback(&self) -> &Playback<G> {
        &self.playback
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.playback.game()
    }

    /// What draws the game.
    pub fn view(&self) -> &G::View {
        &self.view
    }

    /// The same, to be given a player's settings.
    pub fn view_mut(&mut self) -> &mut G::View {
        &mut self.view
    }

    /// As [`View::set_reduced_motion`].
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.view.set_reduced_motion(is_reduced);
    }

    /// Plays one tick, if there is one left, and returns the game and what happened. Animations
    /// stand still.
    pub fn step(&mut self) -> (&G, &[G::Event]) {
        self.events.clear();
        if !self.playback.is_finished() {
            self.playback.step(&mut self.events);
            self.view.observe(self.playback.game(), &self.events);
        }
        (self.playback.game(), &self.events)
    }

    /// Moves every animation on.
    pub fn animate(&mut self, elapsed: Seconds) {
        self.view.animate(self.playback.game(), elapsed);
    }

    /// Plays and animates to `tick`, or to the end of the replay if that comes first.
    pub fn run_to(&mut self, tick: Tick) {
        while self.game().tick() < tick && !self.playback.is_finished() {
            self.step();
            let Seconds(pace) = self.view.paced(Seconds(1.0));
            self.animate(Seconds(Tick(1).seconds().0 / pace));
        }
    }

    /// Whether the replay has ended and all that happened has been shown.
    pub fn is_spent(&self) -> bool {
        self.playback.is_finished() && self.view.is_settled()
    }
}
