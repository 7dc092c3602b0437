//! A damped spring that pulls a point toward its home, stepped exactly.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::units::DT;

/// Once its swing is this small, in board units, a spring snaps home and rests.
const SETTLED: f64 = 0.05;

/// Where a sprung thing is, relative to its home, and how fast it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Oscillation {
    pub offset: DVec2,
    pub velocity: DVec2,
}

/// The constants of one spring.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring {
    /// The undamped angular frequency ω, in radians a second.
    omega: f64,
    /// How far the offset may ever get.
    reach: f64,
    /// What one tick makes of an offset and of a velocity.
    transition: [[f64; 2]; 2],
}

impl Spring {
    /// For a damping ratio ζ below 1, x'' = −ω²x − 2ζωx' has the solution
    ///
    /// x(t) = e^(−ζωt) (x₀ cos wt + (v₀ + ζωx₀) sin(wt) / w), with w = ω √(1 − ζ²).
    ///
    /// That is linear in x₀ and v₀, so a tick is one fixed matrix, stable at any frequency. At ζ = 0
    /// it is a rotation.
    pub(crate) fn new(hertz: f64, damping_ratio: f64, reach: f64) -> Self {
        let omega = TAU * hertz;
        let rate = damping_ratio * omega;
        let damped = omega * (1.0 - damping_ratio * damping_ratio).sqrt();
        let decay = libm::exp(-rate * DT);
        let (sin, cos) = libm::sincos(damped * DT);
        let (sin, cos) = (decay * sin / damped, decay * cos);
        let transition = [[cos + rate * sin, sin], [-omega * omega * sin, cos - rate * sin]];
        Self { omega, reach, transition }
    }

    pub(crate) fn step(&self, state: Oscillation) -> Oscillation {
        if self.swing_squared(state) < SETTLED * SETTLED {
            return Oscillation::default();
        }
        let [offset, velocity] =
            self.transition.map(|[x, v]| state.offset * x + state.velocity * v);
        Oscillation { offset, velocity }
    }

    /// Adds to the velocity as much of `change` as keeps the swing within reach. Damping only ever
    /// shrinks the swing, so the offset stays in its circle without hitting a stop.
    pub(crate) fn kick(&self, state: Oscillation, change: DVec2) -> Oscillation {
        let room = (self.reach * self.reach - state.offset.length_squared()).max(0.0);
        let velocity = (state.velocity + change).clamp_length_max(self.omega * room.sqrt());
        Oscillation { velocity, ..state }
    }

    /// The square of the offset at which all of the energy would be in the spring.
    fn swing_squared(&self, state: Oscillation) -> f64 {
        state.offset.length_squared() + state.velocity.length_squared() / (self.omega * self.omega)
    }
}
