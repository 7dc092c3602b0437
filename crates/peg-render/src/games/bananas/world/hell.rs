//! What stands in the canyon of fire, and above it.

use std::f32::consts::PI;
use std::ops::Range;
use std::sync::LazyLock;

use super::chunks::Reach;
use super::roadway::{ASH, LAVA, PLATEAU};
use super::terrain::Terrain;
use super::way::{SIDES, VERGE, every};
use super::{Site, post, shade, spire};
use crate::Rgba;
use crate::scatter::{Scatter, lattice, noise, smooth_step};
use crate::solid::{Facing, HERE, Mesh, Movable, Scene, Vec3, vec3};

/// The metres from each thing at the foot of a wall, each pair of ribs and each volcano to the next.
const PROP_GAP: f64 = 8.0;
const RIB_GAP: f64 = 75.0;
const VOLCANO_GAP: f64 = 130.0;

/// A fire dies down to nothing this many metres away, and its glow at half of that.
const FIRE_REACH: f32 = 150.0;

pub(super) const BONE: Rgba = Rgba::hex(0xfff0d0);
const SOOT: Rgba = Rgba::hex(0x2c2440);

/// Three tongues, one inside another, that face south and are 1 high.
static FLAME: LazyLock<Mesh> = LazyLock::new(|| {
    let outline = [
        (-0.18, 0.0),
        (0.18, 0.0),
        (0.34, 0.2),
        (0.3, 0.62),
        (0.17, 0.48),
        (0.02, 1.0),
        (-0.16, 0.56),
        (-0.27, 0.72),
        (-0.35, 0.22),
    ];
    let tongue = |(color, size): (Rgba, f32)| {
        Mesh::cutout(&outline, color).scaled(size).at(0.0, 0.0, 0.05 * (1.0 - size))
    };
    [(LAVA[2], 1.0), (LAVA[1], 0.76), (LAVA[0], 0.48)]
        .into_iter()
        .map(tongue)
        .sum::<Mesh>()
        .glowing(1.0)
});

/// Flames that flicker.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fire {
    pub foot: Vec3,
    pub height: f32,
}

impl Fire {
    pub(super) fn show(&self, scene: &mut Scene, clock: f32) {
        let (Self { foot, height }, eye) = (*self, scene.camera().eye());
        let distance = eye.distance(foot);
        if distance > FIRE_REACH || !scene.camera().sees(foot, 1.5 * height) {
            return;
        }
        let flicker = |row: f32| noise(6.0 * clock + foot.x, foot.z + row) - 0.5;
        let size = height * smooth_step(FIRE_REACH, 0.8 * FIRE_REACH, distance);
        let place = HERE
            .stretched(size * (1.0 - 0.3 * flicker(0.0)), size * (1.0 + 0.5 * flicker(0.0)), size)
            .rolled(22.0 * flicker(7.0))
            .yawed(Facing::between(eye, foot).yaw.0 as f32);
        scene.add(&FLAME, place.moved(foot));
        let strength = smooth_step(FIRE_REACH / 2.0, FIRE_REACH / 4.0, distance);
        if strength > 0.0 {
            scene.glow(foot + Vec3::Y * 0.35 * height, 0.8 * height, LAVA[1] * (0.4 * strength));
        }
    }
}

impl Site<'_> {
    pub(super) fn furnish_hell(&mut self, stretch: Range<f64>, terrain: &Terrain) {
        let way = self.way;
        if stretch.end - stretch.start < way.length() - 1.0 {
            self.raise_gate(stretch.start, 0.0);
            self.raise_gate(stretch.end, 180.0);
        }
        for sign in SIDES {
            for along in every(PROP_GAP, &stretch) {
                self.place_prop(along + f64::from(sign) * 2.0, sign * (VERGE - 1.0));
                let crag = crag(&mut self.scatter).scaled(self.scatter.between(1.0, 2.0));
                let top = way.point(along, sign * (VERGE + 3.5), PLATEAU - 2.0);
                self.chunks.add(Reach::Far, crag.moved(top));
            }
            for along in every(VOLCANO_GAP, &stretch) {
                let radius = self.scatter.between(45.0, 62.0);
                if let Some(plot) =
                    terrain.plot(way.point(along, sign * (radius + 40.0), 0.0), radius)
                {
                    self.chunks.add(Reach::Horizon, volcano().scaled(radius).moved(plot));
                }
            }
        }
        for along in every(RIB_GAP, &stretch) {
            for on in [-6.0, 0.0, 6.0] {
                self.chunks.add(Reach::Far, ribs().transformed(way.stand(along + on, 0.0)));
            }
        }
    }

    fn place_prop(&mut self, along: f64, side: f32) {
        let foot = self.way.point(along, side, 0.0);
        let prop = match self.scatter.between(0.0, 1.0) {
            ..0.34 => crag(&mut self.scatter),
            ..0.5 => {
                self.fires.push(Fire { foot: foot + Vec3::Y * 1.9, height: 1.9 });
                cauldron()
            }
            ..0.6 => pitchfork().rolled(-9.0 * side.signum()),
            ..0.7 => skull().yawed(30.0 * side.signum()),
            _ => return self.fires.push(Fire { foot, height: self.scatter.between(3.0, 5.0) }),
        };
        self.chunks.add(Reach::Middle, prop.transformed(self.way.stand(along, side)));
    }
}

/// A cluster of stone spikes.
pub(super) fn crag(scatter: &mut Scatter) -> Mesh {
    let spike = |(x, z, size): (f32, f32, f32)| {
        let height = size * scatter.between(3.6, 6.0);
        spire(size, height, 4, SOOT)
            .painted(|at, _| Rgba::hex(0x98384c).mix(SOOT, 1.2 * at.y / height))
            .rolled(scatter.between(-9.0, 9.0))
            .at(x, -0.5, z)
    };
    [(0.0, 0.0, 1.0), (-0.5, 1.1, 0.6), (0.6, -1.0, 0.7)].into_iter().map(spike).sum()
}

fn cauldron() -> Mesh {
    let profile = [(0.5, 0.2), (1.2, 0.7), (1.3, 1.3), (1.0, 1.85), (1.25, 2.0), (0.95, 2.1)];
    let pot =
        Mesh::lathe(&profile, 8, SOOT).painted(|at, soot| LAVA[2].mix(shade(soot, 0.1), at.y));
    let bubble = |x: f32| Mesh::ball(0.36, 5, Rgba::hex(0x98f048)).glowing(1.0).at(x, 2.1, 0.5);
    pot + bubble(-0.5) + bubble(0.45) + spire(0.3, 0.9, 3, SOOT).at(0.8, 0.0, 0.4).paired()
}

fn pitchfork() -> Mesh {
    let brass = Rgba::hex(0xffc040);
    let prong = |x| spire(0.16, 1.5, 4, brass).at(x, 4.1, 0.0);
    let head =
        Mesh::block(1.6, 0.22, 0.22, brass).at(0.0, 4.0, 0.0) + prong(0.0) + prong(0.68).paired();
    post(0.18, 4.0, SOOT) + head.glowing(0.4)
}

fn skull() -> Mesh {
    let socket = Mesh::ellipsoid([0.3, 0.34, 0.16], 6, SOOT).at(0.42, 1.2, 0.86);
    let tooth = |x| Mesh::block(0.24, 0.6, 0.5, BONE).at(x, 0.0, 0.5);
    let bone = Mesh::ball(1.05, 8, BONE).at(0.0, 1.3, 0.0)
        + [-0.45, -0.15, 0.15, 0.45].into_iter().map(tooth).sum();
    bone.glowing(0.3) + socket.paired()
}

/// Two great bones that rise from the lava and curve over the canyon.
fn ribs() -> Mesh {
    const JOINTS: u8 = 9;
    let joint = |index: u8| {
        let share = f32::from(index) / f32::from(JOINTS);
        let (up, across) = (0.44 * PI * share).sin_cos();
        (vec3((VERGE - 0.4) * across, 22.0 * up - 0.5, 0.0), 0.9 * (1.0 - share.powi(3)))
    };
    let rib = Mesh::tube(&(0..=JOINTS).map(joint).collect::<Vec<_>>(), 6, BONE);
    // The light here is too even to show their roundness, so their flanks are painted darker.
    let paint = |at: Vec3, bone| {
        shade(bone, -0.55 * at.z.abs()).mix(LAVA[1], 0.8 * smooth_step(0.0, 7.0, 7.0 - at.y))
    };
    rib.painted(paint).glowing(0.55).paired()
}

/// A mountain of radius 1 with lava running from its top.
fn volcano() -> Mesh {
    let rough = |at: Vec3| {
        let chance = lattice((at.x * 50.0) as i32, (at.z * 50.0) as i32) - 0.5;
        at * vec3(1.0 + 0.2 * chance, 1.0, 1.0 + 0.2 * chance)
    };
    let rock =
        Mesh::lathe(&[(1.1, -0.5), (0.85, 0.05), (0.45, 0.5), (0.2, 1.0)], 10, ASH).warped(rough);
    let run = |turn: f32| {
        let path = [(0.16, 1.0, 0.08), (0.33, 0.74, 0.05), (0.47, 0.5, 0.04), (0.7, 0.24, 0.0)];
        Mesh::tube(&path.map(|(out, up, radius)| (vec3(out, up, 0.0), radius)), 4, LAVA[1])
            .yawed(turn)
    };
    let lava = Mesh::ellipsoid([0.23, 0.08, 0.23], 8, LAVA[0]).at(0.0, 1.0, 0.0)
        + [10.0, 75.0, 160.0, 215.0, 290.0].into_iter().map(run).sum();
    let smoke = |(x, y, radius): (f32, f32, f32)| {
        Mesh::ball(radius, 8, shade(ASH, 0.25 * y - 0.2)).at(x, y, 0.0)
    };
    let plume = [(0.0, 1.18, 0.13), (0.1, 1.38, 0.19), (0.32, 1.62, 0.26)];
    rock + lava.glowing(1.0) + plume.into_iter().map(smoke).sum()
}
