//! Bananas. A kind of target counts when one is hit, and a wave when its lap is finished.

use peg_core::bananas::{Bananas, Event, Input, Level, Wave, Waypoint, Zone};
use peg_core::space::Look;
use peg_core::{Game, Replay};

use super::{Checklist, Covered};

impl Covered for Bananas {
    fn cover_run(&self, replay: &Replay<Self>, list: &mut Checklist) {
        for (_, input) in replay.inputs.iter() {
            if let Input::Look(look) = input {
                list.ends("pitch", look.pitch().0, -Look::MAX_PITCH.0..=Look::MAX_PITCH.0);
            }
        }
    }

    fn cover_event(&self, event: &Event, list: &mut Checklist) {
        match *event {
            Event::Hit { target, .. } => {
                list.variant(&target.kind);
                list.among("a hit at a multiplier", self.multiplier(), &[1, 2, 3]);
            }
            Event::Splatted { .. } => list.among("a splat in", self.zone(), Zone::ALL),
            Event::Entered { zone, .. } => list.variant(&zone),
            Event::LapWon { lap, .. } => {
                cover_lap(self.level(), lap.number, list);
                list.either("a lap is as fast as the next", lap.pace == self.lap().pace);
            }
            Event::Lost { cause, .. } => list.variant(&cause),
            _ => {}
        }
    }
}

/// All that the cart has come to, in a lap that it finished.
fn cover_lap(level: &Level, lap: u32, list: &mut Checklist) {
    list.either("a lap is past the listed goals", lap as usize > level.goals.len());
    list.ends("waypoints", level.road.len(), Level::WAYPOINTS);
    for waypoint in &level.road {
        list.ends("speed", waypoint.speed, Waypoint::SPEEDS);
    }
    for wave in level.waves.iter().filter(|wave| wave.lap <= lap) {
        list.variant(&wave.motion);
        list.ends("wave time", wave.time.0, Wave::TIMES);
        list.ends("wave count", wave.count, Wave::COUNTS);
        list.ends("wave wait", wave.every.0, Wave::WAITS);
        list.either("a wave is for later laps", wave.lap > 1);
    }
}
