//! Generated boxes, whose fixtures cross each other at any angle.

use peg_core::marbles::{Bowl, Color, Level, Pad, Pin, Placement, Ramp, Tuning};
use peg_core::{Degrees, Point};
use proptest::collection::vec;
use proptest::prelude::*;

use super::Solids;
use crate::draw::often_an_end;

/// Adds up to `count` marbles in loose, crooked rows, wherever they fit between two sides.
pub fn pour(level: &mut Level, count: usize, [left, right]: [f64; 2]) {
    let (solids, radius) = (Solids::of(level), level.tuning.radius);
    let pitch = 2.1 * radius;
    let places = (0..40).flat_map(|row| (0..50).map(move |column| (row, column)));
    let marbles = places.map(|(row, column): (u8, u8)| {
        let x = left + radius + f64::from(column) * pitch + f64::from(row % 3) * 0.3 * radius;
        let color = Color::ALL[usize::from(2 * row + column) % 6];
        Placement::new(Point::new(x, 112.0 + f64::from(row) * pitch), color)
    });
    let pads = level.springs.clone();
    let fits = |at: Point| {
        at.x < right - radius
            && solids.clearance(at) > radius
            && pads.iter().all(|pad| pad.center.distance(at) > pad.width / 2.0 + 10.0 + radius)
    };
    level.marbles.extend(marbles.filter(|it| fits(it.center)).take(count));
}

prop_compose! {
    fn places()(x in 0.0..800.0, y in 260.0..600.0) -> Point {
        Point::new(x, y)
    }
}

prop_compose! {
    /// The thinnest fixtures at any angle, crossing each other, with any tuning and six bombs.
    pub fn thin_boxes()(
        tuning in (Tuning::RADII, Tuning::GRAVITIES, Tuning::BOUNCES),
        ramps in vec([places(), places()], 0..6),
        bowls in vec((places(), 30.0..140.0, Bowl::ARCS, 0.0..360.0), 0..3),
        pins in vec(places(), 0..8),
        pads in vec((places(), 0.0..360.0), 0..3),
    ) -> Level {
        let mut level = Level::new("Any");
        (level.tuning.radius, level.tuning.gravity, level.tuning.bounce) = tuning;
        level.ramps.extend(ramps.iter().map(|&[a, b]| Ramp::new(a, b)));
        level.ramps.iter_mut().for_each(|ramp| ramp.thickness = 6.0);
        level.bowls.extend(bowls.into_iter().map(|(center, radius, arc, angle)| {
            let mut bowl = Bowl::new(center, radius);
            (bowl.arc, bowl.angle, bowl.thickness) = (Degrees(arc), Degrees(angle), 6.0);
            bowl
        }));
        level.pins.extend(pins.into_iter().map(Pin::new));
        level.springs.extend(pads.into_iter().map(|(center, angle)| {
            let mut pad = Pad::new(center);
            pad.angle = Degrees(angle);
            pad
        }));
        pour(&mut level, 6, [0.0, 800.0]);
        level.marbles.iter_mut().for_each(|marble| marble.is_bomb = true);
        level
    }
}

prop_compose! {
    /// The same with more marbles, and with tuning, pins and springs at the ends of their ranges.
    pub fn levels()(
        mut level in thin_boxes(),
        tuning in [Tuning::RADII, Tuning::GRAVITIES, Tuning::BOUNCES].map(often_an_end),
        pad in [*Pad::WIDTHS.start()..=280.0, Pad::HEIGHTS].map(often_an_end),
        pin in often_an_end(*Pin::RADII.start()..=60.0),
        marbles in 1..80usize,
        bomb_every in 1..20usize,
    ) -> Level {
        [level.tuning.radius, level.tuning.gravity, level.tuning.bounce] = tuning;
        level.springs.iter_mut().for_each(|it| [it.width, it.height] = pad);
        level.pins.iter_mut().for_each(|it| it.radius = pin);
        level.marbles.clear();
        pour(&mut level, marbles, [0.0, 800.0]);
        level.marbles.iter_mut().step_by(bomb_every).for_each(|marble| marble.is_bomb = true);
        level
    }
}
