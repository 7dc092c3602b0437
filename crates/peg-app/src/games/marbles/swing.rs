//! How fast the hand is moving, measured so that the frame rate does not matter.

use std::collections::VecDeque;

use peg_core::Seconds;

/// Speed is the mean over this long: several reports of any mouse, and less than a flick lasts.
const WINDOW: Seconds = Seconds(0.07);

/// A hand that has not moved for this long has stopped, whatever it did before.
const REST: Seconds = Seconds(0.035);

/// A hand slower than this, in units a second, is only aiming, or has been nudged by a click.
const AIMING: f64 = 130.0;

/// Where the hand has lately been.
#[derive(Default)]
pub(super) struct Swing {
    /// Each frame's time and place, the oldest first.
    track: VecDeque<(Seconds, f64)>,
}

impl Swing {
    /// Takes note of where the hand is. A frame may do so more than once, and the last counts.
    pub(super) fn note(&mut self, now: Seconds, x: f64) {
        self.track.pop_back_if(|(then, _)| *then == now);
        self.track.push_back((now, x));
        while self.track.get(1).is_some_and(|(then, _)| then.0 <= now.0 - WINDOW.0) {
            self.track.pop_front();
        }
    }

    /// The next place is reached by a jump, and not by a movement.
    pub(super) fn forget(&mut self) {
        self.track.clear();
    }

    /// Units a second to the right.
    pub(super) fn speed(&self) -> f64 {
        let (recent, mean) = (self.speed_over(REST), self.speed_over(WINDOW));
        if recent.abs().min(mean.abs()) < AIMING || recent * mean < 0.0 { 0.0 } else { mean }
    }

    /// Between frames the hand is taken to move evenly, and before the first to be still.
    fn speed_over(&self, Seconds(span): Seconds) -> f64 {
        let Some(&(Seconds(now), here)) = self.track.back() else { return 0.0 };
        let next = self.track.partition_point(|(then, _)| then.0 <= now - span);
        let (Seconds(to), end) = self.track[next];
        let there = next.checked_sub(1).map_or(end, |before| {
            let (Seconds(from), start) = self.track[before];
            start + (end - start) * (now - span - from) / (to - from)
        });
        (here - there) / span
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME_RATES: [u32; 5] = [10, 30, 60, 144, 500];

    /// The speed after a second of following `path`.
    fn speed_along(frame_rate: u32, path: impl Fn(f64) -> f64) -> f64 {
        let mut swing = Swing::default();
        for time in (0..=frame_rate).map(|frame| f64::from(frame) / f64::from(frame_rate)) {
            swing.note(Seconds(time), path(time));
        }
        swing.speed()
    }

    #[test]
    fn a_steady_hand_has_the_same_speed_at_any_frame_rate() {
        for rate in FRAME_RATES {
            let speed = speed_along(rate, |time| 700.0 - 600.0 * time);
            assert!((speed + 600.0).abs() < 1e-6, "{speed} at {rate}");
        }
    }

    #[test]
    fn a_mouse_that_reports_less_often_than_frames_are_drawn_is_measured_nearly_as_well() {
        let speed = speed_along(500, |time| 600.0 * ((time + 0.005) * 125.0).floor() / 125.0);
        assert!((speed - 600.0).abs() < 70.0, "{speed}");
    }

    #[test]
    fn a_hand_that_has_just_stopped_or_only_creeps_has_no_speed() {
        for rate in FRAME_RATES {
            let stopped_at = 1.0 - f64::max(0.05, 1.0 / f64::from(rate));
            assert_eq!(speed_along(rate, |time| 2_000.0 * time.min(stopped_at)), 0.0, "at {rate}");
            assert_eq!(speed_along(rate, |time| 100.0 * time), 0.0, "at {rate}");
        }
    }
}
