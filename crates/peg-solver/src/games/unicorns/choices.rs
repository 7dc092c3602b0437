//! The moves that are worth trying before a beat.

use peg_core::unicorns::{Creature, Facing, Ground};

use super::atlas::Atlas;
use super::line::{Line, Move};
use super::plan::Change;

/// How many of the clouds nearest to the leading unicorn may be steered.
const CLOUDS_STEERED: usize = 6;
/// With no arrow left, how many of the oldest are each tried as the one to move.
const ARROWS_MOVED: usize = 3;

/// Which moves a search allows itself.
#[derive(Clone, Copy)]
pub(super) struct Freedom {
    /// Whether arrows may change once the herd is walking.
    pub(super) is_live: bool,
    /// Whether arrows may be meant for clouds. Most such moves do nothing, yet fill the beam.
    pub(super) steers_clouds: bool,
    /// Whether it also turns part of a file back, and makes two changes at once.
    pub(super) is_thorough: bool,
}

/// Doing nothing comes first.
pub(super) fn moves(line: &Line, freedom: Freedom, atlas: &Atlas) -> Vec<Move> {
    let mut changes = Vec::new();
    for creature in steered(line, freedom) {
        // A coin leaves room for an arrow a single tick before its taker turns. Nobody is so quick.
        let is_just_cleared = line.just_taken.iter().any(|&it| atlas.stops[it] == creature.tile);
        if line.game.map().get(creature.tile) == Ground::Path && !is_just_cleared {
            add_changes(line, &creature, &mut changes);
        }
    }
    let mut moves = vec![[None; 2]];
    moves.extend(changes.iter().map(|&change| [Some(change), None]));
    if freedom.is_thorough {
        moves.extend(pairs(line, &changes));
    }
    moves.retain(|&it| freedom.is_live || line.could_be_early(it));
    moves
}

/// The creatures whose way may be changed, with one for each tile.
fn steered(line: &Line, freedom: Freedom) -> Vec<Creature> {
    let (game, herd) = (&line.game, line.game.unicorns());
    let apart =
        |a: &Creature, b: &Creature| a.tile.x.abs_diff(b.tile.x) + a.tile.y.abs_diff(b.tile.y);
    let has_a_choice = |&(at, unicorn): &(usize, &Creature)| {
        let is_open = |&&way: &&Facing| game.map().path_toward(unicorn.tile, way).is_some();
        freedom.is_thorough
            || at == 0
            || apart(&herd[at - 1], unicorn) != 1
            || game.arrow_at(unicorn.tile).is_some()
            || Facing::ALL.iter().filter(is_open).count() > 2
    };
    let mut clouds = if freedom.steers_clouds { line.drifting().to_vec() } else { Vec::new() };
    clouds.sort_by_key(|cloud| herd.first().map(|leader| apart(leader, cloud)));
    let unicorns = herd.iter().enumerate().filter(has_a_choice).map(|(_, unicorn)| unicorn);
    let mut steered = Vec::<Creature>::new();
    for creature in unicorns.chain(clouds.iter().take(CLOUDS_STEERED)) {
        if steered.iter().all(|other| other.tile != creature.tile) {
            steered.push(*creature);
        }
    }
    steered
}

/// Adds the changes that send a creature each way that it would not go.
fn add_changes(line: &Line, creature: &Creature, changes: &mut Vec<Change>) {
    let (game, tile) = (&line.game, creature.tile);
    let arrow = game.arrow_at(tile);
    let (unaided, as_it_is) = (line.way_out(creature, None), line.way_out(creature, arrow));
    for way in Facing::ALL {
        if way == as_it_is || game.map().path_toward(tile, way).is_none() {
            continue;
        }
        let change = Change { tile, facing: (way != unaided).then_some(way), moved_from: None };
        if arrow.is_some() || game.arrows_left() > 0 {
            changes.push(change);
        } else {
            let oldest = game.arrows().iter().take(ARROWS_MOVED);
            changes.extend(oldest.map(|old| Change { moved_from: Some(old.tile), ..change }));
        }
    }
}

/// Each change for the first creature, with each for another that there are arrows enough for.
fn pairs(line: &Line, changes: &[Change]) -> Vec<Move> {
    let placed = |change: &Change| u32::from(line.game.arrow_at(change.tile).is_none());
    let count = changes.iter().take_while(|change| change.tile == changes[0].tile).count();
    let (firsts, others) = changes.split_at(count);
    (firsts.iter().flat_map(|first| others.iter().map(move |other| [*first, *other])))
        .filter(|pair| pair.iter().map(placed).sum::<u32>() <= line.game.arrows_left())
        .map(|pair| pair.map(Some))
        .collect()
}
