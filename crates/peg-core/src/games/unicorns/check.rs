//! The rules that a level must keep, and the things worth a warning.

use std::collections::VecDeque;

use super::map::Ways;
use super::{Facing, Ground, Level, Map, Tile};
use crate::Problem;
use crate::findings::Findings;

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
    let mut found = Findings::default();
    check_sizes(&mut found, level);
    if found.is_empty() {
        check_ends(&mut found, &level.map);
        check_reach(&mut found, level);
        check_clouds(&mut found, level);
        check_decorations(&mut found, level);
    }
    check_settings(&mut found, level);
    found.finish()
}

fn check_sizes(found: &mut Findings, Level { map, clouds, decorations, .. }: &Level) {
    found.limit("tiles", map.columns().into(), "columns", Map::MAX_COLUMNS.into());
    found.limit("tiles", map.rows().into(), "rows", Map::MAX_ROWS.into());
    found.limit("clouds", clouds.len(), "clouds", Level::MAX_CLOUDS);
    found.limit("decorations", decorations.len(), "decorations", Level::MAX_DECORATIONS);
}

fn check_settings(found: &mut Findings, level: &Level) {
    found.count(|| "unicorns".into(), level.herd, Level::HERDS);
    found.count(|| "quota_percent".into(), level.quota_percent, Level::QUOTAS);
    found.range(|| "time_limit".into(), level.time_limit.0, Level::TIME_LIMITS);
    found.count(|| "arrows".into(), level.arrows, 0..=Level::MAX_ARROWS);
}

fn check_ends(found: &mut Findings, map: &Map) {
    for end in [Ground::Start, Ground::Goal] {
        found.extend(map.not_one(end, end.name(), end.symbol()));
    }
}

fn check_reach(found: &mut Findings, level: &Level) {
    if level.map.find(Ground::Start).next().is_none() {
        return;
    }
    for tile in level.unreachable() {
        let ground = level.map.get(tile);
        let message = format!("no unicorn can reach the {} at {tile}", ground.name());
        found.extend(match ground {
            Ground::Coin | Ground::Goal => Some(Problem::error(tile.row_in_file(), message)),
            Ground::Item(_) => Some(Problem::warning(tile.row_in_file(), message)),
            _ => None,
        });
    }
}

fn check_clouds(found: &mut Findings, Level { map, clouds, .. }: &Level) {
    for (index, cloud) in clouds.iter().enumerate() {
        let fault = match map.get(cloud.tile) {
            Ground::Sky => "is not on a path",
            Ground::Start => "is on the start, where the first unicorn stands",
            _ if map.way_out(cloud.tile, cloud.facing).is_none() => "has no path to go along",
            _ => continue,
        };
        let message = format!("the cloud at {} {fault}", cloud.tile);
        found.error(format!("clouds[{index}]"), message);
    }
}

fn check_decorations(found: &mut Findings, Level { map, decorations, .. }: &Level) {
    for (index, it) in decorations.iter().enumerate().filter(|it| !map.contains(it.1.tile)) {
        let message = format!("the {} at {} is off the map", it.motif.name(), it.tile);
        found.warning(format!("decorations[{index}]"), message);
    }
}
