//! Picking out the throws that are worth a closer look, from the drop guide alone.

use peg_core::marbles::{Level, Marble, Marbles, Spot, Throw};

use crate::dice::Dice;

/// A marble that lands within this many radii of another may well roll into it.
const ROLL: f64 = 6.0;

/// What a marble that is already one of a pair is worth, against one alone.
const PAIRED: f64 = 2.5;

/// A throw at random, unless the rail has no room for it. `flung` is the share of such throws
/// that are made with a moving hand.
pub(super) fn any_throw(game: &Marbles, flung: f64, dice: &mut Dice) -> Option<Throw> {
    let spot = Spot::nearest(game.radius() + (Level::WIDTH - 2.0 * game.radius()) * dice.unit());
    // The difference of two draws makes gentle throws more usual than hard ones.
    let speed = (dice.unit() - dice.unit()) * f64::from(Throw::FASTEST);
    let speed = if dice.unit() < flung { speed as i16 } else { 0 };
    game.has_room_at(spot).then_some(Throw { spot, speed })
}

/// Glances at so many throws, and returns them with the most promising first.
pub(super) fn glance(game: &Marbles, throws: usize, flung: f64, dice: &mut Dice) -> Vec<Throw> {
    let is_paired = |marble: &Marble| game.links().any(|link| link.ends.contains(marble));
    let matching: Vec<_> = (game.marbles())
        .filter(|marble| marble.kind.color == game.rail().held().color)
        .map(|marble| (marble, if is_paired(&marble) { PAIRED } else { 1.0 }))
        .collect();
    let promise = |throw: Throw| {
        let guide = game.guide(throw);
        let Some(&landing) = guide.path.last() else { return 0.0 };
        let pull = |&(marble, worth): &(Marble, f64)| {
            let gap = marble.center.distance(landing) / game.radius() - 2.0;
            let nearness = (1.0 - gap / (ROLL - 2.0)).max(0.0);
            let is_met = guide.meets.is_some_and(|met| met.id == marble.id);
            worth * (nearness * nearness + f64::from(is_met))
        };
        matching.iter().map(pull).sum()
    };
    let drawn = (0..throws).filter_map(|_| any_throw(game, flung, dice));
    let mut seen: Vec<_> = drawn.map(|throw| (promise(throw), throw)).collect();
    seen.sort_by(|a, b| b.0.total_cmp(&a.0));
    seen.into_iter().map(|(_, throw)| throw).collect()
}
