//! What is known of a level before any search: the places worth going to, and how far off they are.

use std::collections::VecDeque;

use peg_core::Game;
use peg_core::unicorns::{Facing, Ground, Item, Map, Speed, Tile, Unicorns};

/// Further than any path is long, and small enough to be added to.
const NO_WAY: u16 = 10_000;

/// A coin, the goal or an item, by its number. They come in that order, so the first are the
/// level's [targets](super::targets).
pub(super) type Stop = usize;

pub(super) struct Atlas {
    /// The game before its first tick.
    pub(super) start: Unicorns,
    /// Where the herd comes out.
    pub(super) gate: Tile,
    pub(super) goal: Stop,
    pub(super) stops: Vec<Tile>,
    /// For each stop, the length of the shortest walk to it from each tile.
    walks: Vec<Vec<u16>>,
}

impl Atlas {
    pub(super) fn new(start: &Unicorns) -> Self {
        let map = start.map();
        let mut stops = super::targets(start.level());
        let goal = stops.len() - 1;
        stops.extend(Item::ALL.iter().flat_map(|&item| map.find(Ground::Item(item))));
        Self {
            start: start.clone(),
            gate: map.find(Ground::Start).next().expect("a playable level has a start"),
            goal,
            walks: stops.iter().map(|&stop| walks_to(map, stop)).collect(),
            stops,
        }
    }

    /// No arrows bring a unicorn from `tile` to `stop` in fewer beats.
    pub(super) fn walk(&self, tile: Tile, stop: Stop) -> u32 {
        self.walks[stop][index(self.start.map(), tile)].into()
    }

    pub(super) fn has_items(&self) -> bool {
        self.stops.len() > self.goal + 1
    }

    /// The speeds worth trying, in the order in which a player would. Going slower helps only by
    /// making an item wear off in fewer tiles.
    pub(super) fn speeds(&self) -> Vec<Speed> {
        let slower = self.has_items().then_some(Speed::Half);
        [Speed::Normal, Speed::Double, Speed::Triple].into_iter().chain(slower).collect()
    }
}

/// A tile's place among the map's, row by row.
pub(super) fn index(map: &Map, tile: Tile) -> usize {
    usize::from(tile.y) * usize::from(map.columns()) + usize::from(tile.x)
}

fn walks_to(map: &Map, stop: Tile) -> Vec<u16> {
    let mut walks = vec![NO_WAY; usize::from(map.columns()) * usize::from(map.rows())];
    let mut frontier = VecDeque::from([(stop, 0)]);
    while let Some((tile, walk)) = frontier.pop_front() {
        if walks[index(map, tile)] == NO_WAY {
            walks[index(map, tile)] = walk;
            let beside = Facing::ALL.into_iter().filter_map(|way| map.path_toward(tile, way));
            frontier.extend(beside.map(|next| (next, walk + 1)));
        }
    }
    walks
}
