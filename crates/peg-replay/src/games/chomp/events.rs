//! The events of Chomp as `--trace` shows them.

use peg_core::Score;
use peg_core::chomp::{Event, Tile};

use super::enemy;
use crate::fields::{Fields, fields, merged};

pub(super) fn describe(event: &Event) -> Option<(&'static str, Fields)> {
    let tile = |Tile { x, y }: Tile| fields! {"tile": fields! {"x": x, "y": y}};
    let paid = |what: Fields, points: Score| merged([what, fields! {"points": points.0}]);
    Some(match *event {
        Event::AteBall { tile: at, points, .. } => ("ate_ball", paid(tile(at), points)),
        Event::AteCherry { tile: at, points, .. } => ("ate_cherry", paid(tile(at), points)),
        Event::CherryFading { left, .. } => ("cherry_fading", fields! {"ticks_left": left.0}),
        Event::CherryEnded => ("cherry_ended", Fields::new()),
        Event::AtePoison { tile: at, .. } => ("ate_poison", tile(at)),
        Event::PoisonEnded => ("poison_ended", Fields::new()),
        Event::Emptied { district, points, .. } => {
            ("emptied", paid(fields! {"district": district}, points))
        }
        Event::Refilled { district, .. } => ("refilled", fields! {"district": district}),
        Event::Appeared { enemy: it, is_back, .. } => {
            ("appeared", merged([enemy(&it), fields! {"back": is_back}]))
        }
        Event::Quickening => ("quickening", Fields::new()),
        Event::Lull => ("lull", Fields::new()),
        Event::Hunting => ("hunting", Fields::new()),
        Event::AteEnemy { enemy: it, points, back_at, .. } => {
            ("ate_enemy", merged([paid(enemy(&it), points), fields! {"back_at": back_at.0}]))
        }
        Event::Caught { enemy: it, .. } => ("caught", enemy(&it)),
        _ => return None,
    })
}
