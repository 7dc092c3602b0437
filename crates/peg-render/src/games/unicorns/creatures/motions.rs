//! The motions that creatures share. Each gives a posture for each moment, through a kind's gait.

use std::f32::consts::{PI, TAU};

use emath::easing;

use super::skeleton::{Bone, Face, LEGS, Posture};
use crate::scatter::smooth_step;

/// A turn takes this share of the way to the next tile.
pub(crate) const TURNING: f32 = 0.36;

/// Something that a creature does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Motion {
    /// Breathes, blinks and swings its tail.
    Idle,
    Trot,
    Drift,
    /// Leans back into a corner, and goes on.
    Turn,
    /// Leaps with what it has found.
    Collect,
    /// Gallops with its head down.
    Charge,
    /// Rears and waves.
    Cheer,
    /// Shrinks and trembles.
    Cower,
    /// Reels, and lands on its back.
    Faint,
    DryOut,
    Burst,
}

/// How one kind of creature moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gait {
    /// The share of a stride by which each leg is late.
    pub footfalls: [f32; 4],
    /// The degrees that a leg swings either way, and that its knee folds.
    pub swing: f32,
    pub fold: f32,
    /// How many times it rises in a stride, and how far.
    pub bounces: f32,
    pub bounce: f32,
    /// The degrees that it rocks either way.
    pub rock: f32,
}

/// Both hind legs and then both fore legs, whatever the kind.
const GALLOP: Gait = Gait {
    footfalls: [0.0, 0.1, 0.5, 0.6],
    swing: 52.0,
    fold: 60.0,
    bounces: 1.0,
    bounce: 6.0,
    rock: 8.0,
};

impl Motion {
    /// The posture at this share of the way through it.
    pub(super) fn posture(self, gait: &Gait, done: f32) -> Posture {
        let (wave, arch) = ((TAU * done).sin(), (PI * done).sin());
        let mut posture = Posture::default();
        match self {
            Self::Idle => {
                posture.stretch = 0.02 * wave;
                posture.bend(Bone::Neck, 4.0 * wave);
                swish(&mut posture, done, 12.0);
                posture.face = if (0.8..0.87).contains(&done) { Face::Blink } else { Face::Usual };
            }
            Self::Trot => stride(&mut posture, gait, done),
            Self::Drift => {
                stride(&mut posture, gait, done);
                posture.stretch = 0.045 * (TAU * done).cos();
            }
            Self::Turn => {
                stride(&mut posture, gait, done);
                let skid = (PI * (done / TURNING).min(1.0)).sin();
                posture.bend(Bone::Spine, -13.0 * skid);
                posture.bend(Bone::Tail, 25.0 * skid);
                posture.stretch -= 0.07 * skid;
            }
            Self::Collect => {
                (posture.lift, posture.stretch, posture.face) =
                    (12.0 * arch, 0.05 * wave, Face::Glad);
                posture.bend(Bone::Spine, -17.0 * wave);
                posture.bend(Bone::Tail, 28.0 * arch);
                limbs(&mut posture, [48.0 * arch, -62.0 * arch], [10.0 * arch, 55.0 * arch]);
            }
            Self::Charge => {
                stride(&mut posture, &GALLOP, done);
                posture.bend(Bone::Neck, 24.0);
                posture.bend(Bone::Head, 4.0);
                posture.bend(Bone::TailTip, 45.0);
                posture.face = Face::Fierce;
            }
            Self::Cheer => {
                (posture.lift, posture.stretch, posture.face) =
                    (3.0 + 9.0 * arch, 0.1 * arch - 0.05, Face::Glad);
                posture.bend(Bone::Spine, -20.0 - 16.0 * arch);
                posture.bend(Bone::Neck, 14.0 + 6.0 * arch);
                limbs(&mut posture, [25.0 + 14.0 * arch, -48.0], [0.0, 62.0]);
                for (leg, side) in [(2, 1.0), (3, -1.0)] {
                    posture.bend(Bone::Thigh(leg), 26.0 * side * (2.0 * TAU * done).sin());
                }
                posture.bend(Bone::Tail, 30.0);
                swish(&mut posture, done, 20.0);
            }
            Self::Cower => {
                (posture.stretch, posture.face) = (-0.07, Face::Afraid);
                posture.bend(Bone::Spine, 2.5 * (4.0 * TAU * done).sin());
                posture.bend(Bone::Neck, 22.0);
                posture.bend(Bone::Tail, -45.0);
                limbs(&mut posture, [-12.0, 10.0], [18.0, -8.0]);
            }
            Self::Faint => {
                let over = smooth_step(0.1, 0.75, done);
                posture.lift = 20.0 * (PI * (done / 0.75).min(1.0)).sin() - 9.0 * over;
                posture.face = if done < 0.2 { Face::Afraid } else { Face::Out };
                posture.stretch = -0.12 * (PI * smooth_step(0.7, 1.0, done)).sin();
                posture.bend(Bone::Spine, -172.0 * over);
                posture.bend(Bone::Neck, 34.0 * over);
                posture.bend(Bone::Tail, -40.0 * over);
                limbs(&mut posture, [14.0 * over, -24.0 * over], [20.0 * over, 45.0 * over]);
            }
            Self::DryOut => {
                let sag = easing::back_out(done);
                (posture.parch, posture.swell) = (done, -0.2 * sag);
                (posture.stretch, posture.lift) = (-0.16 * sag, -9.0 * sag);
                posture.face = if done < 0.5 { Face::Afraid } else { Face::Blink };
            }
            Self::Burst => {
                (posture.swell, posture.stretch) = (0.4 * easing::cubic_out(done), 0.1 * wave);
                posture.face = if done < 0.4 { Face::Afraid } else { Face::Out };
                limbs(&mut posture, [70.0 * done, -70.0 * done], [0.0; 2]);
            }
        }
        posture
    }
}

/// One cycle of a gait.
fn stride(posture: &mut Posture, gait: &Gait, done: f32) {
    for leg in LEGS {
        let (sine, cosine) = (TAU * (done - gait.footfalls[leg])).sin_cos();
        posture.bend(Bone::Thigh(leg), gait.swing * sine);
        // The knee folds while the leg comes forward.
        posture.bend(Bone::Shin(leg), gait.fold * (-cosine).max(0.0));
    }
    let (sine, cosine) = (TAU * gait.bounces * done).sin_cos();
    posture.lift = gait.bounce * (1.0 - cosine) / 2.0;
    posture.bend(Bone::Spine, gait.rock * (TAU * done).sin());
    posture.bend(Bone::Neck, 3.5 * sine);
    swish(posture, done, 13.0);
}

/// A wave runs down the tail.
fn swish(posture: &mut Posture, done: f32, degrees: f32) {
    posture.bend(Bone::Tail, degrees * (TAU * done).sin());
    posture.bend(Bone::TailTip, degrees * (TAU * (done - 0.2)).sin());
}

/// Bends the thighs and the shins: first the hind pair's, and then the fore pair's.
fn limbs(posture: &mut Posture, thighs: [f32; 2], shins: [f32; 2]) {
    for leg in LEGS {
        // The far leg of a pair lags, so that it shows.
        posture.bend(Bone::Thigh(leg), thighs[leg / 2] * [1.0, 0.7][leg % 2]);
        posture.bend(Bone::Shin(leg), shins[leg / 2]);
    }
}
