//! What is drawn about pieces: the halo of one that is selected, and the track of a mover.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use emath::{Pos2, Rect, Vec2, pos2};
use peg_core::Point;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Level, Motion, Mover};

use super::form::Form;
use crate::paint::square;
use crate::theme::INK;
use crate::{Outline, Painter, Rgba, Sprite};

/// How far outside a piece the middle of its halo's line is, and how far the glow goes from there.
const HALO_GAP: f32 = 1.8;
const HALO_GLOW: f32 = 7.0;

/// The colour of tracks: too pale and thin to be taken for something solid.
const RAIL: Rgba = Rgba::hex(0xd9d0ff);

/// The distance from one dash of a track to the next.
const DASH_PITCH: f32 = 12.0;

/// The radius of the arrows around a hub.
const HUB: f32 = 13.0;

/// A line just outside a piece's edge, with a soft glow, about the origin.
pub fn halo(painter: &mut Painter, piece: &Piece, color: Rgba) -> Rc<Sprite> {
    let form = Form::of(piece, painter.detail());
    let area = form.bounds().expand(HALO_GAP + HALO_GLOW);
    painter.sprite((form, color), area, |painter| {
        let (coverage, outside) = (painter.coverage(), form.outside());
        painter.stain(area, color, |at| {
            let distance = outside(at);
            let off_the_line = (distance - HALO_GAP).abs();
            let near = (1.0 - off_the_line / HALO_GLOW).max(0.0);
            coverage(off_the_line - 1.0).max(0.5 * near * near * coverage(-distance))
        });
    })
}

/// A piece's shape in one flat colour with a dark edge, about the origin.
pub fn silhouette(painter: &mut Painter, piece: &Piece, color: Rgba) -> Rc<Sprite> {
    let form = Form::of(piece, painter.detail());
    let area = form.bounds().expand(2.0);
    painter.sprite((form, color), area, |painter| {
        let (coverage, outside) = (painter.coverage(), form.outside());
        painter.stain(area, INK, |at| coverage(outside(at) - 0.6));
        painter.stain(area, color, |at| coverage(outside(at) + 0.6));
    })
}

/// Draws the faint path that a mover takes `anchor` along, which is the middle of its group's homes:
/// a hub and an orbit, or a rail between two stops. `place` says where a point of the level is.
pub fn track(painter: &mut Painter, mover: &Mover, anchor: Point, place: impl Fn(Point) -> Pos2) {
    match mover.motion {
        Motion::Turn { pivot, clockwise } => {
            let center = place(pivot);
            // No wider orbit fits on a board.
            if pivot.distance(anchor) <= Level::WIDTH {
                orbit(painter, center, center.distance(place(anchor)));
            }
            let hub = hub(painter, clockwise);
            stamp_if_near(painter, &hub, center);
        }
        Motion::Shuttle { dx, dy } => {
            let ends = [anchor, Point::new(anchor.x + dx, anchor.y + dy)].map(place);
            rail(painter, ends);
            let stop = stop(painter);
            ends.into_iter().for_each(|end| stamp_if_near(painter, &stop, end));
        }
        _ => {}
    }
}

fn stamp_if_near(painter: &mut Painter, sprite: &Sprite, at: Pos2) {
    if painter.visible().expand(2.0 * HUB).contains(at) {
        painter.stamp(sprite, at);
    }
}

/// An axle, between two arrows that chase each other the way that it turns.
fn hub(painter: &mut Painter, clockwise: bool) -> Rc<Sprite> {
    painter.sprite(clockwise, square(Pos2::ZERO, 2.0 * HUB), |painter| {
        painter.glow(Pos2::ZERO, 2.0 * HUB, INK.faded(0.45));
        axle(painter);
        let way = if clockwise { 1.0 } else { -1.0 };
        let on_rim = |radians: f32, radius: f32| {
            let Vec2 { x, y } = Vec2::angled(radians) * radius;
            pos2(x * way, y)
        };
        for start in [0.35, 0.35 + PI] {
            let arc = (0..=12u8).map(|step| on_rim(start + f32::from(step) * 0.18, HUB));
            let tip = start + 12.0 * 0.18;
            let [inner, outer] = [-3.2, 3.6].map(|aside| on_rim(tip - 0.32, HUB + aside));
            let head = on_rim(tip, HUB);
            let arrow = Outline::through(arc).jump(inner.x, inner.y).line(head.x, head.y);
            painter.stroke(&arrow.line(outer.x, outer.y), 1.6, RAIL.faded(0.5));
        }
    })
}

fn stop(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, 6.0), axle)
}

fn axle(painter: &mut Painter) {
    painter.disc(Pos2::ZERO, 4.0, INK.faded(0.5));
    painter.ring(Pos2::ZERO, 4.0, 1.4, RAIL.faded(0.55));
    painter.disc(Pos2::ZERO, 1.4, RAIL.faded(0.55));
}

fn dash(painter: &mut Painter, middle: Pos2, direction: Vec2) {
    let half = direction * DASH_PITCH * 0.22;
    painter.line([middle - half, middle + half], 1.6, RAIL.faded(0.3));
}

fn orbit(painter: &mut Painter, center: Pos2, radius: f32) {
    if radius > 2.0 * HUB && painter.visible().intersects(square(center, radius + 1.0)) {
        let dashes = (TAU * radius / DASH_PITCH) as u16;
        for index in 0..dashes {
            let spoke = Vec2::angled(TAU * f32::from(index) / f32::from(dashes));
            dash(painter, center + spoke * radius, spoke.rot90());
        }
    }
}

/// It costs only as much as is in view, however long it is.
fn rail(painter: &mut Painter, [from, to]: [Pos2; 2]) {
    let (length, direction) = (from.distance(to), (to - from).normalized());
    let dashes = (length / DASH_PITCH).round();
    let visible = painter.visible();
    if !length.is_finite() || !visible.intersects(Rect::from_two_pos(from, to).expand(1.0)) {
        return;
    }
    let (pitch, reach) = (length / dashes, visible.size().length() / 2.0);
    let first = (((visible.center() - from).dot(direction) - reach) / pitch).floor().max(1.0);
    let most = (2.0 * reach / pitch + 2.0).min(dashes - first) as u16;
    for index in 0..most {
        dash(painter, from + direction * (first + f32::from(index)) * pitch, direction);
    }
}
