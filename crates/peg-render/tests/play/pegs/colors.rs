//! That the seven colours of peg can be seen on every backdrop, and told apart in gray.

use emath::{Vec2, pos2};
use peg_core::pegs::{Backdrop, Color};
use peg_render::pegs::Layout;
use peg_render::theme::STAGE;
use peg_render::{Image, Size};

use super::{OUT_OF_THE_WAY, level};
use crate::viewer::Viewer;

/// One pixel to the unit.
const SIZE: Size = Size::new(STAGE.x as u32, STAGE.y as u32);

/// The red, green and blue of each pixel between two distances from a point of the board.
fn around(screen: &Image, (x, y): (f64, f64), [inner, outer]: [f32; 2]) -> Vec<[f32; 3]> {
    let center = Layout::of(SIZE).board.min + Vec2::new(x as f32, y as f32);
    let offsets = (-12..12).flat_map(|y| (-12..12).map(move |x| Vec2::new(x as f32, y as f32)));
    offsets
        .map(|offset| center + offset)
        .filter(|at| (inner..outer).contains(&pos2(at.x + 0.5, at.y + 0.5).distance(center)))
        .map(|at| {
            screen.pixels()[at.y as usize * SIZE.width as usize + at.x as usize].to_be_bytes()
        })
        .map(|[_, rgb @ ..]| rgb.map(f32::from))
        .collect()
}

fn mean(pixels: &[[f32; 3]]) -> [f32; 3] {
    [0, 1, 2].map(|part| pixels.iter().map(|it| it[part]).sum::<f32>() / pixels.len() as f32)
}

/// As Rec. 709 has it, of 255.
fn gray([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// A peg's body, outside its emblem and inside its dark edge.
const BODY: [f32; 2] = [6.5, 9.0];

fn place(index: usize) -> (f64, f64) {
    (100.0 + 60.0 * index as f64, 300.0)
}

fn one_of_each() -> Image {
    let pegs: Vec<_> =
        Color::ALL.iter().enumerate().map(|(index, &it)| (place(index), it)).collect();
    Viewer::of(&level(&pegs)).screen(SIZE)
}

#[test]
fn in_gray_each_colour_has_a_lightness_of_its_own() {
    let screen = one_of_each();
    let mut grays: Vec<_> =
        (0..Color::ALL.len()).map(|it| gray(mean(&around(&screen, place(it), BODY)))).collect();
    grays.sort_by(f32::total_cmp);
    assert!(grays.windows(2).all(|pair| pair[1] - pair[0] > 15.0), "{grays:?}");
}

#[test]
fn each_colour_has_an_emblem_of_its_own_whatever_its_lightness() {
    let screen = one_of_each();
    let pattern = |index: usize| {
        let pixels = around(&screen, place(index), [0.0, 6.5]);
        let middle = gray(mean(&pixels));
        pixels.into_iter().map(|it| gray(it) > middle).collect::<Vec<_>>()
    };
    for one in 0..Color::ALL.len() {
        for other in 0..one {
            let (a, b) = (pattern(one), pattern(other));
            let differing = a.iter().zip(&b).filter(|(a, b)| a != b).count();
            assert!(differing > a.len() / 6, "{:?} and {:?}", Color::ALL[one], Color::ALL[other]);
        }
    }
}

#[test]
fn every_peg_stands_out_all_over_every_backdrop() {
    let pegs = one_of_each();
    for &backdrop in Backdrop::ALL {
        let mut level = level(&[(OUT_OF_THE_WAY, Color::Orange)]);
        level.backdrop = backdrop;
        let screen = Viewer::of(&level).screen(SIZE);
        let places =
            (1..38).flat_map(|x| (6..27).map(move |y| (f64::from(x) * 20.0, f64::from(y) * 20.0)));
        let scenery: Vec<_> = places.map(|at| mean(&around(&screen, at, [0.0, 12.0]))).collect();
        for (index, color) in Color::ALL.iter().enumerate() {
            let body = mean(&around(&pegs, place(index), BODY));
            // Where no part differs by a fifth of its range, only its edge and its emblem show.
            let is_like =
                |behind: &&[f32; 3]| (0..3).all(|it| (body[it] - behind[it]).abs() < 51.0);
            let alike = scenery.iter().filter(is_like).count();
            assert!(alike * 100 <= scenery.len(), "{color:?} on {backdrop:?}, in {alike} places");
        }
    }
}

#[test]
fn each_backdrop_has_panels_of_its_own_colour() {
    let panels = Backdrop::ALL.iter().map(|&backdrop| {
        let mut level = level(&[(OUT_OF_THE_WAY, Color::Orange)]);
        level.backdrop = backdrop;
        mean(&around(&Viewer::of(&level).screen(SIZE), (-138.0, 330.0), [0.0, 5.0]))
    });
    let panels: Vec<_> = panels.collect();
    for (index, one) in panels.iter().enumerate() {
        for other in &panels[..index] {
            assert!((0..3).any(|it| (one[it] - other[it]).abs() > 12.0), "{one:?} and {other:?}");
        }
    }
}
