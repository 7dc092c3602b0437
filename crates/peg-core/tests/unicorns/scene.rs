//! Small levels drawn in letters, and ways to play them.

use peg_core::unicorns::{
    Arrow, Event, Facing, Ground, Input, Level, Map, Options, Placement, Tile, Unicorns,
};
use peg_core::{Game, Outcome, Seconds, Seed};

/// The ticks that a creature takes over a tile at 1x, which is two tiles a second.
pub(crate) const TILE: u32 = 60;

/// A level for one unicorn, with all the time in the world. Rows are parted by spaces, and a cloud
/// on an empty path is one of `> v < ^`.
pub(crate) fn level(rows: &str) -> Level {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let columns = rows.iter().map(|row| row.len()).max().unwrap();
    let mut level = Level::new("Test", Map::new(columns as u8, rows.len() as u8));
    (level.herd, level.quota_percent, level.time_limit) = (1, 100, Seconds(600.0));
    for (row, y) in rows.into_iter().zip(0..) {
        for (symbol, tile) in row.chars().zip((0..).map(|x| Tile::new(x, y))) {
            level.map.set(tile, Ground::from_symbol(symbol).unwrap_or(Ground::Path));
            let cloud = ">v<^".find(symbol).map(|way| Placement::new(tile, Facing::ALL[way]));
            level.clouds.extend(cloud);
        }
    }
    level
}

pub(crate) fn herd(rows: &str, herd: u32, quota_percent: u32) -> Level {
    let mut level = level(rows);
    (level.herd, level.quota_percent) = (herd, quota_percent);
    level
}

pub(crate) fn arrow(x: u8, y: u8, facing: Facing) -> Input {
    Input::Place(Arrow { tile: Tile::new(x, y), facing })
}

/// A game, and all that it has reported with the tick of each.
pub(crate) struct Scene {
    pub game: Unicorns,
    pub events: Vec<(u32, Event)>,
}

impl Scene {
    #[track_caller]
    pub(crate) fn new(level: &Level) -> Self {
        let game = Unicorns::new(level, &Options::default(), Seed(0)).unwrap();
        Self { game, events: Vec::new() }
    }

    #[track_caller]
    pub(crate) fn of(rows: &str) -> Self {
        Self::new(&level(rows))
    }

    /// Plays one tick.
    pub(crate) fn give(&mut self, inputs: &[Input]) -> &mut Self {
        let mut events = Vec::new();
        self.game.step(inputs, &mut events);
        self.events.extend(events.into_iter().map(|event| (self.game.tick().0, event)));
        self
    }

    /// Plays until so many ticks have been played, or the game is over.
    pub(crate) fn until(&mut self, tick: u32) -> &mut Self {
        while self.game.tick().0 < tick && self.game.outcome() == Outcome::Playing {
            self.give(&[]);
        }
        self
    }

    /// Plays to the end, and says how and when that came.
    pub(crate) fn end(&mut self) -> (Outcome, u32) {
        self.until(u32::MAX);
        (self.game.outcome(), self.game.tick().0)
    }

    /// The first unicorn's next so many tiles, at 1x.
    pub(crate) fn trail(&mut self, tiles: u32) -> Vec<(u8, u8)> {
        let next = |_| {
            self.until((self.game.tick().0 / TILE + 1) * TILE);
            let Tile { x, y } = self.game.unicorns()[0].tile;
            (x, y)
        };
        (0..tiles).map(next).collect()
    }

    /// The ticks of the events that are `wanted`.
    pub(crate) fn ticks_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| wanted(event)).map(|&(tick, _)| tick).collect()
    }
}

/// The ticks of a scene's events that match a pattern.
macro_rules! ticks {
    ($scene:expr, $pattern:pat) => {
        $scene.ticks_of(|event| matches!(event, $pattern))
    };
}
pub(crate) use ticks;
