//! The rail, the carriage that runs along it, and the guide that falls from there.

use std::rc::Rc;

use emath::{Pos2, Rect, easing, lerp, pos2, vec2};
use peg_core::marbles::{Backdrop, Level, Rail, Spot, Throw};
use peg_core::{Game, Outcome};

use super::art::glass;
use super::board::Scene;
use super::effects::Beat;
use crate::cabinet::{Palette, SCREEN, World, place};
use crate::gloss::{self, Gloss};
use crate::paint::{dots_along, square};
use crate::scatter::smooth_step;
use crate::theme::INK;
use crate::{Fill, Outline, Painter, Pose, Rgba, Sprite};

/// The height of the rod's middle, and half its thickness.
const ROD: f32 = 7.0;
const HALF_ROD: f32 = 3.0;

/// The radius of the next marble as it waits on the carriage.
const WAITING: f32 = 8.0;

/// How far each claw swings open, in radians.
const GAPE: f32 = 0.55;

/// The distance from one dot of the guide to the next.
const DOT_PITCH: f32 = 13.0;

/// A marble at this many radii a second will be gone before a throw gets there, so the guide marks
/// no meeting with it.
const FLYING: f32 = 8.0;

pub(super) fn draw_rod(painter: &mut Painter, backdrop: Backdrop) {
    let Gloss([light, plain, dark]) = backdrop.palette().trim;
    let strip = Rect::from_min_size(Pos2::ZERO, vec2(SCREEN.x, 2.0 * Level::RAIL as f32));
    painter.gradient_rect(strip.expand(1.0), 0.0, [INK.faded(0.4), Rgba::CLEAR]);
    let rod = Rect::from_x_y_ranges(-4.0..=SCREEN.x + 4.0, ROD - HALF_ROD..=ROD + HALF_ROD);
    painter.shadow(rod.translate(vec2(0.0, 4.0)), 0.0, 5.0, INK);
    painter.rect(rod.expand(0.9), 0.0, INK);
    painter.gradient_rect(rod, 0.0, [plain, dark]);
    painter.rect(rod.with_max_y(ROD - 0.6).shrink(0.6), 0.0, light);
}

impl Scene<'_> {
    fn throw(&self) -> Throw {
        self.view.hand.unwrap_or(Throw::drop_at(Spot::nearest(self.effects.readings.hand.0)))
    }

    /// How far the held marble has come from where it waited.
    fn loaded(&self) -> f32 {
        match self.game.rail().reload().0 {
            0 => 1.0,
            left => 1.0 - (left as f32 - self.between_ticks) / (Rail::RELOAD.0 - 1) as f32,
        }
    }

    pub(super) fn carriage(&self, painter: &mut Painter) {
        let (game, radius, pulses) = (self.game, self.radius, &self.effects.pulses);
        let (palette, rail, spot) =
            (game.level().backdrop.palette(), game.rail(), self.throw().spot);
        let (hanging, loaded) = (place(game.hanging_at(spot)), self.loaded());
        let (axle, present) = (pos2(hanging.x, ROD), 1.0 - self.effects.readings.over.0);

        // The next marble trails on the right, and crosses over before it would meet the wall.
        let side = lerp(1.0..=-1.0, smooth_step(SCREEN.x - 90.0, SCREEN.x - 50.0, axle.x));
        let tray = axle + vec2(side * (radius + 21.0), 13.0);
        let swell = |beat: Beat| 1.0 + 0.3 * pulses[beat].wobble(1.5);
        painter.line([axle, pos2(tray.x, ROD)], 4.0, INK);
        painter.line([axle, pos2(tray.x, ROD)], 2.2, palette.metal.0[0]);
        let sprite = holder(painter, palette);
        painter.pose(&sprite, Pose::at(tray));
        let sprite = glass::marble_icon(painter, rail.next(), WAITING);
        let size = easing::back_out(loaded) * swell(Beat::NextRecolored) * present;
        painter.pose(&sprite, Pose::at(tray).scaled(size));

        let arrived = easing::cubic_out(loaded);
        let at = tray.lerp(hanging, arrived) + vec2(5.0 * pulses[Beat::Refused].wobble(3.0), 0.0);
        let size = lerp(WAITING / radius..=1.0, arrived) * swell(Beat::HeldRecolored) * present;
        let sprite = glass::marble_icon(painter, rail.held(), radius);
        let opacity = if game.has_room_at(spot) { 1.0 } else { 0.45 };
        painter.faded(opacity).pose(&sprite, Pose::at(at).scaled(size));

        let hinge = hanging - vec2(0.0, radius + 2.0);
        let gape = GAPE * (1.0 - loaded * loaded).max(1.0 - present);
        painter.line([axle, hinge], 6.0, INK);
        painter.line([axle, hinge], 3.8, palette.trim.plain());
        for side in [-1, 1] {
            let sprite = claw(painter, palette, radius, side);
            painter.pose(&sprite, Pose::at(hinge).turned(-f32::from(side) * gape));
        }
        let sprite = trolley(painter, palette);
        painter.pose(&sprite, Pose::at(axle));
    }

    /// Dots along the path, a ring where it ends, and another on a marble there that would link.
    pub(super) fn guide(&self, painter: &mut Painter) {
        if !self.view.has_guide || self.game.outcome() != Outcome::Playing {
            return;
        }
        let (guide, held) = (self.game.guide(self.throw()), self.game.rail().held().color);
        let [start, .., end] = guide.path[..] else { return };
        let (color, radius) = (glass::shine(held), self.radius);
        let painter = &mut painter.faded(0.25 + 0.75 * self.loaded());
        for at in dots_along(guide.path.iter().copied().map(place), 0.0, DOT_PITCH) {
            let clearance = at.distance(place(start)).min(at.distance(place(end))) - radius;
            let opacity = smooth_step(0.0, DOT_PITCH, clearance);
            painter.disc(at, 3.2, INK.faded(0.4 * opacity));
            painter.disc(at, 2.1, color.mix(Rgba::WHITE, 0.4).faded(opacity));
        }
        let speed = guide.meets.map_or(0.0, |it| it.velocity.speed() as f32);
        let painter = &mut painter.faded(smooth_step(FLYING, FLYING / 2.0, speed / radius));
        painter.disc(place(end), radius, color.faded(0.2));
        painter.ring(place(end), radius - 1.0, 1.8, color.faded(0.9));
        if let Some(met) = guide.meets.filter(|it| it.kind.color == held) {
            painter.glow(self.center(&met), 2.0 * radius, color);
            painter.ring(self.center(&met), radius + 1.5, 3.0, Rgba::WHITE);
        }
    }
}

fn trolley(painter: &mut Painter, palette: &Palette) -> Rc<Sprite> {
    painter.sprite(palette, square(Pos2::ZERO, 25.0), |painter| {
        let Gloss([light, plain, dark]) = palette.metal;
        let body = Outline::svg("M-17-6H17Q22-6 22 0T17 6H10Q6 9 0 9T-10 6H-17Q-22 6-22 0T-17-6Z");
        let shading = [(0.0, light), (0.4, plain), (1.0, dark)];
        painter.stroke(&body, 2.2, INK);
        painter.fill(&body, Fill::Gradient([pos2(0.0, -6.0), pos2(0.0, 9.0)], &shading));
        for x in [-15.0, 15.0] {
            gloss::sphere(painter, pos2(x, 0.0), 3.4, palette.trim);
        }
        gloss::sphere(painter, pos2(0.0, 1.5), 4.4, palette.jewel);
    })
}

/// One of the two fingers that hold a marble, with its hinge at the origin.
fn claw(painter: &mut Painter, palette: &Palette, radius: f32, side: i8) -> Rc<Sprite> {
    let reach = radius + 2.0;
    let bounds = Rect::from_two_pos(Pos2::ZERO, pos2(f32::from(side), 1.4) * reach).expand(5.0);
    painter.sprite((palette, side), bounds, |painter| {
        let along = |step: u8| {
            let (sin, cos) = (0.16 * f32::from(step)).sin_cos();
            pos2(f32::from(side) * sin, 1.0 - cos) * reach
        };
        let (finger, Gloss([light, plain, _])) =
            (Outline::through((0..=12).map(along)), palette.trim);
        for (width, color) in [(5.0, INK), (3.0, plain), (1.0, light)] {
            painter.stroke(&finger, width, color);
        }
        gloss::sphere(painter, along(12), 3.2, palette.trim);
    })
}

/// The ring in which the next marble waits.
fn holder(painter: &mut Painter, palette: &Palette) -> Rc<Sprite> {
    painter.sprite(palette, square(Pos2::ZERO, WAITING + 6.0), |painter| {
        painter.disc(Pos2::ZERO, WAITING + 4.0, INK);
        painter.ring(Pos2::ZERO, WAITING + 2.2, 1.8, palette.trim.plain());
    })
}
