//! Generated games: crowded boards, with tuning that is often at the ends of its ranges.

use std::ops::RangeInclusive;

use peg_core::pegs::{
    Aim, Block, Color, Event, Input, Level, Options, Peg, PegShape, Pegs, Setting,
};
use peg_core::{Degrees, Game, Outcome, Point, Seed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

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

fn levels() -> impl Strategy<Value = Level> {
    prop_oneof![3 => Just(600.0), 1 => 600.0..1500.0].prop_flat_map(|height| {
        let tuning: Vec<_> = Setting::ALL.iter().map(|&setting| values(setting)).collect();
        (vec(pegs(height), 1..50), vec(blocks(height), 0..14), tuning).prop_map(
            move |(pegs, blocks, tuning)| {
                let mut level = Level::new("Generated");
                (level.height, level.pegs, level.blocks) = (height, pegs, blocks);
                level.pegs[0].color = Color::Orange;
                for (&setting, value) in Setting::ALL.iter().zip(tuning) {
                    level.tuning[setting] = value;
                }
                level
            },
        )
    })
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

/// Places for an object that reaches so far from its centre.
fn places(height: f64, x: f64, y: f64) -> impl Strategy<Value = Point> {
    let along = |least, most| prop_oneof![often_an_end(least..=most), least..=most];
    (along(x, 800.0 - x), along(100.0 + y, height - 60.0 - y)).prop_map(|(x, y)| Point::new(x, y))
}

fn pegs(height: f64) -> impl Strategy<Value = Peg> {
    (often_an_end(Peg::RADII), select(Color::ALL)).prop_flat_map(move |(radius, color)| {
        places(height, radius, radius).prop_map(move |center| {
            let mut peg = Peg::new(center, color);
            peg.shape = PegShape::Round { radius };
            peg
        })
    })
}

fn blocks(height: f64) -> impl Strategy<Value = Block> {
    let angles = prop_oneof![Just(0.0), Just(90.0), 0.0..360.0, 0.0..360.0].prop_map(Degrees);
    let springs = proptest::option::of(often_an_end(Block::SPRINGS));
    (often_an_end(Block::WIDTHS), often_an_end(Block::HEIGHTS), angles, springs).prop_flat_map(
        move |(wide, high, angle, spring)| {
            let (sin, cos) = libm::sincos(angle.radians());
            let reach = |a: f64, b: f64| (wide * a.abs() + high * b.abs()) / 2.0;
            places(height, reach(cos, sin), reach(sin, cos)).prop_map(move |center| {
                let mut block = Block::new(center);
                (block.width, block.height, block.angle, block.spring) =
                    (wide, high, angle, spring);
                block
            })
        },
    )
}
