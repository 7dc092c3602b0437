//! Collision and springs, with no game's rules in them.

mod body;
mod circle;
mod edge;
mod fence;
mod gap;
mod grid;
mod heap;
mod layers;
mod oriented_box;
#[cfg(test)]
mod properties;
mod sector;
mod shape;
mod spring;
mod triangle;

pub(crate) use body::{Body, Movement};
pub(crate) use circle::Circle;
pub(crate) use gap::Gap;
pub(crate) use grid::Grid;
pub(crate) use heap::{Ball, Heap, Knock, Laws, Mount, Solid, Terrain};
pub(crate) use layers::Layers;
pub(crate) use oriented_box::OrientedBox;
pub(crate) use sector::Sector;
pub(crate) use shape::{Bounds, Impact, SINK_TOLERANCE, Shape};
pub(crate) use spring::{Oscillation, Spring};
pub(crate) use triangle::Triangle;
