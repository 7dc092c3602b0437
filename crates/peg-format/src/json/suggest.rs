//! What to say about a word that is not one of those allowed.

use crate::text::excerpt;

/// How alike two words must be, from 0 to 1, for one to pass as a slip for the other. At a half,
/// two swapped letters and a wrong one in a word of four still count.
const ALIKE: f64 = 0.5;

/// Names the unknown `word`, the nearest of `allowed` if any is near, and all of them.
pub(super) fn unknown(noun: &str, word: &str, allowed: &[&str]) -> String {
    let advice = match nearest(word, allowed) {
        Some(nearest) => format!("did you mean \"{nearest}\"? It"),
        None => "it".to_owned(),
    };
    format!("unknown {noun} \"{}\"; {advice} must be {}", excerpt(word), one_of(allowed))
}

pub(super) fn one_of(allowed: &[&str]) -> String {
    match allowed {
        [only] => format!("\"{only}\""),
        _ => format!("one of {}", allowed.join(", ")),
    }
}

/// The one of `allowed` that `word` is most likely a slip for, if any.
pub(crate) fn nearest<'a>(word: &str, allowed: &[&'a str]) -> Option<&'a str> {
    let word = excerpt(word.trim()).to_lowercase();
    let likeness = |other: &str| {
        let likeness = strsim::normalized_damerau_levenshtein(&word, other);
        let abbreviates = !word.is_empty() && other.starts_with(&word);
        if abbreviates { likeness.max(ALIKE) } else { likeness }
    };
    let scored = allowed.iter().map(|&other| (likeness(other), other));
    let near = scored.filter(|&(likeness, _)| likeness >= ALIKE);
    near.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, other)| other)
}
