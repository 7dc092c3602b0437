//! Shapes of any outline. They are slow and ignore the clip, so they are for baking sprites.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, pos2};
use tiny_skia as skia;

use super::Painter;
use crate::Rgba;

/// One or more closed or open lines.
#[derive(Clone, Default)]
pub struct Outline(pub(super) skia::PathBuilder);

impl Outline {
    /// An outline that starts at a point.
    pub fn at(x: f32, y: f32) -> Self {
        Self::default().jump(x, y)
    }

    /// Straight lines through `points`.
    pub fn through(points: impl IntoIterator<Item = impl Into<Pos2>>) -> Self {
        let mut points = points.into_iter().map(Into::into);
        let start = points.next().map_or_else(Self::default, |start| Self::at(start.x, start.y));
        points.fold(start, |outline, point| outline.line(point.x, point.y))
    }

    /// The outline that SVG path data describes, as far as that is well formed.
    pub fn svg(data: &str) -> Self {
        use svgtypes::SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};
        let mut path = skia::PathBuilder::new();
        for segment in svgtypes::SimplifyingPathParser::from(data).map_while(Result::ok) {
            match segment {
                MoveTo { x, y } => path.move_to(x as f32, y as f32),
                LineTo { x, y } => path.line_to(x as f32, y as f32),
                Quadratic { x1, y1, x, y } => {
                    path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
                }
                CurveTo { x1, y1, x2, y2, x, y } => {
                    let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|part| part as f32);
                    path.cubic_to(x1, y1, x2, y2, x, y);
                }
                ClosePath => path.close(),
            }
        }
        Self(path)
    }

    /// A star about the origin, with one point straight up.
    pub fn star(points: u16, outer: f32, inner: f32) -> Self {
        let corner = |index: u16| {
            let radius = if index.is_multiple_of(2) { outer } else { inner };
            (Vec2::angled(TAU * (f32::from(index) / f32::from(2 * points) - 0.25)) * radius)
                .to_pos2()
        };
        Self::through((0..2 * points).map(corner)).close()
    }

    /// Starts another line.
    pub fn jump(mut self, x: f32, y: f32) -> Self {
        self.0.move_to(x, y);
        self
    }

    /// Goes straight to a point.
    pub fn line(mut self, x: f32, y: f32) -> Self {
        self.0.line_to(x, y);
        self
    }

    /// Curves `to` a point, drawn toward another on the way.
    pub fn curve(mut self, toward: (f32, f32), to: (f32, f32)) -> Self {
        self.0.quad_to(toward.0, toward.1, to.0, to.1);
        self
    }

    /// Joins the line to its start.
    pub fn close(mut self) -> Self {
        self.0.close();
        self
    }

    /// Adds the ellipse with this centre and these radii.
    pub fn oval(mut self, (x, y): (f32, f32), (across, down): (f32, f32)) -> Self {
        if let Some(rect) = skia::Rect::from_ltrb(x - across, y - down, x + across, y + down) {
            self.0.push_oval(rect);
        }
        self
    }

    /// The outline scaled, then turned clockwise by `radians`, then moved `to` a point.
    pub fn placed(self, to: Pos2, scale: f32, radians: f32) -> Self {
        let transform = skia::Transform::from_scale(scale, scale)
            .post_rotate(radians.to_degrees())
            .post_translate(to.x, to.y);
        let mut placed = Self::default();
        if let Some(path) = self.0.finish().and_then(|path| path.transform(transform)) {
            placed.0.push_path(&path);
        }
        placed
    }

    /// Straight pieces that follow it closely.
    pub(crate) fn pieces(&self) -> Vec<[Pos2; 2]> {
        use skia::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
        const PIECES_TO_A_CURVE: u8 = 7;
        let place = |point: skia::Point| pos2(point.x, point.y);
        let (mut pieces, mut start, mut pen) = (Vec::new(), Pos2::ZERO, Pos2::ZERO);
        for segment in self.0.clone().finish().iter().flat_map(skia::Path::segments) {
            let controls = match segment {
                MoveTo(to) => {
                    (start, pen) = (place(to), place(to));
                    continue;
                }
                Close => vec![pen, start],
                LineTo(to) => vec![pen, place(to)],
                QuadTo(a, to) => vec![pen, place(a), place(to)],
                CubicTo(a, b, to) => vec![pen, place(a), place(b), place(to)],
            };
            let count = if controls.len() == 2 { 1 } else { PIECES_TO_A_CURVE };
            for share in (1..=count).map(|piece| f32::from(piece) / f32::from(count)) {
                let mut points = controls.clone();
                while points.len() > 1 {
                    points = points.windows(2).map(|pair| pair[0].lerp(pair[1], share)).collect();
                }
                pieces.push([std::mem::replace(&mut pen, points[0]), points[0]]);
            }
        }
        pieces
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        self.0.clone().finish().map_or(Rect::ZERO, |path| {
            let bounds = path.bounds();
            Rect::from_min_max(
                pos2(bounds.left(), bounds.top()),
                pos2(bounds.right(), bounds.bottom()),
            )
        })
    }
}

/// What an outline is painted with.
#[derive(Clone, Copy)]
pub enum Fill<'a> {
    /// One colour.
    Solid(Rgba),
    /// Colours at positions from 0 to 1 on the way between two points.
    Gradient([Pos2; 2], &'a [(f32, Rgba)]),
}

impl From<Rgba> for Fill<'_> {
    fn from(color: Rgba) -> Self {
        Self::Solid(color)
    }
}

impl Painter<'_> {
    /// Paints the inside of an outline. Where it crosses itself an odd number of times is inside.
    pub fn fill<'f>(&mut self, outline: &Outline, fill: impl Into<Fill<'f>>) {
        self.fill_by(skia::FillRule::EvenOdd, outline, fill.into());
    }

    pub(super) fn fill_by(&mut self, rule: skia::FillRule, outline: &Outline, fill: Fill) {
        self.with_skia(outline, fill, |pixmap, path, paint, transform| {
            pixmap.fill_path(path, paint, rule, transform, None);
        });
    }

    /// Paints along an outline, with round ends and corners.
    pub fn stroke<'f>(&mut self, outline: &Outline, width: f32, fill: impl Into<Fill<'f>>) {
        let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
        let stroke = skia::Stroke { width, line_cap, line_join, ..Default::default() };
        self.with_skia(outline, fill.into(), |pixmap, path, paint, transform| {
            pixmap.stroke_path(path, paint, &stroke, transform, None);
        });
    }

    fn with_skia(
        &mut self,
        outline: &Outline,
        fill: Fill,
        draw: impl FnOnce(&mut skia::PixmapMut, &skia::Path, &skia::Paint, skia::Transform),
    ) {
        let (scale, shift) = (self.transform.scaling, self.transform.translation);
        let transform = skia::Transform::from_row(scale, 0.0, 0.0, scale, shift.x, shift.y);
        let shader = shader(fill, self.opacity);
        self.catch_up();
        let bytes = bytemuck::cast_slice_mut(self.pixels);
        let pixmap = skia::PixmapMut::from_bytes(bytes, self.size.width, self.size.height);
        if let (Some(mut pixmap), Some(path), Some(shader)) =
            (pixmap, outline.0.clone().finish(), shader)
        {
            draw(&mut pixmap, &path, &skia::Paint { shader, ..Default::default() }, transform);
        }
    }
}

fn shader(fill: Fill, opacity: f32) -> Option<skia::Shader<'static>> {
    // tiny-skia's pixels have red where ours have blue, so it is given the two exchanged.
    let color = |color: Rgba| {
        let [r, g, b, a] = color.parts();
        let part = |part: f32| (part / a.max(f32::EPSILON)).clamp(0.0, 1.0);
        let alpha = (a * opacity).clamp(0.0, 1.0);
        skia::Color::from_rgba(part(b), part(g), part(r), alpha).unwrap_or(skia::Color::TRANSPARENT)
    };
    match fill {
        Fill::Solid(solid) => Some(skia::Shader::SolidColor(color(solid))),
        Fill::Gradient(ends, stops) => {
            let [from, to] = ends.map(|end| skia::Point::from_xy(end.x, end.y));
            let stops = stops.iter().map(|&(at, stop)| skia::GradientStop::new(at, color(stop)));
            let (spread, transform) = (skia::SpreadMode::Pad, skia::Transform::identity());
            skia::LinearGradient::new(from, to, stops.collect(), spread, transform)
        }
    }
}
