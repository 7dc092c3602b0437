//! What a player sees of Bananas.

mod looks;
mod pixels;

use std::f64::consts::TAU;

use peg_core::bananas::{Bananas, Input, Kind, Level, Options, Spot, Wave, Waypoint, Zone};
use peg_core::space::{Look, Metres, Place};
use peg_core::{Degrees, Game, Score, Seconds, Seed};

use crate::viewer::Viewer;

/// How far round the lap each zone is well under way.
const TOWN: f64 = 30.0;
const COUNTRY: f64 = 150.0;
const HELL: f64 = 350.0;

/// A hilly ring of about 540 m, with two villains in each zone and a goal that one hit meets.
fn ring() -> Level {
    let waypoint = |index: u8| {
        let (z, x) = (TAU * f64::from(index) / 12.0).sin_cos();
        let zone = match index {
            3..6 => Zone::Country,
            6..11 => Zone::Hell,
            _ => Zone::Town,
        };
        let mut waypoint = Waypoint::new(Place::new(-90.0 * x, 8.0 * z, -90.0 * z), zone);
        waypoint.speed = 20.0;
        waypoint
    };
    let mut level = Level::new("Ring", (0..12).map(waypoint).collect());
    level.goals.push(Score(10));
    let casts = [
        (TOWN, [Kind::Preacher, Kind::Double]),
        (COUNTRY, [Kind::Robber, Kind::Crow]),
        (HELL, [Kind::Imp, Kind::Demon]),
    ];
    for (at, [walker, flier]) in casts {
        for (kind, spot) in
            [(walker, Spot::new(44.0, -3.0, 0.0)), (flier, Spot::new(70.0, 1.0, 4.0))]
        {
            let mut wave = Wave::new(Metres(at - 20.0), kind, spot);
            wave.time = Seconds(8.0);
            level.waves.push(wave);
        }
    }
    level
}

fn riding(level: &Level) -> Viewer<Bananas> {
    Viewer::watching(Bananas::new(level, &Options::default(), Seed(0)).unwrap())
}

impl Viewer<Bananas> {
    fn ride_to(&mut self, along: f64) -> &mut Self {
        self.until(|it| it.game.cart().along().0 >= along)
    }

    /// Turns, and waits for the view to follow.
    fn look(&mut self, yaw: f64, pitch: f64) -> &mut Self {
        self.give(Input::Look(Look::nearest(Degrees(yaw), Degrees(pitch)))).wait(0.1)
    }

    /// Throws at the first target of a kind, and waits for the hit.
    fn pelt(&mut self, kind: Kind) -> &mut Self {
        let (game, hits) = (&self.game, self.game.tally().hits);
        let target = game.targets().iter().find(|it| it.kind == kind).unwrap();
        let look = game.look_at(game.lead(|later| game.foresee(target, later)).unwrap());
        self.give(Input::Look(look)).give(Input::Throw).until(|it| it.game.tally().hits > hits)
    }
}
