//! The little that moves in a sky: rain in the storm, and stars that twinkle after sunset.

use std::f32::consts::PI;

use emath::{Rect, Vec2, vec2};
use peg_core::unicorns::Backdrop;

use crate::Painter;
use crate::scatter::lattice;
use crate::sketch::PAPER;

/// How many drops and how many twinkles there are at once.
const DROPS: i32 = 46;
const TWINKLES: i32 = 12;

/// Draws the weather over all that is visible, as it is after so many seconds. `map` is left clear
/// of stars, which would look like things to collect.
pub(super) fn draw(stage: &mut Painter, backdrop: Backdrop, map: Rect, clock: f32) {
    let sky = stage.visible().shrink(16.0);
    // Each lives for a while in one place, and then begins again in another.
    let lives = |count: i32, seconds: f32| {
        (0..count).map(move |index| {
            let lives = clock / seconds + lattice(index, -1);
            let [x, y] = [0, count].map(|salt| lattice(index + salt, lives as i32));
            (vec2(x, y), lives.fract())
        })
    };
    match backdrop {
        Backdrop::Storm => {
            for (place, done) in lives(DROPS, 0.55) {
                let (at, way) = (sky.lerp_inside(place), vec2(-0.3, 1.0));
                let head = at + way * 150.0 * (done - 0.5);
                stage.dart([head - way * 20.0, head], 1.5, PAPER.faded(0.6 * (PI * done).sin()));
            }
        }
        Backdrop::Dusk | Backdrop::Space => {
            let reach = vec2(1.0, if backdrop == Backdrop::Dusk { 0.3 } else { 0.8 });
            for (place, done) in lives(TWINKLES, 1.9) {
                let (at, size) = (sky.lerp_inside(place * reach), (PI * done).sin());
                for way in
                    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().filter(|_| !map.contains(at))
                {
                    stage.dart([at + way * 9.0 * size, at], 1.8, PAPER.faded(size));
                }
            }
        }
        _ => {}
    }
}
