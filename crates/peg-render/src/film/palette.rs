//! One set of colours for a whole film, so that nothing that stands still can flicker.

use color_quant::NeuQuant;

use crate::Image;

/// A GIF has 256 indexes. The last stands for "as in the frame before", and the rest for colours.
pub(super) const UNCHANGED: u8 = u8::MAX;

/// Colours that agree in this many high bits of each part share a cell, and count as one.
const BITS: u32 = 6;
const CELLS: usize = 1 << (3 * BITS);

/// About how many pixels the quantiser learns from. More makes no difference that can be seen.
const LESSON: f64 = 150_000.0;

/// What is added to a pixel, by its place, to break up the bands in a sky. Unlike error diffusion,
/// it gives the same result in every frame.
const DITHER: [[i8; 4]; 4] = [[-4, 0, -3, 1], [2, -2, 3, -1], [-2, 2, -3, 1], [4, 0, 3, -1]];

fn cell_of(rgb: [u8; 3]) -> usize {
    rgb.iter().fold(0, |cell, &part| cell << BITS | usize::from(part >> (8 - BITS)))
}

/// The colour in the middle of a cell, as the quantiser takes it.
fn middle_of(cell: usize) -> [u8; 4] {
    let part = |place: u32| ((cell >> (place * BITS)) as u8) << (8 - BITS) | 1 << (7 - BITS);
    [part(2), part(1), part(0), u8::MAX]
}

fn rgb_of(pixel: u32) -> [u8; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}

/// How many pixels have been seen in each cell.
pub(super) struct Census(Vec<u64>);

impl Default for Census {
    fn default() -> Self {
        Self(vec![0; CELLS])
    }
}

impl Census {
    pub(super) fn count(&mut self, image: &Image) {
        image.pixels().iter().for_each(|&pixel| self.0[cell_of(rgb_of(pixel))] += 1);
    }

    /// A cell weighs the square root of its count. By the count itself the backdrop would take
    /// nearly every colour, and leave none for the small things that are being watched.
    pub(super) fn palette(&self) -> Palette {
        let weights = || self.0.iter().map(|&count| (count as f64).sqrt());
        let scale = LESSON / weights().sum::<f64>();
        let (mut lesson, mut owed) = (Vec::new(), 0.0);
        for (cell, weight) in weights().enumerate() {
            owed += weight * scale;
            lesson.extend(std::iter::repeat_n(middle_of(cell), owed as usize).flatten());
            owed = owed.fract();
        }
        let quantiser = NeuQuant::new(1, UNCHANGED.into(), &lesson);
        Palette { table: quantiser.color_map_rgb(), quantiser, nearest: vec![UNCHANGED; CELLS] }
    }
}

pub(super) struct Palette {
    quantiser: NeuQuant,
    table: Vec<u8>,
    /// The index of the colour nearest to each cell, or [`UNCHANGED`] until it is first needed.
    nearest: Vec<u8>,
}

impl Palette {
    /// Red, green and blue for each colour.
    pub(super) fn table(&self) -> &[u8] {
        &self.table
    }

    /// Whether `index` is a colour, and no part of it is further than `distance` from the pixel's.
    pub(super) fn is_within(&self, distance: u8, index: u8, pixel: u32) -> bool {
        let color = self.table.as_chunks::<3>().0.get(usize::from(index));
        color.is_some_and(|color| {
            color.iter().zip(rgb_of(pixel)).all(|(a, b)| a.abs_diff(b) <= distance)
        })
    }

    /// The colour for a pixel in this column and row.
    pub(super) fn index_of(&mut self, pixel: u32, x: usize, y: usize) -> u8 {
        let cell =
            cell_of(rgb_of(pixel).map(|part| part.saturating_add_signed(DITHER[y % 4][x % 4])));
        if self.nearest[cell] == UNCHANGED {
            self.nearest[cell] = self.quantiser.index_of(&middle_of(cell)) as u8;
        }
        self.nearest[cell]
    }
}
