//! From instances to lit triangles on the screen, listed by band.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use glam::{Affine3A, Vec3A, Vec4};

use super::BAND_ROWS;
use super::band::INKED;
use super::clip::{self, Guard, Piece};
use super::lamp::{Lamp, Lit, transformed};
use super::lens::Lens;
use super::triangle::{Corners, Triangle, may_show, reach};
use crate::lanes::{
    Floats, LANES, Mask, Picks, Words, each, first, gather, numbers, pick, places, scatter, up_to,
    words,
};
use crate::solid::mesh::Shape;
use crate::solid::{Instance, Scene};

/// An alpha of this or more is opaque, whatever rounding has done to it.
const OPAQUE: f32 = 0.998 * 255.0;

/// The triangles of some instances, which one thread made.
#[derive(Default)]
pub(super) struct Lot {
    triangles: Vec<Triangle>,
    /// For each band, the indices of its opaque triangles.
    bands: Vec<Vec<u32>>,
    translucent: Vec<u32>,
    /// For each point of the instance in hand, its corner and the [sides](Guard::sides) that it is beyond.
    points: Vec<[f32; 4]>,
    /// Those of its faces that may show as they are, and those that must be cut first.
    whole: Picks,
    crossing: Picks,
}

/// An instance, and what drawing it takes.
struct Subject<'a> {
    instance: &'a Instance,
    shape: &'a Shape,
    scene: &'a Scene,
    lens: &'a Lens,
    guard: Guard,
    lamp: Lamp,
    projection: Affine3A,
    /// A mirror reverses the way round that corners run.
    is_mirrored: bool,
}

impl Subject<'_> {
    #[inline(always)]
    fn anticlockwise<T>(&self, [a, b, c]: [T; 3]) -> [T; 3] {
        if self.is_mirrored { [a, c, b] } else { [a, b, c] }
    }

    #[inline(always)]
    fn light<S: Simd>(&self, faces: Words<S>) -> Lit<S> {
        let lit = self.lamp.light(&self.shape.surfaces, faces);
        Lit { colors: self.anticlockwise(lit.colors), ..lit }
    }

    #[inline(always)]
    fn project<S: Simd>(&self, simd: S, point: impl Fn(usize) -> Vec3A) -> [Floats<S>; 3] {
        let [x, y, z, _] = gather(simd, |lane| point(lane).extend(0.0).to_array());
        let turned = transformed(self.projection.matrix3, [x, y, z]);
        each!(axis in 3 => turned[axis] + self.projection.translation[axis])
    }
}

impl Lot {
    pub(super) fn opaque_in(&self, band: usize) -> impl Iterator<Item = &Triangle> {
        self.bands[band].iter().map(|&index| &self.triangles[index as usize])
    }

    pub(super) fn translucent(&self) -> impl Iterator<Item = &Triangle> {
        self.translucent.iter().map(|&index| &self.triangles[index as usize])
    }

    pub(super) fn clear(&mut self, lens: &Lens) {
        self.triangles.clear();
        self.translucent.clear();
        self.bands.resize_with(lens.height.div_ceil(BAND_ROWS), Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
    }

    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        instance: &Instance,
        scene: &Scene,
        lens: &Lens,
    ) {
        let subject = Subject {
            instance,
            shape: &instance.mesh.0,
            scene,
            lens,
            guard: Guard::new(lens),
            lamp: Lamp::new(instance, scene),
            projection: lens.projection(&scene.camera) * instance.place,
            is_mirrored: instance.place.matrix3.determinant() < 0.0,
        };
        self.sort_faces(simd, &subject);
        self.add_whole(simd, &subject);
        self.add_crossing(simd, &subject);
    }

    /// Projects the points, and lists the faces that may show.
    #[simd]
    fn sort_faces<S: Simd>(&mut self, simd: S, subject: &Subject) {
        self.points.clear();
        for batch in subject.shape.points.chunks(LANES) {
            let points = subject.project(simd, |lane| *pick(batch, lane));
            let (Corners { x, y, nearness }, sides) =
                (Corners::new(points), subject.guard.sides(points));
            self.points.extend_from_slice(&scatter([x, y, nearness, sides.bitcast()]));
        }

        let batches = subject.shape.faces.chunks(LANES);
        self.whole.clear(batches.len());
        self.crossing.clear(batches.len());
        for (number, batch) in batches.enumerate() {
            let (corners, sides) = self.corners(simd, subject, |lane| pick(batch, lane));
            let (indices, is_face) =
                (numbers(simd) + (number * LANES) as u32, first(simd, batch.len()));
            let (is_whole, is_crossing) = clip::verdicts(sides);
            self.whole.add(indices, is_face & is_whole & may_show(&corners, subject.lens));
            self.crossing.add(indices, is_face & is_crossing);
        }
    }

    #[inline(always)]
    fn corners<'a, S: Simd>(
        &self,
        simd: S,
        subject: &Subject,
        face: impl Fn(usize) -> &'a [u32; 3],
    ) -> ([Corners<S>; 3], [Words<S>; 3]) {
        let (order, points) = (subject.anticlockwise([0, 1, 2]), &self.points[..]);
        let fields = each!(at in 3 => gather(simd, |lane| points[face(lane)[order[at]] as usize]));
        let corners = each!(at in 3 => {
            let [x, y, nearness, _] = fields[at];
            Corners { x, y, nearness }
        });
        (corners, each!(at in 3 => fields[at][3].bitcast()))
    }

    #[simd]
    fn add_whole<S: Simd>(&mut self, simd: S, subject: &Subject) {
        for start in self.whole.starts() {
            let ((indices, wanted), faces) =
                (self.whole.batch(simd, start), &subject.shape.faces[..]);
            let lit = subject.light(indices);
            let (corners, _) = self.corners(simd, subject, |lane| &faces[indices[lane] as usize]);
            self.keep(wanted, subject, corners, lit);
        }
    }

    #[simd]
    fn add_crossing<S: Simd>(&mut self, simd: S, subject: &Subject) {
        let (Shape { points, faces, .. }, mut pieces) = (subject.shape, Vec::new());
        for start in self.crossing.starts() {
            let (indices, wanted) = self.crossing.batch(simd, start);
            let Lit { colors, fog } = subject.light(indices);
            let corners = subject.anticlockwise(each!(at in 3 => {
                subject.project(simd, |lane| points[faces[indices[lane] as usize][at] as usize])
            }));
            for lane in places(wanted.to_bitmask()) {
                let points = corners.map(|point| Vec3A::from(point.map(|axis| axis[lane])));
                let colors = colors.map(|color| Vec4::from(color.map(|part| part[lane])));
                subject
                    .guard
                    .cut(Piece { points, colors }, |piece| pieces.push((piece, fog[lane])));
            }
        }
        for batch in pieces.chunks(LANES) {
            let pieces = each!(lane in LANES => pick(batch, lane));
            let corners = each!(at in 3 => {
                let [x, y, z, _] = gather(simd, |lane| pieces[lane].0.points[at].extend(0.0).to_array());
                Corners::new([x, y, z])
            });
            let colors =
                each!(at in 3 => gather(simd, |lane| pieces[lane].0.colors[at].to_array()));
            let fog = Floats::load_array(simd, pieces.map(|piece| piece.1));
            let wanted = first(simd, batch.len()) & may_show(&corners, subject.lens);
            self.keep(wanted, subject, corners, Lit { colors, fog });
        }
    }

    /// Makes triangles of the lanes that are `wanted`.
    #[simd]
    fn keep<S: Simd>(
        &mut self,
        wanted: Mask<S>,
        subject: &Subject,
        mut corners: [Corners<S>; 3],
        Lit { mut colors, fog }: Lit<S>,
    ) {
        let (Subject { instance, scene, lens, .. }, simd) = (subject, fog.simd);
        let is_opaque = colors[0][3].min(colors[1][3]).min(colors[2][3]).simd_ge(OPAQUE);
        let mut depth = Floats::splat(simd, 0.0);
        // The haze is added before what is translucent, so that fades by itself instead.
        if !is_opaque.all_true() {
            let air = &scene.atmosphere.fog;
            for (corner, color) in corners.iter().zip(&mut colors) {
                let metres = corner.nearness.recip();
                let clarity = -fog * up_to((metres - air.start) * air.per_metre(), 1.0) + 1.0;
                *color = each!(part in 4 => is_opaque.select(color[part], color[part] * clarity));
                depth += metres * (instance.depth_scale / 3.0);
            }
        }
        for corner in &mut corners {
            corner.nearness *= 1.0 / instance.depth_scale;
        }

        let marks = words(fog * 255.0) & 0xff | if instance.is_inked { INKED } else { 0 };
        let offset = self.triangles.len();
        let count = (u64::BITS - wanted.to_bitmask().leading_zeros()) as usize;
        Triangle::add_to(&mut self.triangles, count, &corners, &colors, marks, depth);
        let lanes = places((wanted & !is_opaque).to_bitmask());
        self.translucent.extend(lanes.map(|lane| (offset + lane) as u32));

        // A band also draws a row of each neighbour. Half a row keeps the division from rounding down.
        let [top, bottom] = reach([corners[0].y, corners[1].y, corners[2].y], lens.height);
        let [upper, lower] = each!(end in 2 => {
            words(up_to([top - 0.5, bottom + 0.5][end], lens.height as f32 - 0.5) * (1.0 / BAND_ROWS as f32))
        });
        for lane in places((wanted & is_opaque).to_bitmask()) {
            for band in &mut self.bands[upper[lane] as usize..=lower[lane] as usize] {
                band.push((offset + lane) as u32);
            }
        }
    }
}
