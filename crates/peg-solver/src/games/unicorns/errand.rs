//! What the herd has yet to fetch, and about how long that will take.

use std::hash::{DefaultHasher, Hash, Hasher};

use peg_core::unicorns::Tile;

use super::atlas::{Atlas, Stop};

/// How many of the nearest stops a herd is measured against on each beat.
const IN_SIGHT: usize = 16;
/// A spanning tree takes the square of its stops to find. With more than this they lie so thick
/// that their number says enough.
const MOST_TO_SPAN: usize = 64;
/// Taking a stop moves the nearest one further off. So each counts as this many more tiles, or a
/// herd would seem to do better by staying beside it.
const TILES_A_STOP: u32 = 5;

/// It changes only when something is taken, so lines of play share it.
pub(super) struct Errand {
    /// The coins and items that are still on the map.
    pub(super) left: Vec<Stop>,
    /// Stands for `left`.
    pub(super) key: u64,
    /// Those to make for next.
    pub(super) in_sight: Vec<Stop>,
    /// About how many tiles it is from the first of them, by way of the rest, to the goal.
    pub(super) length: u32,
    wants_items: bool,
}

impl Errand {
    /// Every coin, and every item too if they are wanted.
    pub(super) fn whole(atlas: &Atlas, wants_items: bool) -> Self {
        let left = (0..atlas.stops.len()).filter(|&stop| stop != atlas.goal).collect();
        Self::new(atlas, left, atlas.gate, wants_items)
    }

    /// What remains once `taken`, which is not empty, has been.
    pub(super) fn without(&self, atlas: &Atlas, taken: &[Stop]) -> Self {
        let left = self.left.iter().copied().filter(|stop| !taken.contains(stop)).collect();
        Self::new(atlas, left, atlas.stops[taken[0]], self.wants_items)
    }

    fn new(atlas: &Atlas, left: Vec<Stop>, from: Tile, wants_items: bool) -> Self {
        let is_wanted = |&stop: &Stop| stop < atlas.goal || wants_items;
        let mut wanted: Vec<_> = left.iter().copied().filter(is_wanted).collect();
        let spanned = if atlas.stops.len() <= MOST_TO_SPAN { span(atlas, &wanted) } else { 0 };
        let length = spanned + TILES_A_STOP * wanted.len() as u32;
        wanted.sort_by_cached_key(|&stop| atlas.walk(from, stop));
        wanted.truncate(IN_SIGHT);
        let mut hasher = DefaultHasher::new();
        left.hash(&mut hasher);
        Self { left, key: hasher.finish(), in_sight: wanted, length, wants_items }
    }
}

/// The length of the shortest tree that joins these stops and the goal, by Prim's algorithm.
fn span(atlas: &Atlas, stops: &[Stop]) -> u32 {
    let mut outside: Vec<_> = stops.iter().map(|&stop| (u32::MAX, stop)).collect();
    let (mut newest, mut length) = (atlas.goal, 0);
    loop {
        for (gap, stop) in &mut outside {
            *gap = atlas.walk(atlas.stops[*stop], newest).min(*gap);
        }
        let Some(nearest) = (0..outside.len()).min_by_key(|&at| outside[at]) else { return length };
        let (gap, stop) = outside.swap_remove(nearest);
        (newest, length) = (stop, length + gap);
    }
}
