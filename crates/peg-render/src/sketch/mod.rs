//! Pencil and watercolour: a wavering outline, an uneven wash and hatched shade, for any shape.
//! All of it is slow, so it is for baking.

mod form;

use emath::{Pos2, Rect, vec2};

pub(crate) use self::form::Form;
use crate::scatter::{lattice, noise, smooth_step};
use crate::{Outline, Painter, Rgba};

/// The pencil, and the paper.
pub(crate) const PENCIL: Rgba = Rgba::hex(0x35284f);
pub(crate) const PAPER: Rgba = Rgba::hex(0xfffaec);

/// From one stroke of hatching to the next.
const HATCH_PITCH: f32 = 3.4;

/// How far from a shape's edge the pencil may stray.
const STRAY: f32 = 3.0;

/// How a shape is painted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wash {
    color: Rgba,
    /// What the side away from the light is tinted with, and how far in.
    shade: Rgba,
    depth: f32,
    ink: Rgba,
    line: f32,
    /// How far the edge wavers.
    wobble: f32,
}

impl Wash {
    /// This colour, with a pencil line around it.
    pub(crate) fn of(color: Rgba) -> Self {
        let shade = Rgba::hex(0x583c98);
        Self { color, shade, depth: 3.5, ink: PENCIL, line: 1.45, wobble: 0.9 }
    }

    pub(crate) fn hex(rgb: u32) -> Self {
        Self::of(Rgba::hex(rgb))
    }

    pub(crate) fn shaded(self, shade: Rgba, depth: f32) -> Self {
        Self { shade, depth, ..self }
    }

    /// With no shade.
    pub(crate) fn flat(self) -> Self {
        Self { depth: 0.0, ..self }
    }

    pub(crate) fn lined(self, ink: Rgba, line: f32) -> Self {
        Self { ink, line, ..self }
    }

    /// With no line.
    pub(crate) fn bare(self) -> Self {
        self.lined(Rgba::CLEAR, 0.0)
    }

    pub(crate) fn wobbling(self, wobble: f32) -> Self {
        Self { wobble, ..self }
    }

    pub(crate) fn paint(self, painter: &mut Painter, form: &Form) {
        self.paint_with(painter, form, |_| self.color);
    }

    /// Paints with a colour that changes from place to place.
    pub(crate) fn paint_with(
        self,
        painter: &mut Painter,
        form: &Form,
        color: impl Fn(Pos2) -> Rgba,
    ) {
        self.paint_field(painter, form.bounds(), |at| form.distance(at), color);
    }

    /// The same, for the shape inside `bounds` whose edge is `distance` away.
    pub(crate) fn paint_field(
        self,
        painter: &mut Painter,
        bounds: Rect,
        distance: impl Fn(Pos2) -> f32,
        color: impl Fn(Pos2) -> Rgba,
    ) {
        let detail = painter.detail();
        painter.shade(bounds.expand(STRAY), |at| self.at(at, detail, &distance, &color));
    }

    /// What it lays on one point, at so many pixels to the unit.
    #[inline]
    pub(crate) fn at(
        self,
        at: Pos2,
        detail: f32,
        distance: impl Fn(Pos2) -> f32,
        color: impl Fn(Pos2) -> Rgba,
    ) -> Rgba {
        let exact = distance(at);
        let stray = (0.64 * self.line + 1.2 * self.wobble + 0.9 / detail).min(STRAY);
        if exact > stray {
            return Rgba::CLEAR;
        }
        let cover = |distance: f32| (0.5 - distance * detail).clamp(0.0, 1.0);
        let blotch = noise(at.x * 0.085 + 40.0, at.y * 0.11 + 40.0);
        let mut wash = color(at).mix(PAPER, 0.2 * blotch * blotch);
        // Shade neither reaches far in, nor shows under the line.
        if self.depth > 0.0
            && (-1.3 * self.depth..0.5 * self.wobble + 0.5 / detail).contains(&exact)
        {
            // Pigment pools along the edge, and the light comes from the top left.
            let soft = 0.25 * self.depth;
            let shadow = smooth_step(-soft, soft, distance(at + vec2(0.45, 0.9) * self.depth));
            let pooled = 0.07 * smooth_step(-1.2 * self.depth, 0.0, exact);
            wash = wash.mix(self.shade, pooled + shadow * (0.15 + 0.24 * hatching(at, detail)));
        }
        if exact < -stray {
            return wash;
        }
        let waver = noise(at.x * 0.17 + 9.0, at.y * 0.17 + 9.0);
        let edge = exact + (waver - 0.5) * self.wobble;
        let width = (self.line * (0.72 + 0.56 * blotch)).max(0.85 / detail);
        let pressure = 0.82 + 0.18 * grain(at, detail);
        // The pencil goes round twice, and is lighter and less exact the second time.
        let again = (exact + (blotch - waver) * 2.2 * self.wobble).abs() - 0.2 * self.line;
        let ink = (cover(edge.abs() - width / 2.0) * pressure).max(0.3 * cover(again));
        (self.ink * ink).over(wash * cover(edge))
    }
}

/// 1 on a slanting stroke and 0 between. Strokes that are too fine to see become an even tone.
#[inline]
pub(crate) fn hatching(at: Pos2, detail: f32) -> f32 {
    let across = (at.x + 0.8 * at.y) / (1.28 * HATCH_PITCH) + 4096.0;
    let aside = (across - across as i32 as f32 - 0.5).abs() * HATCH_PITCH;
    let stroke = (0.5 + (0.55 - aside) * detail).clamp(0.0, 1.0);
    0.33 + (stroke - 0.33) * smooth_step(1.6, 3.2, HATCH_PITCH * detail)
}

/// The tooth of the paper, from 0 to 1, which differs from each pixel to the next.
#[inline]
pub(crate) fn grain(at: Pos2, detail: f32) -> f32 {
    lattice((at.x * detail + 8192.25) as i32, (at.y * detail + 8192.25) as i32)
}

/// Draws along an outline. Unlike [`Painter::stroke`], it keeps to the clip.
pub(crate) fn trace(painter: &mut Painter, outline: &Outline, width: f32, color: Rgba) {
    let (line, cover) = (Form::default().band(outline, width / 2.0), painter.coverage());
    painter.stain(line.bounds().expand(1.0), color, |at| cover(line.distance(at)));
}

/// Draws along SVG path data in pencil.
pub(crate) fn pencil(painter: &mut Painter, data: &str, width: f32) {
    trace(painter, &Outline::svg(data), width, PENCIL.faded(0.9));
}
