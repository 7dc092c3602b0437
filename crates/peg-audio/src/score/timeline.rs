//! Turns a score into timed notes, once, before the audio thread needs them.

use super::notation::{self, Mistake, Word};
use super::{Part, Score, Section};
use crate::synth::Note;
use crate::units::{Millis, Pitch};

const BEATS_IN_A_BAR: f32 = 4.0;

/// A score's notes in the order that they start.
pub(crate) struct Timeline {
    pub(crate) notes: Vec<Note>,
    /// The last bar line, where a loop goes back to the top. Notes may ring on past it.
    pub(crate) length: Millis,
}

impl Timeline {
    /// # Panics
    ///
    /// If the score has a mistake. Scores are constants, so the tests read every one.
    pub(crate) fn new(score: &Score) -> Self {
        Self::read(score).unwrap_or_else(|mistake| panic!("{mistake}"))
    }

    fn read(score: &Score) -> Result<Self, Mistake> {
        let mut timeline = Self { notes: Vec::new(), length: Millis::ZERO };
        for section in score.form {
            let passage = Passage::new(score, section, timeline.length)?;
            for (part, line) in section.lines {
                timeline.notes.extend(passage.notes(part, line)?);
            }
            timeline.length = passage.time(passage.bars, 0.0);
        }
        timeline.notes.sort_by_key(|note| note.start);
        Ok(timeline)
    }

    /// When the last voice falls silent.
    pub(crate) fn end(&self) -> Millis {
        self.voices().map(|(_, end)| end).max().unwrap_or(Millis::ZERO)
    }

    /// Enough voices to play it, looped or not, without ever cutting one off.
    pub(crate) fn polyphony(&self) -> usize {
        let mut changes: Vec<_> =
            self.voices().flat_map(|(start, end)| [(start, 1), (end, -1)]).collect();
        changes.sort_unstable();
        let (mut sounding, mut most) = (0_usize, 0);
        for (_, change) in changes {
            sounding = sounding.saturating_add_signed(change);
            most = most.max(sounding);
        }
        let ringing_into_the_next_pass = self.voices().filter(|&(_, end)| end > self.length);
        most + ringing_into_the_next_pass.count()
    }

    /// The start and end of every voice.
    fn voices(&self) -> impl Iterator<Item = (Millis, Millis)> {
        self.notes.iter().flat_map(|note| {
            note.patch.iter().map(|layer| (note.start, note.start + layer.length(note.held)))
        })
    }
}

/// A section at its place in the score: the clock and the chords that its lines share.
struct Passage<'a> {
    score: &'a Score,
    start: Millis,
    bars: usize,
    /// The voicings in each bar.
    chords: Vec<Vec<Vec<Pitch>>>,
}

impl<'a> Passage<'a> {
    fn new(score: &'a Score, section: &Section, start: Millis) -> Result<Self, Mistake> {
        let voicing = |name| match score.voicings.iter().find(|(known, _)| *known == name) {
            Some((_, notes)) => notation::pitches(notes, &[]),
            None => Err(Mistake::UnknownChord(name)),
        };
        let chords: Vec<_> = notation::bars(section.chords)?
            .into_iter()
            .map(|names| names.into_iter().map(voicing).collect())
            .collect::<Result<_, _>>()?;
        let lengths = section.lines.iter().map(|(_, line)| line.split_terminator('|').count());
        Ok(Self { score, start, bars: lengths.fold(chords.len(), usize::max), chords })
    }

    /// The time that is `share` of the way through a bar, after swing.
    fn time(&self, bar: usize, share: f32) -> Millis {
        let beats = share * BEATS_IN_A_BAR;
        // The middle of each beat moves to `swing`; its ends stay; what is between follows.
        let nearness_to_middle = 1.0 - (2.0 * beats.fract() - 1.0).abs();
        let swung = beats + (self.score.swing - super::STRAIGHT) * nearness_to_middle;
        let bars = bar as f32 + swung / BEATS_IN_A_BAR;
        self.start + Millis((bars * self.score.bar.0 as f32).round() as u32)
    }

    fn chord(&self, bar: usize, share: f32) -> &[Pitch] {
        self.chords.get(bar).map_or(&[], |chords| &chords[(share * chords.len() as f32) as usize])
    }

    fn notes(&self, part: &Part, line: &'static str) -> Result<Vec<Note>, Mistake> {
        let bars = notation::bars(line)?;
        if !self.bars.is_multiple_of(bars.len()) {
            return Err(Mistake::UnevenLine(line));
        }
        let mut notes: Vec<Note> = Vec::new();
        // The notes from this index on have not been let go.
        let mut first_held = 0;
        for (bar, words) in bars.iter().cycle().take(self.bars).enumerate() {
            for (index, word) in words.iter().enumerate() {
                let [from, to] = [index, index + 1].map(|i| i as f32 / words.len() as f32);
                match Word::read(word, self.chord(bar, from))? {
                    Word::Hold => {}
                    Word::Rest => first_held = notes.len(),
                    Word::Play { pitches, gain } => {
                        first_held = notes.len();
                        notes.extend(strike(part, pitches, gain, self.time(bar, from)));
                    }
                }
                for note in &mut notes[first_held..] {
                    note.held = Millis(self.time(bar, to).0.saturating_sub(note.start.0));
                }
            }
        }
        Ok(notes)
    }
}

/// The notes of one word, not yet held for any time.
fn strike(part: &Part, pitches: Vec<Pitch>, gain: f32, at: Millis) -> impl Iterator<Item = Note> {
    (0..).zip(pitches).map(move |(string, pitch)| Note {
        patch: part.patch,
        pitch,
        start: at + Millis(string * part.strum.0),
        held: Millis::ZERO,
        gain: gain * part.level.factor(),
        force: 1.0,
        pan: part.pan,
        reverb: part.reverb,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::STRAIGHT;
    use crate::units::Decibels;

    /// Reads a line in bars of 800 ms as (start, time held, MIDI number).
    fn read(
        swing: f32,
        chords: &'static str,
        line: &'static str,
    ) -> Result<Vec<(u32, u32, i32)>, Mistake> {
        let lines = vec![(Part::new(&[], Decibels(0.0)), line)].leak();
        let form = vec![Section { chords, lines }].leak();
        let voicings = &[("C", "C4+E4"), ("G", "G3+B3")];
        let timeline = Timeline::read(&Score { bar: Millis(800), swing, voicings, form })?;
        Ok(timeline.notes.iter().map(|note| (note.start.0, note.held.0, note.pitch.0)).collect())
    }

    #[track_caller]
    fn check(chords: &'static str, line: &'static str, expected: &[(u32, u32, i32)]) {
        assert_eq!(read(STRAIGHT, chords, line).unwrap(), expected);
    }

    #[test]
    fn words_share_their_bar_equally() {
        check(
            "",
            "C4 . F#4 . | Bb3 A4'",
            &[(0, 200, 60), (400, 200, 66), (800, 400, 58), (1200, 400, 81)],
        );
    }

    #[test]
    fn a_hold_crosses_the_bar_line_but_not_a_rest() {
        check("", ". C4+G4 | - . - -", &[(400, 600, 60), (400, 600, 67)]);
    }

    #[test]
    fn a_short_line_repeats_and_follows_the_chords() {
        check("C | C G", "1 2", &[(0, 400, 60), (400, 400, 64), (800, 400, 60), (1200, 400, 59)]);
        check("G", "*", &[(0, 800, 55), (0, 800, 59)]);
    }

    #[test]
    fn swing_delays_the_off_beats_only() {
        let notes = read(0.6, "", "C4 C4 C4 . . . . .").unwrap();
        assert_eq!(notes, [(0, 120, 60), (120, 80, 60), (200, 120, 60)]);
    }

    #[test]
    fn mistakes_are_named() {
        for (chords, line, mistake) in [
            ("", "C4 | x x x x x", Mistake::UnevenBar("x x x x x")),
            ("C | C | C", "x | x", Mistake::UnevenLine("x | x")),
            ("", "H4", Mistake::UnknownNote("H4")),
            ("C", "3", Mistake::UnknownNote("3")),
            ("", "*", Mistake::UnknownNote("*")),
            ("D", "*", Mistake::UnknownChord("D")),
        ] {
            assert_eq!(read(STRAIGHT, chords, line), Err(mistake));
        }
    }
}
