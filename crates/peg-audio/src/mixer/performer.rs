//! Plays a timeline, one block at a time.

use crate::bus::Bus;
use crate::score::{Score, Timeline};
use crate::synth::{Note, Voice, Wavetables};
use crate::units::Millis;

/// A place in a score, and the voices that are sounding there.
pub(super) struct Performer {
    timeline: Timeline,
    clock: Millis,
    /// The first note that has not started.
    next: usize,
    /// Has room for the score's busiest moment, so it never grows and no note steals a voice.
    voices: Vec<Voice>,
}

impl Performer {
    /// A performer that has finished, and can play each written note up to `copies` times at once.
    pub(super) fn new(score: &Score, copies: usize) -> Self {
        let timeline = Timeline::new(score);
        let voices = Vec::with_capacity(timeline.polyphony() * copies);
        Self { clock: Millis::ZERO, next: timeline.notes.len(), voices, timeline }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.next < self.timeline.notes.len() || !self.voices.is_empty()
    }

    pub(super) fn is_at_last_bar_line(&self) -> bool {
        self.clock == self.timeline.length
    }

    /// Goes back to the top, and lets what is sounding ring on.
    pub(super) fn repeat(&mut self) {
        self.clock = Millis::ZERO;
        self.next = 0;
    }

    /// Goes back to the top from silence.
    pub(super) fn restart(&mut self) {
        self.voices.clear();
        self.repeat();
    }

    /// Starts no more notes, and lets what is sounding ring on.
    pub(super) fn skip_the_rest(&mut self) {
        self.next = self.timeline.notes.len();
    }

    /// Adds the next block to `bus`. `interpret` gives the notes to play for each written one.
    pub(super) fn render<Notes: IntoIterator<Item = Note>>(
        &mut self,
        bus: &mut Bus,
        tables: &Wavetables,
        interpret: impl Fn(Note) -> Notes,
    ) {
        let clock = self.clock;
        for &note in self.timeline.notes[self.next..].iter().take_while(|note| note.start <= clock)
        {
            self.voices.extend(interpret(note).into_iter().flat_map(Note::voices));
            self.next += 1;
        }
        for voice in &mut self.voices {
            voice.render(bus, tables);
        }
        self.voices.retain(Voice::is_sounding);
        self.clock = clock + Millis(1);
    }
}
