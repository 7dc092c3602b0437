//! The events of Marbles as `--trace` shows them.

use peg_core::marbles::{Cluster, Event, Fixture, Surface};

use super::{link, loss, marble, motion, rank};
use crate::fields::{Fields, fields, merged, point, word};

pub(super) fn describe(event: &Event) -> Option<(&'static str, Fields)> {
    Some(match *event {
        Event::Released { marble, .. } => ("released", motion(marble)),
        Event::Refused { at, .. } => ("refused", point(at)),
        Event::Recolored { is_held, color, .. } => {
            ("recolored", fields! {"held": is_held, "color": color.name()})
        }
        Event::Knocked { surface, at, speed, .. } => {
            ("knocked", merged([touched(surface), point(at), fields! {"speed": speed}]))
        }
        Event::Matched { cluster, .. } => ("matched", scored(cluster)),
        Event::Joined { link: it, .. } => ("joined", link(it)),
        Event::Popped { marble: it, .. } => ("popped", marble(it)),
        Event::Exploded { at, reach, .. } => {
            ("exploded", merged([point(at), fields! {"reach": reach}]))
        }
        Event::Promoted { rank: it, .. } => ("promoted", fields! {"rank": rank(it)}),
        Event::Demoted { rank: it, .. } => ("demoted", fields! {"rank": rank(it)}),
        Event::Blocked { left, .. } => ("blocked", fields! {"ticks_left": left.0}),
        Event::Lifted { marble: it, .. } => ("lifted", marble(it)),
        Event::Won { rank: it, .. } => ("won", fields! {"rank": it.map(rank)}),
        Event::Lost { cause, .. } => ("lost", fields! {"loss": loss(cause)}),
        _ => return None,
    })
}

fn scored(cluster: Cluster) -> Fields {
    let scoring = fields! {
        "color": cluster.color.name(),
        "size": cluster.size,
        "gap": cluster.gap.0,
        "multi": cluster.is_multi(),
        "style": cluster.style().map(|style| word(style.name())),
        "combo": cluster.combo(),
        "refund": cluster.is_refund,
        "points": cluster.points().0,
    };
    merged([scoring, point(cluster.center)])
}

fn touched(surface: Surface) -> Fields {
    match surface {
        Surface::Marble => fields! {"surface": "marble"},
        Surface::Wall => fields! {"surface": "wall"},
        Surface::Fixture(Fixture::Ramp(ramp)) => fields! {"surface": "ramp", "ramp": ramp},
        Surface::Fixture(Fixture::Bowl(bowl)) => fields! {"surface": "bowl", "bowl": bowl},
        Surface::Fixture(Fixture::Pin(pin)) => fields! {"surface": "pin", "pin": pin},
        Surface::Fixture(Fixture::Spring(pad)) => fields! {"surface": "spring", "spring": pad},
        _ => fields! {"surface": "other"},
    }
}
