//! Generated games: crowded boards, with tuning that is often at the ends of its ranges.

use std::ops::RangeInclusive;

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{
    Aim, Block, BlockShape, Brick, Color, Event, Input, Level, Motion, Mover, Options, Peg,
    PegShape, Pegs, Setting,
};
use peg_core::{Degrees, Game, Outcome, Point, Seconds, Seed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::scene::arc_of_bricks;

/// Shots in these levels take minutes at the worst, and each has its share of an hour's clock.
pub(super) const LONGEST_SHOT: u32 = 15 * 60 * 120;

/// A level and the shots to fire in it.
#[derive(Clone, Debug)]
pub(super) struct Match {
    pub level: Level,
    pub seed: Seed,
    pub shots: Vec<Aim>,
}

impl Match {
    pub(super) fn start(&self) -> Pegs {
        Pegs::new(&self.level, &Options::default(), self.seed).unwrap()
    }

    /// Plays every shot, and shows `watch` the game before and after each tick, and its events.
    pub(super) fn play(&self, mut watch: impl FnMut(&Pegs, &[Input], &Pegs, &[Event])) {
        let (mut game, mut events) = (self.start(), Vec::new());
        for &aim in &self.shots {
            let mut input = Some(Input::Fire(aim));
            let fired_at = game.tick();
            while game.outcome() == Outcome::Playing && (input.is_some() || !game.awaits_input()) {
                assert!(game.tick().since(fired_at).0 < LONGEST_SHOT, "the shot does not end");
                let (before, input) = (game.clone(), input.take());
                events.clear();
                game.step(input.as_slice(), &mut events);
                watch(&before, input.as_slice(), &game, &events);
            }
        }
    }
}

pub(super) fn matches() -> impl Strategy<Value = Match> {
    let aims = prop_oneof![1 => Just(0), 7 => -8500..=8500i16];
    let shots = vec(aims.prop_map(|aim| Aim::from_hundredths(aim).unwrap()), 1..4);
    (levels(), any::<u64>(), shots).prop_map(|(level, seed, shots)| Match {
        level,
        seed: Seed(seed),
        shots,
    })
}

/// Shots at one track or block, on a mover or not, with nothing near that it could crush a ball
/// against and no speed that a ball cannot match.
pub(super) fn open_matches() -> impl Strategy<Value = Match> {
    const HEIGHT: f64 = 900.0;
    let track = tracks(HEIGHT).prop_map(|track| track.into_iter().map(Piece::Peg).collect());
    let pieces = prop_oneof![3 => track, 1 => blocks(HEIGHT).prop_map(|it| vec![Piece::Block(it)])];
    let shots = vec((-2500..=2500i16).prop_map(|aim| Aim::from_hundredths(aim).unwrap()), 6);
    let tuning = (values(Setting::Bounce), values(Setting::Gravity), 0.0..1500.0);
    (pieces, movers(HEIGHT), tuning, shots).prop_map(
        |(pieces, mover, tuning, shots): (Vec<_>, _, _, _)| {
            let mut level = Level::new("Open");
            (level.height, level.movers) = (HEIGHT, vec![mover]);
            for (setting, value) in [
                (Setting::Bounce, tuning.0),
                (Setting::Gravity, tuning.1),
                (Setting::LaunchSpeed, tuning.2),
                (Setting::MaxSpeed, 5000.0),
                (Setting::BucketWidth, 0.0),
                (Setting::TimeLimit, 3600.0),
            ] {
                level.tuning[setting] = value;
            }
            for piece in pieces {
                let (min, max) = mover.sweep(&piece.footprint());
                if min.x > 30.0 && max.x < 770.0 && min.y > 100.0 && max.y < HEIGHT - 100.0 {
                    add(&mut level, piece);
                }
            }
            level.pegs.push(Peg::new(Point::new(10.0, HEIGHT - 70.0), Color::Orange));
            Match { level, seed: Seed(0), shots }
        },
    )
}

fn levels() -> impl Strategy<Value = Level> {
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
fn add(level: &mut Level, mut piece: Piece) {
    let fits = |(min, max): (Point, Point)| {
        min.x > -1e-6
            && min.y > 100.0 - 1e-6
            && max.x < 800.0 + 1e-6
            && max.y < level.height - 60.0 + 1e-6
    };
    let footprint = piece.footprint();
    let mover = piece.mover().and_then(|index| index.checked_rem(level.movers.len()));
    *piece.mover_mut() = mover.filter(|&mover| fits(level.movers[mover].sweep(&footprint)));
    if fits(footprint.bounds()) {
        piece.add_to(level);
    }
}

fn values(setting: Setting) -> BoxedStrategy<f64> {
    match setting {
        Setting::Balls => Just(10.0).boxed(),
        Setting::TimeLimit => Just(3600.0).boxed(),
        _ => prop_oneof![Just(setting.default_value()), often_an_end(setting.range())].boxed(),
    }
}

fn often_an_end(range: RangeInclusive<f64>) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(*range.start()), 1 => Just(*range.end()), 2 => range]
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

pub(super) fn movers(height: f64) -> impl Strategy<Value = Mover> {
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

pub(super) fn bricks() -> impl Strategy<Value = Brick> {
    let curves = prop_oneof![1 => Just(0.0), 1 => -1.0..1.0, 4 => often_an_end(Brick::CURVES)];
    (often_an_end(Brick::LENGTHS), often_an_end(Brick::THICKNESSES), curves)
        .prop_map(|(length, thickness, curve)| Brick::new(length, thickness, Degrees(curve)))
}

pub(super) fn pegs(height: f64) -> impl Strategy<Value = Peg> {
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
fn tracks(height: f64) -> impl Strategy<Value = Vec<Peg>> {
    (bricks(), 200.0..600.0, 150.0..height - 100.0, angles(), 2..10usize, rides()).prop_map(
        |(brick, x, y, angle, count, mover)| {
            let mut track = arc_of_bricks(brick, Point::new(x, y), angle.0, count);
            track.iter_mut().for_each(|brick| brick.mover = mover);
            track
        },
    )
}

pub(super) fn blocks(height: f64) -> impl Strategy<Value = Block> {
    let shapes = select(BlockShape::ALL);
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
