//! The hand on the mouse, for the bots that play in first person.

use peg_core::space::Look;
use peg_core::{Degrees, TICKS_PER_SECOND, Tick};

/// A bot acts once in this long, so it records at most 30 looks a second.
pub(crate) const BEAT: Tick = Tick(TICKS_PER_SECOND / 30);
const BEAT_SECONDS: f64 = BEAT.0 as f64 / TICKS_PER_SECOND as f64;

/// A mouse does not register a move of fewer degrees than this.
const LEAST_MOVE: f64 = 0.08;

/// A change of yaw and of pitch, in degrees, or in degrees a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Turn(pub(crate) f64, pub(crate) f64);

impl Turn {
    /// The shorter way round from one look to another.
    pub(crate) fn between(from: Look, to: Look) -> Self {
        Self(to.turned(Degrees(-from.yaw().0)).yaw().0, to.pitch().0 - from.pitch().0)
    }

    /// The speed that makes this turn in a beat.
    pub(crate) fn in_a_beat(self) -> Self {
        Self::default().plus(self, 1.0 / BEAT_SECONDS)
    }

    pub(crate) fn plus(self, other: Self, times: f64) -> Self {
        Self(self.0 + other.0 * times, self.1 + other.1 * times)
    }

    pub(crate) fn size(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    /// Where it leads from `look`.
    pub(crate) fn after(self, look: Look) -> Look {
        Look::nearest(Degrees(look.yaw().0 + self.0), Degrees(look.pitch().0 + self.1))
    }
}

/// Turns the view as a critically damped spring would: it eases in and out, and does not overshoot.
pub(crate) struct Wrist {
    look: Look,
    speed: Turn,
    /// In degrees a second.
    top_speed: f64,
}

impl Wrist {
    pub(crate) fn new(look: Look, top_speed: f64) -> Self {
        Self { look, speed: Turn::default(), top_speed }
    }

    /// Turns for a beat toward `wanted`, which moves at `drift`. A turn is nine tenths done after
    /// `4 / briskness` seconds. Gives the new look, unless it is as good as the one `shown`.
    pub(crate) fn turn(
        &mut self,
        wanted: Look,
        drift: Turn,
        briskness: f64,
        shown: Look,
    ) -> Option<Look> {
        // An implicit step, which is stable however brisk the spring is.
        let (gap, rate) = (Turn::between(self.look, wanted), briskness * BEAT_SECONDS);
        let pushed = self.speed.plus(gap, briskness * rate).plus(drift, 2.0 * rate);
        let damping = ((1.0 + rate) * (1.0 + rate)).max(pushed.size() / self.top_speed);
        self.speed = Turn::default().plus(pushed, 1.0 / damping);
        self.look = Turn::default().plus(self.speed, BEAT_SECONDS).after(self.look);
        (Turn::between(shown, self.look).size() >= LEAST_MOVE).then_some(self.look)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_the_short_way_round_within_its_top_speed_and_does_not_overshoot() {
        let [mut shown, wanted] = [120.0, -120.0].map(|it| Turn(it, 0.0).after(Look::AHEAD));
        let mut wrist = Wrist::new(shown, 150.0);
        for _ in 0..60 {
            let look = wrist.turn(wanted, Turn::default(), 12.0, shown).unwrap_or(shown);
            assert!((0.0..=5.01).contains(&Turn::between(shown, look).0));
            assert!(Turn::between(look, wanted).0 >= 0.0);
            shown = look;
        }
        assert!(Turn::between(shown, wanted).size() < 0.2);
    }
}
