//! A unicorn's flesh on the shared bones.

use emath::{Pos2, Vec2, vec2};

use super::motions::Gait;
use super::skeleton::Bone::{Head, Neck, Shin, Spine, Tail, TailTip, Thigh};
use super::skeleton::{Build, Face, LEGS, Skeleton};
use super::{BLUSH, eye};
use crate::scatter::smooth_step;
use crate::sketch::{Form, PENCIL, Wash, trace};
use crate::{Outline, Painter, Rgba};

pub(super) const BUILD: Build = Build {
    height: 20.5,
    spine: 14.0,
    neck: (16.0, -74.0),
    head: (10.5, 92.0),
    tail: [(10.0, -142.0), (14.0, -100.0)],
    leg: [11.0, 6.8],
    stance: 4.6,
    suppleness: 1.0,
};

/// A trot: each leg moves with the one across from it.
pub(super) const GAIT: Gait = Gait {
    footfalls: [0.0, 0.5, 0.5, 0.0],
    swing: 32.0,
    fold: 62.0,
    bounces: 2.0,
    bounce: 2.4,
    rock: 2.0,
};

/// The three colours of each mane.
pub(super) const MANES: [[u32; 3]; 3] = [
    [0xff6cab, 0xb07cf4, 0x58c8f8],
    [0x9c70f0, 0x50b8f8, 0x60e0c0],
    [0xff7088, 0xffa848, 0xffe060],
];

const COAT: Rgba = Rgba::WHITE;
const SKULL: f32 = 11.2;

/// Something to paint, and how near to the viewer it is.
type Part<'a> = (f32, Box<dyn Fn(&mut Painter) + 'a>);

pub(super) fn draw(painter: &mut Painter, bones: &Skeleton, face: Face, mane: usize) {
    let colors = MANES[mane].map(Rgba::hex);
    let depth = |bone, offset| bones.depth(bone, offset);
    let head = depth(Head, [0.0; 3]) + 5.0 + 6.0 * bones.heading.x.powi(8);
    // A leg on the viewer's side is one piece with the body.
    let is_near = |&leg: &usize| depth(Thigh(leg), [0.0; 3]) > 0.0;
    let (near, far): (Vec<_>, Vec<_>) = LEGS.into_iter().partition(is_near);
    let mut parts: Vec<Part> = vec![
        (-30.0, Box::new(move |it| far.iter().for_each(|&leg| far_leg(it, bones, leg, colors[0])))),
        (0.0, Box::new(move |it| body(it, bones, &near, colors))),
        (depth(Tail, [4.0, 0.0, 0.0]) - 2.0, Box::new(move |it| tail(it, bones, colors))),
        (
            head - 0.5 - 12.0 * bones.heading.y.min(0.0),
            Box::new(move |it| crest(it, bones, colors)),
        ),
        (head, Box::new(move |it| skull(it, bones, face))),
        (head + 0.2, Box::new(move |it| forelock(it, bones, colors[0]))),
        (head + 0.3 + bones.heading.y.min(0.0), Box::new(move |it| horn(it, bones))),
    ];
    for side in [-1.0, 1.0] {
        let nearer = depth(Head, [0.0, 0.0, side]) - depth(Head, [0.0; 3]);
        parts.push((head + 2.0 * nearer - 1.0, Box::new(move |it| ear(it, bones, side))));
    }
    parts.sort_by(|a, b| a.0.total_cmp(&b.0));
    parts.iter().for_each(|(_, part)| part(painter));
}

fn coat() -> Wash {
    Wash::of(COAT).shaded(Rgba::hex(0x8c70d8), 3.4).wobbling(0.55)
}

fn hair(color: Rgba) -> Wash {
    Wash::of(color).shaded(Rgba::hex(0x6030a0), 2.0).lined(PENCIL, 1.2).wobbling(0.5)
}

fn with_leg(form: Form, bones: &Skeleton, leg: usize) -> Form {
    let hip = bones.point(Thigh(leg), [3.0, 0.0, 0.0]);
    form.chain(&[(hip, 4.6), (bones.root(Shin(leg)), 3.1), (bones.tip(Shin(leg)), 3.4)])
}

/// How much of a point is hoof.
fn hoof(bones: &Skeleton, leg: usize, at: Pos2) -> f32 {
    smooth_step(4.9, 4.4, at.distance(bones.point(Shin(leg), [BUILD.leg[1] + 2.8, 0.0, 0.0])))
}

fn far_leg(painter: &mut Painter, bones: &Skeleton, leg: usize, shoe: Rgba) {
    coat().flat().paint_with(painter, &with_leg(Form::default(), bones, leg), |at| {
        COAT.mix(shoe, hoof(bones, leg, at)).mix(Rgba::hex(0x8c70d8), 0.25)
    });
}

fn body(painter: &mut Painter, bones: &Skeleton, legs: &[usize], colors: [Rgba; 3]) {
    let trunk = Form::webbed(1.8)
        .limb([bones.root(Spine), bones.tip(Spine)], [9.4, 8.8])
        .limb([bones.root(Neck), bones.tip(Neck)], [6.8, 5.6]);
    let form = legs.iter().fold(trunk, |form, &leg| with_leg(form, bones, leg));
    coat().paint_with(painter, &form, |at| {
        COAT.mix(colors[0], legs.iter().map(|&leg| hoof(bones, leg, at)).sum())
    });
    if bones.heading.x.abs() > 0.8 {
        let flank = bones.point(Spine, [0.0, -3.0, 6.0 * bones.heading.x.signum()]);
        painter.fill(&Outline::star(5, 3.2, 1.5).placed(flank, 1.0, 0.3), colors[1]);
    }
}

fn tail(painter: &mut Painter, bones: &Skeleton, colors: [Rgba; 3]) {
    for (color, fan) in colors.into_iter().zip([1.0, 0.0, -1.0]).rev() {
        let aside = 3.0 * fan * bones.heading.y;
        let lock = Form::webbed(1.0).chain(&[
            (bones.root(Tail), 2.0),
            (bones.point(Tail, [8.5 + 1.5 * fan, 1.2 * fan, aside]), 3.8),
            (bones.point(TailTip, [7.0, 1.0 + 3.0 * fan, aside]), 3.7),
            (bones.point(TailTip, [15.5 - 1.5 * fan, 3.0 + 4.6 * fan, aside]), 0.7),
        ]);
        hair(color).paint(painter, &lock);
    }
}

/// The mane, as locks that fall from the back of the head and the neck.
fn crest(painter: &mut Painter, bones: &Skeleton, colors: [Rgba; 3]) {
    let locks = [
        (Neck, [[8.0, -4.5], [3.5, -8.5], [0.0, -13.0]], colors[2]),
        (Head, [[-7.0, 0.0], [-10.5, 6.0], [-14.5, 12.0]], colors[1]),
        (Head, [[-3.0, -8.0], [-10.5, -4.0], [-17.0, 3.0]], colors[0]),
    ];
    for (bone, joints, color) in locks {
        let [root, belly, tip] =
            joints.map(|[along, across]| bones.point(bone, [along, across, 0.0]));
        hair(color)
            .paint(painter, &Form::webbed(1.0).chain(&[(root, 4.4), (belly, 4.8), (tip, 0.8)]));
    }
}

fn forelock(painter: &mut Painter, bones: &Skeleton, color: Rgba) {
    let side = bones.heading.x.signum();
    let at = |along, up: f32, aside: f32| bones.point(Head, [along, -up, aside * side]);
    let joints = [(at(-3.0, 10.0, 0.0), 3.2), (at(1.6, 11.2, 2.0), 3.4), (at(8.4, 10.6, 3.5), 0.7)];
    hair(color).paint(painter, &Form::webbed(1.0).chain(&joints));
}

fn horn(painter: &mut Painter, bones: &Skeleton) {
    let [base, tip] = [[3.4, -11.0, 0.0], [6.5, -26.0, 0.0]].map(|it| bones.point(Head, it));
    let (along, gold) = ((tip - base).normalized(), Rgba::hex(0xffd850));
    hair(gold).flat().paint_with(painter, &Form::default().limb([base, tip], [3.1, 0.6]), |at| {
        let twist = (at - base).dot(along + along.rot90() * 0.6);
        gold.mix(Rgba::hex(0xe88820), smooth_step(0.3, 0.8, (1.6 * twist).sin()))
    });
}

fn ear(painter: &mut Painter, bones: &Skeleton, side: f32) {
    let at = |along, up: f32, aside: f32| bones.point(Head, [along, -up, aside * side]);
    let (root, belly, tip) = (at(-4.6, 8.6, 6.0), at(-6.0, 12.0, 7.6), at(-8.2, 17.6, 9.4));
    let form = Form::default().chain(&[(root, 2.7), (belly, 3.1), (tip, 0.6)]);
    coat().flat().lined(PENCIL, 1.25).paint(painter, &form);
    if bones.heading.y > -0.3 {
        painter.line([root.lerp(belly, 0.6), belly.lerp(tip, 0.3)], 2.0, BLUSH);
    }
}

fn skull(painter: &mut Painter, bones: &Skeleton, face: Face) {
    let (middle, muzzle) = (bones.root(Head), bones.point(Head, [BUILD.head.0, 2.0, 0.0]));
    let form = Form::webbed(3.5).ball(middle, SKULL).ball(muzzle, 7.0);
    let nose = bones.point(Head, [BUILD.head.0 + 3.0 + 2.0 * bones.heading.x.abs(), 2.6, 0.0]);
    let is_facing = smooth_step(-0.6, -0.2, bones.heading.y);
    coat().paint_with(painter, &form, |at| {
        COAT.mix(Rgba::hex(0xffc4d8), is_facing * smooth_step(7.8, 6.6, at.distance(nose)))
    });
    let forward = vec2(bones.heading.x.signum(), 0.0);
    for side in [-1.0, 1.0] {
        let at = |along, down, aside: f32| bones.point(Head, [along, down, aside * side]);
        let is_seen = |along, aside: f32| {
            bones.depth(Head, [along, 0.0, aside * side]) - bones.depth(Head, [0.0; 3]) > 1.5
        };
        if is_seen(4.4, 6.0) {
            let outward = if bones.heading.y > 0.7 { Vec2::X * side } else { forward };
            painter.glow(at(2.0, 3.4, 7.4), 4.4, BLUSH.faded(0.8));
            eye(painter, at(3.4, -3.0, 6.0), outward.x, face);
        }
        if is_seen(4.4, 3.0) {
            painter.disc(at(14.2, -0.8, 2.6), 0.85, PENCIL.faded(0.8));
            let lip =
                Outline::through([at(15.0, 4.4, 0.0), at(13.0, 4.4, 2.2), at(10.6, 3.2, 3.8)]);
            if matches!(face, Face::Glad | Face::Afraid | Face::Out) {
                let jaw = Outline::through([
                    at(14.6, 4.4, 0.0),
                    at(10.8, 3.4, 3.6),
                    at(11.2, 6.0, 2.4),
                    at(13.0, 6.8, 0.0),
                ]);
                painter.fill(&jaw.close(), Rgba::hex(0xc84878));
            }
            trace(painter, &lip, 0.9, PENCIL.faded(0.8));
        }
    }
}
