//! What `check` says of bricks, triangles and movers, and of drafts.

use peg_core::pegs::{
    BlockShape, Brick, Color, Level, Motion, Mover, Options, Peg, PegShape, Pegs,
};
use peg_core::{Degrees, Game, Point, Seconds, Seed, Severity};

use crate::check::{assert_range, level_with, places};
use crate::scene::{Scene, brick, shuttle, turn};

fn set_brick(level: &mut Level, length: f64, thickness: f64, curve: f64) {
    level.pegs[0].shape = PegShape::Brick(Brick::new(length, thickness, Degrees(curve)));
}

fn carry_peg(level: &mut Level, mover: Mover) {
    (level.movers, level.pegs[0].mover) = (vec![mover], Some(0));
}

#[test]
fn the_defaults_are_a_fixed_box_a_straight_brick_and_a_six_second_mover() {
    let level = level_with(|_| {});
    assert_eq!((level.blocks[0].shape, level.blocks[0].mover), (BlockShape::Box, None));
    assert_eq!(Brick::default(), Brick::new(40.0, 16.0, Degrees(0.0)));
    let mover = Mover::new(Motion::Shuttle { dx: 0.0, dy: 0.0 });
    assert_eq!((mover.period, mover.phase), (Seconds(6.0), 0.0));
}

#[test]
fn bricks_and_movers_keep_to_their_ranges() {
    assert_range("pegs[0].length", 20.0, 120.0, |level, l| set_brick(level, l, 16.0, 0.0));
    assert_range("pegs[0].thickness", 12.0, 24.0, |level, t| set_brick(level, 40.0, t, 0.0));
    assert_range("pegs[0].curve", -90.0, 90.0, |level, c| set_brick(level, 40.0, 16.0, c));
    assert_range("movers[0].period", 1.0, 60.0, |level, p| carry_peg(level, shuttle(9.0, 0.0, p)));
    assert_range("movers[0].phase", 0.0, 1.0, |level, phase| {
        carry_peg(level, shuttle(9.0, 0.0, 6.0));
        level.movers[0].phase = phase;
    });
    let errors = |mover| places(&level_with(|level| carry_peg(level, mover)), Severity::Error);
    assert_eq!(errors(shuttle(0.0, f64::NAN, 6.0)), ["movers[0].dy"]);
    assert_eq!(errors(turn(f64::INFINITY, 300.0, 6.0)), ["movers[0].x"]);
}

#[test]
fn a_lopsided_piece_is_bounded_by_its_own_outline() {
    // An arch of radius 60 rises 8 above its middle, and its inner corners hang 60 − 52 / √2 below.
    assert_range("pegs[0].y", 108.0, 480.0 + 52.0 / 2f64.sqrt(), |level, y| {
        set_brick(level, 30.0 * std::f64::consts::PI, 16.0, 90.0);
        level.pegs[0].center.y = y;
    });
    // At 45 degrees the apex of a 60 by 20 triangle reaches 10 / √2 right, and a corner 20 / √2.
    assert_range("blocks[0].x", 40.0 / 2f64.sqrt(), 800.0 - 20.0 / 2f64.sqrt(), |level, x| {
        let block = &mut level.blocks[0];
        (block.shape, block.angle, block.center.x) = (BlockShape::Triangle, Degrees(45.0), x);
    });
}

#[test]
fn a_whole_sweep_stays_on_the_board() {
    let errors = |mover| places(&level_with(|level| carry_peg(level, mover)), Severity::Error);
    // The peg is at (400, 300), with radius 10.
    for (fits, strays) in [
        (shuttle(390.0, 0.0, 6.0), shuttle(390.1, 0.0, 6.0)),
        (shuttle(0.0, -190.0, 6.0), shuttle(0.0, -190.1, 6.0)),
        (turn(400.0, 415.0, 6.0), turn(400.0, 415.1, 6.0)),
        (turn(210.0, 300.0, 6.0), turn(209.9, 300.0, 6.0)),
    ] {
        assert_eq!(errors(fits), [""; 0], "{fits:?}");
        assert_eq!(errors(strays), ["pegs[0].mover"], "{strays:?}");
    }
    let problems = Pegs::check(&level_with(|level| carry_peg(level, shuttle(0.0, 300.0, 6.0))));
    let expected = "pegs[0].mover: its mover carries it outside the board, to y = 610; \
                    all of it must stay from 100 to 540";
    assert_eq!(problems[0].to_string(), expected);
}

#[test]
fn a_mover_must_exist() {
    let level = level_with(|level| level.blocks[0].mover = Some(0));
    assert_eq!(places(&level, Severity::Error), ["blocks[0].mover"]);
    assert!(Pegs::new(&level, &Options::default(), Seed(0)).is_err());
}

#[test]
fn a_block_cannot_have_both_a_spring_and_a_mover() {
    let scene = Scene::new().block(400.0, 300.0, 0.0, Some(80.0)).on(shuttle(50.0, 0.0, 6.0));
    assert_eq!(places(&scene.level(), Severity::Error), ["blocks[0].spring"]);
}

#[test]
fn a_mover_that_carries_nothing_is_a_warning() {
    let level = level_with(|level| {
        carry_peg(level, shuttle(50.0, 0.0, 6.0));
        level.movers.push(turn(400.0, 300.0, 6.0));
    });
    assert_eq!(places(&level, Severity::Warning), ["movers[1]"]);
    assert!(Pegs::new(&level, &Options::default(), Seed(0)).is_ok());
}

#[test]
fn overlaps_are_judged_at_home_and_forgive_a_tenth() {
    let warnings = |x| {
        let pair = [300.0, x].map(|x| brick(x, 300.0, Brick::default(), 0.0, Color::Orange));
        let mut halfway = shuttle(-80.0, 0.0, 6.0);
        halfway.phase = 0.25;
        places(&Scene::new().pegs(pair).on(halfway).level(), Severity::Warning)
    };
    assert_eq!(warnings(339.91), [""; 0]);
    assert_eq!(warnings(339.89), ["pegs[1]"]);
}

#[test]
fn errors_do_not_hide_warnings() {
    let draft = level_with(|level| {
        level.pegs[0].color = Color::Green;
        level.pegs.extend([level.pegs[0]; 2]);
        level.pegs[1].shape = PegShape::Round { radius: 1e300 };
        (level.height, level.movers) = (1e6, vec![shuttle(0.0, 0.0, 6.0)]);
    });
    assert_eq!(places(&draft, Severity::Error), ["pegs[1].radius", "pegs"]);
    assert_eq!(places(&draft, Severity::Warning), ["pegs[2]", "movers[0]", "tuning.time_limit"]);
}

#[test]
fn a_problem_names_the_item_that_it_concerns() {
    let draft = level_with(|level| {
        level.pegs[0].color = Color::Green;
        level.pegs.resize(13, level.pegs[0]);
        (level.blocks[0].width, level.movers) = (0.0, vec![shuttle(0.0, 0.0, 6.0)]);
    });
    let problems = Pegs::check(&draft);
    let items: Vec<_> = problems.iter().map(|problem| problem.item()).collect();
    assert_eq!(items[..2], [Some(("blocks", 0)), None]);
    assert_eq!(items[13..], [Some(("pegs", 12)), Some(("movers", 0))]);
}

#[test]
fn two_heaps_side_by_side_are_reported_without_comparing_every_pair() {
    let mut level = Level::new("Heaps");
    for x in [400.0, 420.0] {
        level.pegs.extend(vec![Peg::new(Point::new(x, 300.0), Color::Orange); 50_000]);
    }
    assert_eq!(Pegs::check(&level).len(), 99_998);
}

#[test]
fn sweeps_as_tall_as_the_tallest_level_take_little_memory() {
    let mut level = Level::new("Flood");
    level.height = 1e6;
    for n in 0..100_000u32 {
        let center = Point::new(f64::from(20 + 20 * (n % 38)), f64::from(110 + 20 * (n / 38)));
        let mut peg = Peg::new(center, Color::Orange);
        peg.mover = Some(level.movers.len());
        level.pegs.push(peg);
        level.movers.push(shuttle(0.0, 900_000.0, 60.0));
    }
    let memory = allocation_counter::measure(|| {
        assert_eq!(places(&level, Severity::Warning), ["tuning.time_limit"]);
        Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
    });
    assert!(memory.bytes_max < 64 << 20, "{memory:?}");
}
