//! The modelling kit.

use peg_render::solid::{HERE, Mesh, Movable, vec3};

use super::*;

#[test]
fn every_solid_is_closed_and_faces_outward() {
    let (white, hook) =
        (Rgba::WHITE, [(0.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 0.0), (0.0, 0.0)]);
    let solids = [
        Mesh::cuboid(1.0, 2.0, 1.5, white),
        Mesh::ellipsoid([1.0, 0.5, 0.8], 7, white),
        Mesh::cone(1.0, 1.0, 5, white),
        Mesh::cylinder(1.0, 1.0, 8, white).stretched(-1.0, 1.0, 1.0),
        Mesh::ring(1.0, 0.3, 9, white),
        Mesh::prism(&hook, 0.5, white),
        Mesh::tube(&[(Vec3::NEG_X, 0.3), (Vec3::Y, 0.4), (vec3(1.0, 0.0, 0.5), 0.2)], 6, white),
    ];
    for (index, solid) in solids.into_iter().enumerate() {
        for turn in [20.0, 130.0, 250.0] {
            let place = HERE.yawed(turn).pitched(turn).at(0.0, 0.0, -4.0);
            // Each line of sight goes in as often as it comes out, and goes in first.
            let dim = solid.clone().colored(Rgba::hex(0x000020).as_light());
            let [entries, exits] = [dim.clone(), dim.inside_out()]
                .map(|mesh| shot(plain_air(), |scene| _ = scene.add(&mesh, place)));
            assert!(entries == exits, "solid {index} has a hole");
            let lined = solid.clone() + solid.clone().inside_out().colored(Rgba::hex(0xff0000));
            let image = shot(plain_air(), |scene| _ = scene.add(&lined, place));
            let count = |color| image.pixels().iter().filter(|&&pixel| pixel == color).count();
            assert!(
                count(0xffff_ffff) > 100 && count(0xffff_0000) < 5,
                "solid {index} is inside out"
            );
        }
    }
}
