//! Comparing a screen with a picture in the crate's `tests/pictures`. With `PEG_UPDATE_PICTURES`
//! set, the picture is made afresh. `peg-app`'s journeys use this file too.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use peg_render::{Image, Size};

/// How far a channel may stray, of 255. Another machine's sines and roundings move it by a few.
const SHADE_TOLERANCE: u8 = 12;

/// How many pixels may stray further, as where a sprite lands on the next pixel. A short word has more.
pub(crate) const STRAY_PIXELS: usize = 25;

/// The screen at half its size, which keeps the files small and softens every edge.
pub(crate) fn picture(screen: &Image) -> Image {
    let (Size { width, height }, pixels) = (screen.size(), screen.pixels());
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

pub(crate) fn strays(one: &[u8], other: &[u8]) -> usize {
    let (one, other) = (rgb(one), rgb(other));
    assert_eq!(one.len(), other.len());
    let differ =
        |a: &[u8; 3], b: &[u8; 3]| (0..3).any(|it| a[it].abs_diff(b[it]) > SHADE_TOLERANCE);
    one.iter().zip(&other).filter(|(a, b)| differ(a, b)).count()
}

#[track_caller]
pub(crate) fn assert_looks_like(screen: &Image, name: &str) {
    let (seen, file) = (picture(screen).to_png(), format!("{name}.png"));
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
