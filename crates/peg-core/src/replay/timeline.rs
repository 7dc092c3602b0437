//! Going to any tick of a replay without playing all that comes before it.

use super::{Playback, Replay};
use crate::{Discard, Events, Game, TICKS_PER_SECOND, Tick, Unplayable};

/// However long the replay, there are no more snapshots than this. Each shares the level and the
/// inputs, and holds only what play can change.
const MOST_SNAPSHOTS: u32 = 64;

/// Snapshots any closer would save no time that could be noticed.
const LEAST_SPACING: Tick = Tick(TICKS_PER_SECOND);

/// A replay with evenly spaced snapshots, which are taken as it is first played through.
///
/// That *survey* goes only as far as it is asked to, so a caller who cannot wait for a long one can
/// take it [a tick at a time](Self::survey).
///
/// ```
/// # use peg_core::pegs::{Color, Level, Options, Peg, Pegs};
/// # use peg_core::{Discard, Game, Point, Recorder, Seed, Tick, Timeline};
/// # let mut level = Level::new("One peg");
/// # level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
/// # let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0))?;
/// # (0..1000).for_each(|_| run.step(&[], &mut Discard));
/// # let replay = run.replay();
/// let mut timeline = Timeline::new(&replay)?;
/// assert_eq!(timeline.seek(Tick(900)).game().tick(), Tick(900));
/// assert_eq!(timeline.seek(Tick(250)).game().tick(), Tick(250));
/// # Ok::<(), peg_core::Unplayable>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline<G: Game> {
    /// One at each multiple of `spacing` that the survey has reached, from tick 0.
    snapshots: Vec<Playback<G>>,
    spacing: Tick,
    surveyed: Playback<G>,
}

impl<G: Game> Timeline<G> {
    /// A timeline that has played no tick yet.
    ///
    /// # Errors
    ///
    /// As [`Game::with_rules`].
    pub fn new(replay: &Replay<G>) -> Result<Self, Unplayable> {
        let surveyed = Playback::new(replay)?;
        let spacing = Tick(replay.result.ticks.0 / MOST_SNAPSHOTS + 1).max(LEAST_SPACING);
        Ok(Self { snapshots: vec![surveyed.clone()], spacing, surveyed })
    }

    /// Plays the first tick that has not been played yet, if there is one.
    pub fn survey(&mut self, events: &mut dyn Events<G::Event>) {
        if !self.surveyed.is_finished() {
            self.surveyed.step(events);
            if self.surveyed.game().tick().0.is_multiple_of(self.spacing.0) {
                self.snapshots.push(self.surveyed.clone());
            }
        }
    }

    /// The playback at the furthest tick that has been played.
    pub fn surveyed(&self) -> &Playback<G> {
        &self.surveyed
    }

    /// The playback at `tick`, or at its end if that comes first, just as playing straight there
    /// would leave it. Up to where the survey stands, this plays at most a second or a 64th of the
    /// replay. Beyond, it surveys on.
    pub fn seek(&mut self, tick: Tick) -> Playback<G> {
        while self.surveyed.game().tick() < tick && !self.surveyed.is_finished() {
            self.survey(&mut Discard);
        }
        if tick >= self.surveyed.game().tick() {
            return self.surveyed.clone();
        }
        let mut playback = self.snapshots[(tick.0 / self.spacing.0) as usize].clone();
        while playback.game().tick() < tick {
            playback.step(&mut Discard);
        }
        playback
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pegs::{Color, Level, Options, Peg, Pegs, Setting};
    use crate::{Point, Recorder, Seconds, Seed};

    #[test]
    fn an_hour_takes_no_more_snapshots_than_the_limit_and_none_before_it_is_asked_to() {
        let (mut level, hour) = (Level::new("Idle"), Seconds(3600.0));
        level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
        level.tuning[Setting::TimeLimit] = hour.0;
        let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
        (0..hour.ticks().0).for_each(|_| run.step(&[], &mut Discard));

        let mut timeline = Timeline::new(&run.replay()).unwrap();
        assert_eq!((timeline.snapshots.len(), timeline.surveyed().game().tick()), (1, Tick(0)));
        assert_eq!(timeline.seek(Tick(u32::MAX)).game().summary(), run.game().summary());
        assert_eq!(timeline.snapshots.len(), MOST_SNAPSHOTS as usize);
    }
}
