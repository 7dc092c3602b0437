//! Pegs on the command line.

mod events;

use std::num::NonZeroU32;

use peg_core::pegs::{Aim, Ball, Event, Input, Level, Loss, Options, PegState, Pegs, Seat};
use peg_core::{Degrees, Game, Point};

use super::Headless;
use crate::fields::{Fields, fields, point};

impl Headless for Pegs {
    const MOVE: &str = "shot";
    const USUAL_GAMES: NonZeroU32 = NonZeroU32::new(400).unwrap();

    fn modes() -> Vec<(&'static str, Options)> {
        vec![("solo", Options::default()), ("duel", Options::DUEL)]
    }

    fn shot(aim: Degrees) -> Result<Input, String> {
        let Degrees(most) = Aim::MAX.degrees();
        Aim::from_degrees(aim).map(Input::Fire).ok_or_else(|| {
            format!("{:?} is out of range; an aim must be from -{most} to {most} degrees", aim.0)
        })
    }

    fn target(level: &Level, peg: usize) -> (String, Fields) {
        let Point { x, y } = level.pegs[peg].center;
        (format!("pegs[{peg}] at ({x}, {y})"), fields! {"peg": peg, "x": x, "y": y})
    }

    fn standing(&self) -> Fields {
        let mut standing = fields! {
            "bonus": self.bonus().0,
            "balls_left": self.balls_left(),
            "pegs_left": self.pegs_left(),
            "orange_left": self.orange_left(),
            "loss": self.loss().map(loss),
        };
        standing.extend(self.duel().into_iter().flat_map(|duel| {
            fields! {
                "totals": Seat::ALL.map(|seat| duel.total(seat).0),
                "leader": duel.winner().map(Seat::number),
            }
        }));
        standing
    }

    fn trace_state(&self) -> Fields {
        let blocks = (0..self.level().blocks.len()).map(|block| point(self.block_center(block)));
        let carried = self.level().pegs.iter().zip(self.peg_states()).enumerate();
        let moving_pegs = carried
            .filter(|(_, (peg, state))| peg.mover.is_some() && **state != PegState::Gone)
            .map(|(peg, _)| {
                let Point { x, y } = self.peg_center(peg);
                fields! {"peg": peg, "x": x, "y": y}
            });
        fields! {
            "balls": self.balls().iter().map(ball).collect::<Vec<_>>(),
            "blocks": blocks.collect::<Vec<_>>(),
            "moving_pegs": moving_pegs.collect::<Vec<_>>(),
            "bucket_x": self.bucket().map(|bucket| bucket.x(self.tick())),
        }
    }

    fn trace_event(event: &Event) -> Option<(&'static str, Fields)> {
        events::describe(event)
    }
}

fn loss(cause: Loss) -> &'static str {
    match cause {
        Loss::OutOfBalls => "out_of_balls",
        Loss::OutOfTime => "out_of_time",
        _ => "other",
    }
}

fn ball(ball: &Ball) -> Fields {
    let (center, velocity) = (ball.center(), ball.velocity());
    fields! {
        "x": center.x,
        "y": center.y,
        "vx": velocity.x,
        "vy": velocity.y,
        "radius": ball.radius(),
        "helper": ball.id().is_helper(),
    }
}
