//! What is drawn over the scene to aim by: the crosshair, warnings and the sting of a burn.

use std::f32::consts::FRAC_PI_4;

use emath::{Pos2, Rect, Vec2, easing, vec2};
use peg_core::Tick;

use super::effects::Beat;
use super::ride::{Ride, fireball_radius};
use crate::paint::square;
use crate::solid::{Camera, Vec3, point};
use crate::theme::{GOLD, INK};
use crate::{Outline, Painter, Rgba, Text};

/// The radius of the crosshair's ring.
const SIGHT: f32 = 11.0;
/// A warning keeps this far inside the view, so a fireball that is out of it is still pointed to.
const INSET: Vec2 = vec2(30.0, 110.0);
/// How far the red of a burn reaches in from the top and the bottom, as a share of the height.
const SCORCH: f32 = 0.4;

const DANGER: Rgba = Rgba::hex(0xff3048);

pub(super) fn draw(ride: &Ride, painter: &mut Painter, window: Rect) {
    let (effects, camera) = (&ride.view.effects, ride.camera(window));
    let burn = effects.pulses[Beat::Burn].0;
    if burn > 0.0 && !ride.view.is_calm {
        let (red, reach, all) =
            (DANGER.faded(0.7 * burn), SCORCH * window.height(), window.expand(2.0));
        painter.gradient_rect(all.with_max_y(reach), 0.0, [red, Rgba::CLEAR]);
        painter.gradient_rect(all.with_min_y(window.bottom() - reach), 0.0, [Rgba::CLEAR, red]);
    }
    if !ride.is_over() {
        draw_warnings(ride, painter, &camera);
    }
    effects.traces.draw_words(painter, &camera);
    let [throw, hit] = [Beat::Throw, Beat::Hit].map(|beat| effects.pulses[beat].0);
    draw_crosshair(&mut painter.faded(1.0 - 3.0 * effects.since_end), window.center(), throw, hit);
}

/// White on ink, so it shows on any background. A throw opens it, and a hit adds a golden cross.
fn draw_crosshair(painter: &mut Painter, at: Pos2, throw: f32, hit: f32) {
    let radius = SIGHT + 4.0 * throw;
    for (edge, color, cross) in [(3.0, INK, INK), (0.0, Rgba::WHITE, GOLD)] {
        painter.ring(at, radius, 2.2 + edge, color);
        painter.disc(at, 2.0 + edge / 2.0, color);
        for eighth in 0..8u8 {
            let way = Vec2::angled(FRAC_PI_4 * f32::from(eighth));
            if eighth % 2 == 0 {
                painter.line([radius, radius + 7.0].map(|out| at + way * out), 2.4 + edge, color);
            } else if hit > 0.0 {
                let ends = [26.0 - 10.0 * hit, 29.0].map(|out| at + way * out);
                painter.faded(3.0 * hit).line(ends, 3.6 + edge, cross);
            }
        }
    }
}

fn draw_warnings(ride: &Ride, painter: &mut Painter, camera: &Camera) {
    let share = f64::from(ride.between_ticks);
    let beat = if ride.view.is_calm { 1.0 } else { 1.0 + 0.1 * (14.0 * ride.clock).sin() };
    for demon in ride.game.targets().iter().filter(|it| it.wind_up > Tick(0)) {
        let head = point(demon.middle.between_ticks(share)) + Vec3::Y * 1.2 * demon.radius.0 as f32;
        if let Some(at) = camera.project(head) {
            let size = easing::back_out((8.0 * demon.wind_up.seconds().0 as f32).min(1.0));
            draw_warning(painter, at - vec2(0.0, 18.0), size * beat);
        }
    }
    for fireball in ride.game.fireballs() {
        let middle = point(fireball.middle.between_ticks(share));
        let (seen, area) = (camera.relative(middle), camera.area());
        let units = camera.focal_length() / seen.z.max(0.5);
        let at = area.center() + vec2(seen.x, -seen.y) * units;
        let radius = (1.5 * fireball_radius(seen.length()) * units + 6.0).min(160.0);
        if area.contains(at) && seen.z > 0.0 {
            draw_target_ring(painter, at, radius);
        }
        draw_warning(painter, area.shrink2(INSET).clamp(at - vec2(0.0, radius + 20.0)), beat);
    }
}

fn draw_target_ring(painter: &mut Painter, at: Pos2, radius: f32) {
    painter.ring(at, radius, 5.5, INK);
    painter.ring(at, radius, 2.6, Rgba::WHITE);
}

/// A road sign with an exclamation mark.
fn draw_warning(painter: &mut Painter, at: Pos2, size: f32) {
    let sprite = painter.sprite((), square(Pos2::ZERO, 25.0), |painter| {
        let sign = Outline::svg("M0-16L17 13H-17Z");
        painter.stroke(&sign, 9.0, INK);
        painter.fill(&sign, Rgba::hex(0xffe448));
        painter.stroke(&sign, 4.5, DANGER);
        painter.text(Pos2::new(0.0, 2.5), Text::new("!", 21.0).color(INK));
    });
    painter.stamp_scaled(&sprite, at, size);
}

/// Draws a fireball with its warning mark at a place, with a radius.
pub fn draw_fireball(painter: &mut Painter, at: Pos2, radius: f32) {
    let flame =
        Outline::svg("M0 .6C-.8 .6-.8-.2-.5-.6L-.3-.35L0-1L.25-.4L.5-.65C.8-.2 .8 .6 0 .6Z");
    painter.glow(at, radius, Rgba::hex(0xff8020).faded(0.6));
    for (size, color) in [(0.85, 0xf04410), (0.64, 0xff9420), (0.4, 0xffe45c)] {
        let middle = at + vec2(0.0, radius * (0.5 - 0.45 * size));
        painter.fill(&flame.clone().placed(middle, size * radius, 0.0), Rgba::hex(color));
    }
    draw_target_ring(painter, at, 0.92 * radius);
    draw_warning(painter, at + vec2(0.7, -0.7) * radius, radius / 55.0);
}
