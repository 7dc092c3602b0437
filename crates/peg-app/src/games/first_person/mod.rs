//! What the games in first person share.

mod gaze;
mod mouse;
mod trigger;

use egui::{Pos2, Rect};
use peg_core::Score;

pub(super) use self::gaze::{Gaze, Neck};
pub(super) use self::trigger::Trigger;
use super::{Places, Wish};

pub(super) const BUTTONS: &[Wish] = &[Wish::Pause, Wish::Help, Wish::Restart];

/// With words that are large enough to be read from the corner of the eye.
pub(super) fn places(banner: Pos2, buttons: &[Rect]) -> Places {
    Places { banner_text: 19.0, banner_height: 32.0, ..Places::new(banner, buttons) }
}

/// A total in parts, each with how many events made it. `earned` gives the index in `names` of the
/// part that an event adds to, and its points.
pub(super) fn parts<E>(
    names: &[&str],
    events: &[E],
    earned: impl Fn(&E) -> Option<(usize, Score)>,
) -> Vec<(String, Score)> {
    let mut parts = vec![(0, Score(0)); names.len()];
    for (part, points) in events.iter().filter_map(earned) {
        parts[part] = (parts[part].0 + 1, parts[part].1 + points);
    }
    let named = |(name, (count, points))| (format!("{name} ({count})"), points);
    names.iter().zip(parts).map(named).collect()
}
