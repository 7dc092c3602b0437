//! Hearing in first person: how a thing sounds from where the player is, and the way they look.

use peg_core::space::{Look, Metres, Place};

use crate::{Dullness, Effect, Gain, Pan, Sound};

/// The pan of what is straight to one side. The far ear still gets a little, as it does in life.
const WIDEST: f64 = 0.85;
/// What is nearer than this is all round the head, so its direction counts for less.
const HEAD_ROOM: Metres = Metres(1.0);

/// A listener.
#[derive(Clone, Copy)]
pub(super) struct Ears {
    pub(super) at: Place,
    /// From north.
    pub(super) look: Look,
    /// The distance at which a sound has faded to nothing.
    pub(super) range: Metres,
}

impl Ears {
    /// An effect that comes from a place in the open.
    pub(super) fn hear(self, effect: Effect, from: Place) -> Sound {
        self.hear_after(effect, from, self.at.distance(from))
    }

    /// An effect that comes from a place, and has gone `distance` on its way. Two ears cannot tell
    /// ahead from behind by loudness, so the further behind it is, the duller it is.
    pub(super) fn hear_after(self, effect: Effect, from: Place, distance: Metres) -> Sound {
        let bearing = Look::between(self.at, from).yaw().0 - self.look.yaw().0;
        let (right, ahead) = bearing.to_radians().sin_cos();
        let sureness = ((from.x - self.at.x).hypot(from.z - self.at.z) / HEAD_ROOM.0).min(1.0);
        let nearness = (1.0 - distance.0 / self.range.0).max(0.0);
        Sound::new(effect)
            .with_pan(Pan((WIDEST * right * sureness) as f32))
            .with_dullness(Dullness((-ahead * sureness).max(0.0) as f32))
            .with_loudness(Gain(nearness.powi(2) as f32))
    }
}

#[cfg(test)]
mod tests {
    use peg_core::Degrees;

    use super::*;

    fn hear(yaw: f64, east: f64, south: f64) -> Sound {
        let look = Look::nearest(Degrees(yaw), Degrees(0.0));
        let ears = Ears { at: Place::new(7.0, 0.0, 9.0), look, range: Metres(30.0) };
        ears.hear(Effect::Pop, Place::new(7.0 + east, 0.0, 9.0 + south))
    }

    #[test]
    fn what_is_to_the_west_goes_round_the_head_as_it_turns() {
        let [north, east, south, west] = [0.0, 90.0, 180.0, 270.0].map(|yaw| hear(yaw, -5.0, 0.0));
        assert!(north.pan.0 < -0.8 && south.pan.0 > 0.8);
        assert!(east.pan.0.abs() < 0.01 && west.pan.0.abs() < 0.01);
        assert!(east.dullness.0 > 0.99);
        assert!([north, south, west].iter().all(|sound| sound.dullness.0 < 0.01));
    }

    #[test]
    fn far_is_quiet_and_out_of_range_is_silent() {
        let loudness = [0.0, 5.0, 20.0, 30.0, 90.0].map(|south| hear(0.0, 0.0, south).loudness.0);
        assert!(loudness[..4].is_sorted_by(|near, far| near > far), "{loudness:?}");
        assert_eq!([loudness[0], loudness[3], loudness[4]], [1.0, 0.0, 0.0]);
    }

    #[test]
    fn what_is_at_the_ears_has_no_direction() {
        assert_eq!(hear(130.0, 0.0, 0.0), Sound::new(Effect::Pop));
    }
}
