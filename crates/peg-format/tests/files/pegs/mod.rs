//! The levels, inputs and replays of Pegs.

pub(crate) mod arbitrary;
mod inputs;
mod pieces;
pub(crate) mod small;

use peg_core::pegs::{
    Backdrop, Block, BlockShape, Brick, Color, Input, Level, Motion, Mover, Options, Peg, PegShape,
    Pegs, Setting,
};
use peg_core::{Degrees, Outcome, Point, Score, Seconds, StateHash, Summary, Tick};

use self::arbitrary::aim;
use crate::sample::{Run, Sample};

pub(crate) const LEVEL: Sample<Pegs> = Sample::new(include_str!("../fixtures/format-1/pegs.json"));

fn level() -> Level {
    let peg = |x, y, color, shape, angle, mover| {
        let mut peg = Peg::new(Point::new(x, y), color);
        (peg.shape, peg.angle, peg.mover) = (shape, Degrees(angle), mover);
        peg
    };
    let brick =
        |length, thickness, curve| PegShape::Brick(Brick::new(length, thickness, Degrees(curve)));
    let block = |x, y, shape, size, angle, spring, mover| {
        let mut block = Block::new(Point::new(x, y));
        (block.width, block.height) = size;
        (block.shape, block.angle, block.spring, block.mover) =
            (shape, Degrees(angle), spring, mover);
        block
    };
    let mover = |motion, period, phase| {
        let mut mover = Mover::new(motion);
        (mover.period, mover.phase) = (Seconds(period), phase);
        mover
    };

    let mut level = Level::new("Mill");
    (level.backdrop, level.height) = (Backdrop::Dunes, 900.0);
    level.pegs = vec![
        peg(400.0, 220.0, Color::Orange, brick(40.0, 16.0, 0.0), 0.0, Some(0)),
        peg(600.0, 220.0, Color::Blue, brick(50.0, 18.0, -30.0), 0.0, None),
        peg(450.5, 620.0, Color::Gray, PegShape::Round { radius: 15.0 }, 30.0, None),
    ];
    level.blocks = vec![
        block(100.0, 480.0, BlockShape::Triangle, (60.0, 40.0), 0.0, None, Some(1)),
        block(200.0, 700.0, BlockShape::Box, (90.0, 20.0), -30.0, Some(80.0), None),
    ];
    level.movers = vec![
        mover(Motion::Turn { pivot: Point::new(400.0, 300.0), clockwise: false }, 9.0, 0.25),
        mover(Motion::Shuttle { dx: 200.0, dy: 0.0 }, 6.0, 0.0),
    ];
    for (setting, value) in [
        (Setting::Balls, 5.0),
        (Setting::TimeLimit, 200.0),
        (Setting::Gravity, 450.0),
        (Setting::LaunchSpeed, 500.0),
        (Setting::MaxSpeed, 1400.0),
        (Setting::Bounce, 0.7),
        (Setting::PowerChance, 0.5),
        (Setting::BlastRadius, 60.0),
        (Setting::BlastKick, 350.0),
        (Setting::BucketWidth, 120.0),
        (Setting::BucketSweep, 300.0),
        (Setting::BucketPeriod, 7.0),
    ] {
        level.tuning[setting] = value;
    }
    level
}

#[test]
fn the_released_level_opens_whole_and_is_written_back_the_same() {
    LEVEL.assert_is(&level());
}

#[test]
fn keys_that_are_left_out_keep_their_released_defaults() {
    LEVEL.assert_defaults(
        r#""pegs": [{"x": 1, "y": 2, "color": "blue"}], "blocks": [{"x": 3, "y": 4}],
           "movers": [{"kind": "turn", "x": 5, "y": 6}, {"kind": "shuttle"}]"#,
        r#""backdrop": "dawn", "height": 600,
           "pegs": [{"x": 1, "y": 2, "color": "blue", "shape": "round", "radius": 10, "angle": 0,
                     "mover": null}],
           "blocks": [{"x": 3, "y": 4, "shape": "box", "width": 60, "height": 20, "angle": 0,
                       "spring": null, "mover": null}],
           "movers": [{"kind": "turn", "x": 5, "y": 6, "clockwise": true, "period": 6, "phase": 0},
                      {"kind": "shuttle", "dx": 0, "dy": 0}],
           "tuning": {"balls": 10, "time_limit": 300, "gravity": 500, "launch_speed": 520,
                      "max_speed": 1500, "bounce": 0.76, "power_chance": 0.75, "blast_radius": 55,
                      "blast_kick": 400, "bucket_width": 110, "bucket_sweep": 330,
                      "bucket_period": 6}"#,
    );
}

#[test]
fn every_released_word_keeps_its_meaning() {
    let backdrops = [
        ("dawn", Backdrop::Dawn),
        ("reef", Backdrop::Reef),
        ("dunes", Backdrop::Dunes),
        ("aurora", Backdrop::Aurora),
        ("cosmos", Backdrop::Cosmos),
    ];
    LEVEL.assert_words("dunes", &backdrops, |level| level.backdrop);
    let colors = [
        ("pink", Color::Pink),
        ("green", Color::Green),
        ("blue", Color::Blue),
        ("gray", Color::Gray),
        ("grey", Color::Gray),
        ("orange", Color::Orange),
        ("purple", Color::Purple),
        ("yellow", Color::Yellow),
    ];
    LEVEL.assert_words("orange", &colors, |level| level.pegs[0].color);
}

#[test]
fn the_released_replay_opens_whole_and_verifies() {
    let run = Run {
        options: Options::DUEL,
        inputs: &[
            (0, Input::Aim(aim(-8500))),
            (5, Input::Aim(aim(8500))),
            (5, Input::Fire(aim(4321))),
        ],
        checkpoints: &[0x27d2_92b2_acd7_48e8, 0xb41c_f52a_0416_2064],
        result: Summary::new(
            Tick(300),
            Outcome::Playing,
            Score(0),
            StateHash(0xa11c_d01a_83b5_f0c9),
        ),
    };
    LEVEL.assert_replay(include_bytes!("../fixtures/format-1/pegs.pegr"), &level(), &run);
}

#[test]
fn a_replay_stores_solo_as_0_and_a_duel_as_1() {
    assert_eq!([Options::default(), Options::DUEL].map(|it| LEVEL.code_of(it)), [0, 1]);
}
