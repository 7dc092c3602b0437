//! Unicorns and clouds: one skeleton, the motions that bend it, and each kind's body and gait.

mod cloud;
mod motions;
mod skeleton;
mod unicorn;

use std::rc::Rc;

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};
use peg_core::unicorns::{CreatureId, Facing};

pub(super) use self::cloud::RAIN;
pub(super) use self::motions::{Motion, TURNING};
use self::skeleton::{Face, Skeleton};
use crate::scatter::smooth_step;
use crate::sketch::{PENCIL, trace};
use crate::{Outline, Painter, Rgba, Sprite};

/// How many drawings each motion is baked as.
const FRAMES: u8 = 16;

/// How far below the middle of its tile a creature stands.
const FOOTING: f32 = 12.0;

/// All that any creature covers in any motion.
const BOUNDS: Rect = Rect { min: pos2(-50.0, -80.0), max: pos2(50.0, 26.0) };

const BLUSH: Rgba = Rgba::hex(0xff90b0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// With one of the manes.
    Unicorn(usize),
    Cloud,
}

impl From<CreatureId> for Kind {
    fn from(id: CreatureId) -> Self {
        match id {
            CreatureId::Unicorn(number) => {
                Self::Unicorn(usize::from(number) % unicorn::MANES.len())
            }
            _ => Self::Cloud,
        }
    }
}

/// One drawing of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Figure {
    kind: Kind,
    motion: Motion,
    frame: u8,
    /// Degrees from facing right, toward the viewer.
    bearing: i16,
}

impl Figure {
    /// A creature that is this share of the way through a motion.
    pub(super) fn new(kind: Kind, facing: Facing, motion: Motion, done: f32) -> Self {
        let frame = ((done * f32::from(FRAMES)) as u8).min(FRAMES - 1);
        Self { kind, motion, frame, bearing: bearing(facing) }
    }

    /// The same, if it faced another way as the motion began.
    pub(super) fn turning_from(self, from: Facing) -> Self {
        let to_go = (bearing(from) - self.bearing + 180).rem_euclid(360) - 180;
        let left = smooth_step(TURNING, -0.1, self.done());
        Self { bearing: self.bearing + (f32::from(to_go) * left) as i16, ..self }
    }

    fn done(self) -> f32 {
        f32::from(self.frame) / f32::from(FRAMES)
    }

    /// The drawing with its shadow, about the middle of the tile that it is on.
    pub(super) fn sprite(self, painter: &mut Painter) -> Rc<Sprite> {
        painter.sprite(self, BOUNDS, |painter| {
            let across = 13.0 + 8.0 * self.heading().x.abs();
            let shadow = Outline::default().oval((0.0, FOOTING + 0.5), (across, 5.5));
            painter.fill(&shadow, PENCIL.faded(0.2));
            self.draw(painter);
        })
    }

    fn heading(self) -> Vec2 {
        Vec2::angled(f32::from(self.bearing).to_radians())
    }

    /// Draws it about the origin, with no shadow. It is slow.
    pub(super) fn draw(self, painter: &mut Painter) {
        let gait = if self.kind == Kind::Cloud { &cloud::GAIT } else { &unicorn::GAIT };
        let posture = self.motion.posture(gait, self.done());
        let feet = vec2(0.0, FOOTING + 26.0 * posture.swell.max(0.0));
        let painter = &mut painter.transformed(TSTransform::new(feet, 1.0 + posture.swell));
        match self.kind {
            Kind::Unicorn(mane) => {
                let bones = Skeleton::new(&unicorn::BUILD, &posture, self.heading());
                unicorn::draw(painter, &bones, posture.face, mane);
            }
            Kind::Cloud => {
                let bones = Skeleton::new(&cloud::BUILD, &posture, Vec2::X);
                cloud::draw(painter, &bones, &posture, self.heading());
            }
        }
    }
}

/// Every way is turned a little from the true one, which shows more of the creature.
const fn bearing(facing: Facing) -> i16 {
    match facing {
        Facing::Right => 14,
        Facing::Down => 68,
        Facing::Left => 166,
        Facing::Up => -54,
    }
}

/// An eye whose inner corner is toward the sign of `forward`.
fn eye(painter: &mut Painter, at: Pos2, forward: f32, face: Face) {
    let mut stroke = |data| trace(painter, &Outline::svg(data).placed(at, 1.0, 0.0), 1.4, PENCIL);
    match face {
        Face::Blink => stroke("M-2.8 0Q0 3 2.8 0"),
        Face::Glad => stroke("M-2.7 1.4Q0-3.4 2.7 1.4"),
        Face::Out => stroke("M-2.3-2.3L2.3 2.3M2.3-2.3L-2.3 2.3"),
        Face::Usual | Face::Fierce | Face::Afraid => {
            let offset = |x: f32, y: f32| at + vec2(x * forward, y);
            painter.line([offset(0.0, -0.8), offset(0.0, 0.8)], 5.0, PENCIL);
            painter.disc(at + vec2(-0.6, -1.2), 1.2, Rgba::WHITE);
            painter.disc(at + vec2(0.8, 1.3), 0.5, Rgba::WHITE.faded(0.8));
            let (from, to) = match face {
                Face::Fierce => (offset(-2.8, -4.4), offset(3.0, -2.2)),
                Face::Afraid => (offset(-2.8, -3.8), offset(1.8, -5.4)),
                _ => (offset(-1.8, -0.6), offset(-3.7, -0.9)),
            };
            painter.line([from, to], 1.1, PENCIL);
        }
    }
}
