//! Still pictures of a run, in windows of any size.

use emath::{Pos2, TSTransform, pos2, vec2};
use peg_core::pegs::{Aim, Backdrop, Color, Input, Level, Options, Peg, Pegs};
use peg_core::{Discard, Playback, Point, Recorder, Seed, Tick};
use peg_render::pegs::Layout;
use peg_render::{Image, Size, still};

fn pixel(image: &Image, at: Pos2) -> [u8; 4] {
    image.pixels()[at.y as usize * image.size().width as usize + at.x as usize].to_be_bytes()
}

/// A shot straight down a level whose one peg is off to the side, at `peg`.
fn shot(height: f64, peg: Point, backdrop: Backdrop) -> Playback<Pegs> {
    let mut level = Level::new("Ялта 東京 🎯");
    (level.height, level.backdrop) = (height, backdrop);
    level.pegs.push(Peg::new(peg, Color::Orange));
    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
    run.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    (0..400).for_each(|_| run.step(&[], &mut Discard));
    Playback::new(&run.replay()).unwrap()
}

#[test]
fn a_peg_is_drawn_where_a_pointer_finds_it_in_any_window() {
    let peg = Point::new(200.0, 300.0);
    for size in [Size::new(1280, 720), Size::new(700, 900), Size::new(1900, 701)] {
        let image = still(shot(600.0, peg, Backdrop::Cosmos), Tick(0), size);
        let layout = Layout::of(size);
        let mut to_pixels = TSTransform::IDENTITY;
        Image::painted(size, |painter| to_pixels = layout.stage(painter).transform());

        // Below the star, where the peg shows its own colour.
        let at = layout.board.min + vec2(200.0, 306.5);
        assert_eq!(layout.on_board(at), Point::new(200.0, 306.5));
        let [_, red, green, blue] = pixel(&image, to_pixels * at);
        assert!(red > 150 && red > green && green > blue, "{size}: {red} {green} {blue}");
    }
}

#[test]
fn the_view_follows_the_ball_down_a_tall_level() {
    // The standard window has 1.125 pixels to the unit, and the board in its middle.
    let red_in_the_middle = |tick| {
        let image = still(
            shot(5000.0, Point::new(200.0, 300.0), Backdrop::Reef),
            Tick(tick),
            Size::DEFAULT,
        );
        (30..690u16)
            .any(|y| matches!(pixel(&image, pos2(640.0, y.into())), [_, 220..=255, ..90, ..110]))
    };
    assert!([60, 200, 380].into_iter().all(red_in_the_middle));
}

#[test]
fn every_backdrop_fills_a_window_of_any_size() {
    for &backdrop in Backdrop::ALL {
        for size in [Size::new(1, 1), Size::new(3, 500), Size::new(500, 2), Size::new(333, 217)] {
            let image = still(shot(600.0, Point::new(200.0, 300.0), backdrop), Tick(20), size);
            assert!(
                image.pixels().iter().all(|pixel| pixel >> 24 >= 0xfe),
                "{backdrop:?} at {size}"
            );
        }
    }
}
