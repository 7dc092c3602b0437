//! The play screen, against pictures of how it should look.

use peg_core::pegs::{Aim, Backdrop, Block, Color, Event, Level, Options, Setting};
use peg_core::{Degrees, Point};

use super::level;
use crate::reference::assert_looks_like;
use crate::viewer::{TALL, Viewer, WIDE};

/// Three arcs of pegs and two blocks. The shot first hits the middle peg of the top arc, which is
/// the only orange one if it `is_last`.
fn arcs(backdrop: Backdrop, is_last: bool) -> Level {
    let peg = |index: u8| {
        let (row, column) = (f64::from(index / 13), f64::from(index % 13) - 6.0);
        let color = match Color::ALL[usize::from(index) % Color::ALL.len()] {
            _ if index == 6 => Color::Orange,
            Color::Orange if is_last => Color::Green,
            color => color,
        };
        ((404.0 + 50.0 * column, 300.0 + 75.0 * row - 2.5 * column * column), color)
    };
    let mut level = level(&(0..39).map(peg).collect::<Vec<_>>());
    for (x, degrees) in [(90.0, 20.0), (710.0, -20.0)] {
        let mut block = Block::new(Point::new(x, 480.0));
        block.angle = Degrees(degrees);
        level.blocks.push(block);
    }
    (level.backdrop, level.tuning[Setting::BucketWidth]) = (backdrop, 110.0);
    level
}

#[test]
fn an_ordinary_shot() {
    let mut viewer = Viewer::of(&arcs(Backdrop::Dawn, false));
    viewer.until_event(|event| matches!(event, Event::PegHit { count: 2, .. })).wait(0.15);
    assert_looks_like(&viewer.screen(WIDE), "shot");
}

#[test]
fn the_close_up_and_the_finale() {
    let mut viewer = Viewer::of(&arcs(Backdrop::Reef, true));
    assert_looks_like(&viewer.wait(1.0).screen(WIDE), "close-up");
    viewer.until(|it| it.game.is_finale()).wait(1.9);
    assert_looks_like(&viewer.screen(WIDE), "finale");
}

#[test]
fn a_duel_as_the_turn_passes() {
    let mut level = arcs(Backdrop::Dunes, false);
    level.tuning[Setting::BucketWidth] = 0.0;
    let mut viewer = Viewer::with(&level, &Options::DUEL, Aim::DOWN);
    viewer.until_event(|event| matches!(event, Event::TurnPassed { .. })).wait(0.3);
    assert_looks_like(&viewer.screen(WIDE), "duel");
    assert_looks_like(&viewer.screen(TALL), "duel-tall");
}
