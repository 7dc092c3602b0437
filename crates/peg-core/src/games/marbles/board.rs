//! A level, made ready for the physics.

use glam::DVec2;

use super::{Fixture, Level, Tuning};
use crate::hash::Digest;
use crate::physics::{Laws, OrientedBox, Shape, Solid, Terrain};

/// The share of its closing speed that a marble gets back from a spring, before the spring gives.
const SPRING_BOUNCE: f64 = 0.97;

pub(super) const SIZE: DVec2 = DVec2::new(Level::WIDTH, Level::HEIGHT);

/// All of a game that never changes.
#[derive(Debug)]
pub(super) struct Board {
    pub level: Level,
    pub terrain: Terrain,
    /// What each of the terrain's solids is a part of. A wall is a part of nothing.
    pub owners: Vec<Option<Fixture>>,
    /// Stands for all of the level that affects play.
    pub hash: u64,
}

impl Board {
    /// The level's numbers must be in range.
    pub(super) fn new(level: &Level) -> Self {
        let Tuning { radius, gravity, bounce } = level.tuning;
        let fixtures = shapes(level).map(|(fixture, shape)| (Some(fixture), shape));
        let solid = |(owner, shape)| match owner {
            Some(Fixture::Spring(pad)) => {
                (owner, Solid { shape, bounce: SPRING_BOUNCE, mount: Some(pad as u32) })
            }
            _ => (owner, Solid { shape, bounce, mount: None }),
        };
        let (owners, solids) = fixtures.chain(walls().map(|it| (None, it))).map(solid).unzip();
        let mounts = level.springs.iter().map(|pad| pad.mount()).collect();
        let terrain = Terrain::new(SIZE, Laws { radius, gravity, bounce }, solids, mounts);
        Self { level: level.clone(), terrain, owners, hash: hash(level) }
    }

    /// No more marbles than this fit in the box: each takes a hexagon of 2√3 r².
    pub(super) fn capacity(&self) -> usize {
        let radius = self.level.tuning.radius;
        (SIZE.x * SIZE.y / (2.0 * 3f64.sqrt() * radius * radius)) as usize
    }
}

/// The parts of every fixture.
pub(super) fn shapes(level: &Level) -> impl Iterator<Item = (Fixture, Shape)> {
    let ramps = level.ramps.iter().enumerate().map(|(n, it)| (Fixture::Ramp(n), it.solid()));
    let bowls = (level.bowls.iter().enumerate())
        .flat_map(|(n, it)| it.solids().map(move |shape| (Fixture::Bowl(n), shape)));
    let pins = level.pins.iter().enumerate().map(|(n, it)| (Fixture::Pin(n), it.solid()));
    let pads = level.springs.iter().enumerate().map(|(n, it)| (Fixture::Spring(n), it.solid()));
    ramps.chain(bowls).chain(pins).chain(pads)
}

/// The lid, the floor and the sides: a copy of the box beside each of its faces.
fn walls() -> impl Iterator<Item = Shape> {
    [DVec2::NEG_Y, DVec2::Y, DVec2::NEG_X, DVec2::X].into_iter().map(|side| {
        let (center, half) = (SIZE / 2.0 + SIZE * side, SIZE / 2.0);
        Shape::Box(OrientedBox { center, half, axis: DVec2::X, rounding: 0.0 })
    })
}

fn hash(level: &Level) -> u64 {
    let Level { scores, times, ramps, bowls, pins, springs, marbles, tuning, .. } = level;
    let mut digest = Digest::new();
    digest.real(tuning.radius).real(tuning.gravity).real(tuning.bounce);
    for score in [scores.min, scores.normal, scores.master] {
        digest.word(score.0.cast_unsigned());
    }
    digest.real(times.master.0).real(times.normal.0).real(times.max.0);
    for count in [ramps.len(), bowls.len(), pins.len(), springs.len(), marbles.len()] {
        digest.word(count as u64);
    }
    for ramp in ramps {
        digest.vector(ramp.ends[0].vector()).vector(ramp.ends[1].vector()).real(ramp.thickness);
    }
    for bowl in bowls {
        digest.vector(bowl.center.vector()).real(bowl.radius).real(bowl.thickness);
        digest.real(bowl.arc.0).real(bowl.angle.0);
    }
    for pin in pins {
        digest.vector(pin.center.vector()).real(pin.radius);
    }
    for pad in springs {
        digest.vector(pad.center.vector()).real(pad.width).real(pad.height).real(pad.angle.0);
    }
    for marble in marbles {
        digest.vector(marble.center.vector()).word(marble.color as u8).word(marble.is_bomb);
    }
    digest.finish()
}
