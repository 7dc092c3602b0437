//! Small tracks, and a rider who does as told.

use peg_core::bananas::{Bananas, Event, Input, Kind, Level, Spot, Target, Wave, Waypoint, Zone};
use peg_core::space::{Look, Metres, Place};
use peg_core::{Degrees, Score, Seconds, Tick};

use crate::watched::Watched;
pub(crate) use crate::watched::{SECOND, assert_near};

/// A level ring of this radius, ridden clockwise from its west end at 10 m/s. Each lap asks for a
/// point, and has one robber at its far side.
pub(crate) fn ring(radius: f64, zone: Zone) -> Level {
    let waypoint = |index: u32| {
        let (sin, cos) = libm::sincos(Degrees(f64::from(index) * 10.0).radians());
        let mut waypoint = Waypoint::new(Place::new(-radius * cos, 0.0, -radius * sin), zone);
        waypoint.speed = 10.0;
        waypoint
    };
    let mut level = Level::new("Ring", (0..36).map(waypoint).collect());
    level.goals = vec![Score(1)];
    level.waves = vec![wave(3.0 * radius, Kind::Robber, 30.0, 0.0)];
    level
}

/// A ring so large that its start is all but straight, with these waves on it.
pub(crate) fn straight(waves: impl IntoIterator<Item = Wave>) -> Level {
    let mut level = ring(1500.0, Zone::Country);
    level.waves.extend(waves);
    level
}

/// One target that stands on the ground for half a minute.
pub(crate) fn wave(at: f64, kind: Kind, ahead: f64, side: f64) -> Wave {
    let mut wave = Wave::new(Metres(at), kind, Spot::new(ahead, side, 0.0));
    wave.time = Seconds(30.0);
    wave
}

pub(crate) fn look(yaw: f64, pitch: f64) -> Look {
    Look::nearest(Degrees(yaw), Degrees(pitch))
}

pub(crate) type Scene = Watched<Bananas>;

impl Scene {
    /// The game after one tick, so with the waves of the starting line out.
    pub(crate) fn new(level: &Level) -> Self {
        let mut scene = Self::seeded(level, 0);
        scene.step(&[]);
        scene
    }

    /// Throws, and waits until the banana has come down and the arm is ready.
    pub(crate) fn throw(&mut self, look: Look) {
        self.step(&[Input::Look(look), Input::Throw]);
        self.until(|game| game.bananas().is_empty() && game.can_throw());
    }

    /// Waits for a target of this kind, and throws at the oldest with a perfect lead.
    pub(crate) fn pelt(&mut self, kind: Kind) {
        let find = |game: &Bananas| game.targets().iter().copied().find(|it| it.kind == kind);
        self.until(|game| find(game).is_some());
        let target: Target = find(&self.game).unwrap();
        let lead = self.game.lead(|later| self.game.foresee(&target, later)).unwrap();
        self.throw(self.game.look_at(lead));
    }

    /// Hits the robber of a [`ring`], and rides on to the start of the next lap.
    pub(crate) fn win_lap(&mut self) {
        let lap = self.game.lap().number;
        self.pelt(Kind::Robber);
        self.until(|game| game.lap().number > lap);
    }

    /// What each hit on a target paid.
    pub(crate) fn payments(&self) -> Vec<i64> {
        let paid = |event: &Event| {
            if let Event::Hit { points, .. } = event { Some(points.0) } else { None }
        };
        self.events.iter().filter_map(|it| paid(&it.1)).collect()
    }

    pub(crate) fn token_left(&self) -> Tick {
        self.game.token().map_or(Tick(0), |(_, left)| left)
    }
}
