//! What the painter puts in a buffer, and that no size or place upsets it.

use std::f32::consts::PI;

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};
use peg_core::pegs::{Aim, Backdrop, Color, Input, Level, Options, Peg, Pegs};
use peg_core::{Discard, Playback, Point, Recorder, Seed, Tick};
use peg_render::pegs::{Layout, art};
use peg_render::{Cache, Image, Painter, Pose, Rgba, Size, Text, still};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIZE: Size = Size::new(100, 100);

fn picture(size: Size, draw: impl FnOnce(&mut Painter)) -> Image {
    let mut image = Image::new(size);
    draw(&mut Painter::new(image.pixels_mut(), size, &mut Cache::default()));
    image
}

/// How many pixels' worth of the picture is covered.
fn coverage(image: &Image) -> f32 {
    image.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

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
fn shapes_cover_their_area() {
    let (middle, white) = (pos2(50.3, 49.6), Rgba::WHITE);
    let rect = Rect::from_center_size(middle, vec2(61.5, 40.2));
    let rounded =
        |width: f32, height: f32, corner: f32| width * height - (4.0 - PI) * corner * corner;
    let cases = [
        (picture(SIZE, |painter| painter.disc(middle, 20.0, white)), PI * 400.0),
        (picture(SIZE, |painter| painter.ring(middle, 20.0, 4.0, white)), 2.0 * PI * 20.0 * 4.0),
        (picture(SIZE, |painter| painter.rect(rect, 10.0, white)), rounded(61.5, 40.2, 10.0)),
        (
            picture(SIZE, |painter| painter.frame(rect, 10.0, 3.0, white)),
            rounded(61.5, 40.2, 10.0) - rounded(55.5, 34.2, 7.0),
        ),
    ];
    for (index, (image, area)) in cases.iter().enumerate() {
        assert!(
            (coverage(image) / area - 1.0).abs() < 0.01,
            "shape {index}: {} for {area}",
            coverage(image)
        );
    }
}

#[test]
fn a_frame_is_drawn_at_every_step_of_sliding_off_the_left_edge() {
    for tenths in 30..120u8 {
        let rect = Rect::from_min_max(pos2(-50.0, 0.0), pos2(f32::from(tenths) / 10.0, 40.0));
        let image =
            picture(Size::new(20, 40), |painter| painter.frame(rect, 6.0, 2.0, Rgba::WHITE));
        assert!(coverage(&image) > 0.0);
    }
}

#[test]
fn a_pose_on_whole_pixels_is_a_stamp() {
    let with = |draw: fn(&mut Painter, &peg_render::Sprite)| {
        picture(SIZE, |painter| {
            let peg = art::peg_icon(painter, Color::Blue, 20.0);
            draw(painter, &peg);
        })
    };
    let stamped = with(|painter, peg| painter.stamp(peg, pos2(90.0, 5.0)));
    assert!(coverage(&stamped) > 500.0);
    assert_eq!(with(|painter, peg| painter.pose(peg, Pose::at(pos2(90.0, 5.0)))), stamped);
}

#[test]
fn a_line_at_any_angle_covers_its_area() {
    for degrees in (0..360u16).step_by(15) {
        let half = Vec2::angled(f32::from(degrees).to_radians()) * 30.0;
        let ends = [pos2(50.3, 49.6) - half, pos2(50.3, 49.6) + half];
        let covered = coverage(&picture(SIZE, |painter| painter.line(ends, 6.0, Rgba::WHITE)));
        assert!((covered / (60.0 * 6.0 + PI * 9.0) - 1.0).abs() < 0.02, "{covered} at {degrees}");
    }
}

#[test]
fn a_zoom_bakes_a_sprite_once_for_each_whole_size_and_draws_it_at_every_size() {
    let (mut cache, mut bakes) = (Cache::default(), 0);
    for zoom in (0..=20u8).map(|step| 1.0 + f32::from(step) / 20.0) {
        let mut image = Image::new(SIZE);
        let mut painter = Painter::new(image.pixels_mut(), SIZE, &mut cache);
        let mut lens = painter.zoomed(pos2(10.0, 10.0), zoom);
        let disc = lens.sprite((), Rect::ZERO.expand(16.0), |painter| {
            bakes += 1;
            painter.disc(Pos2::ZERO, 15.0, Rgba::WHITE);
        });
        lens.stamp(&disc, pos2(35.0, 35.0));
        assert!((coverage(&image) / (PI * (15.0 * zoom).powi(2)) - 1.0).abs() < 0.02, "at {zoom}");
    }
    assert_eq!(bakes, 2);
}

#[test]
fn long_text_keeps_to_its_width() {
    let name = "A very long name ".repeat(6);
    let image = picture(Size::new(400, 40), |painter| {
        painter.text(pos2(10.0, 20.0), Text::new(&name, 20.0).left().within(200.0));
    });
    let inked = |columns: std::ops::Range<usize>| {
        image.pixels().chunks(400).any(|row| row[columns.clone()].iter().any(|&pixel| pixel != 0))
    };
    assert!(inked(180..210) && !inked(211..400));
}

#[test]
fn a_peg_is_drawn_where_a_pointer_finds_it_in_any_window() {
    let peg = Point::new(200.0, 300.0);
    for size in [Size::new(1280, 720), Size::new(700, 900), Size::new(1900, 701)] {
        let image = still(shot(600.0, peg, Backdrop::Cosmos), Tick(0), size);
        let layout = Layout::of(size);
        let mut to_pixels = TSTransform::IDENTITY;
        picture(size, |painter| to_pixels = layout.stage(painter).transform());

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

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_is_drawn_outside_the_clip(x in -200f32..300.0, y in -200f32..300.0, size in 0f32..120.0, angle in 0f32..7.0) {
        let (at, color, clip) = (pos2(x, y), Rgba::WHITE, Rect::from_min_max(pos2(20.0, 30.0), pos2(70.0, 60.0)));
        let image = picture(SIZE, |painter| {
            let mut painter = painter.clipped(clip);
            let rect = Rect::from_center_size(at, vec2(size, size * angle));
            painter.rect(rect, angle, color);
            painter.frame(rect, angle, 2.0, color);
            painter.ring(at, size, 3.0, color);
            painter.ripple(at, size, angle, color);
            painter.glow(at, size, color);
            painter.dart([at, pos2(y, x)], angle, color);
            painter.streak(&[at, pos2(y, x), pos2(y, x)], size, color);
            painter.text(at, Text::new("Pegs", size));
            let peg = art::peg_icon(&mut painter, Color::Pink, 15.0);
            painter.stamp(&peg, at);
            painter.pose(&peg, Pose::at(at).scaled(size / 30.0).turned(angle));
        });
        for (index, &pixel) in image.pixels().iter().enumerate() {
            let at = pos2((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5);
            prop_assert!(pixel == 0 || clip.contains(at), "{at}");
        }
    }
}
