//! The game's own values as they are shown, which is a little behind.

use peg_core::Game;
use peg_core::pegs::{Pegs, Seat};

use super::{Beat, Pulses};
use crate::motion::{Glide, Slide};

/// Seconds in which a ball flies from the rack to the cannon.
const LOADING: f32 = 0.45;

/// Seconds in which the guide, the lid, the light of a turn and the night come or go.
const EASING: f32 = 0.25;

/// Seconds in which the bucket sinks and the pockets rise.
const OPENING: f32 = 0.6;

/// The pockets wait for the view to come back from the last peg, unless a ball is this near them.
const NEAR_THE_POCKETS: f64 = 220.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Readings {
    pub score: Glide,
    pub bonus: Glide,
    pub orange_left: Glide,
    /// Each player's total, in a duel.
    pub totals: [Glide; 2],
    /// The balls in each player's rack. A lone player has the first.
    pub racked: [Glide; 2],
    /// How far the next ball has got from the rack to the cannon.
    pub load: Slide,
    pub guide: Slide,
    pub lid: Slide,
    /// How far the bucket has given way to the pockets.
    pub pockets: Slide,
    pub night: Slide,
    /// How far the turn has passed to the second player.
    pub turn: Slide,
    multiplier: u32,
}

impl Readings {
    pub(super) fn new(game: &Pegs) -> Self {
        let mut readings = Self { multiplier: game.multiplier(), ..Self::default() };
        readings.follow(game, &Pulses::default(), false, f32::INFINITY);
        readings
    }

    /// Whether it has since this was last asked.
    pub(super) fn has_multiplier_risen(&mut self, game: &Pegs) -> bool {
        std::mem::replace(&mut self.multiplier, game.multiplier()) < game.multiplier()
    }

    /// Returns whether any has further to go.
    pub(super) fn follow(
        &mut self,
        game: &Pegs,
        pulses: &Pulses,
        is_night: bool,
        elapsed: f32,
    ) -> bool {
        let turn = game.duel().map_or(Seat::First, |duel| duel.turn());
        // A free ball gets to the rack before any leaves it.
        let is_returning = pulses[Beat::Return].0 > 0.0;
        let is_loading = game.awaits_input() && !is_returning;
        let is_near = |y: f64| y > game.level().height - NEAR_THE_POCKETS;
        let are_pockets_due = pulses[Beat::Triumph].0 == 0.0
            || self.pockets.0 > 0.0
            || game.balls().iter().any(|ball| is_near(ball.center().y));

        let mut is_moving = self.score.follow(game.score().0 as f64, 1.0, elapsed)
            | self.bonus.follow(game.bonus().0 as f64, 1.0, elapsed)
            | self.orange_left.follow(game.orange_left().into(), 0.01, elapsed)
            | self.load.follow(is_loading, elapsed / LOADING)
            | self.guide.follow(game.awaits_input(), elapsed / EASING)
            | self.lid.follow(game.is_spooky(), elapsed / EASING)
            | self.pockets.follow(game.is_finale() && are_pockets_due, elapsed / OPENING)
            | self.night.follow(is_night, elapsed / EASING)
            | self.turn.follow(turn == Seat::Second, elapsed / EASING);
        for seat in Seat::ALL {
            let (balls, total) = match game.duel() {
                Some(duel) => (duel.balls_left(seat), duel.total(seat).0),
                None => (game.balls_left(), 0),
            };
            let is_one_out = seat == turn && (is_loading || is_returning);
            let racked = balls.saturating_sub(is_one_out.into());
            is_moving |= self.racked[seat as usize].follow(racked.into(), 0.01, 2.0 * elapsed)
                | self.totals[seat as usize].follow(total as f64, 1.0, elapsed);
        }
        is_moving
    }
}
