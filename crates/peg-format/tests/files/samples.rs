//! Files to read, values to write, and ways to judge the result.

use std::marker::PhantomData;

use peg_core::pegs::{
    Aim, Backdrop, Block, BlockShape, Brick, Color, Input, Level, Motion, Mover, Peg, PegShape,
    Pegs, Setting,
};
use peg_core::{Degrees, Discard, Point, Recorder, Script, Seconds, Seed, Tick};
use peg_format::{Document, Error, ErrorKind, Notes, Stored};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// [`level`], exactly as it is written.
pub(crate) const LEVEL: &str = r#"{
  "format": 1, "game": "pegs", "name": "First Light", "backdrop": "reef", "height": 900,
  "pegs": [
    {"x": 400, "y": 300, "color": "orange"},
    {"x": 450.5, "y": 320, "color": "gray", "radius": 15, "angle": 30}
  ],
  "blocks": [
    {"x": 200, "y": 400, "width": 90, "angle": -30, "spring": 80}
  ],
  "tuning": {"balls": 5}
}
"#;

pub(crate) fn level() -> Level {
    let mut gray = Peg::new(Point::new(450.5, 320.0), Color::Gray);
    (gray.shape, gray.angle) = (PegShape::Round { radius: 15.0 }, Degrees(30.0));
    let mut block = Block::new(Point::new(200.0, 400.0));
    (block.width, block.angle, block.spring) = (90.0, Degrees(-30.0), Some(80.0));

    let mut level = Level::new("First Light");
    (level.backdrop, level.height) = (Backdrop::Reef, 900.0);
    level.pegs = vec![Peg::new(Point::new(400.0, 300.0), Color::Orange), gray];
    level.blocks = vec![block];
    level.tuning[Setting::Balls] = 5.0;
    level
}

/// [`LEVEL`] with one piece of text replaced.
#[track_caller]
pub(crate) fn edited(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "the sample has no {from}");
    LEVEL.replacen(from, to, 1)
}

pub(crate) fn read_level(file: impl AsRef<[u8]>) -> Result<Level, Error> {
    Document::from_bytes("my.json", file.as_ref())?.level::<Pegs>()
}

pub(crate) fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Asserts that `result` is an error of this kind, whose message holds each of `phrases`.
#[track_caller]
pub(crate) fn refused<T>(result: Result<T, Error>, kind: ErrorKind, phrases: &[&str]) {
    let Err(error) = result else { panic!("accepted, but should say {phrases:?}") };
    let message = error.to_string();
    assert_eq!(error.kind(), kind, "{message}");
    for phrase in phrases {
        assert!(message.contains(phrase), "{message:?} lacks {phrase:?}");
    }
}

/// The same cases on every run.
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Every finite number, with extra weight on ordinary ones and on the defaults.
pub(crate) fn any_number() -> impl Strategy<Value = f64> {
    prop_oneof![
        any::<u64>().prop_map(f64::from_bits).prop_filter("finite", |number| number.is_finite()),
        0.0..800.0,
        select(
            &[0.0, -0.0, 6.0, 10.0, 16.0, 20.0, 40.0, 60.0, 600.0, f64::MAX, f64::MIN_POSITIVE][..]
        ),
    ]
}

prop_compose! {
    fn any_peg()(
        [x, y, size, thickness, curve, angle] in prop::array::uniform(any_number()),
        is_brick in any::<bool>(),
        mover in any_carrier(),
        color in select(Color::ALL),
    ) -> Peg {
        let mut peg = Peg::new(Point::new(x, y), color);
        peg.shape = if is_brick {
            PegShape::Brick(Brick::new(size, thickness, Degrees(curve)))
        } else {
            PegShape::Round { radius: size }
        };
        (peg.angle, peg.mover) = (Degrees(angle), mover);
        peg
    }
}

prop_compose! {
    fn any_block()(
        [x, y, width, height, angle] in prop::array::uniform(any_number()),
        spring in prop::option::of(any_number()),
        shape in select(&[BlockShape::Box, BlockShape::Triangle][..]),
        mover in any_carrier(),
    ) -> Block {
        let mut block = Block::new(Point::new(x, y));
        (block.width, block.height, block.angle) = (width, height, Degrees(angle));
        (block.shape, block.spring, block.mover) = (shape, spring, mover);
        block
    }
}

fn any_carrier() -> impl Strategy<Value = Option<usize>> {
    prop::option::of(prop_oneof![0..3_usize, 0..=u32::MAX as usize])
}

prop_compose! {
    fn any_mover()(
        [x, y, period, phase] in prop::array::uniform(any_number()),
        clockwise in any::<Option<bool>>(),
    ) -> Mover {
        let mut mover = Mover::new(match clockwise {
            Some(clockwise) => Motion::Turn { pivot: Point::new(x, y), clockwise },
            None => Motion::Shuttle { dx: x, dy: y },
        });
        (mover.period, mover.phase) = (Seconds(period), phase);
        mover
    }
}

prop_compose! {
    /// Any level within the file limits, whether or not it keeps the rules.
    pub(crate) fn any_level()(
        name in vec(any::<char>(), 0..=100),
        backdrop in select(Backdrop::ALL),
        height in any_number(),
        pegs in vec(any_peg(), 0..6),
        blocks in vec(any_block(), 0..4),
        movers in vec(any_mover(), 0..3),
        settings in vec((select(Setting::ALL), any_number()), 0..5),
    ) -> Level {
        let mut level = Level::new(String::from_iter(name));
        (level.backdrop, level.height) = (backdrop, height.min(1e6));
        (level.pegs, level.blocks, level.movers) = (pegs, blocks, movers);
        for (setting, value) in settings {
            level.tuning[setting] = value;
        }
        level
    }
}

pub(crate) fn aim(hundredths: i16) -> Aim {
    Aim::from_hundredths(hundredths).unwrap()
}

pub(crate) fn any_script() -> impl Strategy<Value = Script<Input>> {
    let tick = prop_oneof![0..4_u32, 0..=2_592_000_u32];
    let input = (tick, -8500..=8500_i16, any::<bool>()).prop_map(|(tick, hundredths, fire)| {
        (Tick(tick), if fire { Input::Fire(aim(hundredths)) } else { Input::Aim(aim(hundredths)) })
    });
    vec(input, 0..20).prop_map(Script::from_iter)
}

/// A level file of one game, and the ways that tests read it and its like.
pub(crate) struct Sample<G> {
    pub(crate) json: &'static str,
    game: PhantomData<G>,
}

impl<G: Stored> Sample<G> {
    pub(crate) const fn new(json: &'static str) -> Self {
        Self { json, game: PhantomData }
    }

    pub(crate) fn read(&self, file: impl AsRef<[u8]>) -> Result<G::Level, Error> {
        Document::from_bytes("my.json", file.as_ref())?.level::<G>()
    }

    /// Reads the sample with its first `from` changed.
    #[track_caller]
    pub(crate) fn edited(&self, from: &str, to: &str) -> Result<G::Level, Error> {
        assert!(self.json.contains(from), "the sample has no {from}");
        self.read(self.json.replacen(from, to, 1))
    }

    /// Reads the sample with one item of a list given so many times.
    #[track_caller]
    pub(crate) fn repeated(&self, item: &str, times: usize) -> Result<G::Level, Error> {
        self.edited(item, &[item].repeat(times).join(","))
    }

    pub(crate) fn inputs(&self, json: &str) -> Result<Script<G::Input>, Error> {
        peg_format::inputs_from_bytes::<G>("moves.json", json.as_bytes())
    }

    /// Plays these inputs a few ticks apart, and reads the run back from its file.
    pub(crate) fn assert_replay_is_kept(&self, options: G::Options, inputs: &[G::Input]) {
        let mut run = Recorder::<G>::new(&self.read(self.json).unwrap(), options, Seed(7)).unwrap();
        for &input in inputs {
            run.step(&[input], &mut Discard);
            (0..20).for_each(|_| run.step(&[], &mut Discard));
        }
        let file = peg_format::replay_to_bytes(&run.replay(), &Notes::default()).unwrap();
        let (read, _) = Document::from_bytes("my.pegr", &file).unwrap().replay::<G>().unwrap();
        assert_eq!((&read, read.inputs.len()), (&run.replay(), inputs.len()));
        assert!(read.verify().is_ok());
    }
}
