//! A game that is played while its events are kept, for the games that never wait for the player.

use peg_core::{Game, Outcome, Seed};

pub(crate) const SECOND: u32 = 120;

pub(crate) struct Watched<G: Game> {
    pub(crate) game: G,
    /// Each with the tick that it came on.
    pub(crate) events: Vec<(u32, G::Event)>,
}

impl<G: Game> Watched<G> {
    pub(crate) fn seeded(level: &G::Level, seed: u64) -> Self {
        Self { game: G::new(level, &Default::default(), Seed(seed)).unwrap(), events: Vec::new() }
    }

    pub(crate) fn step(&mut self, inputs: &[G::Input]) {
        let mut events = Vec::new();
        self.game.step(inputs, &mut events);
        self.events.extend(events.into_iter().map(|event| (self.game.tick().0, event)));
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&[]));
    }

    pub(crate) fn until(&mut self, is_done: impl Fn(&G) -> bool) {
        self.play_until(|_| [], is_done);
    }

    pub(crate) fn play_until<const N: usize>(
        &mut self,
        player: fn(&G) -> [G::Input; N],
        is_done: impl Fn(&G) -> bool,
    ) {
        while !is_done(&self.game) {
            assert_eq!(self.game.outcome(), Outcome::Playing, "it ended at {}", self.game.tick());
            self.step(&player(&self.game));
        }
    }

    pub(crate) fn ticks_of(&self, is_wanted: impl Fn(&G::Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|it| is_wanted(&it.1)).map(|it| it.0).collect()
    }
}

#[track_caller]
pub(crate) fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}
