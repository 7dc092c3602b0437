//! The rules that a level must keep, and the things worth a warning.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::map::Ways;
use super::{Facing, Ground, Level, Map, Tile};
use crate::{Problem, Severity};

impl Level {
    /// The paths, with whatever is on them, that no arrows could bring a unicorn to. That is all of
    /// them if there is no start.
    ///
    /// It is a breadth-first search of each tile and each way into it. It leaves out the clouds, the
    /// clock and the number of arrows, so a level that passes may still be one that nobody can win.
    pub fn unreachable(&self) -> Vec<Tile> {
        let (map, mut seen) = (&self.map, Ways::none(&self.map));
        let start = map.find(Ground::Start).next().map(|tile| (tile, self.facing));
        let mut frontier = VecDeque::from_iter(start);
        while let Some((tile, facing)) = frontier.pop_front() {
            if seen.insert(tile, facing) {
                // A coin or an item leaves room for an arrow once it is taken.
                let takes_an_arrow = !matches!(map.get(tile), Ground::Start | Ground::Goal);
                let wanted = Facing::ALL.into_iter().filter(|&way| takes_an_arrow || way == facing);
                let ways = wanted.filter_map(|way| map.way_out(tile, way));
                frontier.extend(ways.filter_map(|way| Some((tile.toward(way)?, way))));
            }
        }
        let paths = map.tiles().filter(|&(_, ground)| ground != Ground::Sky);
        paths.map(|(tile, _)| tile).filter(|&tile| !seen.has_any(tile)).collect()
    }
}

/// The errors and then the warnings.
pub(super) fn problems(level: &Level) -> Vec<Problem> {
    let mut found = Findings(Vec::new());
    found.sizes(level);
    if found.0.is_empty() {
        found.ends(&level.map);
        found.reach(level);
        found.clouds(level);
        found.decorations(level);
    }
    found.settings(level);
    found.0.sort_by_key(|problem| problem.severity);
    found.0
}

pub(super) fn errors(level: &Level) -> Vec<Problem> {
    problems(level).into_iter().filter(|problem| problem.severity == Severity::Error).collect()
}

struct Findings(Vec<Problem>);

impl Findings {
    fn sizes(&mut self, Level { map, clouds, decorations, .. }: &Level) {
        let limits = [
            ("tiles", "columns", map.columns().into(), Map::MAX_COLUMNS.into()),
            ("tiles", "rows", map.rows().into(), Map::MAX_ROWS.into()),
            ("clouds", "clouds", clouds.len(), Level::MAX_CLOUDS),
            ("decorations", "decorations", decorations.len(), Level::MAX_DECORATIONS),
        ];
        for (place, things, count, limit) in limits {
            self.0.extend(Problem::over_limit(place, count, things, limit));
        }
    }

    fn settings(&mut self, level: &Level) {
        let whole =
            |range: RangeInclusive<u32>| f64::from(*range.start())..=f64::from(*range.end());
        for (key, value, range) in [
            ("unicorns", level.herd.into(), whole(Level::HERDS)),
            ("quota_percent", level.quota_percent.into(), whole(Level::QUOTAS)),
            ("time_limit", level.time_limit.0, Level::TIME_LIMITS),
            ("arrows", level.arrows.into(), whole(0..=Level::MAX_ARROWS)),
        ] {
            self.0.extend(Problem::out_of_range(|| key.to_owned(), value, range));
        }
    }

    fn ends(&mut self, map: &Map) {
        for end in [Ground::Start, Ground::Goal] {
            self.0.extend(map.not_one(end, end.name(), end.symbol()));
        }
    }

    fn reach(&mut self, level: &Level) {
        if level.map.find(Ground::Start).next().is_none() {
            return;
        }
        for tile in level.unreachable() {
            let ground = level.map.get(tile);
            let message = format!("no unicorn can reach the {} at {tile}", ground.name());
            self.0.extend(match ground {
                Ground::Coin | Ground::Goal => Some(Problem::error(tile.row_in_file(), message)),
                Ground::Item(_) => Some(Problem::warning(tile.row_in_file(), message)),
                _ => None,
            });
        }
    }

    fn clouds(&mut self, Level { map, clouds, .. }: &Level) {
        for (index, cloud) in clouds.iter().enumerate() {
            let fault = match map.get(cloud.tile) {
                Ground::Sky => "is not on a path",
                Ground::Start => "is on the start, where the first unicorn stands",
                _ if map.way_out(cloud.tile, cloud.facing).is_none() => "has no path to go along",
                _ => continue,
            };
            let message = format!("the cloud at {} {fault}", cloud.tile);
            self.0.push(Problem::error(format!("clouds[{index}]"), message));
        }
    }

    fn decorations(&mut self, Level { map, decorations, .. }: &Level) {
        for (index, it) in decorations.iter().enumerate().filter(|it| !map.contains(it.1.tile)) {
            let message = format!("the {} at {} is off the map", it.motif.name(), it.tile);
            self.0.push(Problem::warning(format!("decorations[{index}]"), message));
        }
    }
}
