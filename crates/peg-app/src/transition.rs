//! How one screen gives way to the next: through a ring of pegs that grows out of whatever was
//! pressed, and shrinks back into it on the way out.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Pos2, Rect, Vec2};
use peg_core::Seconds;
use peg_core::pegs::Color;
use peg_render::pegs::art;
use peg_render::theme::STAGE;
use peg_render::{Painter, Sprite};

/// In seconds. Both screens answer to input all the while, so nobody waits for either.
const FADE_TIME: f32 = 0.2;
const RING_TIME: f32 = 0.4;

/// In stage units. Neighbours overlap a little, and so hide the seam between the screens.
const PEG_RADIUS: f32 = 15.0;
const PEG_PITCH: f32 = 27.0;

const COLORS: [Color; 6] =
    [Color::Orange, Color::Yellow, Color::Green, Color::Blue, Color::Purple, Color::Pink];

/// A place is given as shares of the window's width and height, so that it outlasts a resizing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Manner {
    Fade,
    OutOf(Vec2),
    BackInto(Vec2),
}

pub(crate) struct Transition {
    /// The last picture of the screen that is going.
    old: Sprite,
    manner: Manner,
    /// From 0 to 1.
    progress: f32,
}

impl Transition {
    /// Starts from all that is drawn so far.
    pub(crate) fn begin(painter: &mut Painter, manner: Manner) -> Self {
        Self { old: painter.snapshot(), manner, progress: 0.0 }
    }

    /// Draws what is left of the old screen over the new. Returns whether any was.
    pub(crate) fn show(&mut self, painter: &mut Painter, elapsed: Seconds) -> bool {
        let time = if matches!(self.manner, Manner::Fade) { FADE_TIME } else { RING_TIME };
        self.progress += elapsed.0 as f32 / time;
        let left = 1.0 - self.progress;
        match self.manner {
            _ if left <= 0.0 => return false,
            Manner::Fade => painter.faded(left).stamp(&self.old, Pos2::ZERO),
            Manner::OutOf(place) => self.draw_ring(painter, place, self.progress, false),
            Manner::BackInto(place) => self.draw_ring(painter, place, left, true),
        }
        true
    }

    /// The ring clears the window's farthest corner once `openness` is 1.
    fn draw_ring(&self, painter: &mut Painter, place: Vec2, openness: f32, holds_the_old: bool) {
        let window = painter.visible();
        let (center, scale) = (window.lerp_inside(place), (window.size() / STAGE).min_elem());
        let farthest = (place.max(Vec2::splat(1.0) - place) * window.size()).length();
        let radius = easing::sin_in_out(openness) * (farthest + PEG_RADIUS * scale);

        for row in 0..painter.size().height {
            let (top, down) = (row as f32, row as f32 + 0.5 - center.y);
            let half = (radius * radius - down * down).max(0.0).sqrt();
            let (start, end) = (center.x - half, center.x + half);
            let spans: &[_] = match holds_the_old {
                true => &[start..=end],
                false => &[window.left()..=start, end..=window.right()],
            };
            for span in spans {
                let strip = Rect::from_x_y_ranges(span.clone(), top..=top + 1.0);
                painter.clipped(strip).stamp(&self.old, Pos2::ZERO);
            }
        }

        let pegs = COLORS.map(|color| art::peg_icon(painter, color, PEG_RADIUS * scale));
        // The cast limits the count in a sliver of a window, whose pegs are far smaller than a pixel.
        let count = (TAU * radius / (PEG_PITCH * scale)).ceil() as u16;
        for (peg, index) in pegs.iter().cycle().zip(0..count) {
            let angle = TAU * f32::from(index) / f32::from(count);
            painter.stamp(peg, center + radius * Vec2::angled(angle));
        }
    }
}
