//! The cannon.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::{Aim, BARREL_LENGTH, CANNON_PIVOT, Seat};

use super::{band, turned_part};
use crate::cabinet::Palette;
use crate::gloss::{self, Gloss};
use crate::motion::Pulse;
use crate::paint::square;
use crate::pegs::art::{self, FLAME};
use crate::pegs::board::Scene;
use crate::pegs::effects::Beat;
use crate::pegs::palette::{DAWN, seat_color};
use crate::theme::{GOLD, INK};
use crate::{Fill, Outline, Painter, Pose, Rgba};

/// How far the barrel jumps back when it fires.
const RECOIL: f32 = 14.0;

/// The flame at the muzzle lasts for this share of the recoil.
const FLAME_SHARE: f32 = 0.3;

/// Nothing of it, flame included, is drawn further than this from its pivot.
const REACH: f32 = 115.0;

/// The radius that the loaded ball is drawn with.
pub(crate) const BREECH_BALL: f32 = 8.0;

/// The way that the barrel points.
pub(crate) fn barrel_direction(aim: Aim) -> Vec2 {
    let radians = aim.degrees().radians() as f32;
    vec2(radians.sin(), radians.cos())
}

/// Draws the cannon loaded and pointing straight down.
pub fn resting_cannon(painter: &mut Painter, pivot: Pos2) {
    body(painter, &DAWN, pivot, Aim::DOWN, Pulse::default());
    loaded_ball(painter, pivot);
}

impl Scene<'_> {
    pub(crate) fn cannon(&self, painter: &mut Painter) {
        let (pivot, recoil) = (self.camera.place(CANNON_PIVOT), self.effects.pulses[Beat::Recoil]);
        if !self.visible.intersects(square(pivot, REACH)) {
            return;
        }
        let aim = self.view.advice.as_ref().map_or(self.game.aim(), |advice| advice.cannon);
        let burnt = (1.0 - recoil.0) / FLAME_SHARE;
        if burnt < 1.0 && !self.view.is_calm {
            flame(painter, pivot, aim, burnt);
        }
        body(painter, self.palette, pivot, aim, recoil);
        let readings = &self.effects.readings;
        if self.game.duel().is_some() {
            let [first, second] = Seat::ALL.map(seat_color);
            painter.ring(pivot, 13.5, 4.0, first.mix(second, readings.turn.0));
        }
        if readings.load.0 == 1.0 {
            loaded_ball(painter, pivot);
        }
    }
}

fn loaded_ball(painter: &mut Painter, pivot: Pos2) {
    let ball = art::ball(painter, BREECH_BALL, Gloss::RED);
    painter.stamp(&ball, pivot);
}

/// The pose of something drawn pointing down that lies along the barrel, so far from the pivot.
fn along_the_barrel(pivot: Pos2, aim: Aim, distance: f32) -> Pose {
    Pose::at(pivot + barrel_direction(aim) * distance).turned(-aim.degrees().radians() as f32)
}

fn body(painter: &mut Painter, palette: &Palette, pivot: Pos2, aim: Aim, recoil: Pulse) {
    let (ceiling, length) = (-CANNON_PIVOT.y as f32, BARREL_LENGTH as f32);
    let bounds = Rect::from_min_max(pos2(-84.0, ceiling - 8.0), pos2(84.0, 20.0));
    let mount = painter.sprite(palette, bounds, |painter| {
        let bracket = Outline::at(-78.0, ceiling - 6.0)
            .line(-78.0, ceiling)
            .curve((-30.0, ceiling + 2.0), (-22.0, 4.0))
            .line(22.0, 4.0)
            .curve((30.0, ceiling + 2.0), (78.0, ceiling))
            .line(78.0, ceiling - 6.0);
        painter.stroke(&bracket, 6.0, INK);
        let shading = [(0.0, palette.panel[0].mix(palette.edge, 0.4)), (1.0, palette.panel[1])];
        painter.fill(&bracket, Fill::Gradient([pos2(0.0, ceiling), Pos2::ZERO], &shading));
        painter.stroke(&bracket, 2.4, palette.trim.plain());
        for x in [-24.0, 0.0, 24.0] {
            gloss::sphere(painter, pos2(x, ceiling + 9.0), 3.4, palette.jewel);
        }
    });
    painter.stamp(&mount, pivot);

    let bounds = Rect::from_min_max(pos2(-18.0, -4.0), pos2(18.0, length + 8.0));
    let barrel = painter.sprite(palette, bounds, |painter| {
        turned_part(painter, &band((0.0, 14.5), (length - 4.0, 10.0)), palette.metal);
        turned_part(painter, &band((23.0, 13.2), (26.5, 12.8)), palette.trim);
        turned_part(painter, &band((length - 5.0, 11.5), (length + 3.0, 13.5)), palette.trim);
    });
    // It jumps back, and overshoots a little on its way home.
    let kick = recoil.wobble(1.0);
    painter.pose(&barrel, along_the_barrel(pivot, aim, -RECOIL * kick).scaled(1.0 + 0.1 * kick));

    let hub = painter.sprite(palette, square(Pos2::ZERO, 28.0), |painter| {
        painter.glow(pos2(0.0, 2.0), 27.0, INK);
        gloss::sphere(painter, Pos2::ZERO, 19.5, palette.trim);
        gloss::glint(painter, Pos2::ZERO, 22.0);
        painter.disc(pos2(0.3, 0.8), 11.5, palette.trim.0[0]);
        painter.disc(Pos2::ZERO, 11.5, INK);
    });
    painter.stamp_scaled(&hub, pivot, 1.0 + 0.1 * kick);
}

/// Draws the tongues of fire at the muzzle, which have `burnt` for this share of their time.
fn flame(painter: &mut Painter, pivot: Pos2, aim: Aim, burnt: f32) {
    let tongues = Outline::svg("M-8 0L-25 17L-11 15L-16 38L-5 29L0 58L5 29L16 38L11 15L25 17L8 0Z");
    let sprite = painter.sprite((), tongues.bounds().expand(2.0), |painter| {
        for (size, color) in [(1.0, FLAME), (0.74, GOLD), (0.46, Rgba::WHITE)] {
            painter.fill(&tongues.clone().placed(Pos2::ZERO, size, 0.0), color);
        }
    });
    let pose = along_the_barrel(pivot, aim, BARREL_LENGTH as f32 - RECOIL * (1.0 - burnt));
    painter.faded(2.0 * (1.0 - burnt)).pose(&sprite, pose.scaled(0.75 + 0.4 * burnt));
}
