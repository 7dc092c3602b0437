//! Trading the scene's resolution for a steady frame rate.

use peg_core::Seconds;

/// The scales to choose from. The first step is long, since enlarging has a cost of its own.
const SCALES: [f32; 5] = [1.0, 0.75, 0.625, 0.5, 0.375];

/// Frames are judged by the median of so many, which a few stalls do not move.
const FRAMES: usize = 21;

/// Drawing may take this long, which leaves time to present sixty frames a second.
const BUDGET: f64 = 0.012;

/// A finer scale is tried only if it should take less than this share of the budget, so that the
/// picture does not go to and fro.
const HEADROOM: f64 = 0.85;

/// Picks the [scene's scale](super::Optics::scene_scale) from how long frames take to draw.
#[derive(Clone, Debug, Default)]
pub struct Governor {
    step: usize,
    times: Vec<f64>,
}

impl Governor {
    /// The scale for the next frame.
    pub fn scale(&self) -> f32 {
        SCALES[self.step]
    }

    /// Takes note of the time spent drawing a frame, without any wait for the display.
    pub fn observe(&mut self, drawing: Seconds) {
        self.times.push(drawing.0);
        if self.times.len() < FRAMES {
            return;
        }
        self.times.sort_by(f64::total_cmp);
        let usual = self.times[FRAMES / 2];
        self.times.clear();
        // At worst, all of the time grows with the number of pixels.
        let growth = SCALES[self.step.saturating_sub(1)] / self.scale();
        if usual > BUDGET {
            self.step = (self.step + 1).min(SCALES.len() - 1);
        } else if usual * f64::from(growth * growth) < BUDGET * HEADROOM {
            self.step = self.step.saturating_sub(1);
        }
    }
}
