//! Which moments of a run become frames.

use std::ops::{Range, RangeInclusive};

use peg_core::{Discard, Outcome, Playback, Seconds, TICKS_PER_SECOND, Tick};

use super::encoder::FRAME;
use crate::{Drawn, Painter, Projector, View};

/// So much of the start of a wait for the player plays as it did, for the last move to sink in.
const AFTERMATH: Tick = Seconds(1.0).ticks();

/// So much of its end does too, so that the next move is no surprise.
const RUN_UP: Tick = Seconds(0.3).ticks();

/// The rest of a wait takes no more frames than this, however long it was.
const HURRIED_FRAMES: f64 = 12.0;

pub(super) struct Reel<G: Drawn> {
    projector: Projector<G>,
    /// The moment that is shown, in ticks. There is none before the first frame.
    moment: Option<f64>,
    end: Tick,
    /// The latest wait for the player.
    wait: Range<Tick>,
}

impl<G: Drawn> Reel<G> {
    pub(super) fn new(playback: Playback<G>, ticks: RangeInclusive<Tick>) -> Self {
        let mut projector = Projector::new(playback);
        projector.view_mut().prefer_stillness();
        projector.run_to(*ticks.start());
        Self { projector, moment: None, end: *ticks.end(), wait: Tick(0)..Tick(0) }
    }

    pub(super) fn tick(&self) -> Tick {
        self.projector.game().tick()
    }

    /// Goes to the next frame. Returns whether there is one.
    pub(super) fn advance(&mut self) -> bool {
        let Some(moment) = self.moment else {
            self.moment = Some(self.tick().0.into());
            return true;
        };
        if self.tick() >= self.end || self.projector.playback().is_finished() {
            // A game that is over goes on until its score has been counted up.
            let is_over = self.projector.game().outcome() != Outcome::Playing;
            let is_counting = is_over && !self.projector.is_spent();
            self.projector.animate(FRAME);
            return is_counting;
        }
        let next = (moment + self.stride(moment)).min(self.end.0.into());
        self.projector.run_to(Tick(next.ceil() as u32));
        self.moment = Some(next.min(self.tick().0.into()));
        true
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let short_of_the_tick = self.moment.map_or(0.0, |moment| f64::from(self.tick().0) - moment);
        self.projector.view().draw(self.projector.game(), painter, 1.0 - short_of_the_tick as f32);
    }

    /// The ticks from `moment` to the next frame.
    fn stride(&mut self, moment: f64) -> f64 {
        if self.tick() >= self.wait.end && self.projector.game().awaits_input() {
            self.wait = self.tick()..self.end_of_wait();
        }
        let [from, to] = [self.wait.start + AFTERMATH, self.wait.end.since(RUN_UP)]
            .map(|tick| f64::from(tick.0));
        let hurried = if moment >= from { (to - from) / HURRIED_FRAMES } else { 0.0 };
        let Seconds(played) = self.projector.view().paced(FRAME);
        hurried.min(to - moment).max(played * f64::from(TICKS_PER_SECOND))
    }

    fn end_of_wait(&self) -> Tick {
        let mut ahead = self.projector.playback().clone();
        while ahead.game().awaits_input() && ahead.game().tick() < self.end && !ahead.is_finished()
        {
            ahead.step(&mut Discard);
        }
        ahead.game().tick()
    }
}
