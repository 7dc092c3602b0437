//! Which part of a tall level is in view.

use std::ops::RangeInclusive;

use emath::{Pos2, pos2};
use peg_core::pegs::Pegs;
use peg_core::{Game, Outcome, Point};

use super::finale::CloseUp;
use crate::cabinet::SCREEN;
use crate::theme::approach;

const VIEW: f64 = SCREEN.y as f64;

/// The camera tries to keep the ball this far below the top of the view, which shows what is ahead.
const BALL_DEPTH: f64 = 210.0;

/// However fast the ball goes, it stays this far inside the view.
const BALL_MARGIN: f64 = 70.0;

/// Seconds in which the camera covers half of the way to where it should be.
const HALF_LIFE: f32 = 0.09;

/// A camera that moves in steps holds still while the ball is this far below the top of the view, and
/// takes a step at this many units a second.
const STILL_WITHIN: RangeInclusive<f64> = 30.0..=VIEW - 130.0;
const STEP_SPEED: f64 = 2400.0;

/// Seconds that the camera stays on the end of a shot before going back to the cannon.
const LINGER: f32 = 0.55;

/// Follows the main ball down a level, and lets the player look down it between shots.
#[derive(Clone, Debug)]
pub struct Camera {
    top: f64,
    goal: f64,
    /// The top of the last screen.
    lowest: f64,
    look: f64,
    linger: f32,
    moves_in_steps: bool,
}

impl Camera {
    pub(super) fn new(game: &Pegs) -> Self {
        let lowest = game.level().height - VIEW;
        let top = game
            .balls()
            .first()
            .map_or(0.0, |ball| ball.center().y - BALL_DEPTH)
            .clamp(0.0, lowest);
        Self { top, goal: top, lowest, look: 0.0, linger: 0.0, moves_in_steps: false }
    }

    /// From now on it holds still for as long as the ball is in view, and then moves at once.
    pub(super) fn move_in_steps(&mut self) {
        self.moves_in_steps = true;
    }

    /// The y of the level that is at the top of the view.
    pub fn top(&self) -> f64 {
        self.top
    }

    /// How far down the player is looking. At 0 they are not.
    pub fn look(&self) -> f64 {
        self.look
    }

    /// Looks so far down, or as far as the level goes. It has no effect during a shot.
    pub fn look_at(&mut self, top: f64) {
        (self.look, self.linger) = (top.clamp(0.0, self.lowest), 0.0);
    }

    /// Puts the part that is this share of the way down the level in the middle of the view.
    pub fn look_at_share(&mut self, share: f32) {
        self.look_at(f64::from(share) * (self.lowest + VIEW) - VIEW / 2.0);
    }

    /// Where a point of the level is, from the top left of the view.
    pub(super) fn place(&self, point: Point) -> Pos2 {
        pos2(point.x as f32, (point.y - self.top) as f32)
    }

    /// Whether a point is in the view or within `margin` of it.
    pub(super) fn shows(&self, point: Point, margin: f64) -> bool {
        (-margin..=VIEW + margin).contains(&(point.y - self.top))
    }

    /// The same camera, moved by under a pixel so that all that it shows scrolls as one piece.
    pub(super) fn snapped(&self, pixels_per_unit: f32) -> Self {
        let scale = f64::from(pixels_per_unit);
        Self { top: (self.top * scale).round() / scale, ..*self }
    }

    /// The same camera, moved toward a close-up, which may be of a helper far from the main ball.
    pub(super) fn drawn_to(&self, close_up: Option<CloseUp>) -> Self {
        let toward = |it: CloseUp| {
            let goal = (it.focus.y - VIEW / 2.0).clamp(0.0, self.lowest);
            self.top + (goal - self.top) * f64::from(it.closeness)
        };
        Self { top: close_up.map_or(self.top, toward), ..*self }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.top == self.goal
    }

    pub(super) fn follow(&mut self, game: &Pegs, elapsed: f32) {
        let ball = game.balls().first().map(|ball| ball.center().y);
        if let Some(y) = ball {
            let holds_still = self.moves_in_steps && STILL_WITHIN.contains(&(y - self.goal));
            self.goal = if holds_still { self.goal } else { y - BALL_DEPTH };
            (self.look, self.linger) = (0.0, LINGER);
        } else if self.linger > 0.0 {
            self.linger -= elapsed;
        } else if game.outcome() == Outcome::Playing {
            self.goal = self.look;
        }
        self.goal = self.goal.clamp(0.0, self.lowest);
        let (left, stride) = (self.goal - self.top, STEP_SPEED * f64::from(elapsed));
        self.top += match self.moves_in_steps {
            // A step as far as the longest level is tall takes a few frames, and not minutes.
            true => left.signum() * left.abs().min(stride * (left.abs() / VIEW).max(1.0)),
            false => left * f64::from(approach(elapsed, HALF_LIFE)),
        };
        if (self.goal - self.top).abs() < 0.1 {
            self.top = self.goal;
        }
        // A ball that is falling is never lost from view. One that starts above it is glided to.
        if let Some(y) = ball {
            self.top = self.top.max(y + BALL_MARGIN - VIEW).min(self.lowest);
        }
    }
}
