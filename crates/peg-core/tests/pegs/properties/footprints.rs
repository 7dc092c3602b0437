//! Footprints and sweeps against [`Figure`]s, and `check` against comparing every pair.

use parry2d_f64::math::Vector;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, BlockShape, Brick, Color, Motion, Mover, Peg, PegShape, Pegs};
use peg_core::{Degrees, Game, Point, Seconds};
use peg_soak::pegs::boards::{arc_of_bricks, blocks, bricks, movers, pegs};
use peg_soak::pegs::figure::{Figure, pose, vector};
use proptest::prelude::*;
use proptest::sample::select;

use super::config;
use super::matches::matches;

/// Pieces near enough to one another to overlap about half of the time.
fn pieces() -> impl Strategy<Value = Piece> {
    let pieces =
        prop_oneof![pegs(600.0).prop_map(Piece::Peg), blocks(600.0).prop_map(Piece::Block)];
    (pieces, points(50.0)).prop_map(|(mut piece, center)| {
        *piece.center_mut() = center;
        piece
    })
}

fn points(reach: f64) -> impl Strategy<Value = Point> {
    let along = || prop_oneof![1 => Just(0.0), 5 => -reach..reach];
    (along(), along()).prop_map(|(x, y)| Point::new(400.0 + x, 300.0 + y))
}

fn distance(piece: Piece, point: Vector) -> f64 {
    let pose = pose((piece.center(), piece.angle()));
    Figure::of(piece).distance(pose.inverse_transform_point(point))
}

/// Points around a piece that is at `place`, with `steps` to a side.
fn outline(piece: Piece, place: (Point, Degrees), steps: u32) -> impl Iterator<Item = Vector> {
    let pose = pose(place);
    Figure::of(piece).outline(steps).into_iter().map(move |point| pose.transform_point(point))
}

/// Asserts that the corners hold all of `points`, and that each side comes `within` reach of one.
#[track_caller]
fn assert_tight((min, max): (Point, Point), points: impl Iterator<Item = Vector>, within: f64) {
    let (min, max) = (vector(min), vector(max));
    let spare = points.fold([Vector::INFINITY; 2], |[low, high], point| {
        [low.min(point - min), high.min(max - point)]
    });
    assert!(spare.iter().all(|s| s.min_element() > -1e-9 && s.max_element() < within), "{spare:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_footprint_is_as_far_away_as_its_figure(
        piece in pieces(),
        points in proptest::collection::vec(points(110.0), 30),
    ) {
        for point in points {
            let (ours, expected) = (piece.footprint().distance(point), distance(piece, vector(point)));
            prop_assert!((ours.max(0.0) - expected.max(0.0)).abs() < 1e-9, "{ours} is not {expected}");
        }
    }

    #[test]
    fn bounds_and_sweeps_are_tight(piece in pieces(), mover in movers(600.0)) {
        let home = (piece.center(), piece.angle());
        assert_tight(piece.footprint().bounds(), outline(piece, home, 400), 0.001);

        let mover = { let mut at_home = mover; at_home.phase = 0.0; at_home };
        let times = (0..360).map(|step| Seconds(mover.period.0 * f64::from(step) / 360.0));
        let covered = times.flat_map(|time| outline(piece, mover.carry(home.0, home.1, time), 30));
        assert_tight(mover.sweep(&piece.footprint()), covered, 0.05);
    }

    #[test]
    fn footprints_overlap_when_their_figures_do(a in pieces(), others in proptest::collection::vec(pieces(), 8)) {
        for b in others.into_iter().chain([a]) {
            // The least distance from the outline or the centre of either to the other.
            let nearest = [(a, b), (b, a)].into_iter().flat_map(|(one, other)| {
                let points = outline(one, (one.center(), one.angle()), 400);
                points.chain([vector(one.center())]).map(move |point| distance(other, point))
            });
            let nearest = nearest.fold(f64::INFINITY, f64::min);
            let overlaps = a.footprint().overlaps(&b.footprint());
            prop_assert_eq!(overlaps, b.footprint().overlaps(&a.footprint()));
            // A sharp corner may reach further in than a side, before it counts.
            prop_assert!(if overlaps { nearest < 0.0 } else { nearest > -0.5 }, "{nearest}: {b:?}");
        }
    }

    #[test]
    fn bricks_laid_end_to_end_and_rounded_never_overlap(
        brick in bricks(),
        start in points(50.0),
        angle in 0.0..360.0,
    ) {
        let row = arc_of_bricks(brick, start, angle, 4);
        for pair in row.windows(2) {
            let [a, b] = [0, 1].map(|n| Piece::Peg(pair[n]).footprint());
            prop_assert!(!a.overlaps(&b), "{pair:?}");
        }
    }

    #[test]
    fn check_warns_of_each_piece_that_overlaps_an_earlier_one(game in matches()) {
        let pegs = game.level.pegs.iter().enumerate().map(|(n, &peg)| (("pegs", n), Piece::Peg(peg)));
        let blocks = game.level.blocks.iter().enumerate();
        let blocks = blocks.map(|(n, &block)| (("blocks", n), Piece::Block(block)));
        let all: Vec<_> = pegs.chain(blocks).map(|(item, piece)| (item, piece.footprint())).collect();
        let expected: Vec<_> = (0..all.len())
            .filter(|&n| all[..n].iter().any(|earlier| earlier.1.overlaps(&all[n].1)))
            .map(|n| all[n].0)
            .collect();
        let problems = Pegs::check(&game.level);
        let overlaps = problems.iter().filter(|problem| problem.message.contains("overlaps"));
        prop_assert_eq!(overlaps.flat_map(|problem| problem.item()).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn no_value_makes_a_footprint_a_mover_or_a_check_panic(
        [a, b, c, d, e, f, g, h] in proptest::array::uniform(select(
            &[0.0, -1.0, 1e-300, 20.0, 20.0, 300.0, 300.0, 1e300, -1e300, f64::INFINITY, f64::NAN][..],
        )),
    ) {
        let mut level = peg_core::pegs::Level::new("Draft");
        for shape in [PegShape::Round { radius: c }, PegShape::Brick(Brick::new(c, d, Degrees(e)))] {
            let mut peg = Peg::new(Point::new(a, b), Color::Orange);
            (peg.shape, peg.angle, peg.mover) = (shape, Degrees(f), Some(0));
            level.pegs.push(peg);
        }
        for shape in [BlockShape::Box, BlockShape::Triangle] {
            let mut block = Block::new(Point::new(b, a));
            (block.shape, block.width, block.height, block.mover) = (shape, 3.0 * c, d, Some(1));
            level.blocks.push(block);
        }
        let turn = Motion::Turn { pivot: Point::new(g, h), clockwise: true };
        level.movers = [turn, Motion::Shuttle { dx: g, dy: h }].map(Mover::new).into();
        (level.movers[0].period, level.height) = (Seconds(e), 30.0 * d);
        Pegs::check(&level);

        let pegs = level.pegs.iter().map(|&peg| Piece::Peg(peg));
        let pieces = pegs.chain(level.blocks.iter().map(|&block| Piece::Block(block)));
        let footprints: Vec<_> = pieces.map(|piece| piece.footprint()).collect();
        for footprint in &footprints {
            footprint.distance(Point::new(g, h));
            footprint.bounds();
            footprints.iter().for_each(|other| _ = footprint.overlaps(other));
            for mover in &level.movers {
                mover.sweep(footprint);
                mover.carry(Point::new(a, b), Degrees(f), Seconds(c));
            }
        }
    }
}
