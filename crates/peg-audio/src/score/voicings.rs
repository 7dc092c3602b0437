//! The ways of laying out chords that more than one piece uses.

/// The notes that each chord's name stands for, from the bottom up.
pub(crate) type Voicings = &'static [(&'static str, &'static str)];

/// Three notes round middle C, each near its fellow in the next chord, for a piece that writes its
/// bass line out.
pub(crate) const TRIADS: Voicings = &[
    ("Am", "A3+C4+E4"),
    ("C", "G3+C4+E4"),
    ("Dm", "A3+D4+F4"),
    ("Em", "G3+B3+E4"),
    ("Esus", "A3+B3+E4"),
    ("F", "A3+C4+F4"),
    ("G", "G3+B3+D4"),
];

/// Chords for a whole band: 1 and 2 are the bass's root and fifth, and 3 to 5 a triad above them.
pub(crate) const OPEN_CHORDS: Voicings = &[
    ("Am", "A1+E2+A3+C4+E4"),
    ("C", "C2+G2+G3+C4+E4"),
    ("Dm", "D2+A2+A3+D4+F4"),
    ("Em", "E2+B2+G3+B3+E4"),
    ("F", "F2+C2+A3+C4+F4"),
    ("G", "G2+D2+G3+B3+D4"),
];
