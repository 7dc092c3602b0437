//! A character as a few rigid parts, and how they are posed.

use super::face::Mood;
use crate::solid::{Affine3A, HERE, Mesh, Movable, Vec3};

/// A part that is modelled round its joint, and where that joint is.
#[derive(Clone, Debug, Default)]
pub(super) struct Part(pub Mesh, pub Vec3);

/// The parts of a character. Of a pair, it has the one on the right as one looks at it.
#[derive(Clone, Debug, Default)]
pub(super) struct Puppet {
    pub body: Mesh,
    /// For each [`Mood`].
    pub heads: [Mesh; 3],
    pub neck: Vec3,
    /// It sits on the head, until it is knocked off.
    pub hat: Mesh,
    /// It hangs straight down.
    pub arm: Part,
    /// Whether the other arm holds something, and so is part of the body.
    pub is_laden: bool,
    pub leg: Part,
    /// It is spread to the side.
    pub wing: Part,
    pub tail: Part,
}

/// How a puppet is held. Angles are in degrees.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub mood: Mood,
    /// How far the head leans to the right.
    pub tilt: f32,
    /// How far the arms are raised sideways.
    pub arms: f32,
    /// How far one leg is forward and the other back. The arms swing against them.
    pub stride: f32,
    /// How far the legs are apart.
    pub straddle: f32,
    /// How far the wings are raised.
    pub wings: f32,
    pub wag: f32,
    /// How far the hat has flown.
    pub hat: f32,
}

impl Stance {
    pub(super) const AT_EASE: Self = Self {
        mood: Mood::Smug,
        tilt: 0.0,
        arms: 35.0,
        stride: 0.0,
        straddle: 6.0,
        wings: 15.0,
        wag: 0.0,
        hat: 0.0,
    };
}

impl Puppet {
    /// Calls `show` with each part that it has, and its place in the whole.
    pub(super) fn pose(&self, stance: Stance, mut show: impl FnMut(&Mesh, Affine3A)) {
        let mut show = |mesh: &Mesh, place| {
            if mesh.triangles() > 0 {
                show(mesh, place);
            }
        };
        let head = HERE.rolled(stance.tilt).moved(self.neck);
        show(&self.heads[stance.mood as usize], head);
        let flown = HERE.rolled(-70.0 * stance.hat).at(-0.5 * stance.hat, stance.hat, 0.0);
        show(&self.hat, head * flown);
        show(&self.body, HERE);
        show(&self.tail.0, HERE.rolled(stance.wag).moved(self.tail.1));
        for side in [1.0, -1.0] {
            let mut hang = |Part(mesh, joint): &Part, turn: Affine3A| {
                show(mesh, turn.moved(*joint).stretched(side, 1.0, 1.0));
            };
            if side > 0.0 || !self.is_laden {
                hang(&self.arm, HERE.rolled(-stance.arms).pitched(side * stance.stride));
            }
            hang(&self.leg, HERE.rolled(-stance.straddle).pitched(-side * stance.stride));
            hang(&self.wing, HERE.rolled(-stance.wings).yawed(-12.0));
        }
    }
}
