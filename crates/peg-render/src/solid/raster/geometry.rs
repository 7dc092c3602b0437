//! Choosing the instances that are in view, and sharing them out among threads.

use fearless_simd::Simd;
use glam::Vec3;
use rayon::prelude::*;

use super::lens::Lens;
use super::lot::Lot;
use crate::solid::{Instance, Scene};

/// A lot has about this many triangles before culling: enough to be worth a thread's while.
const LOT_TRIANGLES: usize = 3000;

/// Fills as many of `lots` as the scene needs, with the nearest instances first, and returns those.
pub(super) fn prepare<'a>(
    simd: impl Simd,
    scene: &Scene,
    lens: &Lens,
    lots: &'a mut Vec<Lot>,
) -> &'a [Lot] {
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
        lot.clear(lens);
        share.iter().for_each(|(_, instance)| lot.add(simd, instance, scene, lens));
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
