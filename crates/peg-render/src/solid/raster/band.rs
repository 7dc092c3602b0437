//! Some rows of the picture, and the filling of triangles on them four pixels at a time.

use std::ops::Range;

use bytemuck::cast;
use glam::Vec4;
use wide::{f32x4, i32x4, u32x4};

use super::borders::Borders;
use super::edges::Exit;
use super::triangle::{Plane, Triangle};
use crate::paint::quad::Quad;

/// The bit of an owner that says that its triangle is inked.
pub(super) const INKED: u32 = 1 << 31;

/// The buffers of a band. Each row is a whole number of eights, with at least one spare pixel.
#[derive(Default)]
pub(super) struct Band {
    pub width: usize,
    pub stride: usize,
    pub rows: Range<usize>,
    /// Until the haze is added, the alpha of each is the share of the fog that it takes.
    pub colors: Vec<u32>,
    /// One over the depth, and so 0 for the sky.
    pub nearness: Vec<f32>,
    /// One more than the index of the opaque triangle that shows, or 0 for the sky.
    pub owners: Vec<u32>,
    /// Scratch space for [`smooth_edges`](Self::smooth_edges).
    pub borders: Borders,
    pub exits: Vec<Exit>,
}

/// Four pixels of a span.
pub(super) struct Four<'a> {
    pub columns: f32x4,
    /// Which of them are in the span.
    pub inside: f32x4,
    pub colors: &'a mut [u32; 4],
    pub nearness: &'a mut [f32; 4],
    pub owners: &'a mut [u32; 4],
}

impl Four<'_> {
    /// Which of them are in the span, and have nothing as near as this.
    #[inline(always)]
    fn shows(&self, nearness: f32x4) -> f32x4 {
        (nearness & self.inside).simd_gt(f32x4::from(*self.nearness))
    }

    /// Gives those that [show](Self::shows) to an opaque triangle.
    #[inline(always)]
    fn put(self, nearness: f32x4, colors: u32x4, owner: u32x4) {
        let shows: u32x4 = cast(self.shows(nearness));
        *self.nearness = (nearness & self.inside).fast_max(f32x4::from(*self.nearness)).to_array();
        *self.colors = shows.bitselect(colors, u32x4::from(*self.colors)).to_array();
        *self.owners = shows.bitselect(owner, u32x4::from(*self.owners)).to_array();
    }

    /// Lays `above` on those pixels that have nothing nearer than it.
    #[inline(always)]
    pub(super) fn lay(self, nearness: f32x4, above: impl FnOnce() -> Quad) {
        let shows = self.shows(nearness);
        if shows.any() {
            let above = u32x4::from(above().pixels()) & cast::<_, u32x4>(shows);
            *self.colors = Quad::new(above.to_array()).over(Quad::new(*self.colors)).pixels();
        }
    }
}

impl Band {
    /// Makes it these rows of a picture, with nothing but sky on them.
    pub(super) fn clear(&mut self, width: usize, rows: Range<usize>) {
        let stride = (width + 1).next_multiple_of(8);
        // A spare row and four more let every pixel be compared with the next and the one below.
        let length = stride * (rows.len() + 1) + 4;
        (self.width, self.stride, self.rows) = (width, stride, rows);
        self.colors.resize(length, 0);
        self.nearness.clear();
        self.nearness.resize(length, 0.0);
        self.owners.clear();
        self.owners.resize(length, 0);
    }

    /// A row of the finished picture.
    pub(super) fn colors(&self, y: usize) -> &[u32] {
        &self.colors[(y - self.rows.start) * self.stride..][..self.width]
    }

    /// Calls `visit` for each four of a row's `columns`, of which there must be some. Only the last
    /// four can reach past them, so the others need no mask.
    #[inline(always)]
    pub(super) fn span(&mut self, y: usize, columns: Range<usize>, visit: impl Fn(Four)) {
        let last = (columns.end - columns.start - 1) / 4;
        let first = (y - self.rows.start) * self.stride + columns.start;
        let pixels = first..first + 4 * (last + 1);
        let colors = self.colors[pixels.clone()].as_chunks_mut().0;
        let nearness = self.nearness[pixels.clone()].as_chunks_mut().0;
        let owners = self.owners[pixels].as_chunks_mut().0;
        let splat = |column: usize| i32x4::splat(column as i32).round_float();
        let (end, all) = (splat(columns.end), cast(u32x4::splat(u32::MAX)));
        let mut columns = splat(columns.start) + f32x4::from([0.0, 1.0, 2.0, 3.0]);
        let mut fours = colors.iter_mut().zip(nearness).zip(owners);
        let tail = fours.next_back();
        for ((colors, nearness), owners) in fours {
            visit(Four { columns, inside: all, colors, nearness, owners });
            columns += f32x4::splat(4.0);
        }
        if let Some(((colors, nearness), owners)) = tail {
            visit(Four { columns, inside: columns.simd_lt(end), colors, nearness, owners });
        }
    }

    /// Draws an opaque triangle, which is the one at `index` among the band's, within some rows and columns.
    pub(super) fn fill(&mut self, triangle: &Triangle, index: usize, within: [Range<usize>; 2]) {
        let owner = u32x4::splat((index as u32 + 1) | if triangle.is_inked { INKED } else { 0 });
        let fog = u32x4::splat(u32::from(triangle.fog) << 24);
        let [rows, columns] = within;
        if let Some(color) = triangle.plain {
            let colors = u32x4::splat(color & 0x00ff_ffff) | fog;
            return triangle.spans(
                rows,
                columns,
                #[inline(always)]
                |y, columns| {
                    let row = Row::new(triangle, y);
                    self.span(
                        y,
                        columns,
                        #[inline(always)]
                        |four| {
                            let nearness = row.nearness(four.columns);
                            four.put(nearness, colors, owner);
                        },
                    );
                },
            );
        }
        triangle.spans(
            rows,
            columns,
            #[inline(always)]
            |y, columns| {
                let row = Row::new(triangle, y);
                self.span(
                    y,
                    columns,
                    #[inline(always)]
                    |four| {
                        let nearness = row.nearness(four.columns);
                        if four.shows(nearness).any() {
                            let [r, g, b, _] = row.parts(four.columns, nearness);
                            four.put(nearness, fog | r << 16 | g << 8 | b, owner);
                        }
                    },
                );
            },
        );
    }

    /// Draws a translucent triangle.
    pub(super) fn blend(&mut self, triangle: &Triangle) {
        triangle.spans(triangle.rows(self.rows.clone()), 0..self.width, |y, columns| {
            let row = Row::new(triangle, y);
            self.span(y, columns, |four| {
                let (columns, nearness) = (four.columns, row.nearness(four.columns));
                four.lay(nearness, || match triangle.plain {
                    Some(color) => Quad::new([color; 4]),
                    None => {
                        let [r, g, b, a] = row.parts(columns, nearness);
                        Quad::new(cast::<u32x4, _>(a << 24 | r << 16 | g << 8 | b))
                    }
                });
            });
        });
    }
}

/// A triangle's planes along one row, each as its value at the origin's column and its slope.
struct Row {
    origin: f32x4,
    nearness: [f32x4; 2],
    color: [[f32x4; 2]; 4],
}

impl Row {
    #[inline(always)]
    fn new(triangle: &Triangle, y: usize) -> Self {
        let (down, nearness) = (y as i32 as f32 - triangle.origin.y, triangle.nearness);
        let Plane { value, per_column, per_row } = triangle.color;
        let color: Vec4 = value + per_row * down;
        let line = |value: f32, slope: f32| [f32x4::splat(value), f32x4::splat(slope)];
        Self {
            origin: f32x4::splat(triangle.origin.x),
            nearness: line(nearness.value + nearness.per_row * down, nearness.per_column),
            color: [
                line(color.x, per_column.x),
                line(color.y, per_column.y),
                line(color.z, per_column.z),
                line(color.w, per_column.w),
            ],
        }
    }

    #[inline(always)]
    fn nearness(&self, columns: f32x4) -> f32x4 {
        self.nearness[0] + self.nearness[1] * (columns - self.origin)
    }

    /// Red, green, blue and alpha, true to the perspective.
    #[inline(always)]
    fn parts(&self, columns: f32x4, nearness: f32x4) -> [u32x4; 4] {
        let (across, depth) = (columns - self.origin, f32x4::ONE / nearness);
        let part = |[value, slope]: [f32x4; 2]| {
            let part = ((value + slope * across) * depth).fast_max(f32x4::ZERO);
            cast::<i32x4, u32x4>(part.fast_min(f32x4::splat(255.0)).fast_round_int())
        };
        [part(self.color[0]), part(self.color[1]), part(self.color[2]), part(self.color[3])]
    }
}
