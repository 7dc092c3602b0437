//! Skylines, and what grows on them. A skyline gives the ground's y for each x.

use std::f32::consts::{FRAC_PI_2, TAU};

use emath::{Pos2, Rect, Vec2, pos2};

use super::{HEIGHT, Scene};
use crate::scatter::{clouds, noise, smooth_step};
use crate::{Outline, Rgba};

pub(super) fn hills(top: f32, depth: f32, length: f32, seed: f32) -> impl Fn(f32) -> f32 {
    move |x| {
        top + depth * (0.8 * noise(x / length, seed) + 0.2 * noise(x / length * 2.7, seed + 1.0))
    }
}

pub(super) fn peaks(top: f32, depth: f32, length: f32, seed: f32) -> impl Fn(f32) -> f32 {
    move |x| {
        // Folding a smooth curve about its middle makes sharp summits.
        let folded = |detail: f32| (noise(x / length * detail, seed + detail) * 2.0 - 1.0).abs();
        top + depth * (0.72 * folded(1.0) + 0.22 * folded(2.6) + 0.06 * folded(7.0))
    }
}

pub(super) fn mesas(ground: f32, height: f32, length: f32, seed: f32) -> impl Fn(f32) -> f32 {
    move |x| {
        let rise = clouds(x / length, seed);
        let cliffs = 0.42 * smooth_step(0.55, 0.575, rise) + 0.2 * smooth_step(0.65, 0.665, rise);
        ground - height * (0.38 * smooth_step(0.38, 0.56, rise) + cliffs)
    }
}

pub(super) fn dunes(top: f32, depth: f32, length: f32, phase: f32) -> impl Fn(f32) -> f32 {
    move |x| {
        let angle = TAU * (x / length + phase);
        top + depth * (0.5 + 0.5 * (angle + 0.55 * angle.sin()).sin())
    }
}

/// How the crests of rock wander down from their summits.
pub(super) fn crags(at: Pos2) -> f32 {
    0.9 * (noise(at.x / 260.0, at.y / 30.0) - 0.5) + 0.3 * (noise(at.x / 70.0, at.y / 7.0) - 0.5)
}

/// How the crests of sand do, in long curves.
pub(super) fn drifts(at: Pos2) -> f32 {
    2.2 * (at.y / 15.0 + at.x / 260.0).sin()
}

/// A skyline, worked out once for each column of pixels.
struct Ground {
    heights: Vec<f32>,
    /// Columns to the unit.
    scale: f32,
    top: f32,
    /// Halfway from its top to its mean height.
    shoulder: f32,
}

impl Ground {
    fn at(&self, x: f32) -> f32 {
        self.heights[((x * self.scale) as usize).min(self.heights.len() - 1)]
    }

    /// How far down a point is. It follows the skyline only in part, or every notch would streak
    /// the slope below.
    fn sunk(&self, at: Pos2) -> f32 {
        at.y - (0.35 * self.at(at.x) + 0.65 * self.shoulder)
    }
}

impl Scene<'_, '_> {
    /// Fills below a skyline, from one colour at its edge to another `fade` units down.
    pub(super) fn ridge(
        &mut self,
        skyline: impl Fn(f32) -> f32,
        [edge, deep]: [Rgba; 2],
        fade: f32,
    ) {
        let (coverage, ground) = (self.painter.coverage(), self.survey(skyline));
        self.painter.shade(Rect::from_min_max(pos2(0.0, ground.top - 1.0), self.area.max), |at| {
            edge.mix(deep, ground.sunk(at) / fade) * coverage(ground.at(at.x) - at.y)
        });
    }

    /// Fills below a skyline with slopes that face a light at the x `sun`, or turn from it, and that
    /// sink into `haze` over `fade` units. `spur` says how far aside the crest above a point has
    /// wandered on its way down to it, for each unit of depth.
    pub(super) fn slopes(
        &mut self,
        skyline: impl Fn(f32) -> f32,
        spur: impl Fn(Pos2) -> f32,
        sun: f32,
        [lit, shaded, haze]: [Rgba; 3],
        fade: f32,
    ) {
        let (coverage, ground) = (self.painter.coverage(), self.survey(skyline));
        self.painter.shade(Rect::from_min_max(pos2(0.0, ground.top - 1.0), self.area.max), |at| {
            let (depth, hazy) = (at.y - ground.at(at.x), ground.sunk(at) / fade);
            if depth < -1.0 || hazy >= 1.0 {
                return haze * coverage(-depth);
            }
            // Small crests merge into large ones on the way down.
            let (x, span) = (at.x + spur(at) * depth, 4.0 + 0.3 * depth.max(0.0));
            let toward_the_sun = ((sun - at.x) / 60.0).clamp(-1.0, 1.0);
            let fall = (ground.at(x + span) - ground.at(x - span)) * toward_the_sun;
            shaded.mix(lit, smooth_step(-0.4, 0.8, fall)).mix(haze, hazy) * coverage(-depth)
        });
    }

    fn survey(&self, skyline: impl Fn(f32) -> f32) -> Ground {
        let scale = self.painter.transform().scaling;
        let columns = 0..(self.area.width() * scale) as u32 + 2;
        let heights: Vec<f32> = columns.map(|column| skyline(column as f32 / scale)).collect();
        let top = heights.iter().copied().fold(HEIGHT, f32::min);
        let shoulder = (top + heights.iter().sum::<f32>() / heights.len() as f32) / 2.0;
        Ground { heights, scale, top, shoulder }
    }

    pub(super) fn pines(
        &mut self,
        ground: &impl Fn(f32) -> f32,
        spacing: f32,
        height: f32,
        color: Rgba,
    ) {
        let tiers = [
            (0.0, -1.0),
            (0.13, -0.68),
            (0.06, -0.7),
            (0.2, -0.4),
            (0.1, -0.43),
            (0.27, -0.1),
            (0.03, -0.13),
            (0.03, 0.2),
        ];
        let pine = Outline::through(
            tiers.into_iter().chain(tiers.into_iter().rev().map(|(x, y)| (-x, y))),
        );
        for x in self.spread(spacing) {
            let size = height * self.scatter.between(0.55, 1.15);
            if noise(x / 120.0, height) > 0.33 {
                self.painter
                    .fill(&pine.clone().placed(pos2(x, ground(x) + size * 0.1), size, 0.0), color);
            }
        }
    }

    pub(super) fn cacti(
        &mut self,
        ground: &impl Fn(f32) -> f32,
        spacing: f32,
        height: f32,
        color: Rgba,
    ) {
        let cactus = Outline::at(0.0, 0.1)
            .line(0.0, -1.0)
            .jump(0.0, -0.35)
            .curve((-0.27, -0.33), (-0.26, -0.72))
            .jump(0.0, -0.52)
            .curve((0.25, -0.5), (0.24, -0.84));
        for x in self.spread(spacing) {
            let (x, size) = (x + spacing / 5.0, height * self.scatter.between(0.7, 1.1));
            self.painter.stroke(
                &cactus.clone().placed(pos2(x, ground(x)), size, 0.0),
                size * 0.14,
                color,
            );
        }
    }

    pub(super) fn kelp(
        &mut self,
        ground: &impl Fn(f32) -> f32,
        spacing: f32,
        height: f32,
        color: Rgba,
    ) {
        for clump in self.spread(spacing) {
            for x in [clump - 9.0, clump, clump + 11.0] {
                let (height, phase) =
                    (height * self.scatter.between(0.3, 1.0), self.scatter.between(0.0, TAU));
                let edge = |side: f32| {
                    (0..=24u8).map(move |step| {
                        let up = f32::from(step) / 24.0;
                        let sway = (phase + up * height / 17.0).sin() * 7.0 * up.sqrt();
                        pos2(x + sway + side * 4.5 * (1.0 - up * up), ground(x) + 8.0 - up * height)
                    })
                };
                self.painter.fill(&Outline::through(edge(-1.0).chain(edge(1.0).rev())), color);
            }
        }
    }

    pub(super) fn corals(&mut self, ground: &impl Fn(f32) -> f32, colors: [Rgba; 3]) {
        for (x, color) in self.spread(74.0).into_iter().zip(colors.into_iter().cycle()) {
            let length = self.scatter.between(12.0, 27.0);
            self.branch(pos2(x, ground(x) + 6.0), -FRAC_PI_2, length, color);
        }
    }

    fn branch(&mut self, from: Pos2, radians: f32, length: f32, color: Rgba) {
        let to = from + Vec2::angled(radians) * length;
        self.painter.line([from, to], 1.5 + length * 0.26, color);
        if length > 6.5 {
            for side in [-1.0, 1.0] {
                let radians = radians + side * self.scatter.between(0.25, 0.65);
                self.branch(to, radians, length * 0.72, color.mix(Rgba::WHITE, 0.06));
            }
        }
    }
}
