//! What a position is worth, in throws saved.

use peg_core::Game;
use peg_core::marbles::{Level, Marble, Marbles};

/// A marble alone takes two throws to remove, and a pair takes one. A pair may yet be parted, so
/// each of its two counts for more than half of that.
const ALONE: f64 = 2.0;
const PAIRED: f64 = 0.75;

/// One alone that has another of its colour within this many radii shares a throw with it, if a
/// marble can be put between them.
const WITHIN_REACH: f64 = 4.0;
const NEARLY_PAIRED: f64 = 1.6;

/// The level's own marbles count for this much more: they lie under the rest, and only they score.
const ORIGINAL: f64 = 0.5;

/// A marble on the rail's danger line counts for this much more, and one this far under it for no
/// more at all.
const DANGER: f64 = 4.0;
const HEADROOM: f64 = 150.0;

/// About how many good throws it would take to clear the box.
pub(super) fn burden(game: &Marbles) -> f64 {
    let marbles: Vec<_> = game.marbles().collect();
    let paired: Vec<_> = game.links().flat_map(|link| link.ends.map(|end| end.id)).collect();
    let has_neighbour = |marble: &Marble| {
        let mut kin = marbles.iter().filter(|other| other.kind.color == marble.kind.color);
        let reach = WITHIN_REACH * game.radius();
        kin.any(|other| other.id != marble.id && other.center.distance(marble.center) < reach)
    };
    let of_marble = |marble: &Marble| {
        let throws = if paired.contains(&marble.id) {
            PAIRED
        } else if has_neighbour(marble) {
            NEARLY_PAIRED
        } else {
            ALONE
        };
        throws + ORIGINAL * f64::from(!marble.is_thrown) + danger(game.level(), marble)
    };
    marbles.iter().map(of_marble).sum()
}

fn danger(level: &Level, marble: &Marble) -> f64 {
    let height = (1.0 - (marble.center.y - level.danger_line()) / HEADROOM).max(0.0);
    DANGER * height * height
}
