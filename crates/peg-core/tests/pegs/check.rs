//! The board's bounds, and what `check` says of a level.

use peg_core::pegs::{Block, Color, Level, Options, Peg, PegShape, Pegs, Setting};
use peg_core::{Degrees, Game, Point, Seed, Severity};

use crate::scene::Scene;

/// A sound level with an orange peg at (400, 300) and a default block at (200, 400), then changed.
pub(crate) fn level_with(change: impl FnOnce(&mut Level)) -> Level {
    let mut level = Level::new("Checked");
    level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
    level.blocks.push(Block::new(Point::new(200.0, 400.0)));
    change(&mut level);
    level
}

pub(crate) fn places(level: &Level, severity: Severity) -> Vec<String> {
    let problems = Pegs::check(level).into_iter();
    problems.filter(|problem| problem.severity == severity).map(|problem| problem.place).collect()
}

/// Asserts that a value may be `least` or `most`, and that anything beyond is one error at `place`.
#[track_caller]
pub(crate) fn assert_range(place: &str, least: f64, most: f64, set: impl Fn(&mut Level, f64)) {
    let errors = |value| places(&level_with(|level| set(level, value)), Severity::Error);
    for value in [least, most] {
        assert_eq!(errors(value), [""; 0], "at {value}");
    }
    for value in [least - 0.1, most + 0.1, f64::NAN, f64::INFINITY] {
        assert_eq!(errors(value), [place], "at {value}");
    }
}

#[test]
fn the_defaults_are_those_of_the_rules() {
    let level = level_with(|_| {});
    assert_eq!((Level::WIDTH, level.height), (800.0, 600.0));
    assert_eq!(level.pegs[0].shape, PegShape::Round { radius: 10.0 });
    let block = level.blocks[0];
    assert_eq!((block.width, block.height, block.spring), (60.0, 20.0, None));
    assert_eq!((level.tuning[Setting::Balls], level.tuning[Setting::TimeLimit]), (10.0, 300.0));
    assert_eq!(Pegs::check(&level), []);
}

#[test]
fn a_board_is_from_600_to_a_million_tall() {
    for (height, allowed) in [(599.9, false), (600.0, true), (1e6, true), (1e6 + 1.0, false)] {
        let errors = places(&level_with(|level| level.height = height), Severity::Error);
        assert_eq!(errors, &["height"][..usize::from(!allowed)], "at {height}");
    }
}

#[test]
fn a_peg_lies_wholly_between_the_walls_below_100_and_60_above_the_bottom() {
    assert_range("pegs[0].x", 10.0, 790.0, |level, x| level.pegs[0].center.x = x);
    assert_range("pegs[0].y", 110.0, 530.0, |level, y| level.pegs[0].center.y = y);
    assert_range("pegs[0].y", 120.0, 1920.0, |level, y| {
        (level.height, level.pegs[0].shape, level.pegs[0].center.y) =
            (2000.0, PegShape::Round { radius: 20.0 }, y);
    });
}

#[test]
fn a_turned_block_is_bounded_by_its_corners() {
    // At 45 degrees a 60 by 20 box reaches (30 + 10) / √2 along both axes.
    let reach = 40.0 / 2f64.sqrt();
    assert_range("blocks[0].x", reach, 800.0 - reach, |level, x| {
        (level.blocks[0].angle, level.blocks[0].center.x) = (Degrees(45.0), x);
    });
    assert_range("blocks[0].y", 130.0, 510.0, |level, y| {
        (level.blocks[0].angle, level.blocks[0].center.y) = (Degrees(90.0), y);
    });
}

#[test]
fn sizes_keep_to_their_ranges() {
    assert_range("pegs[0].radius", 10.0, 20.0, |level, r| {
        level.pegs[0].shape = PegShape::Round { radius: r }
    });
    assert_range("blocks[0].width", 60.0, 120.0, |level, w| level.blocks[0].width = w);
    assert_range("blocks[0].height", 20.0, 40.0, |level, h| level.blocks[0].height = h);
    assert_range("blocks[0].spring", 40.0, 160.0, |level, s| level.blocks[0].spring = Some(s));
}

#[test]
fn tuning_keeps_to_its_ranges() {
    for (setting, place, least, most) in [
        (Setting::TimeLimit, "tuning.time_limit", 1.0, 3600.0),
        (Setting::LaunchSpeed, "tuning.launch_speed", 0.0, 5000.0),
        (Setting::MaxSpeed, "tuning.max_speed", 50.0, 5000.0),
        (Setting::PowerChance, "tuning.power_chance", 0.0, 1.0),
        (Setting::Bounce, "tuning.bounce", 0.0, 1.0),
    ] {
        assert_range(place, least, most, |level, value| level.tuning[setting] = value);
    }
}

#[test]
fn balls_are_a_whole_number() {
    let level = level_with(|level| level.tuning[Setting::Balls] = 2.5);
    assert_eq!(places(&level, Severity::Error), ["tuning.balls"]);
}

#[test]
fn an_angle_is_any_finite_number() {
    let errors = |angle| {
        let turn =
            |level: &mut Level| (level.pegs[0].angle, level.blocks[0].angle) = (angle, angle);
        places(&level_with(turn), Severity::Error)
    };
    assert_eq!(errors(Degrees(-1e300)), [""; 0]);
    assert_eq!(errors(Degrees(f64::NAN)), ["pegs[0].angle", "blocks[0].angle"]);
}

#[test]
fn an_error_names_the_place_the_value_and_what_is_allowed() {
    let problems =
        Pegs::check(&level_with(|level| level.pegs[0].shape = PegShape::Round { radius: 25.0 }));
    let expected = "pegs[0].radius: 25 is out of range; it must be from 10 to 20";
    assert_eq!(problems[0].to_string(), expected);
}

#[test]
fn a_level_without_an_orange_peg_cannot_be_played() {
    let draft = level_with(|level| level.pegs[0].color = Color::Green);
    let refusal = Pegs::new(&draft, &Options::default(), Seed(0)).unwrap_err();
    assert!(refusal.to_string().contains("no orange peg"), "{refusal}");
    assert_eq!(refusal.errors(), Pegs::check(&draft));
}

#[test]
fn a_level_holds_at_most_100_000_objects() {
    let errors = |pegs| {
        let level = level_with(|level| level.pegs = vec![level.pegs[0]; pegs]);
        places(&level, Severity::Error)
    };
    assert_eq!(errors(99_999), [""; 0]);
    assert_eq!(errors(100_000), ["pegs"]);
}

#[test]
fn overlapping_objects_are_a_warning_and_touching_ones_are_not() {
    let warnings = |scene: Scene| places(&scene.level(), Severity::Warning);
    let peg = Scene::new().peg(400.0, 300.0, Color::Orange);
    assert_eq!(warnings(peg.clone().peg(420.0, 300.0, Color::Green)), [""; 0]);
    assert_eq!(warnings(peg.clone().peg(419.0, 300.0, Color::Green)), ["pegs[1]"]);
    assert_eq!(warnings(peg.clone().block(400.0, 320.0, 0.0, Some(160.0))), [""; 0]);
    assert_eq!(warnings(peg.block(400.0, 319.0, 0.0, None)), ["blocks[0]"]);

    let block = Scene::new().block(400.0, 300.0, 0.0, None);
    assert_eq!(warnings(block.clone().block(400.0, 370.0, 90.0, None)), [""; 0]);
    assert_eq!(warnings(block.block(400.0, 369.0, 90.0, None)), ["blocks[1]"]);
}

#[test]
fn a_level_too_tall_for_its_clock_is_a_warning() {
    // Ten falls at a steady 450 take 133 s from 6,000 and 156 s from 7,000, of the 300 s allowed.
    let warnings = |height| places(&Scene::weightless().height(height).level(), Severity::Warning);
    assert_eq!(warnings(6000.0), [""; 0]);
    assert_eq!(warnings(7000.0), ["tuning.time_limit"]);
}
