//! Painted backdrops. They are calm and dark enough for the pieces to stand out.

mod land;
mod landmarks;
pub(crate) mod marbles;
mod pegs;
mod sky;
pub(crate) mod unicorns;

use emath::{Rect, TSTransform, pos2, vec2};

pub use self::pegs::paint;
use crate::scatter::Scatter;
use crate::{Painter, Rgba};

/// Every scene is this many units tall, and as wide as the picture's shape makes it.
const HEIGHT: f32 = 600.0;

/// Paints a picture on a scene that covers all that is visible.
fn compose(painter: &mut Painter, scatter: Scatter, picture: impl FnOnce(&mut Scene)) {
    let visible = painter.visible();
    let scale = visible.height() / HEIGHT;
    let mut painter = painter.transformed(TSTransform::new(visible.min.to_vec2(), scale));
    let area = Rect::from_min_size(pos2(0.0, 0.0), vec2(visible.width() / scale, HEIGHT));
    if area.is_finite() {
        picture(&mut Scene { painter: &mut painter, area, scatter });
    }
}

struct Scene<'a, 'b> {
    painter: &'a mut Painter<'b>,
    area: Rect,
    scatter: Scatter,
}

impl Scene<'_, '_> {
    /// The x that is this share of the way across.
    fn across(&self, share: f32) -> f32 {
        self.area.width() * share
    }

    /// A random x for each of some things that stand `spacing` apart on average.
    fn spread(&mut self, spacing: f32) -> Vec<f32> {
        let count = (self.area.width() / spacing).min(2000.0) as u16;
        (0..=count)
            .map(|index| (f32::from(index) + self.scatter.between(-0.5, 0.5)) * spacing)
            .collect()
    }
}

const fn hex(rgb: u32) -> Rgba {
    Rgba::hex(rgb)
}
