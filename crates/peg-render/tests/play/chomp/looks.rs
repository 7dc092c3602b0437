//! The play screen, against pictures of how it should look.

use emath::{Rect, pos2, vec2};
use peg_core::chomp::{Event, Ground, Hunt};
use peg_render::chomp::{draw_emblem, draw_enemy, draw_food, draw_scared_enemy};
use peg_render::{Cache, Image, Painter, Size, View, theme};

use super::{level, watch};
use crate::reference::assert_looks_like;

const WIDE: Size = Size::new(852, 480);
const TALL: Size = Size::new(540, 640);

#[test]
fn the_start_through_the_jaws() {
    assert_looks_like(&watch(&level(), true).wait(0.1).screen(WIDE), "chomp-start");
}

#[test]
fn a_cherry_after_poison_in_a_tall_window() {
    let mut viewer = watch(&level(), false);
    viewer.walk().until_event(|event| matches!(event, Event::AteCherry { .. }));
    assert_looks_like(&viewer.wait(0.5).screen(TALL), "chomp-tall");
}

#[test]
fn the_captor() {
    let mut viewer = watch(&level(), true);
    viewer.until_caught().until(|it| it.view.is_settled());
    assert_looks_like(&viewer.screen(WIDE), "chomp-caught");
}

#[test]
fn the_pictures_for_the_help_pages() {
    let (mut image, mut cache) = (Image::new(WIDE), Cache::default());
    let painter = &mut Painter::new(image.pixels_mut(), WIDE, &mut cache);
    painter.wash(|_| theme::PANEL[0]);
    let cell = |x: u8, y: u8| {
        Rect::from_min_size(pos2(213.0 * f32::from(x), 160.0 * f32::from(y)), vec2(213.0, 160.0))
    };
    for (hunt, x) in Hunt::ALL.iter().copied().zip(0..) {
        draw_enemy(painter, hunt, cell(x, 0));
        draw_scared_enemy(painter, hunt, cell(x, 1));
    }
    for (ground, x) in [Ground::Ball, Ground::Cherry, Ground::Poison].into_iter().zip(0..) {
        draw_food(painter, ground, cell(x, 2));
    }
    draw_emblem(painter, cell(3, 2).center(), 70.0);
    assert_looks_like(&image, "chomp-help");
}
