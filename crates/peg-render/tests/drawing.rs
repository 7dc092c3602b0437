//! What the painter puts in a buffer, and that no size or place upsets it.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::Color;
use peg_render::pegs::art;
use peg_render::{Cache, Image, Painter, Pose, Rgba, Size, Text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIZE: Size = Size::new(100, 100);

/// How many pixels' worth of the picture is covered.
fn coverage(image: &Image) -> f32 {
    image.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

#[test]
fn shapes_cover_their_area() {
    let (middle, white) = (pos2(50.3, 49.6), Rgba::WHITE);
    let rect = Rect::from_center_size(middle, vec2(61.5, 40.2));
    let rounded =
        |width: f32, height: f32, corner: f32| width * height - (4.0 - PI) * corner * corner;
    let cases = [
        (Image::painted(SIZE, |painter| painter.disc(middle, 20.0, white)), PI * 400.0),
        (
            Image::painted(SIZE, |painter| painter.ring(middle, 20.0, 4.0, white)),
            2.0 * PI * 20.0 * 4.0,
        ),
        (
            Image::painted(SIZE, |painter| painter.rect(rect, 10.0, white)),
            rounded(61.5, 40.2, 10.0),
        ),
        (
            Image::painted(SIZE, |painter| painter.frame(rect, 10.0, 3.0, white)),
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
            Image::painted(Size::new(20, 40), |painter| painter.frame(rect, 6.0, 2.0, Rgba::WHITE));
        assert!(coverage(&image) > 0.0);
    }
}

#[test]
fn a_pose_on_whole_pixels_is_a_stamp() {
    let with = |draw: fn(&mut Painter, &peg_render::Sprite)| {
        Image::painted(SIZE, |painter| {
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
        let covered =
            coverage(&Image::painted(SIZE, |painter| painter.line(ends, 6.0, Rgba::WHITE)));
        assert!((covered / (60.0 * 6.0 + PI * 9.0) - 1.0).abs() < 0.02, "{covered} at {degrees}");
    }
}

#[test]
fn a_zoom_bakes_a_sprite_once_for_each_whole_size_and_draws_it_at_every_size() {
    let (mut cache, mut bakes) = (Cache::default(), 0);
    for zoom in (0..=20u8).map(|step| 1.0 + f32::from(step) / 20.0) {
        let mut image = Image::new(SIZE);
        let mut painter = image.painter(&mut cache);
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
    let image = Image::painted(Size::new(400, 40), |painter| {
        painter.text(pos2(10.0, 20.0), Text::new(&name, 20.0).left().within(200.0));
    });
    let inked = |columns: std::ops::Range<usize>| {
        image.pixels().chunks(400).any(|row| row[columns.clone()].iter().any(|&pixel| pixel != 0))
    };
    assert!(inked(180..210) && !inked(211..400));
}

#[test]
fn a_snapshot_of_an_empty_buffer_is_clear() {
    for empty in [Size::new(0, 0), Size::new(0, 9), Size::new(9, 0)] {
        let snapshot = Image::new(empty).painter(&mut Cache::default()).snapshot();
        for size in [empty, SIZE] {
            let image = Image::painted(size, |painter| {
                painter.stamp(&snapshot, pos2(0.0, -3.0));
                painter.pose(&snapshot, Pose::at(Pos2::ZERO).scaled(2.0));
            });
            assert_eq!(coverage(&image), 0.0);
        }
    }
}

/// Draws in every way that is cheap enough for a frame, about a place and at a size.
fn scribble(painter: &mut Painter, at: Pos2, size: f32, angle: f32) {
    let (color, mirrored) = (Rgba::WHITE, pos2(at.y, at.x));
    let rect = Rect::from_center_size(at, vec2(size, size * angle));
    painter.rect(rect, angle, color);
    painter.frame(rect, angle, 2.0, color);
    painter.ring(at, size, 3.0, color);
    painter.ripple(at, size, angle, color);
    painter.glow(at, size, color);
    painter.dart([at, mirrored], angle, color);
    painter.streak(&[at, mirrored, mirrored], size, color);
    painter.text(at, Text::new("Pegs", size));
    let peg = art::peg_icon(painter, Color::Pink, 15.0);
    painter.stamp(&peg, at);
    painter.pose(&peg, Pose::at(at).scaled(size / 30.0).turned(angle));
}

#[test]
fn what_is_nowhere_or_vastly_far_off_is_not_drawn() {
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30] {
        let draw = |painter: &mut Painter| scribble(painter, pos2(wild, wild), 20.0, 1.0);
        for image in [Image::painted(SIZE, draw), Image::painted(SIZE, |it| it.batched(draw))] {
            assert_eq!(coverage(&image), 0.0, "{wild}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_is_drawn_outside_the_clip(x in -200f32..300.0, y in -200f32..300.0, size in 0f32..120.0, angle in 0f32..7.0) {
        let clip = Rect::from_min_max(pos2(20.0, 30.0), pos2(70.0, 60.0));
        let image = Image::painted(SIZE, |it| scribble(&mut it.clipped(clip), pos2(x, y), size, angle));
        for (index, &pixel) in image.pixels().iter().enumerate() {
            let at = pos2((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5);
            prop_assert!(pixel == 0 || clip.contains(at), "{at}");
        }
    }
}
