//! Where in a replay the theatre is, and how it moves.

use std::time::{Duration, Instant};

use peg_core::{Playback, Replay, Seconds, Tick, Timeline, Unplayable};
use peg_render::{Painter, Projector, View};

use super::marks::Marks;
use super::speed::Speed;
use crate::games::Playable;
use crate::screens::accents;
use crate::screens::pace::Metronome;
use crate::ui::Ui;

/// How much of a frame goes to playing ahead, until the whole replay has been played once.
const SURVEY_TIME: Duration = Duration::from_millis(5);

/// How much goes to that while a seek waits for it, and so nothing else moves.
const SEEK_TIME: Duration = Duration::from_millis(30);

/// Reading the clock costs about as much as a tick, so it is read once in so many.
const SURVEY_BATCH: u32 = 64;

/// A seek plays at least this much up to its tick, so that trails and sparks are as they would be.
const RUN_UP: Tick = Seconds(2.5).ticks();

/// While playing, a jump back passes over marks that are this fresh, or it would never get by one.
const JUST_PASSED: Seconds = Seconds(0.6);

pub(super) struct Transport<G: Playable> {
    pub projector: Projector<G>,
    pub marks: Marks,
    pub speed: Speed,
    /// It stays on at the end, so that a seek from there plays on.
    pub is_playing: bool,
    timeline: Timeline<G>,
    metronome: Metronome,
    between_ticks: f32,
    start: Tick,
    claimed_end: Tick,
    /// Where the projector goes once the survey has got that far.
    sought: Option<Tick>,
}

impl<G: Playable> Transport<G> {
    /// Plays from `start`, and never goes before it.
    pub(super) fn new(replay: &Replay<G>, start: Tick) -> Result<Self, Unplayable> {
        let (timeline, claimed_end) = (Timeline::new(replay)?, replay.result.ticks);
        let start = start.min(claimed_end);
        Ok(Self {
            projector: Projector::new(timeline.surveyed().clone()),
            marks: Marks::default(),
            speed: Speed::NORMAL,
            is_playing: true,
            timeline,
            metronome: Metronome::default(),
            between_ticks: 1.0,
            start,
            claimed_end,
            sought: Some(start),
        })
    }

    pub(super) fn start(&self) -> Tick {
        self.start.min(self.end())
    }

    /// A replay that diverges may end before it claims to.
    pub(super) fn end(&self) -> Tick {
        let surveyed = self.surveyed();
        if surveyed.is_finished() { surveyed.game().tick() } else { self.claimed_end }
    }

    pub(super) fn now(&self) -> Tick {
        self.sought.unwrap_or(self.projector.game().tick()).min(self.end())
    }

    /// Whether the picture is of the last tick.
    pub(super) fn has_ended(&self) -> bool {
        self.sought.is_none() && self.projector.playback().is_finished()
    }

    /// The furthest that the replay has been played.
    pub(super) fn surveyed(&self) -> &Playback<G> {
        self.timeline.surveyed()
    }

    /// A playback that is far enough before `tick` for all that shows then to have been seen. The
    /// ticks near each other share one, so sparks keep their paths from step to step.
    pub(super) fn run_up_to(&mut self, tick: Tick) -> Playback<G> {
        let from = Tick(tick.0 / RUN_UP.0 * RUN_UP.0).since(RUN_UP);
        // The survey is left to `survey`, which notes the marks on its way.
        self.timeline.seek(from.min(self.surveyed().game().tick()))
    }

    pub(super) fn seek(&mut self, tick: Tick) {
        let tick = tick.clamp(self.start(), self.end());
        if tick != self.now() {
            self.sought = Some(tick);
        }
    }

    pub(super) fn jump_back(&mut self) {
        let is_moving = self.is_playing && !self.has_ended();
        let passed = if is_moving { self.speed.played_in(JUST_PASSED).ticks() } else { Tick(0) };
        self.seek(self.marks.before(self.now().since(passed)).unwrap_or(self.start));
    }

    pub(super) fn jump_on(&mut self) {
        self.seek(self.marks.after(self.now()).unwrap_or(self.end()));
    }

    /// Lets this frame's time pass, unless the replay `is_held` still, and asks for another frame
    /// if there is more to do.
    pub(super) fn move_on(&mut self, ui: &mut Ui, is_held: bool) {
        self.survey();
        self.projector.set_reduced_motion(ui.is_calm());
        let (is_surveyed, reached) = (self.surveyed().is_finished(), self.surveyed().game().tick());
        self.between_ticks = 1.0;
        let is_running = self.is_playing && !is_held;
        if let Some(tick) = self.sought.take_if(|&mut tick| is_surveyed || tick <= reached) {
            self.cut_to(tick, ui);
        } else if self.has_ended() {
            self.animate(ui.elapsed, ui);
        } else if is_running && self.sought.is_none() {
            self.play(ui);
        }
        G::fit_optics(self.projector.view_mut(), ui.services);
        let is_moving = if self.has_ended() { !self.projector.is_spent() } else { is_running };
        if is_moving || !is_surveyed {
            ui.keep_moving();
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        self.projector.view().draw(self.projector.game(), painter, self.between_ticks);
    }

    fn survey_time(&self) -> Duration {
        let is_waited_for = self.sought.is_some_and(|tick| tick > self.surveyed().game().tick());
        if is_waited_for { SEEK_TIME } else { SURVEY_TIME }
    }

    fn survey(&mut self) {
        let (started, mut events) = (Instant::now(), Vec::new());
        while !self.surveyed().is_finished() && started.elapsed() < self.survey_time() {
            for _ in 0..SURVEY_BATCH {
                self.timeline.survey(&mut events);
                let tick = self.surveyed().game().tick();
                let marks = events.drain(..).filter_map(|event| G::mark(&event));
                marks.filter(|_| tick >= self.start).for_each(|mark| self.marks.add(tick, mark));
            }
        }
    }

    fn cut_to(&mut self, tick: Tick, ui: &Ui) {
        let shown = self.projector.game().tick();
        if !(shown..=shown + RUN_UP).contains(&tick) {
            self.projector = Projector::new(self.run_up_to(tick));
            self.projector.set_reduced_motion(ui.is_calm());
        }
        self.projector.run_to(tick);
    }

    fn play(&mut self, ui: &mut Ui) {
        let played = self.speed.played_in(ui.elapsed);
        for _ in 0..self.metronome.ticks_due(self.projector.view().paced(played)).0 {
            let (game, events) = self.projector.step();
            if self.speed <= Speed::FASTEST_HEARD {
                game.heard(events).for_each(|sound| ui.services.play(sound));
            }
        }
        self.animate(played, ui);
        if !self.has_ended() {
            self.between_ticks = self.metronome.between_ticks();
        }
    }

    fn animate(&mut self, elapsed: Seconds, ui: &mut Ui) {
        self.projector.animate(elapsed);
        if self.speed <= Speed::FASTEST_HEARD {
            accents::play(self.projector.view().accents(), ui.services);
        }
    }
}
