//! Any level and any inputs, for property tests.

use peg_core::pegs::{
    Aim, Backdrop, Block, BlockShape, Brick, Color, Input, Level, Motion, Mover, Peg, PegShape,
    Setting,
};
use peg_core::{Degrees, Point, Script, Seconds, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::any_number;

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
