//! Generated boards: crowded, with sizes and tuning that are often at the ends of their ranges.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{
    Block, BlockShape, Brick, Color, Level, Motion, Mover, Peg, PegShape, Setting,
};
use peg_core::{Degrees, Point, Seconds};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::draw::often_an_end;

/// Playable boards with every kind of piece, power and mover, ten balls and an hour on the clock.
pub fn levels() -> impl Strategy<Value = Level> {
    prop_oneof![3 => Just(600.0), 1 => 600.0..1500.0].prop_flat_map(|height| {
        let tuning: Vec<_> = Setting::ALL.iter().map(|&setting| values(setting)).collect();
        let movers = prop_oneof![1 => Just(Vec::new()), 4 => vec(movers(height), 1..5)];
        let pieces =
            (vec(pegs(height), 1..50), vec(tracks(height), 0..3), vec(blocks(height), 0..14));
        (pieces, movers, tuning).prop_map(move |((pegs, tracks, blocks), movers, tuning)| {
            let mut level = Level::new("Generated");
            (level.height, level.movers) = (height, movers);
            for peg in pegs.into_iter().chain(tracks.into_iter().flatten()) {
                add(&mut level, Piece::Peg(peg));
            }
            blocks.into_iter().for_each(|block| add(&mut level, Piece::Block(block)));
            level.pegs[0].color = Color::Orange;
            for (&setting, value) in Setting::ALL.iter().zip(tuning) {
                level.tuning[setting] = value;
            }
            level
        })
    })
}

/// Adds a piece if it lies on the board, and leaves it on its mover if that keeps it there.
pub fn add(level: &mut Level, mut piece: Piece) {
    let fits = |(min, max): (Point, Point)| {
        min.x > -1e-6
            && min.y > 100.0 - 1e-6
            && max.x < 800.0 + 1e-6
            && max.y < level.height - 60.0 + 1e-6
    };
    let footprint = piece.footprint();
    let mover = piece.mover().and_then(|index| index.checked_rem(level.movers.len()));
    *piece.mover_mut() = mover.filter(|&mover| fits(level.movers[mover].sweep(&footprint)));
    match piece {
        _ if !fits(footprint.bounds()) => {}
        Piece::Peg(peg) => level.pegs.push(peg),
        Piece::Block(block) => level.blocks.push(block),
    }
}

/// What a setting may be. The balls and the clock are fixed, so that neither cuts a test short.
pub fn values(setting: Setting) -> BoxedStrategy<f64> {
    match setting {
        Setting::Balls => Just(10.0).boxed(),
        Setting::TimeLimit => Just(3600.0).boxed(),
        _ => prop_oneof![Just(setting.default_value()), often_an_end(setting.range())].boxed(),
    }
}

/// Places where a piece fits, often against an edge.
fn places(mut piece: Piece, height: f64) -> impl Strategy<Value = Point> {
    *piece.center_mut() = Point::default();
    let (min, max) = piece.footprint().bounds();
    let along = |least, most| prop_oneof![often_an_end(least..=most), least..=most];
    (along(-min.x, 800.0 - max.x), along(100.0 - min.y, height - 60.0 - max.y))
        .prop_map(|(x, y)| Point::new(x, y))
}

fn angles() -> impl Strategy<Value = Degrees> {
    prop_oneof![Just(0.0), Just(90.0), 0.0..360.0, 0.0..360.0].prop_map(Degrees)
}

/// The index of a mover, to be taken modulo their number.
fn rides() -> impl Strategy<Value = Option<usize>> {
    proptest::option::weighted(0.6, 0..12usize)
}

/// Turns and shuttles for a board of this height.
pub fn movers(height: f64) -> impl Strategy<Value = Mover> {
    // A pivot in the middle of the board leaves room for the longest arm.
    let aside = || prop_oneof![Just(0.0), -150.0..150.0];
    let turns = (aside(), aside(), any::<bool>()).prop_map(move |(x, y, clockwise)| Motion::Turn {
        pivot: Point::new(400.0 + x, height / 2.0 + 20.0 + y),
        clockwise,
    });
    let stroke = |most: f64| prop_oneof![Just(0.0), -100.0..100.0, -most..most];
    let shuttles =
        (stroke(700.0), stroke(height - 200.0)).prop_map(|(dx, dy)| Motion::Shuttle { dx, dy });
    let periods = prop_oneof![often_an_end(Mover::PERIODS), 1.0..6.0];
    (prop_oneof![turns, shuttles], periods, often_an_end(Mover::PHASES)).prop_map(
        |(motion, period, phase)| {
            let mut mover = Mover::new(motion);
            (mover.period, mover.phase) = (Seconds(period), phase);
            mover
        },
    )
}

/// Bricks of any size and curve.
pub fn bricks() -> impl Strategy<Value = Brick> {
    let curves = prop_oneof![1 => Just(0.0), 1 => -1.0..1.0, 4 => often_an_end(Brick::CURVES)];
    (often_an_end(Brick::LENGTHS), often_an_end(Brick::THICKNESSES), curves)
        .prop_map(|(length, thickness, curve)| Brick::new(length, thickness, Degrees(curve)))
}

/// Pegs that lie on a board of this height.
pub fn pegs(height: f64) -> impl Strategy<Value = Peg> {
    let rounds = often_an_end(Peg::RADII).prop_map(|radius| PegShape::Round { radius });
    let shapes = prop_oneof![rounds, bricks().prop_map(PegShape::Brick)];
    (shapes, select(Color::ALL), angles(), rides()).prop_flat_map(
        move |(shape, color, angle, mover)| {
            let mut peg = Peg::new(Point::default(), color);
            (peg.shape, peg.angle, peg.mover) = (shape, angle, mover);
            places(Piece::Peg(peg), height).prop_map(move |center| {
                let mut peg = peg;
                peg.center = center;
                peg
            })
        },
    )
}

/// Bricks laid end to end, all on one mover.
pub fn tracks(height: f64) -> impl Strategy<Value = Vec<Peg>> {
    (bricks(), 200.0..600.0, 150.0..height - 100.0, angles(), 2..10usize, rides()).prop_map(
        |(brick, x, y, angle, count, mover)| {
            let mut track = arc_of_bricks(brick, Point::new(x, y), angle.0, count);
            track.iter_mut().for_each(|brick| brick.mover = mover);
            track
        },
    )
}

/// Blocks that lie on a board of this height.
pub fn blocks(height: f64) -> impl Strategy<Value = Block> {
    let shapes = select(&[BlockShape::Box, BlockShape::Triangle][..]);
    let sizes = (often_an_end(Block::WIDTHS), often_an_end(Block::HEIGHTS));
    let springs = proptest::option::of(often_an_end(Block::SPRINGS));
    (shapes, sizes, angles(), springs, rides()).prop_flat_map(
        move |(shape, size, angle, spring, mover)| {
            let mut block = Block::new(Point::default());
            (block.shape, (block.width, block.height), block.angle) = (shape, size, angle);
            (block.spring, block.mover) = (spring, mover.filter(|_| spring.is_none()));
            places(Piece::Block(block), height).prop_map(move |center| {
                let mut block = block;
                block.center = center;
                block
            })
        },
    )
}

/// Green bricks laid end to end from one at `first`, with places and angles rounded as in a file.
pub fn arc_of_bricks(size: Brick, first: Point, angle: f64, count: usize) -> Vec<Peg> {
    let half = size.curve.radians() / 2.0;
    let chord = size.length * if half == 0.0 { 1.0 } else { libm::sin(half) / half };
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    let (mut x, mut y, mut angle) = (first.x, first.y, angle);
    let lay = |_| {
        let mut laid = Peg::new(Point::new(rounded(x), rounded(y)), Color::Green);
        (laid.shape, laid.angle) = (PegShape::Brick(size), Degrees(rounded(angle)));
        let (sin, cos) = libm::sincos(Degrees(angle).radians() + half);
        (x, y, angle) = (x + chord * cos, y + chord * sin, angle + size.curve.0);
        laid
    };
    (0..count).map(lay).collect()
}
