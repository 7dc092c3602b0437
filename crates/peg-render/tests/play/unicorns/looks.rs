//! The play screen, against pictures of how it should look.

use peg_core::unicorns::{Backdrop, Event, Facing, Input, Tile};

use super::{arrow, level, showroom, watch};
use crate::reference::assert_looks_like;
use crate::viewer::{TALL, WIDE};

#[test]
fn a_herd_on_its_way() {
    assert_looks_like(&watch(&showroom(Backdrop::Day)).wait(3.3).screen(WIDE), "unicorns-trot");
}

#[test]
fn planning_in_a_pause() {
    let mut viewer = watch(&showroom(Backdrop::Storm));
    viewer.give(Input::Place(arrow(2, 0, Facing::Down))).wait(2.3);
    viewer.view.set_paused(true);
    viewer.view.set_forecast(Some(viewer.game.forecast()));
    viewer.view.set_hover(Some(Tile::new(6, 3)));
    viewer.view.set_ghost(Some(arrow(6, 3, Facing::Up)));
    assert_looks_like(&viewer.screen(WIDE), "unicorns-plan");
}

#[test]
fn fire_in_a_tall_window() {
    let mut viewer = watch(&showroom(Backdrop::Dusk));
    viewer.until_event(|event| matches!(event, Event::Used { .. }));
    assert_looks_like(&viewer.wait(0.7).screen(TALL), "unicorns-tall");
}

#[test]
fn the_whole_herd_home() {
    let mut level = level(&["S.c.G"]);
    level.backdrop = Backdrop::Space;
    let mut viewer = watch(&level);
    viewer.until_event(|event| matches!(event, Event::Won));
    assert_looks_like(&viewer.wait(1.1).screen(WIDE), "unicorns-won");
}
