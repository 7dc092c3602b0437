//! What a position is worth, in throws saved.

use peg_core::Game;
use peg_core::marbles::{Level, Marble, Marbles, Mode};

use super::standing;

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

/// Hope runs out after this many throws for each of the level's marbles, so that every run ends.
const PATIENCE: f64 = 2.5;

/// How a player weighs points against getting the box clear. It matters only in Normal.
#[derive(Clone, Copy)]
pub(super) struct Ambition {
    /// How many throws a point is worth.
    pub greed: f64,
    /// The points that it hopes to get for each of the level's own marbles. It would rather keep
    /// one, and build on it, than spend it on much less.
    pub hope: f64,
    /// With this many points it wants only to finish.
    pub enough: f64,
}

/// The greater is the better. Only positions after the same number of throws can be compared.
pub(super) fn of_position(game: &Marbles, Ambition { greed, hope, enough }: Ambition) -> f64 {
    if game.mode() != Mode::Normal {
        return -burden(game);
    }
    let (points, all) = (game.score().0 as f64, game.level().marbles.len() as f64);
    let hope = hope * (1.0 - f64::from(game.rail().thrown()) / (PATIENCE * all)).max(0.0);
    // To have enough is as good as any hope, whatever it took.
    let kept = if points < enough { standing(game).count() as f64 } else { all };
    greed * (points.min(enough) + hope * kept) - burden(game)
}

/// About how many good throws it would take to clear the box.
fn burden(game: &Marbles) -> f64 {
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
