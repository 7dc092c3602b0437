//! Turning a scene into pixels.
//!
//! First the instances in view, nearest first, become lit triangles on the screen. Then each band of
//! rows is drawn by itself, in buffers small enough to stay in the processor's cache: opaque
//! triangles, fog and sky, smooth edges, and last all that is translucent, furthest first. Threads
//! share out both stages, and the order in which a pixel meets its triangles never depends on them.

mod band;
mod borders;
mod cards;
mod clip;
mod cover;
mod edges;
mod geometry;
mod haze;
mod lens;
mod triangle;

use std::cell::RefCell;
use std::ops::Range;

use rayon::prelude::*;

use self::band::Band;
use self::cards::Placard;
use self::cover::Cover;
use self::geometry::Lot;
use self::lens::Lens;
use self::triangle::Triangle;
use super::Scene;
use crate::paint::{Canvas, Stretch, quad};
use crate::{Image, Painter, Size};

/// The rows in a band. Each also draws one row of each neighbour, to smooth the edges between them.
const BAND_ROWS: usize = 32;

/// The least scale that a scene is drawn at.
const COARSEST: f32 = 0.125;

thread_local! {
    static BAND: RefCell<Band> = RefCell::default();
}

/// Memory that is kept from frame to frame, so that it need not be asked for again.
#[derive(Default)]
pub(crate) struct Workspace {
    lots: Vec<Lot>,
    /// The scene before it is enlarged.
    coarse: Option<Image>,
}

/// As `map` on an array, but sure to be inlined, for the hottest loops.
#[inline(always)]
fn each<T, U>([a, b, c]: [T; 3], mut change: impl FnMut(T) -> U) -> [U; 3] {
    [change(a), change(b), change(c)]
}

/// Something translucent.
enum Veil<'a> {
    Triangle(&'a Triangle),
    Card(Placard<'a>),
}

/// A scene, ready for any band of it to be drawn.
struct Frame<'a> {
    scene: &'a Scene,
    lens: Lens,
    lots: &'a [Lot],
    /// Each with its depth, the furthest first.
    veils: Vec<(f32, Veil<'a>)>,
}

impl<'a> Frame<'a> {
    fn new(scene: &'a Scene, lens: Lens, lots: &'a mut Vec<Lot>) -> Self {
        let lots = geometry::prepare(scene, &lens, lots);
        let triangles = lots.iter().flat_map(|lot| &lot.translucent);
        let triangles = triangles.map(|(depth, triangle)| (*depth, Veil::Triangle(triangle)));
        let cards = scene.cards.iter().filter_map(|card| Placard::new(card, scene, &lens));
        let mut veils: Vec<_> =
            triangles.chain(cards.map(|card| (card.depth, Veil::Card(card)))).collect();
        veils.sort_by(|one, other| other.0.total_cmp(&one.0));
        Self { scene, lens, lots, veils }
    }

    /// Draws on a canvas that is as large as the lens's picture. `lay` puts each row on it.
    fn draw(&self, canvas: Canvas, lay: impl Fn(&mut [u32], &[u32]) + Sync) {
        let Canvas { pixels, stride, columns, .. } = canvas;
        pixels.par_chunks_mut(BAND_ROWS * stride).enumerate().for_each(|(number, pixels)| {
            let top = number * BAND_ROWS;
            BAND.with_borrow_mut(|band| {
                self.draw_band(band, number, top..top + pixels.len() / stride);
                for (y, row) in (top..).zip(pixels.chunks_mut(stride)) {
                    lay(&mut row[columns.clone()], band.colors(y));
                }
            });
        });
    }

    fn draw_band(&self, band: &mut Band, number: usize, rows: Range<usize>) {
        let Lens { width, height, .. } = self.lens;
        band.clear(width, rows.start.saturating_sub(1)..(rows.end + 1).min(height));
        let triangles: Vec<_> = self.lots.iter().flat_map(|lot| lot.opaque_in(number)).collect();
        let mut cover = Cover::default();
        for (index, triangle) in triangles.iter().enumerate() {
            if index % Cover::TRIANGLES == Cover::TRIANGLES / 8 {
                cover.survey(band);
            }
            band.fill(triangle, index, cover.open(triangle, band));
        }
        band.add_haze(&self.scene.atmosphere, &self.scene.camera, &self.lens);
        band.smooth_edges(&triangles);
        for (_, veil) in &self.veils {
            match veil {
                Veil::Triangle(triangle) => band.blend(triangle),
                Veil::Card(card) => band.show(card),
            }
        }
    }
}

impl Painter<'_> {
    /// Fills the area of the scene's camera with the scene, drawn at `scale` times this buffer's
    /// resolution and enlarged to fit. What was there shows through a sky that is not opaque.
    pub fn scene(&mut self, scene: &Scene, scale: f32) {
        let (transform, sky) = (self.transform(), scene.atmosphere.sky);
        let Some((canvas, cache)) = self.canvas(scene.camera.area()) else { return };
        let (Workspace { lots, coarse }, opacity) = (&mut cache.solid, canvas.opacity);
        let lens = Lens::new(&scene.camera, transform, &canvas);
        if scale < 1.0 {
            let scale = scale.max(COARSEST);
            let frame = Frame::new(scene, lens.reduced(scale), lots);
            return draw_enlarged(&frame, scale, coarse, canvas);
        }
        let colors = [sky.zenith, sky.middle, sky.horizon, scene.atmosphere.fog.color];
        let is_opaque = opacity == 256 && colors.iter().all(|color| color.pixel() >> 24 == 0xff);
        Frame::new(scene, lens, lots).draw(canvas, |below, row| match is_opaque {
            true => below.copy_from_slice(row),
            false => quad::blend(below, row, opacity),
        });
    }
}

/// Draws a frame whose lens is [reduced](Lens::reduced) to `scale`, by way of a kept picture.
fn draw_enlarged(frame: &Frame, scale: f32, kept: &mut Option<Image>, canvas: Canvas) {
    let Lens { width, height, .. } = frame.lens;
    let size = Size::new(width as u32, height as u32);
    kept.take_if(|image| image.size() != size);
    let image = kept.get_or_insert_with(|| Image::new(size));
    let (pixels, columns, rows) = (image.pixels_mut(), 0..width, 0..height);
    frame.draw(Canvas { pixels, stride: width, columns, rows, opacity: 256 }, |below, row| {
        below.copy_from_slice(row);
    });

    let Canvas { pixels, stride, columns, opacity, .. } = canvas;
    let source = |pixel: usize| (pixel as f32 + 0.5) * scale + Lens::MARGIN;
    pixels.par_chunks_mut(2 * BAND_ROWS * stride).enumerate().for_each(|(number, pixels)| {
        let mut stretch = Stretch::new(image, source(0), scale, columns.len());
        for (y, row) in (number * 2 * BAND_ROWS..).zip(pixels.chunks_mut(stride)) {
            stretch.lay(&mut row[columns.clone()], source(y), opacity);
        }
    });
}
