//! A cloud's vapour on the shared bones. Its legs are rain, and its tail is a wisp.

use emath::{Pos2, Vec2, vec2};

use super::motions::Gait;
use super::skeleton::Bone::{Head, Neck, Shin, Spine, Tail, TailTip, Thigh};
use super::skeleton::{Build, Face, LEGS, Posture, Skeleton};
use super::{BLUSH, eye};
use crate::sketch::{Form, PAPER, PENCIL, Wash, trace};
use crate::{Outline, Painter, Rgba};

pub(super) const BUILD: Build = Build {
    height: 27.0,
    spine: 24.0,
    neck: (13.0, -140.0),
    head: (8.0, 140.0),
    tail: [(9.5, 175.0), (6.5, 10.0)],
    leg: [16.0, 7.0],
    stance: 0.0,
    suppleness: 0.3,
};

/// One slow heave, with the rain trailing in a ripple.
pub(super) const GAIT: Gait = Gait {
    footfalls: [0.0, 0.25, 0.5, 0.75],
    swing: 24.0,
    fold: 45.0,
    bounces: 1.0,
    bounce: 3.5,
    rock: 13.0,
};

const THUNDER: Rgba = Rgba::hex(0x7878a8);
const FRIGHT: Rgba = Rgba::hex(0x94b4e8);
const PARCHED: Rgba = Rgba::hex(0xf4dcb4);
pub(crate) const RAIN: Rgba = Rgba::hex(0x48a8f8);

/// A cloud is as wide from every side, so its `bones` face right, and only its face and its wisp
/// follow `heading`.
pub(super) fn draw(painter: &mut Painter, bones: &Skeleton, posture: &Posture, heading: Vec2) {
    let wet = 1.0 - posture.parch;
    let color = if matches!(posture.face, Face::Afraid | Face::Out) && wet == 1.0 {
        FRIGHT
    } else {
        THUNDER
    };
    let color = PARCHED.mix(color, wet);
    let wash = Wash::of(color).shaded(Rgba::hex(0xb07848).mix(Rgba::hex(0x140c40), wet), 5.5);
    LEGS.into_iter().for_each(|leg| rain(&mut painter.faded(2.0 * wet - 1.0), bones, leg));

    let middle = bones.root(Spine).lerp(bones.tip(Spine), 0.5);
    for (bone, radius) in [(TailTip, 2.0), (Tail, 3.6)] {
        let reach = bones.tip(bone) - middle;
        let at = middle + vec2(reach.x * heading.x, reach.y + 5.0 + 0.7 * reach.x * heading.y);
        wash.flat().lined(PENCIL, 1.1).paint(painter, &Form::disc(at, radius * wet + 0.3));
    }
    let form = Form::default()
        .ball(bones.point(Spine, [-4.5, 1.5, 0.0]), 8.8)
        .ball(bones.point(Spine, [28.5, 1.5, 0.0]), 8.8)
        .ball(bones.point(Spine, [5.0, 5.5, 0.0]), 9.6)
        .ball(bones.point(Spine, [19.0, 5.5, 0.0]), 9.6)
        .ball(bones.point(Head, [-12.0, 1.5, 0.0]), 8.0)
        .ball(bones.point(Head, [11.5, 1.0, 0.0]), 8.0)
        .ball(bones.tip(Neck) - vec2(1.5, 1.5), 11.4);
    let top = bones.tip(Neck).y - 12.0;
    wash.paint_with(painter, &form, |at| color.mix(PAPER, 0.34 - (at.y - top) / 55.0));
    face(painter, middle + vec2(4.5 * heading.x, 2.0 * heading.y - 3.0), heading, posture.face);
}

/// A drop at the end of a leg or, for one of them, a spark of lightning.
fn rain(painter: &mut Painter, bones: &Skeleton, leg: usize) {
    let inward = vec2([0.0, 9.0, 0.0, -9.5][leg], [-2.0, 1.0, -2.0, 0.0][leg]);
    let (knee, foot) = (bones.root(Shin(leg)) + inward, bones.tip(Shin(leg)) + inward);
    if leg == 3 {
        let lean = (knee - inward - bones.root(Thigh(leg))).rot90().angle();
        let bolt = Outline::svg("M-2-5H5L2 1H6L-3 12L-1 4H-5Z").placed(knee, 1.0, lean);
        Wash::hex(0xffe048).flat().lined(PENCIL, 1.1).paint(painter, &bolt.into());
    } else {
        let drop = Form::default().limb([knee, knee.lerp(foot, 0.8)], [0.5, 2.5]);
        Wash::of(RAIN).flat().lined(PENCIL, 1.0).wobbling(0.3).paint(painter, &drop);
    }
}

fn face(painter: &mut Painter, at: Pos2, heading: Vec2, face: Face) {
    for side in [-1.0, 1.0] {
        let center = at + vec2(6.4 * side, 0.0);
        let brow = |painter: &mut Painter, inner: f32, outer: f32| {
            painter.line(
                [center + vec2(-4.2 * side, inner), center + vec2(4.4 * side, outer)],
                2.5,
                PENCIL,
            );
        };
        match face {
            Face::Usual | Face::Fierce | Face::Glad => {
                painter.disc(center, 4.7, PENCIL);
                painter.disc(center, 3.9, Rgba::WHITE);
                painter.disc(center + heading * 1.5 + vec2(0.0, 0.4), 2.0, PENCIL);
                brow(painter, -1.8, -5.4);
            }
            Face::Afraid => {
                painter.disc(center, 5.2, PENCIL);
                painter.disc(center, 4.4, Rgba::WHITE);
                painter.disc(center, 1.3, PENCIL);
                brow(painter, -8.6, -6.2);
            }
            Face::Blink | Face::Out => {
                painter.glow(center + vec2(4.0 * side, 5.0), 4.5, BLUSH.faded(0.6));
                eye(painter, center, -side, face);
            }
        }
    }
    let mouth = |data| Outline::svg(data).placed(at + vec2(0.0, 8.6), 1.0, 0.0);
    match face {
        Face::Glad => {
            Wash::of(Rgba::WHITE).flat().paint(painter, &mouth("M-7-2H7Q0 8-7-2Z").into());
        }
        Face::Afraid | Face::Out => trace(painter, &mouth("M-6 1L-3-1L0 1L3-1L6 1"), 1.5, PENCIL),
        Face::Blink => painter.ring(at + vec2(0.0, 7.5), 1.7, 1.3, PENCIL),
        Face::Usual | Face::Fierce => trace(painter, &mouth("M-5 1.5Q0-3.5 5 1.5"), 1.9, PENCIL),
    }
}
