//! Which way a player looks.

use glam::DVec3;

use super::Place;
use crate::Degrees;

const HALF_TURN: i16 = 18_000;

/// A way to look, in whole hundredths of a degree, so that a file stores it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    /// From minus half a turn up to, but not including, half a turn.
    yaw: i16,
    pitch: i16,
}

impl Look {
    /// Level, and with no yaw.
    pub const AHEAD: Self = Self { yaw: 0, pitch: 0 };

    /// The furthest that anyone looks up or down.
    pub const MAX_PITCH: Degrees = Degrees(80.0);

    /// The nearest look to `yaw` clockwise and `pitch` upward. A yaw wraps round, and a pitch stops
    /// at [`MAX_PITCH`](Self::MAX_PITCH).
    pub fn nearest(yaw: Degrees, pitch: Degrees) -> Self {
        let (yaw, half) = ((libm::fmod(yaw.0, 360.0) * 100.0).round() as i32, i32::from(HALF_TURN));
        let pitch = pitch.0.clamp(-Self::MAX_PITCH.0, Self::MAX_PITCH.0);
        Self {
            yaw: ((yaw + half).rem_euclid(2 * half) - half) as i16,
            pitch: (pitch * 100.0).round() as i16,
        }
    }

    /// The look from one place that has another in the middle of the view.
    pub fn between(from: Place, to: Place) -> Self {
        let way = to.vector() - from.vector();
        let pitch = libm::atan2(way.y, (way.x * way.x + way.z * way.z).sqrt());
        Self::nearest(
            Degrees::from_radians(libm::atan2(way.x, -way.z)),
            Degrees::from_radians(pitch),
        )
    }

    /// The look with this yaw and pitch in hundredths of a degree, if there is one.
    pub fn from_hundredths(yaw: i16, pitch: i16) -> Option<Self> {
        let look = Self { yaw, pitch };
        (Self::nearest(look.yaw(), look.pitch()) == look).then_some(look)
    }

    /// Its yaw and pitch in hundredths of a degree.
    pub const fn hundredths(self) -> (i16, i16) {
        (self.yaw, self.pitch)
    }

    /// How far clockwise it is turned, from -180 up to 180.
    pub fn yaw(self) -> Degrees {
        Degrees(f64::from(self.yaw) / 100.0)
    }

    /// How far it is above the horizon.
    pub fn pitch(self) -> Degrees {
        Degrees(f64::from(self.pitch) / 100.0)
    }

    /// The same look, turned clockwise.
    pub fn turned(self, yaw: Degrees) -> Self {
        Self::nearest(Degrees(self.yaw().0 + yaw.0), self.pitch())
    }

    /// Unit vectors to the right of the view, up it and into it.
    pub(crate) fn axes(self) -> [DVec3; 3] {
        let (yaw, pitch) = (self.yaw().axis(), self.pitch().axis());
        let right = DVec3::new(yaw.x, 0.0, yaw.y);
        let forward = DVec3::new(yaw.y * pitch.x, pitch.y, -yaw.x * pitch.x);
        [right, right.cross(forward), forward]
    }

    pub(crate) fn word(self) -> u32 {
        u32::from(self.yaw as u16) << 16 | u32::from(self.pitch as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(yaw: f64, pitch: f64) -> Look {
        Look::nearest(Degrees(yaw), Degrees(pitch))
    }

    #[test]
    fn a_yaw_wraps_and_a_pitch_stops() {
        assert_eq!(look(270.004, 100.0).hundredths(), (-9000, 8000));
        assert_eq!(look(179.996, -0.016).hundredths(), (-18_000, -2));
        assert_eq!(look(f64::INFINITY, f64::NAN), Look::AHEAD);
        assert_eq!([Look::from_hundredths(18_000, 0), Look::from_hundredths(0, 8001)], [None; 2]);
    }

    #[test]
    fn a_quarter_turn_from_north_faces_east_with_south_on_the_right() {
        let [right, up, forward] = look(90.0, 0.0).axes();
        for (axis, wanted) in [(right, DVec3::Z), (up, DVec3::Y), (forward, DVec3::X)] {
            assert!(axis.abs_diff_eq(wanted, 1e-12), "{axis}");
        }
        assert_eq!(Look::between(Place::default(), Place::new(2.0, 2.0, 0.0)), look(90.0, 45.0));
    }
}
