//! Cosmetic randomness, apart from any game's, and the same on every run.

use std::f32::consts::TAU;

use emath::{Vec2, lerp};

/// A stream of numbers for placing stars and sparks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scatter(pub u32);

impl Scatter {
    pub(crate) fn between(&mut self, least: f32, most: f32) -> f32 {
        self.0 = self.0.wrapping_add(1);
        lerp(least..=most, lattice(self.0.cast_signed(), 0))
    }

    /// One of `choices`, of which there must be some.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.between(0.0, choices.len() as f32) as usize).min(choices.len() - 1)]
    }

    pub(crate) fn direction(&mut self) -> Vec2 {
        Vec2::angled(self.between(0.0, TAU))
    }
}

/// A number from 0 to 1 that looks unrelated to those of its neighbours.
pub(crate) fn lattice(x: i32, y: i32) -> f32 {
    let mut bits = (x.wrapping_mul(0x2c1b_3c6d) ^ y.wrapping_mul(0x297a_2d39)).cast_unsigned();
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// 0 up to `from`, 1 from `to`, and an S-curve between. `from` may be the larger.
pub(crate) fn smooth_step(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// As [`f32::floor`] for all that an `i32` holds, but with no call to the maths library.
#[inline]
fn floor(x: f32) -> f32 {
    let whole = x as i32 as f32;
    if whole > x { whole - 1.0 } else { whole }
}

/// Rolls smoothly between 0 and 1, about once for each unit.
pub(crate) fn noise(x: f32, y: f32) -> f32 {
    let (column, row) = (floor(x), floor(y));
    let (across, down) = (smooth_step(0.0, 1.0, x - column), smooth_step(0.0, 1.0, y - row));
    let (column, row) = (column as i32, row as i32);
    let along = |row| lerp(lattice(column, row)..=lattice(column + 1, row), across);
    lerp(along(row)..=along(row + 1), down)
}

/// [`noise`] with finer and finer detail on top.
pub(crate) fn clouds(x: f32, y: f32) -> f32 {
    [(1.0, 0.53), (2.1, 0.27), (4.3, 0.13), (8.9, 0.07)]
        .into_iter()
        .map(|(detail, share)| noise(x * detail + detail, y * detail) * share)
        .sum()
}
