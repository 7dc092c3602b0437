//! Marbles on the command line.

mod events;
mod survey;

use std::num::NonZeroU32;

use peg_core::marbles::{Event, Kind, Level, Link, Loss, Marble, Marbles, Mode, Options, Rank};
use peg_core::{Game, Outcome, Point, Unplayable};

use super::{Headless, Rated, Trial};
use crate::fields::{Fields, fields, merged, point, word};

impl Headless for Marbles {
    const MOVE: &str = "throw";
    const USUAL_GAMES: NonZeroU32 = NonZeroU32::new(20).unwrap();

    fn modes() -> Vec<(&'static str, Options)> {
        Mode::ALL.iter().map(|&mode| (mode.name(), mode.into())).collect()
    }

    fn target(level: &Level, marble: usize) -> (String, Fields) {
        let Point { x, y } = level.marbles[marble].center;
        (format!("marbles[{marble}] at ({x}, {y})"), fields! {"marble": marble, "x": x, "y": y})
    }

    fn rate(
        Trial { level, options, games, watch }: Trial<Self>,
    ) -> Result<Option<Rated>, Unplayable> {
        let survey = peg_solver::internal::marbles::survey(level, options, games, watch)?;
        Ok(survey.map(|survey| survey::describe(&survey, options.mode)))
    }

    fn standing(&self) -> Fields {
        fields! {
            "rank": self.rank().filter(|_| self.outcome() == Outcome::Won).map(rank),
            "loss": self.loss().map(loss),
            "marbles_left": self.marbles().len(),
            "throws": self.rail().thrown(),
        }
    }

    fn trace_state(&self) -> Fields {
        let rail = self.rail();
        fields! {
            "rail": fields! {
                "x": rail.spot().x(),
                "held": kind(rail.held()),
                "next": kind(rail.next()),
                "reload": rail.reload().0,
            },
            "marbles": self.marbles().map(motion).collect::<Vec<_>>(),
            "links": self.links().map(link).collect::<Vec<_>>(),
            "springs": self.springs().map(|[_, now]| point(now)).collect::<Vec<_>>(),
        }
    }

    fn trace_event(event: &Event) -> Option<(&'static str, Fields)> {
        events::describe(event)
    }
}

fn rank(rank: Rank) -> String {
    word(rank.name())
}

fn loss(cause: Loss) -> &'static str {
    match cause {
        Loss::Blocked => "blocked",
        Loss::OutOfTime => "out_of_time",
        Loss::LowScore => "low_score",
        _ => "other",
    }
}

fn kind(kind: Kind) -> Fields {
    fields! {"color": kind.color.name(), "bomb": kind.is_bomb}
}

/// Which marble it is, and where.
fn marble(marble: Marble) -> Fields {
    merged([fields! {"marble": marble.id.0}, kind(marble.kind), point(marble.center)])
}

/// The same, and how it moves.
fn motion(it: Marble) -> Fields {
    let Marble { velocity, angle, is_asleep, .. } = it;
    let motion =
        fields! {"vx": velocity.x, "vy": velocity.y, "angle": angle.0, "asleep": is_asleep};
    merged([marble(it), motion])
}

fn link(link: Link) -> Fields {
    fields! {"marbles": link.ends.map(|end| end.id.0), "age": link.age.0}
}
