//! Every change that can be made to what is on a map, and the reasons to refuse one.

use peg_core::unicorns::{Decoration, Facing, Ground, Level, Map, Motif, Placement, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    /// Lays path on sky, and leaves any other tile alone.
    Pave(Tile),
    /// Puts down the goal, a coin or an item, with path under it.
    Put(Tile, Ground),
    Start(Tile, Facing),
    /// Adds a cloud, or turns the one that is there.
    Cloud(Tile, Facing),
    Decorate(Tile, Motif),
    /// Takes away what is uppermost: a cloud, a decoration, what is on the path, or the path.
    Destroy(Tile),
    /// Adds a row or a column on this side.
    Grow(Facing),
    /// Takes away the row or column on this side, if it is empty.
    Shrink(Facing),
    /// Takes away every empty row and column at the edges.
    Trim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("The {} is there. Move it or destroy it first", .0.name())]
    Taken(Ground),
    #[error("A cloud cannot be on the start")]
    CloudOnStart,
    #[error("Decorations go in the sky, not on a path")]
    NotSky,
    #[error("That is off the map")]
    OffTheMap,
    #[error("A level can have at most {0} {1}")]
    Limit(usize, &'static str),
    #[error("Only an empty row or column can be removed, and never the last")]
    NotEmpty,
}

impl Edit {
    /// Changes the level, or else leaves it exactly as it was.
    pub(super) fn apply(self, level: &mut Level) -> Result<(), Refusal> {
        match self {
            Self::Pave(tile) => pave(level, tile),
            Self::Put(tile, ground) => put(level, tile, ground),
            Self::Start(tile, _) if cloud_at(level, tile).is_some() => Err(Refusal::CloudOnStart),
            Self::Start(tile, facing) => {
                put(level, tile, Ground::Start).map(|()| level.facing = facing)
            }
            Self::Cloud(tile, facing) => add_cloud(level, tile, facing),
            Self::Decorate(tile, motif) => decorate(level, tile, motif),
            Self::Destroy(tile) => {
                destroy(level, tile);
                Ok(())
            }
            Self::Grow(side) => room_to_grow(&level.map, side).map(|()| resize(level, side, 1)),
            Self::Shrink(side) if can_shrink(level, side) => {
                resize(level, side, -1);
                Ok(())
            }
            Self::Shrink(_) => Err(Refusal::NotEmpty),
            Self::Trim => {
                for side in Facing::ALL {
                    while can_trim(level, side) {
                        resize(level, side, -1);
                    }
                }
                Ok(())
            }
        }
    }
}

pub(super) fn cloud_at(level: &Level, tile: Tile) -> Option<Placement> {
    level.clouds.iter().copied().rfind(|cloud| cloud.tile == tile)
}

fn on_the_map(map: &Map, tile: Tile) -> Result<Ground, Refusal> {
    map.contains(tile).then(|| map.get(tile)).ok_or(Refusal::OffTheMap)
}

fn pave(level: &mut Level, tile: Tile) -> Result<(), Refusal> {
    if on_the_map(&level.map, tile)? == Ground::Sky {
        level.map.set(tile, Ground::Path);
        level.decorations.retain(|decoration| decoration.tile != tile);
    }
    Ok(())
}

/// There is one start and one goal, so putting either down moves it.
fn put(level: &mut Level, tile: Tile, ground: Ground) -> Result<(), Refusal> {
    let is_an_end = |ground| matches!(ground, Ground::Start | Ground::Goal);
    let there = level.map.get(tile);
    if is_an_end(there) && there != ground {
        return Err(Refusal::Taken(there));
    }
    pave(level, tile)?;
    if is_an_end(ground) {
        for old in Vec::from_iter(level.map.find(ground)) {
            level.map.set(old, Ground::Path);
        }
    }
    level.map.set(tile, ground);
    Ok(())
}

fn add_cloud(level: &mut Level, tile: Tile, facing: Facing) -> Result<(), Refusal> {
    if on_the_map(&level.map, tile)? == Ground::Start {
        return Err(Refusal::CloudOnStart);
    }
    let count = level.clouds.len();
    match level.clouds.iter_mut().rfind(|cloud| cloud.tile == tile) {
        Some(cloud) => cloud.facing = facing,
        None if count < Level::MAX_CLOUDS => level.clouds.push(Placement::new(tile, facing)),
        None => return Err(Refusal::Limit(Level::MAX_CLOUDS, "clouds")),
    }
    pave(level, tile)
}

fn decorate(level: &mut Level, tile: Tile, motif: Motif) -> Result<(), Refusal> {
    if on_the_map(&level.map, tile)? != Ground::Sky {
        return Err(Refusal::NotSky);
    }
    let (decorations, most) = (&mut level.decorations, Level::MAX_DECORATIONS);
    match decorations.iter().rposition(|decoration| decoration.tile == tile) {
        Some(index) => decorations[index].motif = motif,
        None if decorations.len() < most => decorations.push(Decoration::new(tile, motif)),
        None => return Err(Refusal::Limit(most, "decorations")),
    }
    Ok(())
}

fn destroy(level: &mut Level, tile: Tile) {
    if let Some(index) = level.clouds.iter().rposition(|cloud| cloud.tile == tile) {
        level.clouds.remove(index);
    } else if let Some(index) = level.decorations.iter().rposition(|it| it.tile == tile) {
        level.decorations.remove(index);
    } else {
        let is_bare = matches!(level.map.get(tile), Ground::Path | Ground::Sky);
        level.map.set(tile, if is_bare { Ground::Sky } else { Ground::Path });
    }
}

fn is_sideways(side: Facing) -> bool {
    matches!(side, Facing::Left | Facing::Right)
}

pub(super) fn room_to_grow(map: &Map, side: Facing) -> Result<(), Refusal> {
    let (count, most, lines) = match is_sideways(side) {
        true => (map.columns(), Map::MAX_COLUMNS, "columns"),
        false => (map.rows(), Map::MAX_ROWS, "rows"),
    };
    (count < most).then_some(()).ok_or(Refusal::Limit(most.into(), lines))
}

/// Every tile that has anything on it.
fn used(level: &Level) -> impl Iterator<Item = Tile> {
    let paths = level.map.tiles().filter(|&(_, ground)| ground != Ground::Sky);
    let clouds = level.clouds.iter().map(|cloud| cloud.tile);
    paths.map(|(tile, _)| tile).chain(clouds).chain(level.decorations.iter().map(|it| it.tile))
}

pub(super) fn can_shrink(level: &Level, side: Facing) -> bool {
    let map = &level.map;
    let count = if is_sideways(side) { map.columns() } else { map.rows() };
    let is_at_the_edge = |tile: Tile| match side {
        Facing::Left => tile.x == 0,
        Facing::Up => tile.y == 0,
        Facing::Right => tile.x == count - 1,
        Facing::Down => tile.y == count - 1,
    };
    count > 1 && !used(level).any(is_at_the_edge)
}

/// An empty map is not trimmed, as nothing would be left to draw on.
pub(super) fn can_trim(level: &Level, side: Facing) -> bool {
    used(level).next().is_some() && can_shrink(level, side)
}

/// Moves one edge outward, or inward. A map that has no tile is given a line of them.
fn resize(level: &mut Level, side: Facing, by: i8) {
    let (across, down) = if is_sideways(side) { (by, 0) } else { (0, by) };
    let is_first = matches!(side, Facing::Left | Facing::Up);
    let plus =
        |Tile { x, y }| Tile::new(x.saturating_add_signed(across), y.saturating_add_signed(down));
    let moved = |tile| if is_first { plus(tile) } else { tile };

    let size = plus(Tile::new(level.map.columns(), level.map.rows()));
    let old = std::mem::replace(&mut level.map, Map::new(size.x.max(1), size.y.max(1)));
    for (tile, ground) in old.tiles().filter(|&(_, ground)| ground != Ground::Sky) {
        level.map.set(moved(tile), ground);
    }
    level.clouds.iter_mut().for_each(|cloud| cloud.tile = moved(cloud.tile));
    level.decorations.iter_mut().for_each(|it| it.tile = moved(it.tile));
}
