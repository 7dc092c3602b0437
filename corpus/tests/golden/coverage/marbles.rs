//! Marbles. A fixture and the tuning count when a marble knocks against something.

use peg_core::marbles::{
    Bowl, Event, Fixture, Level, Marbles, Mode, Pad, Pin, Ramp, Rank, Surface, Tuning,
};
use peg_core::{Game, Replay};

use super::{Checklist, Covered};

impl Covered for Marbles {
    fn cover_run(&self, _: &Replay<Self>, list: &mut Checklist) {
        list.variant(&self.mode());
        list.variant(&self.level().backdrop);
    }

    fn cover_event(&self, event: &Event, list: &mut Checklist) {
        match *event {
            Event::Released { marble, .. } => {
                list.either("a bomb is thrown", marble.kind.is_bomb);
                list.either("a marble is thrown sideways", marble.velocity.x != 0.0);
            }
            Event::Recolored { is_held, .. } => list.either("the held one is recoloured", is_held),
            Event::Knocked { surface, .. } => {
                let tuning = self.level().tuning;
                list.ends("radius", tuning.radius, Tuning::RADII);
                list.ends("gravity", tuning.gravity, Tuning::GRAVITIES);
                list.ends("bounce", tuning.bounce, Tuning::BOUNCES);
                list.variant(&surface);
                if let Surface::Fixture(fixture) = surface {
                    cover_fixture(fixture, self.level(), list);
                }
            }
            Event::Matched { cluster, .. } => {
                list.variant(&cluster.color);
                cluster.style().iter().for_each(|style| list.variant(style));
                list.either("a cluster is a Multi", cluster.is_multi());
                list.either("a cluster is a combo", cluster.combo().is_some());
                list.either("a cluster is a refund", cluster.is_refund);
            }
            Event::Won { rank, .. } => {
                list.among("a win in", self.mode(), Mode::ALL);
                if let Some(rank) = rank {
                    list.variant(&rank);
                    list.among(&format!("a win in {:?} as", self.mode()), rank, &Rank::ALL);
                }
            }
            Event::Lost { cause, .. } => list.variant(&cause),
            _ => {}
        }
    }
}

fn cover_fixture(fixture: Fixture, level: &Level, list: &mut Checklist) {
    list.variant(&fixture);
    match fixture {
        Fixture::Ramp(index) => {
            list.ends("ramp thickness", level.ramps[index].thickness, Ramp::THICKNESSES);
        }
        Fixture::Bowl(index) => {
            let bowl = level.bowls[index];
            list.ends("bowl radius", bowl.radius, Bowl::RADII);
            list.ends("bowl arc", bowl.arc.0, Bowl::ARCS);
            list.ends("bowl thickness", bowl.thickness, Bowl::THICKNESSES);
        }
        Fixture::Pin(index) => list.ends("pin radius", level.pins[index].radius, Pin::RADII),
        Fixture::Spring(index) => {
            list.ends("spring width", level.springs[index].width, Pad::WIDTHS);
            list.ends("spring height", level.springs[index].height, Pad::HEIGHTS);
        }
        _ => {}
    }
}
