//! That pieces are drawn where the simulation has them, whatever their shape or motion.

use std::collections::HashSet;
use std::rc::Rc;

use emath::{Pos2, Rect, TSTransform, pos2, vec2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{
    Aim, Backdrop, Block, BlockShape, Brick, Color, Event, Input, Level, Motion, Mover, Options,
    Peg, PegShape, Pegs,
};
use peg_core::{Degrees, Discard, Game, Point, Seconds, Seed, Tick};
use peg_render::pegs::{Layout, PegsView, art};
use peg_render::{Drawn, Image, Painter, Rgba, Size, Sprite, View};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn brick(center: Point, [length, thickness, curve, angle]: [f64; 4]) -> Peg {
    let shape = Brick::new(length, thickness, Degrees(curve));
    let mut peg = Peg::new(center, Color::Orange);
    (peg.shape, peg.angle) = (PegShape::Brick(shape), Degrees(angle));
    peg
}

/// A piece of each shape, made of the same four numbers.
fn every_shape(center: Point, numbers @ [width, height, _, angle]: [f64; 4]) -> [Piece; 4] {
    let mut round = brick(center, numbers);
    round.shape = PegShape::Round { radius: height };
    let block = |shape| {
        let mut block = Block::new(center);
        (block.shape, block.width, block.height) = (shape, width, height);
        block.angle = Degrees(angle);
        Piece::Block(block)
    };
    let brick = Piece::Peg(brick(center, numbers));
    [Piece::Peg(round), brick, block(BlockShape::Box), block(BlockShape::Triangle)]
}

/// How far each pixel of a sprite is outside a piece (-1.5 if it is that far inside, or further), and
/// how opaque it is, at 2 pixels to the unit.
fn opacities(piece: &Piece, bake: impl FnOnce(&mut Painter) -> Rc<Sprite>) -> Vec<(f64, u32)> {
    let image = Image::painted(Size::new(320, 320), |painter| {
        let mut painter = painter.transformed(TSTransform::new(vec2(160.0, 160.0), 2.0));
        let sprite = bake(&mut painter);
        painter.stamp(&sprite, Pos2::ZERO);
    });
    let (footprint, units) = (piece.footprint(), |pixel: u32| (f64::from(pixel) - 159.5) / 2.0);
    let pixels = image.pixels().iter().zip(0..);
    // Inside, a footprint promises only the sign, so depth is found by looking around.
    let distance = |index: u32| {
        let (x, y) = (units(index % 320), units(index / 320));
        let from = |(dx, dy)| footprint.distance(Point::new(x + dx, y + dy));
        let is_deep = || {
            [(1.5, 0.0), (-1.5, 0.0), (0.0, 1.5), (0.0, -1.5)].map(from).iter().all(|&d| d <= 0.0)
        };
        match from((0.0, 0.0)) {
            ..=0.0 if is_deep() => -1.5,
            distance => distance.max(0.0),
        }
    };
    pixels.map(|(pixel, index)| (distance(index), pixel >> 24)).collect()
}

/// A level whose one orange peg a mover carries.
fn carrying(mut peg: Peg, motion: Motion, height: f64) -> Pegs {
    let (mut level, mut mover) = (Level::new(""), Mover::new(motion));
    (peg.mover, mover.period) = (Some(0), Seconds(8.0));
    (level.pegs, level.movers, level.height) = (vec![peg], vec![mover], height);
    // Nothing in this scenery is orange.
    level.backdrop = Backdrop::Cosmos;
    Pegs::new(&level, &Options::default(), Seed(0)).unwrap()
}

/// The middle of the pixels that `counts` picks, in the part of the board where pieces can be.
fn middle(view: &PegsView, game: &Pegs, between: f32, counts: fn([u8; 4]) -> bool) -> Point {
    let (size, mut to_stage) = (Size::DEFAULT, TSTransform::IDENTITY);
    let layout = Layout::of(size);
    let image = Image::painted(size, |painter| {
        to_stage = layout.stage(painter).transform().inverse();
        view.draw(game, painter, between);
    });
    let found: Vec<_> = (image.pixels().iter().zip(0..))
        .filter(|(pixel, _)| counts(pixel.to_be_bytes()))
        .map(|(_, index)| pos2((index % size.width) as f32, (index / size.width) as f32))
        .map(|pixel| layout.on_board(to_stage * (pixel + vec2(0.5, 0.5))))
        .filter(|at| (20.0..780.0).contains(&at.x) && (170.0..520.0).contains(&at.y))
        .collect();
    let mean = |part: fn(&Point) -> f64| found.iter().map(part).sum::<f64>() / found.len() as f64;
    Point::new(mean(|at| at.x), mean(|at| at.y))
}

fn is_orange([_, red, green, blue]: [u8; 4]) -> bool {
    red > 170 && green < 215 && blue < 130 && red - blue > 110
}

#[test]
fn a_carried_peg_is_drawn_where_its_mover_has_it_between_ticks() {
    let turn = Motion::Turn { pivot: Point::new(400.0, 330.0), clockwise: false };
    let shuttle = Motion::Shuttle { dx: 0.0, dy: -2800.0 };
    for (home, motion, ticks) in
        [(Point::new(530.0, 330.0), turn, 333), (Point::new(200.0, 3000.0), shuttle, 400)]
    {
        let mut game = carrying(brick(home, [40.0, 16.0, 0.0, 0.0]), motion, 4000.0);
        (0..ticks).for_each(|_| game.step(&[], &mut Discard));
        for between in [0.0, 0.5, 1.0] {
            let time = Seconds((f64::from(ticks - 1) + f64::from(between)) / 120.0);
            let (expected, _) = game.level().movers[0].carry(home, Degrees(0.0), time);
            let drawn = middle(&PegsView::new(&game), &game, between, is_orange);
            assert!(drawn.distance(expected) < 1.6, "{drawn:?} for {expected:?}");
        }
    }
}

#[test]
fn a_carried_peg_pops_where_it_vanished() {
    let peg = brick(Point::new(400.0, 300.0), [80.0, 16.0, 0.0, 30.0]);
    let mut game = carrying(peg, Motion::Shuttle { dx: 150.0, dy: 0.0 }, 600.0);
    let mut events = Vec::new();
    game.step(&[Input::Fire(Aim::DOWN)], &mut events);
    while !events.iter().any(|event| matches!(event, Event::PegVanished { .. })) {
        assert!(game.tick() < Tick(2000), "the peg was missed");
        game.step(&[], &mut events);
    }
    events.retain(|event| matches!(event, Event::PegVanished { .. }));
    let mut view = PegsView::new(&game);
    view.observe(&game, &events);
    let drawn = middle(&view, &game, 1.0, |[_, red, green, _]| red > 245 && green > 190);
    let (expected, _) = game.level().movers[0].carry(peg.center, peg.angle, game.tick().seconds());
    assert!(expected.x > 415.0 && drawn.distance(expected) < 3.0, "{drawn:?} for {expected:?}");
}

#[test]
fn a_thousand_bricks_that_look_alike_share_a_few_sprites() {
    Image::painted(Size::new(1, 1), |painter| {
        let sprites: Vec<_> = (0..1000)
            .map(|index| f64::from(index) / 1000.0)
            .map(|share| brick(Point::default(), [40.0, 16.0, 20.0, 30.0].map(|it| it + share)))
            .map(|peg| art::piece(painter, &Piece::Peg(peg)))
            .collect();
        assert!(sprites.iter().map(Rc::as_ptr).collect::<HashSet<_>>().len() <= 6);
    });
}

#[test]
fn a_thumbnail_of_the_largest_level_shows_its_pieces() {
    let mut level = Level::new("");
    level.pegs.extend((0..100_000).map(f64::from).map(|index| {
        let center = Point::new(index * 7.3 % 800.0, 100.0 + index * 3.1 % 440.0);
        brick(center, [30.0 + index % 50.0, 16.0, index % 60.0, index])
    }));
    let size = Size::new(240, 180);
    let rect = Rect::from_min_size(Pos2::ZERO, size.vector());
    let image = Image::painted(size, |painter| Pegs::thumbnail(&level, painter, rect));
    assert!(is_orange(image.pixels()[90 * 240 + 120].to_be_bytes()));
}

fn wild() -> impl Strategy<Value = f64> {
    let extremes = [f64::NAN, f64::INFINITY, f64::MIN, f64::MAX, -1e30, 1e12, 1e-300, 0.0];
    prop_oneof![-900.0..900.0, select(extremes.to_vec())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_sprite_covers_its_footprint_and_a_halo_follows_its_edge(
        width in 60.0..=80.0, curve in Brick::CURVES, angle in -400.0..400.0,
    ) {
        for piece in every_shape(Point::default(), [width, 20.0, curve, angle]) {
            for (outside, opacity) in opacities(&piece, |painter| art::piece(painter, &piece)) {
                prop_assert!(outside > -1.5 || opacity >= 0xfd, "a hole at {outside} in {piece:?}");
                prop_assert!(outside < 1.0 || opacity < 0xd0, "a spill at {outside} of {piece:?}");
            }
            let halo = opacities(&piece, |painter| art::halo(painter, &piece, Rgba::WHITE));
            let line: Vec<_> = halo.iter().filter(|&&(_, opacity)| opacity == 0xff).collect();
            prop_assert!(line.len() > 400 && line.iter().all(|(outside, _)| (0.0..3.5).contains(outside)));
        }
    }

    #[test]
    fn no_values_upset_a_sprite_a_track_or_a_thumbnail(
        numbers in prop::array::uniform4(wild()),
        [x, y, dx, dy, period, phase, height] in prop::array::uniform7(wild()),
        mover in prop::option::of(0..3_usize),
    ) {
        let (mut level, center) = (Level::new(""), Point::new(x, y));
        level.height = height;
        for motion in [Motion::Shuttle { dx, dy }, Motion::Turn { pivot: Point::new(dx, dy), clockwise: true }] {
            let mut mover = Mover::new(motion);
            (mover.period, mover.phase) = (Seconds(period), phase);
            level.movers.push(mover);
        }
        Image::painted(Size::new(120, 90), |painter| {
            for piece in every_shape(center, numbers) {
                for sprite in [art::piece(painter, &piece), art::halo(painter, &piece, Rgba::WHITE)] {
                    painter.stamp(&sprite, pos2(60.0, 45.0));
                }
                piece.add_to(&mut level);
            }
            level.pegs.iter_mut().for_each(|peg| peg.mover = mover);
            for mover in &level.movers {
                art::track(painter, mover, center, |at| pos2(at.x as f32, at.y as f32));
            }
            Pegs::thumbnail(&level, painter, painter.visible());
        });
    }
}
