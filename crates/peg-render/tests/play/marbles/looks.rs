//! The play screen, against pictures of how it should look.

use peg_core::marbles::{Backdrop, Color, Event, Mode, Spot, Throw};

use super::{floor, holding, piled_up, showroom};
use crate::reference::assert_looks_like;
use crate::viewer::{TALL, WIDE};

#[test]
fn aiming_a_throw() {
    let mut viewer = holding(&showroom(Backdrop::Workshop), Mode::Normal, Color::Red);
    viewer.view.set_guide(true);
    viewer.view.set_hand(Some(Throw { spot: Spot::nearest(220.0), speed: 500 }));
    assert_looks_like(&viewer.screen(WIDE), "marbles-aim");
}

#[test]
fn a_race_in_a_tall_window() {
    let mut viewer = holding(&showroom(Backdrop::Seaside), Mode::Time, Color::Blue);
    assert_looks_like(&viewer.throw(650.0, 0).wait(0.5).screen(TALL), "marbles-tall");
}

#[test]
fn a_multi_that_clears_the_level() {
    let mut level = floor(&[345.0, 381.0, 419.0, 455.0].map(|x| (x, Color::Green)));
    level.backdrop = Backdrop::Lanterns;
    let mut viewer = holding(&level, Mode::Normal, Color::Green);
    viewer.throw(400.0, 0).until_event(|event| matches!(event, Event::Won { .. }));
    assert_looks_like(&viewer.wait(0.9).screen(WIDE), "marbles-won");
}

#[test]
fn the_countdown_of_a_blocked_rail() {
    assert_looks_like(&piled_up(Mode::Relaxed).wait(1.4).screen(WIDE), "marbles-blocked");
}
