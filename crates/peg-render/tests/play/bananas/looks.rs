//! The ride, against pictures of how it should look.

use peg_core::bananas::Kind;
use peg_render::Size;

use super::{COUNTRY, HELL, TOWN, riding, ring};
use crate::reference::assert_looks_like;

const WIDE: Size = Size::new(640, 360);
const TALL: Size = Size::new(420, 520);

#[test]
fn a_token_in_town() {
    let mut viewer = riding(&ring());
    viewer.ride_to(TOWN - 10.0).pelt(Kind::Double).wait(0.3);
    assert_looks_like(&viewer.screen(WIDE), "bananas-town");
}

#[test]
fn a_hit_in_the_country_in_a_tall_window() {
    let mut viewer = riding(&ring());
    viewer.ride_to(COUNTRY).pelt(Kind::Robber).wait(0.2);
    assert_looks_like(&viewer.screen(TALL), "bananas-country");
}

#[test]
fn the_canyon_of_hell() {
    assert_looks_like(&riding(&ring()).ride_to(HELL + 8.0).screen(WIDE), "bananas-hell");
}
