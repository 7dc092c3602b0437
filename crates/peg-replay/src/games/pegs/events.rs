//! The events of Pegs as `--trace` shows them.

use peg_core::pegs::{BallId, Event, Surface};

use super::loss;
use crate::fields::{Fields, fields, merged, point, word};

pub(super) fn describe(event: &Event) -> Option<(&'static str, Fields)> {
    Some(match *event {
        Event::Fired { aim, .. } => ("fired", fields! {"aim": aim.degrees().0}),
        Event::PegHit { peg, color, at, ball, blasted, count, .. } => {
            let hit =
                fields! {"peg": peg, "color": color.name(), "blasted": blasted, "count": count};
            ("peg_hit", merged([hit, which(ball), point(at)]))
        }
        Event::Bounced { ball, surface, at, speed, .. } => (
            "bounced",
            merged([which(ball), touched(surface), point(at), fields! {"speed": speed}]),
        ),
        Event::PegVanished { peg, .. } => ("peg_vanished", fields! {"peg": peg}),
        Event::Exploded { at, .. } => ("exploded", point(at)),
        Event::Spooked { at, .. } => ("spooked", point(at)),
        Event::Reappeared { at, .. } => ("reappeared", point(at)),
        Event::ShapeShifted { at, radius, .. } => {
            ("shape_shifted", merged([point(at), fields! {"radius": radius}]))
        }
        Event::Flashed { at, .. } => ("flashed", point(at)),
        Event::RainFire { at, .. } => ("rain_fire", point(at)),
        Event::Stuck { ball, .. } => ("stuck", which(ball)),
        Event::LetThrough { ball, surface, .. } => {
            ("let_through", merged([which(ball), touched(surface)]))
        }
        Event::BallLeft { ball, at, .. } => ("ball_left", merged([which(ball), point(at)])),
        Event::FreeBall { ball, at, .. } => ("free_ball", merged([which(ball), point(at)])),
        Event::LastOrange { at, .. } => ("last_orange", point(at)),
        Event::Style { style, at, points, .. } => {
            let style = word(style.name());
            ("style", merged([fields! {"style": style, "points": points.0}, point(at)]))
        }
        Event::Pocketed { pocket, at, points, .. } => {
            ("pocketed", merged([fields! {"pocket": pocket, "points": points.0}, point(at)]))
        }
        Event::TurnPassed { to, .. } => ("turn_passed", fields! {"player": to.number()}),
        Event::ShotEnded { points, multiplier, .. } => {
            let score = points.times(multiplier).0;
            ("shot_ended", fields! {"points": points.0, "multiplier": multiplier, "score": score})
        }
        Event::Won => ("won", Fields::new()),
        Event::Lost { cause, .. } => ("lost", fields! {"loss": loss(cause)}),
        _ => return None,
    })
}

fn which(ball: BallId) -> Fields {
    fields! {"ball": ball.number()}
}

fn touched(surface: Surface) -> Fields {
    match surface {
        Surface::Wall => fields! {"surface": "wall"},
        Surface::Peg(peg) => fields! {"surface": "peg", "peg": peg},
        Surface::Block(block) => fields! {"surface": "block", "block": block},
        Surface::Rim => fields! {"surface": "rim"},
        Surface::Lid => fields! {"surface": "lid"},
        Surface::Post => fields! {"surface": "post"},
        Surface::Ball(other) => fields! {"surface": "ball", "other_ball": other.number()},
        _ => fields! {"surface": "other"},
    }
}
