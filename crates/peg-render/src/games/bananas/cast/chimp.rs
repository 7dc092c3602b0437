//! Pio: his arm as the player sees it, and the rest of him for pictures.

use std::sync::LazyLock;

use super::clay::{Clay, GOLD, WHITE};
use super::face::{Face, Mood};
use super::props::rotten_banana;
use super::studio;
use crate::Rgba;
use crate::scatter::{Scatter, smooth_step};
use crate::solid::{Affine3A, HERE, Light, Mesh, Movable, Scene, Vec3, vec3};

const FUR: Rgba = Rgba::hex(0x6e4228);
const SKIN: Rgba = Rgba::hex(0xf4bc8c);

/// A throw, as seconds since the banana left, where the hand is from its rest, and how many degrees
/// the arm has swung forward. It whips out, drops from view and comes up with the next banana.
const THROW: [(f32, Vec3, f32); 5] = [
    (0.0, vec3(-0.03, 0.07, -0.05), 15.0),
    (0.05, vec3(-0.16, 0.06, -0.25), 50.0),
    (0.13, vec3(-0.08, -0.42, -0.1), 70.0),
    (0.23, vec3(0.02, 0.03, 0.03), -10.0),
    (0.36, Vec3::ZERO, 0.0),
];

/// The seconds after a throw at which the hand, out of view, takes a banana.
const RELOAD: f32 = THROW[2].0;

/// A hand at the origin, on a shaggy arm that comes from below. A fist holds a banana.
fn forearm(clay: Clay, length: f32, is_fist: bool) -> Mesh {
    let path = [[0.0, -0.13, 0.0, 0.15], [0.0, -0.45, 0.0, 0.2], [0.0, -length, 0.0, 0.24]];
    let mut scatter = Scatter::default();
    let tuft = |index: u32| {
        let down = 0.2 + (length - 0.25) * index as f32 / 44.0;
        let color = FUR.mix(Rgba::hex(0x9a6438), scatter.between(0.0, 1.0));
        let tuft = Mesh::cone(0.075, scatter.between(0.2, 0.28), 4, color).rolled(155.0);
        tuft.at(0.1 + 0.1 * down.min(0.9), 0.08 - down, 0.0).yawed(137.5 * index as f32)
    };
    let finger = |row: f32| {
        let (y, x) = (0.17 - 0.085 * row, -0.02 * (row - 1.3).abs());
        let curled = [[0.12, y, 0.02, 0.052], [0.06, y, 0.16, 0.052], [-0.1 - x, y, 0.17, 0.046]];
        let aside = 0.13 - 0.085 * row;
        let spread = [0.0, 1.0, 2.0]
            .map(|it| [aside * (1.0 + 0.4 * it), 0.1 + 0.15 * it + x, -0.03 * it, 0.048]);
        let path @ [.., [x, y, z, radius]] = if is_fist { curled } else { spread };
        clay.rod(&path, SKIN) + clay.ball(radius, [x, y, z], SKIN)
    };
    let thumb = clay.rod(&[[-0.08, -0.06, 0.0, 0.07], [-0.19, 0.06, 0.04, 0.055]], SKIN)
        + clay.ball(0.056, [-0.19, 0.06, 0.04], SKIN);
    let held = is_fist.then(|| rotten_banana(clay).scaled(0.85).at(-0.09, 0.26, 0.06));
    clay.rod(&path, FUR)
        + (0..44).map(tuft).sum()
        + clay.blob([0.18, 0.2, 0.11], [0.01, 0.02, -0.02], SKIN)
        + [0.0, 1.0, 2.0, 3.0].map(finger).into_iter().sum()
        + thumb
        + held.unwrap_or_default()
}

/// Adds Pio's arm at the bottom right of the view, so many seconds after its last throw (any large
/// number if none). It sways by a clock in seconds, which may stand still.
pub(in super::super) fn arm(scene: &mut Scene, since_throw: f32, clock: f32) {
    static ARMS: LazyLock<[Mesh; 2]> =
        LazyLock::new(|| [false, true].map(|is_fist| forearm(Clay::NEAR, 1.7, is_fist)));
    let next = THROW.partition_point(|key| key.0 < since_throw).clamp(1, THROW.len() - 1);
    let (from, to) = (THROW[next - 1], THROW[next]);
    let share = smooth_step(from.0, to.0, since_throw);
    let (shift, swing) = (from.1.lerp(to.1, share), from.2 + (to.2 - from.2) * share);
    let sway = vec3((clock * 1.3).sin(), (clock * 2.1).sin(), 0.0) * 0.006;

    // It takes the same share of the picture at any field of view, and keeps near its corner.
    let camera = *scene.camera();
    let half = camera.area().size() / 2.0 / camera.focal_length();
    let size = half.y.min(half.x) / 0.47;
    let rest = vec3((0.56 * half.x / size).min(0.6), 0.16 - half.y / size, -1.0);
    let held = HERE.scaled(0.36).rolled(-22.0).pitched(-14.0 - swing).moved(rest + shift + sway);
    let (own, world) = (studio(scene), scene.atmosphere().light);
    let light = Light { above: own.above.mix(world.above, 0.4), ..own };
    let place = camera.frame() * held.stretched(size, size, 1.0);
    let mesh = &ARMS[usize::from(since_throw >= RELOAD)];
    scene.add(mesh, place).lit(light).fogged(0.0).nearer(0.2).inked();
}

/// His head round the origin, about 1 across, facing south.
pub(super) fn head() -> Mesh {
    let (clay, mood) = (Clay::FINEST, Mood::Smug);
    let face = Face { clay, radii: [0.48, 0.46, 0.44], mood };
    let muzzle = Face { clay, radii: [0.34, 0.24, 0.24], mood };
    let side = clay.blob([0.19, 0.21, 0.06], [0.58, 0.03, 0.0], FUR)
        + clay.blob([0.13, 0.15, 0.05], [0.59, 0.03, 0.04], SKIN)
        + clay.blob([0.21, 0.24, 0.16], [0.14, 0.08, 0.28], SKIN)
        + clay.blob([0.028, 0.02, 0.02], [0.05, -0.07, 0.48], FUR);
    let tuft = |lean: f32| clay.blob([0.07, 0.16, 0.07], [0.0, 0.45, 0.1], FUR).rolled(lean);
    face.skull(FUR)
        + side.paired()
        + face.eyes([0.15, 0.11, 0.11], WHITE, -6.0, Rgba::hex(0x402414)).at(0.0, 0.0, 0.03)
        + (muzzle.skull(SKIN) + muzzle.mouth(0.0, 0.22)).at(0.0, -0.19, 0.27)
        + [-16.0, 2.0, 20.0].map(tuft).into_iter().sum()
}

/// Adds all of Pio with a banana held high, 2 m tall, standing on the origin of `place` and facing north.
pub(in super::super) fn pio(scene: &mut Scene, place: Affine3A) {
    static PIO: LazyLock<Mesh> = LazyLock::new(|| {
        let (clay, robe) = (Clay::FINEST, Rgba::hex(0x3c8ce0));
        let habit = [(0.0, 0.12), (0.5, 0.12), (0.42, 0.6), (0.4, 0.9), (0.28, 1.12), (0.0, 1.2)];
        let raised =
            [[-0.25, 0.98, 0.0, 0.15], [-0.66, 1.06, 0.12, 0.19], [-0.82, 1.36, 0.14, 0.23]];
        let akimbo = [[0.25, 0.98, 0.0, 0.15], [0.68, 0.8, 0.05, 0.13], [0.5, 0.62, 0.22, 0.11]];
        let cord = [[0.1, 0.62, 0.44, 0.035], [0.16, 0.3, 0.5, 0.045]];
        let whole = clay.lathe(&habit, robe)
            + Mesh::ring(0.42, 0.045, 24, GOLD).at(0.0, 0.62, 0.0)
            + Mesh::ring(0.27, 0.1, 24, robe).at(0.0, 1.08, 0.02)
            + clay.rod(&cord, GOLD)
            + clay.rod(&raised, robe)
            + clay.rod(&akimbo, robe)
            + clay.ball(0.13, [0.45, 0.6, 0.27], SKIN)
            + clay.blob([0.17, 0.09, 0.27], [0.24, 0.08, 0.3], SKIN).paired()
            + forearm(clay, 0.7, true)
                .stretched(-0.7, 0.7, 0.7)
                .rolled(-22.0)
                .at(-0.95, 1.68, 0.14)
            + head().rolled(5.0).at(0.0, 1.5, 0.08);
        whole.yawed(180.0)
    });
    let light = studio(scene);
    scene.add(&PIO, place).lit(light).inked();
}
