//! Pictures in memory.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use emath::Vec2;

use crate::{Cache, Painter};

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Size {
    /// The size of a window or picture when none is asked for.
    pub const DEFAULT: Self = Self::new(1280, 720);

    /// The lengths of a side that a command line may ask for.
    const SIDES: RangeInclusive<u32> = 16..=8192;

    /// So many pixels across and down.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// How many pixels that is.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The same size as a vector.
    pub const fn vector(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| side.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        let sides = text.split_once(['x', 'X', '×']);
        sides.and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?))).ok_or_else(
            || {
                let (least, most) = Self::SIDES.into_inner();
                format!(
                    "expected WIDTHxHEIGHT such as {}, each from {least} to {most}",
                    Self::DEFAULT
                )
            },
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Rows of `0xAARRGGBB` pixels with premultiplied alpha, from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    size: Size,
    pixels: Vec<u32>,
}

impl Image {
    /// A clear picture.
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.area()] }
    }

    /// What `draw` paints on a clear picture, with nothing baked beforehand.
    pub fn painted(size: Size, draw: impl FnOnce(&mut Painter)) -> Self {
        let mut image = Self::new(size);
        draw(&mut image.painter(&mut Cache::default()));
        image
    }

    /// A painter for it, whose units are pixels.
    pub fn painter<'a>(&'a mut self, cache: &'a mut Cache) -> Painter<'a> {
        Painter::new(&mut self.pixels, self.size, cache)
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its pixels.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Its pixels, to draw on.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// Its pixels as red, green, blue and alpha bytes, with the alpha not premultiplied.
    pub fn to_rgba(&self) -> Vec<u8> {
        let straight = |pixel: &u32| {
            let [a, r, g, b] = pixel.to_be_bytes();
            let part = |part| (u32::from(part) * 255 / u32::from(a.max(1))).min(255) as u8;
            [part(r), part(g), part(b), a]
        };
        self.pixels.iter().flat_map(straight).collect()
    }

    /// The picture, laid on black, as a PNG file.
    ///
    /// # Panics
    ///
    /// If it has no pixels, which PNG does not allow.
    pub fn to_png(&self) -> Vec<u8> {
        let rgb = |pixel: &u32| {
            let [_, rgb @ ..] = pixel.to_be_bytes();
            rgb
        };
        let rgb: Vec<u8> = self.pixels.iter().flat_map(rgb).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
        written.expect("a picture with pixels can be encoded in memory");
        file
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({})", self.size)
    }
}
