//! The main screens, each against a picture of how it should look.
//!
//! After a change that is meant to show, make the pictures again and look at them:
//! `PEG_UPDATE_PICTURES=1 cargo test --test journeys looks`

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use egui::Key;
use peg_render::{Image, Size};

use crate::player::Player;
use crate::profiles::veteran;

/// How far a channel may stray, of 255. Another machine's sines and roundings move it by a few.
const SHADE_TOLERANCE: u8 = 12;

/// How many pixels may stray further, as where a sprite lands on the next pixel. A short word has more.
const STRAY_PIXELS: usize = 25;

/// The screen at half its size, which keeps the files small and softens every edge.
fn picture(player: &Player) -> Image {
    let (Size { width, height }, pixels) = (player.screen.size(), player.screen.pixels());
    let mut half = Image::new(Size::new(width / 2, height / 2));
    for (pixel, index) in half.pixels_mut().iter_mut().zip(0..) {
        let corner = 2 * (index / (width / 2) * width + index % (width / 2));
        let block = [0, 1, width, width + 1].map(|it| pixels[(corner + it) as usize].to_le_bytes());
        let mean = |part: usize| block.iter().map(|it| u16::from(it[part])).sum::<u16>() / 4;
        *pixel = u32::from_le_bytes([0, 1, 2, 3].map(|part| mean(part) as u8));
    }
    half
}

fn rgb(png: &[u8]) -> Vec<[u8; 3]> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let samples = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    bytes.chunks(samples).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
}

fn strays(one: &[u8], other: &[u8]) -> usize {
    let (one, other) = (rgb(one), rgb(other));
    assert_eq!(one.len(), other.len());
    let differ =
        |a: &[u8; 3], b: &[u8; 3]| (0..3).any(|it| a[it].abs_diff(b[it]) > SHADE_TOLERANCE);
    one.iter().zip(&other).filter(|(a, b)| differ(a, b)).count()
}

#[track_caller]
fn looks_like(player: &mut Player, name: &str) {
    player.wait(0.6);
    let (seen, file) = (picture(player).to_png(), format!("{name}.png"));
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(&file);
    if std::env::var_os("PEG_UPDATE_PICTURES").is_some() {
        fs::write(&reference, &seen).unwrap();
    }
    let strays = strays(&seen, &fs::read(&reference).unwrap());
    if strays > STRAY_PIXELS {
        let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        fs::write(&copy, seen).unwrap();
        panic!("{strays} pixels of {copy:?} are not as in {reference:?}");
    }
}

fn behind(button: &str) -> Player {
    let mut player = Player::with_data(&[("profiles/red.json", &veteran("Red", 84_200))]);
    player.enter(button);
    player
}

#[test]
fn the_main_menu() {
    looks_like(&mut Player::at_the_menu(), "menu");
}

#[test]
fn the_settings() {
    looks_like(&mut behind("Settings"), "settings");
}

#[test]
fn a_profile() {
    looks_like(&mut behind("Profile"), "profile");
}

#[test]
fn the_help_on_pegs() {
    let mut player = behind("How to play");
    player.tap(Key::ArrowRight);
    looks_like(&mut player, "help");
}

#[test]
fn the_library() {
    looks_like(&mut behind("Designer"), "library");
}

#[test]
fn the_designer() {
    let mut player = Player::at_the_menu();
    // With no orange peg there is no verdict, which would come in its own time.
    let level = player.write_level(
        r#""pegs": [{"x": 300, "y": 300, "color": "blue"}, {"x": 500, "y": 300, "color": "pink", "shape": "brick"}],
        "blocks": [{"x": 400, "y": 420, "spring": 60}]"#,
    );
    player.app().edit(Some(&level)).unwrap();
    player.wait(0.1);
    player.wait_until(|player| player.redraw_after == Duration::MAX);
    looks_like(&mut player, "designer");
}

#[test]
fn the_theatre() {
    let mut player = Player::at_the_menu();
    let file = player.data("proof.pegr");
    fs::write(&file, peg_levels::ALL[0].proof).unwrap();
    player.app().open(&file).unwrap();
    player.taps(&[Key::Space, Key::Home]);
    player.wait_until(|player| player.redraw_after == Duration::MAX);
    looks_like(&mut player, "theatre");
}

#[test]
fn the_tolerance_lets_no_switch_be_thrown_unseen() {
    let mut player = behind("Settings");
    player.tap(Key::ArrowUp);
    player.tap(Key::ArrowUp);
    let [before, after] = [Key::ArrowRight, Key::ArrowLeft].map(|key| {
        player.tap(key);
        player.wait(0.6);
        picture(&player).to_png()
    });
    assert!(strays(&before, &after) > STRAY_PIXELS);
}
