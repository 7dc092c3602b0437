//! Everything but the creatures and the sky, each as a sprite about the middle of its tile.

pub(super) mod ends;
pub(super) mod icons;
pub(super) mod motifs;
pub(super) mod things;
pub(super) mod walkway;

use emath::{Rect, pos2};

/// All that anything on a tile covers.
const BOUNDS: Rect = Rect { min: pos2(-38.0, -62.0), max: pos2(38.0, 38.0) };
