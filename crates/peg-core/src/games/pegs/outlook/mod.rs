//! Proving the coming ticks empty, so that they need no collision work.
//!
//! A lone ball in free flight follows a parabola, and one look along it covers many ticks. An
//! outlook decides only how a tick is worked out, never the result, and so is not hashed.

use std::hint::select_unpredictable;

use glam::DVec2;

use super::board::{Object, TRAFFIC};
use super::{Ball, Bucket, Level, PegState, Pegs, Setting};
use crate::Tick;
use crate::physics::{Bounds, Circle, SINK_TOLERANCE};
use crate::units::DT;

/// How many ticks a look covers. A usual ball crosses a cell of the grid in about this many.
const HORIZON: f64 = 16.0;

/// The same for a ball near the speed limit, whose path is less certain and leaves the cell sooner.
const FAST_HORIZON: f64 = 4.0;

/// A circle that no ball comes near.
const NOWHERE: Circle = Circle { center: DVec2::splat(-Level::WIDTH), radius: 0.0 };

/// Up to a tick, the ball is alone and does nothing but fall, unless it touches one round peg.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub until: Tick,
    /// The peg that the ball may reach first. Testing it in each tick is cheaper than looking again
    /// and again as the ball closes in, skims past it or leaves it.
    pub suspect: Circle,
}

impl Outlook {
    /// Promises nothing.
    pub(super) const NONE: Self = Self { until: Tick(0), suspect: NOWHERE };
}

/// A circle that holds the ball while it moves evenly by `motion` in so many `ticks`. A *share* is
/// a part of that motion, and may be under 0 or over 1.
#[derive(Clone, Copy)]
struct Envelope {
    circle: Circle,
    motion: DVec2,
    ticks: f64,
}

impl Envelope {
    /// In a time t gravity adds a drop of g t² / 2. A parabola rises above its chord by at most a
    /// quarter of that, and never dips below it. The speed limit bends the path, but never by more
    /// than the whole drop. The tolerance is far more than the rounding of the ticks on the way.
    #[inline(always)]
    fn of(ball: &Ball, gravity: f64, max_speed: f64) -> Self {
        let drop = |ticks: f64| DVec2::new(0.0, gravity * (ticks * DT * ticks * DT / 2.0));
        let around =
            |center, slack| Circle { center, radius: ball.radius + slack + SINK_TOLERANCE };
        let safe_speed = (max_speed - gravity * (HORIZON * DT)).max(0.0);
        if ball.velocity.length_squared() < safe_speed * safe_speed {
            let half_rise = drop(HORIZON) / 8.0;
            let motion = ball.velocity * (HORIZON * DT) + drop(HORIZON);
            Self { circle: around(ball.center - half_rise, half_rise.y), motion, ticks: HORIZON }
        } else {
            let motion = ball.velocity * (FAST_HORIZON * DT);
            Self { circle: around(ball.center, drop(FAST_HORIZON).y), motion, ticks: FAST_HORIZON }
        }
    }
}

impl Pegs {
    /// The outlook from the start of the tick being played.
    #[inline(always)]
    pub(super) fn look_ahead(&self) -> Outlook {
        let board = &*self.board;
        let [ball] = &self.balls[..] else { return Outlook::NONE };
        if ball.is_stuck() || ball.radius < ball.full_radius {
            return Outlook::NONE;
        }
        let envelope =
            Envelope::of(ball, board.setting(Setting::Gravity), board.setting(Setting::MaxSpeed));
        let Envelope { circle, motion, ticks } = envelope;

        let (patch, ids) = board.solids.ahead(circle, motion);
        let exit = board.level.height + 2.0 * ball.radius;
        let walls = Bounds { min: DVec2::ZERO, max: DVec2::new(Level::WIDTH, exit) };
        let (to_pieces, suspect) = self.share_to_pieces(envelope, ids);
        let share = patch.intersection(walls).share_inside(circle, motion);
        let share = share.min(to_pieces).min(self.share_to_bucket(envelope));

        let first_in_doubt = self.tick + Tick((share * ticks) as u32);
        let first_eventful = first_in_doubt.min(ball.progress.deadline()).min(board.time_limit);
        Outlook { until: first_eventful.since(Tick(1)), suspect }
    }

    /// The share that is clear of all of these pieces but one round peg, and that peg.
    #[inline(always)]
    fn share_to_pieces(&self, envelope: Envelope, ids: &[u32]) -> (f64, Circle) {
        let board = &*self.board;
        let (mut to_suspect, mut to_others, mut suspect) = (f64::INFINITY, f64::INFINITY, &NOWHERE);
        for &id in ids {
            match board.object(id) {
                Object::Peg(peg) if self.field.states()[peg] == PegState::Gone => {}
                Object::Peg(peg) if board.is_round(peg) => {
                    let peg = &board.pegs[peg];
                    let share = peg.share_clear(envelope.circle, envelope.motion);
                    suspect = select_unpredictable(share < to_suspect, peg, suspect);
                    to_others = to_others.min(share.max(to_suspect));
                    to_suspect = to_suspect.min(share);
                }
                _ if id == TRAFFIC => return (0.0, NOWHERE),
                object => to_others = to_others.min(self.share_to_object(envelope, object)),
            }
        }
        (to_others, *suspect)
    }

    /// For an object of any shape without a mover, wherever its spring may take it.
    #[cold]
    fn share_to_object(&self, envelope: Envelope, object: Object) -> f64 {
        let swing = match object {
            Object::Peg(_) => 0.0,
            Object::Block(block) => self.board.level.blocks[block].spring.unwrap_or(0.0),
        };
        let Circle { center, radius } = envelope.circle;
        let gap = self.board.home(object).distance(center) - radius - swing;
        gap / envelope.motion.length().max(f64::MIN_POSITIVE)
    }

    /// While the ball is above the bucket or beside it, it neither touches it nor is caught. The
    /// same goes for being above the pockets.
    #[inline(always)]
    fn share_to_bucket(&self, Envelope { circle, motion, ticks }: Envelope) -> f64 {
        if let Some(pockets) = self.pockets {
            let above = pockets.highest() - circle.center.y - circle.radius;
            return above / motion.y.abs().max(f64::MIN_POSITIVE);
        }
        let Some(bucket) = &self.board.bucket else { return f64::INFINITY };
        let above = bucket.rim_y() - Bucket::RIM_RADIUS - circle.center.y - circle.radius;
        if above > motion.y.abs() {
            return f64::INFINITY;
        }
        let aside = (circle.center.x - bucket.x(self.tick.since(Tick(1)))).abs();
        let beside = aside - bucket.half_width() - circle.radius;
        let closing = DVec2::new(bucket.top_speed() * ticks, 0.0) + motion.abs();
        (DVec2::new(beside, above) / closing.max(DVec2::splat(f64::MIN_POSITIVE))).max_element()
    }
}

#[cfg(test)]
mod tests;
