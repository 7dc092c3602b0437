//! Reads the words of a line. The [parent module](super) lists them.

use crate::units::Pitch;

/// The numbers of words that a bar may have. Any other is most likely a slip of the pen.
const DIVISIONS: [usize; 8] = [1, 2, 3, 4, 6, 8, 12, 16];
/// About 3 dB up.
const ACCENTED: f32 = 1.4;
/// About 5 dB down.
const SOFT: f32 = 0.55;

/// A slip in a score, with the text at fault.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Mistake {
    #[error("the bar `{0}` has a word too many or too few")]
    UnevenBar(&'static str),
    #[error("the line `{0}` does not fill its section a whole number of times")]
    UnevenLine(&'static str),
    #[error("`{0}` is not a note, or not one of the chord")]
    UnknownNote(&'static str),
    #[error("the chord `{0}` has no voicing")]
    UnknownChord(&'static str),
}

/// The words of each bar.
pub(super) fn bars(line: &'static str) -> Result<Vec<Vec<&'static str>>, Mistake> {
    line.split_terminator('|')
        .map(|bar| {
            let words: Vec<_> = bar.split_whitespace().collect();
            let even = DIVISIONS.contains(&words.len());
            if even { Ok(words) } else { Err(Mistake::UnevenBar(bar.trim())) }
        })
        .collect()
}

/// What a word tells the player to do.
pub(super) enum Word {
    Rest,
    Hold,
    Play { pitches: Vec<Pitch>, gain: f32 },
}

impl Word {
    pub(super) fn read(word: &'static str, chord: &[Pitch]) -> Result<Self, Mistake> {
        let (notes, gain) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
            (Some(notes), _) => (notes, ACCENTED),
            (_, Some(notes)) => (notes, SOFT),
            _ => (word, 1.0),
        };
        Ok(match notes {
            "." => Self::Rest,
            "-" => Self::Hold,
            "*" if !chord.is_empty() => Self::Play { pitches: chord.to_vec(), gain },
            _ => Self::Play { pitches: pitches(notes, chord)?, gain },
        })
    }
}

/// Reads notes joined by `+`.
pub(super) fn pitches(notes: &'static str, chord: &[Pitch]) -> Result<Vec<Pitch>, Mistake> {
    notes.split('+').map(|note| pitch(note, chord).ok_or(Mistake::UnknownNote(note))).collect()
}

fn pitch(note: &str, chord: &[Pitch]) -> Option<Pitch> {
    if let Some(lower) = note.strip_suffix('\'') {
        return Some(pitch(lower, chord)?.up(Pitch::OCTAVE));
    }
    let (letter, accidental, octave) = match *note.as_bytes() {
        [b'x'] => return Some(Pitch::DRUM),
        [place @ b'1'..=b'9'] => return chord.get(usize::from(place - b'1')).copied(),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let keyboard = "C#D#EF#G#A#B";
    let semitone = keyboard.bytes().position(|key| key == letter && key != b'#')? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    // MIDI numbers start at C-1.
    Some(Pitch((octave + 1) * Pitch::OCTAVE + semitone + accidental))
}
