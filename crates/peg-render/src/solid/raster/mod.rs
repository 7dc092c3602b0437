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
mod edges;
mod fill;
mod geometry;
mod haze;
mod lamp;
mod lens;
mod lot;
mod triangle;

use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use self::band::Band;
use self::cards::Placard;
use self::lens::Lens;
use self::lot::Lot;
use self::triangle::Triangle;
use super::Scene;
use crate::paint::{Canvas, Stretch, quad};
use crate::{Image, Painter, Size};

/// The rows in a band. Each also draws one row of each neighbour, to smooth the edges between them.
const BAND_ROWS: usize = band::ROWS - 2;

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

/// Something translucent.
enum Veil<'a> {
    Triangle(&'a Triangle),
    Card(Placard<'a>),
}

impl Veil<'_> {
    fn depth(&self) -> f32 {
        match self {
            Self::Triangle(triangle) => triangle.depth,
            Self::Card(card) => card.depth,
        }
    }

    /// Whether it may show on any of these rows.
    fn reaches(&self, rows: &Range<usize>) -> bool {
        let [a, b, c] = match self {
            Self::Triangle(triangle) => triangle.outline.ys,
            Self::Card(Placard { bounds, .. }) => [bounds.top(), bounds.top(), bounds.bottom()],
        };
        a.min(b).min(c) < rows.end as f32 && a.max(b).max(c) >= rows.start as f32
    }
}

/// A scene, ready for any band of it to be drawn.
struct Frame<'a> {
    scene: &'a Scene,
    lens: Lens,
    /// The vectors to work in.
    level: Level,
    lots: &'a [Lot],
    /// The furthest first.
    veils: Vec<Veil<'a>>,
}

impl<'a> Frame<'a> {
    fn new(scene: &'a Scene, lens: Lens, level: Level, lots: &'a mut Vec<Lot>) -> Self {
        let lots = dispatch!(level, simd => geometry::prepare(simd, scene, &lens, lots));
        let triangles = lots.iter().flat_map(Lot::translucent).map(Veil::Triangle);
        let cards = scene.cards.iter().filter_map(|card| Placard::new(card, scene, &lens));
        let mut veils: Vec<_> = triangles.chain(cards.map(Veil::Card)).collect();
        veils.sort_by(|one, other| other.depth().total_cmp(&one.depth()));
        Self { scene, lens, level, lots, veils }
    }

    /// Draws on a canvas that is as large as the lens's picture, over what is there if it `blends`.
    fn draw(&self, canvas: Canvas, blends: bool) {
        let Canvas { pixels, stride, columns, opacity, .. } = canvas;
        pixels.par_chunks_mut(BAND_ROWS * stride).enumerate().for_each(|(number, pixels)| {
            let top = number * BAND_ROWS;
            let mut above = vec![0; if blends { columns.len() } else { 0 }];
            BAND.with_borrow_mut(|band| {
                dispatch!(self.level, simd => {
                    self.draw_band(simd, band, number, top..top + pixels.len() / stride);
                    for (y, row) in (top..).zip(pixels.chunks_mut(stride)) {
                        let row = &mut row[columns.clone()];
                        if blends {
                            band.read(simd, y, &mut above);
                            quad::blend(row, &above, opacity);
                        } else {
                            band.read(simd, y, row);
                        }
                    }
                });
            });
        });
    }

    fn draw_band(&self, simd: impl Simd, band: &mut Band, number: usize, rows: Range<usize>) {
        let Lens { width, height, .. } = self.lens;
        let mut triangles = Vec::with_capacity(1024);
        self.lots.iter().for_each(|lot| triangles.extend(lot.opaque_in(number)));
        band.clear(simd, width, rows.start.saturating_sub(1)..(rows.end + 1).min(height));
        band.fill(simd, &triangles);
        band.add_haze(simd, self.scene, &self.lens);
        band.smooth_edges(simd, &triangles);
        for veil in self.veils.iter().filter(|veil| veil.reaches(&rows)) {
            match veil {
                Veil::Triangle(triangle) => band.blend(simd, triangle),
                Veil::Card(card) => band.show(simd, card),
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
            let frame = Frame::new(scene, lens.reduced(scale), Level::new(), lots);
            return draw_enlarged(&frame, scale, coarse, canvas);
        }
        let colors = [sky.zenith, sky.middle, sky.horizon, scene.atmosphere.fog.color];
        let is_opaque = opacity == 256 && colors.iter().all(|color| color.pixel() >> 24 == 0xff);
        Frame::new(scene, lens, Level::new(), lots).draw(canvas, !is_opaque);
    }
}

/// Draws a frame whose lens is [reduced](Lens::reduced) to `scale`, by way of a kept picture.
fn draw_enlarged(frame: &Frame, scale: f32, kept: &mut Option<Image>, canvas: Canvas) {
    let Lens { width, height, .. } = frame.lens;
    let size = Size::new(width as u32, height as u32);
    kept.take_if(|image| image.size() != size);
    let image = kept.get_or_insert_with(|| Image::new(size));
    let (pixels, columns, rows) = (image.pixels_mut(), 0..width, 0..height);
    frame.draw(Canvas { pixels, stride: width, columns, rows, opacity: 256 }, false);

    let Canvas { pixels, stride, columns, opacity, .. } = canvas;
    let source = |pixel: usize| (pixel as f32 + 0.5) * scale + Lens::MARGIN;
    pixels.par_chunks_mut(2 * BAND_ROWS * stride).enumerate().for_each(|(number, pixels)| {
        let mut stretch = Stretch::new(image, source(0), scale, columns.len());
        for (y, row) in (number * 2 * BAND_ROWS..).zip(pixels.chunks_mut(stride)) {
            stretch.lay(&mut row[columns.clone()], source(y), opacity);
        }
    });
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use emath::{Pos2, Rect, TSTransform};
    use peg_core::Degrees;

    use super::*;
    use crate::Rgba;
    use crate::solid::{Atmosphere, Camera, Mesh, Movable, Vec3, at, vec3};

    const SIZE: Size = Size::new(150, 100);

    /// Inked, smooth, translucent and foggy things that pass through each other and the near plane.
    fn busy_scene() -> Scene {
        let area = Rect::from_min_size(Pos2::ZERO, SIZE.vector());
        let camera = Camera::new(Vec3::ZERO, Default::default(), Degrees(90.0), area);
        let mut scene = Scene::new(camera, Atmosphere::default());
        scene.add(&Mesh::disc(500.0, 7, Rgba::hex(0x40a040)), at(0.0, -1.0, 0.0));
        let ball = Mesh::ball(1.0, 9, Rgba::hex(0xe04020)).smooth(60.0);
        for step in 0..30u8 {
            let far = f32::from(step);
            let (place, size) =
                (at(far.cos() * (1.2 + far), 0.0, -0.8 - far * far / 4.0), 1.0 + far / 4.0);
            scene
                .add(&ball.clone().scaled(size), place)
                .inked()
                .faded(1.0 - f32::from(step % 3 / 2) / 2.0);
            scene.glow(vec3(far.cos(), 1.0, -4.0 - far), 0.5, Rgba::WHITE);
        }
        scene
    }

    fn drawn(scene: &Scene, level: Level) -> Vec<u32> {
        let (width, height) = (SIZE.width as usize, SIZE.height as usize);
        let mut pixels = vec![0; SIZE.area()];
        let canvas = Canvas {
            pixels: &mut pixels,
            stride: width,
            columns: 0..width,
            rows: 0..height,
            opacity: 256,
        };
        let lens = Lens::new(&scene.camera, TSTransform::IDENTITY, &canvas);
        Frame::new(scene, lens, level, &mut Vec::new()).draw(canvas, false);
        pixels
    }

    #[test]
    fn the_processors_vectors_change_no_pixel() {
        let scene = busy_scene();
        let levels = [
            Some(Level::new()),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(Level::Avx2),
        ];
        let plainest = drawn(&scene, Level::baseline());
        assert!(BTreeSet::from_iter(&plainest).len() > 1000, "the scene should be in view");
        for level in levels.into_iter().flatten() {
            assert!(drawn(&scene, level) == plainest, "{level:?}");
        }
    }
}
