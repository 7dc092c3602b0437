//! The racks of balls left, and the balls on their way to and from them.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, easing, lerp, pos2, vec2};
use peg_core::Point;
use peg_core::pegs::{CANNON_PIVOT, Duel, Seat};

use super::{Hud, below_figure, figure};
use crate::cabinet::Palette;
use crate::pegs::art::{self, Gloss};
use crate::pegs::effects::Beat;
use crate::pegs::machines::BREECH_BALL;
use crate::theme::{GOLD, MINT};
use crate::{Painter, Pose, Rgba};

/// How many balls a lone player's rack shows.
const SLOTS: u32 = 10;

/// How far a ball's flight bows upward, and the share of the flight that shows as its tail.
const ARC: f32 = 70.0;
const TAIL: f32 = 0.2;

/// A tube of balls, which fills from the bottom or from the left.
#[derive(Clone, Copy)]
pub(super) struct Rack {
    first: Pos2,
    pitch: Vec2,
    slots: u32,
}

impl Rack {
    fn upright(area: Rect, slots: u32) -> Self {
        let pitch = (area.height() - 10.0) / slots as f32;
        Self {
            first: area.center_bottom() - vec2(0.0, 5.0 + pitch / 2.0),
            pitch: -Vec2::Y * pitch,
            slots,
        }
    }

    fn slot(&self, number: f32) -> Pos2 {
        self.first + self.pitch * number
    }

    pub(super) fn draw_tube(&self, painter: &mut Painter, palette: &Palette) {
        let radius = self.pitch.length() * 0.66;
        let tube =
            Rect::from_two_pos(self.first, self.slot(self.slots as f32 - 1.0)).expand(radius);
        palette.draw_tube(painter, tube, radius);
        for slot in 0..self.slots {
            painter.disc(self.slot(slot as f32), 2.2, palette.quiet.faded(0.22));
        }
    }

    /// `balls` is fractional while one comes or goes.
    fn draw_balls(&self, painter: &mut Painter, balls: f32) {
        let ball = art::ball(painter, self.pitch.length() * 0.46, Gloss::RED);
        for slot in (0..self.slots).map(|slot| slot as f32) {
            painter.stamp_scaled(&ball, self.slot(slot), (balls - slot).clamp(0.0, 1.0));
        }
    }
}

impl Hud<'_> {
    /// Each player's rack. A lone player has none if there is no room for it.
    pub(super) fn racks(&self) -> impl Iterator<Item = Rack> {
        let of_a_seat = |panel: Rect| match below_figure(panel) {
            Some(area) => Rack::upright(area.shrink2(vec2(0.0, 9.0)), Duel::BALLS),
            None => Rack {
                first: panel.right_center() - vec2(84.0, 0.0),
                pitch: Vec2::X * 16.0,
                slots: Duel::BALLS,
            },
        };
        let racks = match self.game.duel() {
            Some(_) => self.layout.seats.map(|panel| Some(of_a_seat(panel))),
            None => [below_figure(self.layout.balls).map(|area| Rack::upright(area, SLOTS)), None],
        };
        racks.into_iter().flatten()
    }

    pub(super) fn racked_balls(&self, painter: &mut Painter) {
        let readings = &self.effects.readings;
        for (rack, racked) in self.racks().zip(readings.racked) {
            rack.draw_balls(painter, racked.0 as f32);
        }
        let (seat, balls) = match self.game.duel() {
            Some(duel) => (duel.turn(), duel.balls_left(duel.turn())),
            None => (Seat::First, self.game.balls_left()),
        };
        let rack = self.racks().nth(seat as usize);
        let top = rack.map_or(figure(self.layout.balls), |rack| {
            rack.slot(balls.min(rack.slots) as f32 - 1.0)
        });
        let on_board = |point: Point| {
            let board = self.layout.board;
            board.clamp(board.min + self.view.camera.place(point).to_vec2())
        };
        let returning = self.effects.pulses[Beat::Return].0;
        if returning > 0.0 {
            fly(painter, [on_board(self.effects.at_the_bucket), top], 1.0 - returning, MINT);
        } else if readings.load.0 > 0.0 && readings.load.0 < 1.0 {
            fly(painter, [top, on_board(CANNON_PIVOT)], readings.load.0, GOLD);
        }
    }
}

/// Draws a ball that has `done` this share of a flight from one place to another.
fn fly(painter: &mut Painter, [from, to]: [Pos2; 2], done: f32, color: Rgba) {
    let at = |done: f32| {
        let share = easing::sin_in_out(done.max(0.0));
        let straight = from.lerp(to, share);
        pos2(straight.x, (straight.y - ARC * (PI * share).sin()).max(BREECH_BALL))
    };
    let tail: Vec<_> = (0..12u8).map(|step| at(done - TAIL * f32::from(step) / 12.0)).collect();
    painter.streak(&tail, 13.0, color.as_light() * 0.7);
    let ball = art::ball(painter, BREECH_BALL, Gloss::RED);
    painter.pose(&ball, Pose::at(at(done)).scaled(lerp(1.0..=1.4, (PI * done).sin())));
}
