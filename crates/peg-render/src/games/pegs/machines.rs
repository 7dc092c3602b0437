//! The cannon and the bucket.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::{Aim, BARREL_LENGTH, Bucket, CANNON_PIVOT, Color};

use super::art::{self, Gloss};
use crate::paint::square;
use crate::theme::{GOLD, INK, PANEL};
use crate::{Fill, Outline, Painter, Pose, Rgba, Text};

/// How far the barrel jumps back when it fires.
const RECOIL: f32 = 11.0;

/// The shading across a round bar of brass.
const BRASS: [(f32, Rgba); 5] = [
    (0.0, Rgba::hex(0xa8661a)),
    (0.28, Rgba::hex(0xfff3bd)),
    (0.5, Rgba::hex(0xf6bd45)),
    (0.85, Rgba::hex(0xa8661a)),
    (1.0, Rgba::hex(0x6e3c12)),
];

/// The shading across a round bar of blue steel.
const STEEL: [(f32, Rgba); 4] = [
    (0.0, Rgba::hex(0x33307a)),
    (0.28, Rgba::hex(0xa9b2ff)),
    (0.55, Rgba::hex(0x5553b8)),
    (1.0, Rgba::hex(0x201a52)),
];

/// Fills and edges a part that is round about the y axis.
fn turned_part(painter: &mut Painter, outline: &Outline, metal: &[(f32, Rgba)]) {
    let bounds = outline.bounds();
    painter.stroke(outline, 2.2, INK);
    painter.fill(outline, Fill::Gradient([bounds.left_center(), bounds.right_center()], metal));
}

/// A band about the y axis, from one height and half-width to another.
fn band((top, upper): (f32, f32), (bottom, lower): (f32, f32)) -> Outline {
    Outline::through([(-upper, top), (upper, top), (lower, bottom), (-lower, bottom)]).close()
}

/// Draws the cannon. `recoil` is 1 as it fires, and `load` is 1 when a ball is ready.
pub(super) fn cannon(painter: &mut Painter, pivot: Pos2, aim: Aim, recoil: f32, load: f32) {
    let (ceiling, length) = (-CANNON_PIVOT.y as f32, BARREL_LENGTH as f32);
    let mount = painter.sprite(
        (),
        Rect::from_min_max(pos2(-84.0, ceiling - 8.0), pos2(84.0, 20.0)),
        |painter| {
            let bracket = Outline::at(-78.0, ceiling - 6.0)
                .line(-78.0, ceiling)
                .curve((-30.0, ceiling + 2.0), (-22.0, 4.0))
                .line(22.0, 4.0)
                .curve((30.0, ceiling + 2.0), (78.0, ceiling))
                .line(78.0, ceiling - 6.0);
            painter.stroke(&bracket, 6.0, INK);
            let shading = [(0.0, Rgba::hex(0x5a4aa8)), (1.0, PANEL[1])];
            painter.fill(&bracket, Fill::Gradient([pos2(0.0, ceiling), Pos2::ZERO], &shading));
            painter.stroke(&bracket, 2.4, GOLD);
            for x in [-24.0, 0.0, 24.0] {
                art::sphere(painter, pos2(x, ceiling + 9.0), 3.0, Gloss::BRASS);
            }
        },
    );
    painter.stamp(&mount, pivot);

    let barrel = painter.sprite(
        (),
        Rect::from_min_max(pos2(-18.0, -4.0), pos2(18.0, length + 8.0)),
        |painter| {
            turned_part(painter, &band((0.0, 14.5), (length - 4.0, 10.0)), &STEEL);
            turned_part(painter, &band((23.0, 13.2), (26.5, 12.8)), &BRASS);
            turned_part(painter, &band((length - 5.0, 11.5), (length + 3.0, 13.5)), &BRASS);
        },
    );
    let radians = aim.degrees().radians() as f32;
    let back = -vec2(radians.sin(), radians.cos()) * RECOIL * recoil * recoil;
    painter.pose(&barrel, Pose::at(pivot + back).turned(-radians));

    let hub = painter.sprite((), square(Pos2::ZERO, 28.0), |painter| {
        painter.glow(pos2(0.0, 2.0), 27.0, INK);
        art::sphere(painter, Pos2::ZERO, 19.5, Gloss::BRASS);
        art::glint(painter, Pos2::ZERO, 22.0);
        painter.disc(pos2(0.3, 0.8), 11.5, Gloss::BRASS.0[0]);
        painter.disc(Pos2::ZERO, 11.5, INK);
    });
    painter.stamp(&hub, pivot);
    let ball = art::ball(painter, 8.0, Gloss::RED);
    painter.pose(&ball, Pose::at(pivot).scaled(emath::easing::back_out(load)));
}

/// Draws the cannon loaded and pointing straight down.
pub fn resting_cannon(painter: &mut Painter, pivot: Pos2) {
    cannon(painter, pivot, Aim::DOWN, 0.0, 1.0);
}

/// Draws the inside of the bucket, which is behind the balls. `mouth` is the middle of its rims.
pub(super) fn bucket_back(painter: &mut Painter, bucket: &Bucket, mouth: Pos2, cheer: f32) {
    let half = bucket.mouth_width() as f32 / 2.0 + Bucket::RIM_RADIUS as f32;
    let back = painter.sprite(
        (),
        Rect::from_center_size(Pos2::ZERO, vec2(2.0 * half + 8.0, 24.0)),
        |painter| {
            let opening = Outline::default().oval((0.0, 0.0), (half, 6.0));
            painter.stroke(&opening, 5.5, INK);
            painter.fill(&opening, INK);
            painter.stroke(&opening, 3.0, Gloss::BRASS.0[2].mix(GOLD, 0.45));
        },
    );
    painter.pose(&back, Pose::at(mouth));
    if cheer > 0.0 {
        let beam = Rect::from_min_max(mouth - vec2(half, 120.0), mouth + vec2(half, 0.0));
        painter.stain(beam, GOLD.as_light() * cheer, |at| {
            ((at.y - beam.top()) / beam.height()).powi(2)
                * (1.0 - ((at.x - mouth.x) / half).powi(4))
        });
    }
}

/// Draws the front of the bucket, and its lid as far as that has closed.
pub(super) fn bucket_front(painter: &mut Painter, bucket: &Bucket, mouth: Pos2, lid: f32) {
    let rim = Bucket::RIM_RADIUS as f32;
    let (half, depth) = (bucket.mouth_width() as f32 / 2.0 + rim, Bucket::HEIGHT as f32 + 8.0);
    let bounds = Rect::from_min_max(pos2(-half - 8.0, -8.0), pos2(half + 8.0, depth));
    let front = painter.sprite((), bounds, |painter| {
        let (edge, lip) =
            (half + rim - 1.0, Outline::at(-half, 0.0).curve((0.0, 11.0), (half, 0.0)));
        let body = lip
            .clone()
            .line(edge, 0.0)
            .line(edge, depth)
            .line(-edge, depth)
            .line(-edge, 0.0)
            .close();
        turned_part(painter, &body, &STEEL);
        painter.stroke(&lip, 6.8, INK);
        painter.stroke(&lip, 4.6, Fill::Gradient([pos2(-half, 0.0), pos2(half, 0.0)], &BRASS));
        for x in [-half, half] {
            art::sphere(painter, pos2(x, 0.0), rim + 0.8, Gloss::BRASS);
        }
        if half > 36.0 {
            painter.text(
                pos2(0.0, 18.5),
                Text::new("FREE BALL", 13.0).color(GOLD).edged().within(half * 1.8),
            );
        }
    });
    painter.pose(&front, Pose::at(mouth));

    if lid > 0.0 {
        let [light, plain, _] = Gloss::of(Color::Purple).0;
        for side in [-half, half] {
            let ends = [side, side * (1.0 - lid)].map(|x| mouth + Vec2::X * x);
            painter.line(ends, 2.0 * rim + 2.0, INK.faded(lid));
        }
        for side in [-half, half] {
            let ends = [side, side * (1.0 - lid)].map(|x| mouth + Vec2::X * x);
            painter.line(ends, 2.0 * rim, plain.faded(lid));
            painter.line(ends.map(|end| end - Vec2::Y * 1.5), 2.0, light.faded(lid));
        }
    }
}
