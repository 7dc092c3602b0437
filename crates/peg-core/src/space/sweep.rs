//! When two moving balls meet.

use super::Moving;

/// The share of the last tick at which the two first came within `reach` of each other, if they did.
///
/// Seen from one, the other goes along `gap + t * closing`. Its distance is `reach` at the roots of
/// a quadratic in `t`, and the smaller root is written in the form that loses no digits.
pub(crate) fn first_touch(one: Moving, other: Moving, reach: f64) -> Option<f64> {
    let (gap, closing) = (other.was - one.was, other.stride() - one.stride());
    let (clearance, approach) = (gap.length_squared() - reach * reach, -gap.dot(closing));
    if clearance <= 0.0 {
        return Some(0.0);
    }
    let discriminant = approach * approach - closing.length_squared() * clearance;
    (approach > 0.0 && discriminant >= 0.0)
        .then(|| clearance / (approach + discriminant.sqrt()))
        .filter(|&share| share <= 1.0)
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;

    fn going(from: f64, to: f64, height: f64) -> Moving {
        Moving { was: DVec3::new(from, height, 0.0), now: DVec3::new(to, height, 0.0) }
    }

    #[test]
    fn two_that_swap_places_in_a_tick_touch_on_the_way() {
        assert_eq!(first_touch(going(0.0, 10.0, 0.0), going(10.0, 0.0, 0.0), 5.0), Some(0.25));
    }

    // They are 5 apart when 4 along and 3 across.
    #[test]
    fn a_pass_touches_only_within_reach() {
        assert_eq!(first_touch(going(0.0, 20.0, 3.0), going(9.0, 9.0, 0.0), 5.0), Some(0.25));
        assert_eq!(first_touch(going(0.0, 20.0, 5.01), going(9.0, 9.0, 0.0), 5.0), None);
    }

    #[test]
    fn stopping_short_or_going_away_is_no_touch() {
        assert_eq!(first_touch(going(0.0, 3.9, 0.0), going(9.0, 9.0, 0.0), 5.0), None);
        assert_eq!(first_touch(going(0.0, -9.0, 0.0), going(9.0, 9.0, 0.0), 5.0), None);
    }
}
