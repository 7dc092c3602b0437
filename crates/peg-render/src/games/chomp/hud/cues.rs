//! The signs at the edge of the view that point to an enemy that is close but out of sight.

use emath::{Pos2, Vec2, vec2};

use super::super::Layout;
use super::super::moment::Moment;
use super::badges;
use crate::paint::square;
use crate::scatter::smooth_step;
use crate::solid::Facing;
use crate::theme::{ALARM, INK};
use crate::{Outline, Painter, Pose, Rgba};

/// A sign comes in as its enemy goes from the first of these angles off the line of sight to the second.
const OUT_OF_SIGHT: [f32; 2] = [40.0, 60.0];
/// How far in from the window's edges the signs go round.
const INSET: Vec2 = vec2(70.0, 100.0);
const RADIUS: f32 = 25.0;

pub(super) fn draw(painter: &mut Painter, moment: &Moment, layout: &Layout) {
    for enemy in moment.game.enemies() {
        let place = moment.place_of(enemy);
        let turn = Facing::between(moment.feet, place).yaw.0 - moment.facing.yaw.0;
        let turn = ((turn + 180.0).rem_euclid(360.0) - 180.0) as f32;
        let strength = moment.effects.bearings[enemy.number as usize].menace.0
            * smooth_step(OUT_OF_SIGHT[0], OUT_OF_SIGHT[1], turn.abs());
        if strength <= 0.0 {
            continue;
        }
        let (right, ahead) = turn.to_radians().sin_cos();
        let reach = vec2(right, -ahead) * (layout.window.size() / 2.0 - INSET);
        // It goes as far out as it can without meeting the minimap.
        let (middle, map) = (layout.window.center(), layout.map.expand(1.6 * RADIUS));
        let entry = ((map.min - middle) / reach.max(Vec2::splat(1e-3))).max_elem();
        let at = middle + reach * entry.clamp(0.0, 1.0);

        let size = 0.85 + 0.45 * smooth_step(10.0, 2.0, place.distance(moment.feet));
        let (mut painter, pose) = (painter.faded(strength), Pose::at(at).scaled(size));
        let bounds = square(Pos2::ZERO, 2.2 * RADIUS);
        let pointer = painter.sprite((), bounds, paint_pointer);
        painter.pose(&pointer, pose.turned(turn.to_radians()));
        let badge = badges::enemy(&mut painter, enemy.hunt(), false, 0.56 * RADIUS);
        painter.pose(&badge, pose);
    }
}

/// A ring with a point at its top.
fn paint_pointer(painter: &mut Painter) {
    let drop =
        Outline::svg("M0-17L7.5-6.6A10 10 0 1 1-7.5-6.6Z").placed(Pos2::ZERO, RADIUS / 10.0, 0.0);
    painter.glow(Pos2::ZERO, 2.2 * RADIUS, Rgba::hex(0xff2040));
    painter.stroke(&drop, 8.0, INK);
    painter.stroke(&drop, 3.5, Rgba::WHITE);
    painter.fill(&drop, ALARM.mix(Rgba::hex(0xff1030), 0.7));
    painter.disc(Pos2::ZERO, 0.82 * RADIUS, Rgba::WHITE);
}
