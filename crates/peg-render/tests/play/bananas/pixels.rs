//! What the pixels of the ride must show.

use emath::{Rect, pos2};
use peg_core::bananas::{Bananas, Event, Kind, Level, Zone};
use peg_core::{Game, Outcome};
use peg_render::bananas::Layout;
use peg_render::{Cache, Drawn, Image, Painter, Size, View};

use super::{COUNTRY, HELL, TOWN, riding, ring};
use crate::viewer::Viewer;

const SMALL: Size = Size::new(320, 180);

fn rgb(image: &Image, x: u32, y: u32) -> [u8; 3] {
    let [_, rgb @ ..] = image.pixels()[(y * image.size().width + x) as usize].to_be_bytes();
    rgb
}

fn bare(viewer: &Viewer<Bananas>, size: Size) -> Image {
    let (mut image, mut cache) = (Image::new(size), Cache::default());
    let painter = &mut Painter::new(image.pixels_mut(), size, &mut cache);
    let area = painter.visible();
    viewer.view.draw_bare(&viewer.game, painter, area, 1.0);
    image
}

#[test]
fn every_pixel_is_drawn_in_a_window_of_any_shape() {
    let mut viewer = riding(&ring());
    viewer.ride_to(TOWN);
    for (width, height) in [(1, 1), (0, 0), (17, 400), (900, 23), (333, 211)] {
        let size = Size::new(width, height);
        for image in [viewer.screen(size), bare(&viewer, size)] {
            assert!(image.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "{size}");
        }
    }
}

#[test]
fn no_panel_or_button_leaves_the_window_or_covers_another() {
    for size in [Size::DEFAULT, Size::new(300, 900), Size::new(2000, 300)] {
        let layout = Layout::of(size);
        let places = [[layout.score, layout.goal, layout.health], layout.buttons].concat();
        for (index, place) in places.iter().enumerate() {
            assert!(layout.window.contains_rect(*place), "{size}");
            assert!(places[..index].iter().all(|other| !other.intersects(*place)), "{size}");
        }
    }
}

#[test]
fn the_sky_is_blue_by_day_and_red_in_hell() {
    let mut viewer = riding(&ring());
    viewer.look(0.0, 80.0);
    for (along, is_blue) in [(COUNTRY, true), (HELL, false)] {
        let [red, green, blue] = rgb(&bare(viewer.ride_to(along), SMALL), 150, 60);
        assert_eq!([blue > 200, green > red], [is_blue; 2], "{red} {green} {blue}");
    }
}

#[test]
fn no_sky_shows_through_the_ground_by_day() {
    /// The sky below the horizon.
    const HAZE: [u8; 3] = [0xcc, 0xe8, 0xf8];
    let mut level = ring();
    level.road.iter_mut().for_each(|waypoint| waypoint.zone = Zone::Country);
    let mut viewer = riding(&level);
    for step in 1..12 {
        let image = bare(
            viewer.ride_to(45.0 * f64::from(step)).look(100.0 * f64::from(step), -10.0),
            SMALL,
        );
        let is_hole =
            |&(x, y): &(u32, u32)| (0..3).all(|it| rgb(&image, x, y)[it].abs_diff(HAZE[it]) < 3);
        let mut pixels = (0..SMALL.width).flat_map(|x| (40..SMALL.height).map(move |y| (x, y)));
        assert_eq!(pixels.find(is_hole), None, "at step {step}");
    }
}

#[test]
fn the_crosshair_is_white_on_ink_in_every_zone() {
    let (mut viewer, size) = (riding(&ring()), Size::new(1138, 640));
    for along in [TOWN, COUNTRY, HELL] {
        let image = bare(viewer.ride_to(along), size);
        let row: Vec<_> =
            (569..580).map(|x| rgb(&image, x, 320).map(u32::from).iter().sum::<u32>()).collect();
        assert!(row[0] > 740 && row.iter().any(|&light| light < 160), "{row:?}");
    }
}

#[test]
fn a_seek_shows_what_the_ride_does() {
    let mut viewer = riding(&ring());
    viewer.ride_to(HELL);
    assert!(Viewer::watching(viewer.game.clone()).screen(SMALL) == viewer.screen(SMALL));
}

#[test]
fn the_cart_rolls_to_a_stop_when_the_run_ends() {
    let mut viewer = riding(&ring());
    let at_the_line = bare(viewer.until(|it| it.game.outcome() == Outcome::Lost), SMALL);
    assert!(!viewer.view.is_settled());
    let at_rest = bare(viewer.until(|it| it.view.is_settled()), SMALL);
    assert!(at_rest != at_the_line);
    assert!(bare(viewer.wait(1.0), SMALL) == at_rest);
    assert!(bare(&Viewer::watching(viewer.game.clone()), SMALL) == at_rest);
}

#[test]
fn a_burn_reddens_the_view_unless_motion_is_reduced() {
    let mut level = ring();
    level.waves[5].from.ahead = 120.0;
    level.waves[5].to = level.waves[5].from;
    let mut viewer = riding(&level);
    let lap = viewer.game.road().length().0;
    viewer.ride_to(COUNTRY).pelt(Kind::Robber).ride_to(lap).look(0.0, 0.0);
    viewer.until_event(|event| matches!(event, Event::Burnt { .. }));
    let red = |viewer: &Viewer<Bananas>| {
        let image = bare(viewer, SMALL);
        (0..SMALL.width).map(|x| u32::from(rgb(&image, x, 1)[0])).sum::<u32>() / SMALL.width
    };
    let stung = red(&viewer);
    viewer.view.set_reduced_motion(true);
    assert!(stung > red(&viewer) + 40);
    let mut unhurt = Viewer::watching(viewer.game.clone());
    unhurt.view.set_reduced_motion(true);
    assert_eq!(red(&viewer), red(&unhurt));
}

#[test]
fn a_thumbnail_fills_its_place_and_no_more_even_for_a_draft() {
    for level in [ring(), Level::new("No road", Vec::new())] {
        let (mut image, mut cache) = (Image::new(SMALL), Cache::default());
        let place = Rect::from_min_max(pos2(20.0, 30.0), pos2(180.0, 150.0));
        Bananas::thumbnail(&level, &mut Painter::new(image.pixels_mut(), SMALL, &mut cache), place);
        assert_eq!(image.pixels().iter().filter(|&&pixel| pixel != 0).count(), 160 * 120);
    }
}
