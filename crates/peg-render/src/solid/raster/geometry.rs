//! From instances to lit triangles on the screen, listed by band.

use glam::{Mat3A, Vec3, Vec3A, Vec4};
use rayon::prelude::*;

use super::clip::Guard;
use super::lens::Lens;
use super::triangle::{Corner, Triangle, may_show};
use super::{BAND_ROWS, each};
use crate::Rgba;
use crate::solid::mesh::Surface;
use crate::solid::{Instance, Scene};

/// A lot has about this many triangles before culling: enough to be worth a thread's while.
const LOT_TRIANGLES: usize = 3000;

/// An alpha of this or more is opaque, whatever rounding has done to it.
const OPAQUE: f32 = 0.998;

/// The share of the fog that a surface escapes by glowing fully.
const GLOW_THROUGH_FOG: f32 = 0.5;

/// The triangles of some instances, which one thread made.
#[derive(Default)]
pub(super) struct Lot {
    opaque: Vec<Triangle>,
    /// For each band, indices into `opaque`.
    bands: Vec<Vec<u32>>,
    /// Each with its depth.
    pub translucent: Vec<(f32, Triangle)>,
    /// The projected points of the instance in hand, and their corners if they need no cut.
    points: Vec<(Vec3A, Option<Corner>)>,
    /// Those of its faces that may show.
    shown: Vec<u32>,
}

/// Fills as many of `lots` as the scene needs, with the nearest instances first, and returns those.
pub(super) fn prepare<'a>(scene: &Scene, lens: &Lens, lots: &'a mut Vec<Lot>) -> &'a [Lot] {
    let mut seen: Vec<_> =
        scene.instances.iter().filter_map(|it| Some((distance_if_seen(it, scene)?, it))).collect();
    seen.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut triangles = 0;
    let is_last_of_lot = |(_, instance): &(f32, &Instance)| {
        triangles = triangles % LOT_TRIANGLES + instance.mesh.triangles();
        triangles >= LOT_TRIANGLES
    };
    let shares: Vec<_> = seen.split_inclusive(is_last_of_lot).collect();
    lots.resize_with(lots.len().max(shares.len()), Lot::default);
    lots.par_iter_mut().zip(&shares).for_each(|(lot, share)| {
        lot.clear(lens.height.div_ceil(BAND_ROWS));
        share.iter().for_each(|(_, instance)| lot.add(instance, scene, lens));
    });
    &lots[..shares.len()]
}

/// How far away an instance's middle is, unless it is out of view or lost in the fog.
fn distance_if_seen(instance: &Instance, scene: &Scene) -> Option<f32> {
    let ((middle, radius), matrix) = (instance.mesh.bounds(), instance.place.matrix3);
    // The largest row sum of this product is at least the square of the most that the matrix stretches.
    let stretch = ((matrix.transpose() * matrix).abs() * Vec3::ONE).max_element().sqrt();
    let (middle, radius) = (instance.place.transform_point3(middle), radius * stretch);
    let distance = middle.distance(scene.camera.eye());
    let is_lost = instance.fog == 1.0 && distance - radius > scene.atmosphere.fog.end;
    (instance.opacity > 0.0 && !is_lost && scene.camera.sees(middle, radius))
        .then_some(distance * instance.depth_scale)
}

impl Lot {
    pub(super) fn opaque_in(&self, band: usize) -> impl Iterator<Item = &Triangle> {
        self.bands[band].iter().map(|&index| &self.opaque[index as usize])
    }

    fn clear(&mut self, bands: usize) {
        self.opaque.clear();
        self.translucent.clear();
        self.bands.resize_with(bands, Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
    }

    fn add(&mut self, instance: &Instance, scene: &Scene, lens: &Lens) {
        let (shape, guard) = (&*instance.mesh.0, Guard::new(lens));
        let projection = lens.projection(&scene.camera) * instance.place;
        let Self { opaque, bands, translucent, points, shown } = self;
        points.clear();
        points.extend(shape.points.iter().map(|&point| {
            let point = projection.transform_point3a(point);
            (point, guard.holds(point).then_some(Corner::new(point)))
        }));
        // A mirror reverses the way round that corners run.
        let order = if instance.place.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        let corners_of = |face: &[u32; 3]| each(order, |corner| &points[face[corner] as usize]);

        // Whether a face shows is hard for a processor to guess, so this list is made without asking.
        let mut count = 0;
        shown.resize(shown.len().max(shape.faces.len()), 0);
        for (index, face) in shape.faces.iter().enumerate() {
            shown[count] = index as u32;
            count += usize::from(match corners_of(face) {
                [(_, Some(a)), (_, Some(b)), (_, Some(c))] => may_show(&[*a, *b, *c], lens),
                corners => guard.may_leave(each(corners, |corner| corner.0)),
            });
        }

        let (lamp, closer) = (Lamp::new(instance, scene), 1.0 / instance.depth_scale);
        for &index in &shown[..count] {
            let surface = &shape.surfaces[index as usize];
            let colors = [
                lamp.color(surface, 0),
                lamp.color(surface, order[1]),
                lamp.color(surface, order[2]),
            ];
            let is_opaque = colors[0].min(colors[1]).min(colors[2]).w >= OPAQUE * 255.0;
            let fog = instance.fog * (1.0 - GLOW_THROUGH_FOG * surface.glow);
            let mut keep = |corners: [Corner; 3], mut colors: [Vec4; 3]| {
                let closer = each(corners, |it| Corner { nearness: it.nearness * closer, ..it });
                if is_opaque {
                    let fog = (fog * 255.0) as u8;
                    let triangle = Triangle::new(closer, colors, fog, instance.is_inked);
                    let rows = triangle.rows(0..lens.height);
                    let last = (rows.end / BAND_ROWS).min(bands.len() - 1);
                    for band in &mut bands[rows.start.saturating_sub(1) / BAND_ROWS..=last] {
                        band.push(opaque.len() as u32);
                    }
                    return opaque.push(triangle);
                }
                let depths = corners.map(|corner| 1.0 / corner.nearness);
                for (color, depth) in colors.iter_mut().zip(depths) {
                    *color *= 1.0 - fog * scene.atmosphere.fog.thickness(depth);
                }
                let depth = depths.iter().sum::<f32>() / 3.0 * instance.depth_scale;
                translucent.push((depth, Triangle::new(closer, colors, 0, false)));
            };
            match corners_of(&shape.faces[index as usize]) {
                [(_, Some(a)), (_, Some(b)), (_, Some(c))] => keep([*a, *b, *c], colors),
                corners => guard.cut(corners.map(|corner| corner.0), colors, |corners, colors| {
                    if may_show(&corners, lens) {
                        keep(corners, colors);
                    }
                }),
            }
        }
    }
}

/// The light on one instance. Colours are red, green, blue and alpha, and light leaves alpha alone.
struct Lamp {
    for_normals: Mat3A,
    toward_sun: Vec3A,
    sun: Vec4,
    /// The ambient light on an upright surface, and how much more there is on one that faces up.
    level: Vec4,
    upward: Vec4,
    /// What a lit colour is multiplied by, and what is then added for each unit of its alpha.
    filter: Vec4,
    flash: Vec4,
}

impl Lamp {
    fn new(instance: &Instance, scene: &Scene) -> Self {
        let light = instance.light.unwrap_or(scene.atmosphere.light);
        let rgb = |color: Rgba| Vec4::from(color.as_light().parts());
        let (scale, cover) = (255.0 * instance.opacity, instance.flash.parts()[3]);
        // The inverse of the transpose, but for its size. It serves even a mesh that is pressed flat.
        let matrix @ Mat3A { x_axis: x, y_axis: y, z_axis: z } = instance.place.matrix3;
        let cofactors = Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y));
        Self {
            for_normals: if matrix.determinant() < 0.0 { -cofactors } else { cofactors },
            toward_sun: light.toward_sun.normalize_or_zero().into(),
            sun: rgb(light.sun),
            level: (rgb(light.above) + rgb(light.below)) / 2.0 + Vec4::W,
            upward: (rgb(light.above) - rgb(light.below)) / 2.0,
            filter: (rgb(instance.tint) * (1.0 - cover) + Vec4::W) * scale,
            flash: rgb(instance.flash) * scale,
        }
    }

    /// The colour of a corner, from 0 to 255.
    #[inline(always)]
    fn color(&self, surface: &Surface, corner: usize) -> Vec4 {
        let normal = self.for_normals * surface.normals[corner];
        let normal = normal / (normal.length() + f32::MIN_POSITIVE);
        let sunny = normal.dot_into_vec(self.toward_sun).max(Vec3A::ZERO).x;
        let light = self.level + self.upward * normal.y + self.sun * sunny;
        let color = Vec4::from(surface.colors[corner].parts());
        let lit = color * light.lerp(Vec4::ONE, surface.glow) * self.filter + self.flash * color.w;
        lit.max(Vec4::ZERO).min(Vec4::splat(255.0))
    }
}
