//! Collision and springs, with no game's rules in them.

mod grid;
#[cfg(test)]
mod properties;
mod shape;
mod spring;

pub(crate) use grid::Grid;
pub(crate) use shape::{Bounds, Circle, Impact, OrientedBox, SINK_TOLERANCE, Shape};
pub(crate) use spring::{Oscillation, Spring};
