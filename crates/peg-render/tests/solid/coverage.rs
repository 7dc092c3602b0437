//! Which pixels a triangle covers. Dim light shows it: a crack is black, and twice over is brighter.

use peg_render::solid::{HERE, Mesh, Movable, at, vec3};
use proptest::prelude::*;

use super::*;

const DIM: Rgba = Rgba::hex(0x404040).as_light();

fn is_covered_once(image: &Image) -> bool {
    image.pixels().iter().all(|&pixel| pixel == 0xff40_4040)
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Its triangles cross the near plane and the edges of the picture in every way.
    #[test]
    fn a_lumpy_shell_round_the_eye_covers_each_pixel_once(
        lumps in prop::collection::vec(1.0..30.0f32, 64),
        (sides, size) in (4..14u32, 0.4..50.0f32),
        (yaw, pitch) in (0.0..360.0f32, 0.0..360.0f32),
    ) {
        let mut lumps = lumps.into_iter().cycle();
        let shell = Mesh::ball(size, sides, DIM).warped(|at| at * lumps.next().unwrap()).inside_out();
        let image = shot(plain_air(), |scene| _ = scene.add(&shell, HERE.yawed(yaw).pitched(pitch)));
        prop_assert!(is_covered_once(&image));
    }

    #[test]
    fn a_grid_with_corners_on_the_middles_of_pixels_covers_each_once(
        shifts in prop::collection::vec((-1..=1i8, -1..=1i8), 97),
    ) {
        let (mut shifts, focal) = (shifts.into_iter().cycle(), camera(whole(SIZE)).focal_length());
        let corner = |column: u32, row: u32| {
            let (right, down) = shifts.next().unwrap();
            let x = column as f32 * 6.0 - 72.0 + f32::from(right);
            vec3(x, 54.5 - row as f32 * 6.0 + f32::from(down), -focal)
        };
        let grid = Mesh::sheet(25, 19, corner, DIM);
        prop_assert!(is_covered_once(&shot(plain_air(), |scene| _ = scene.add(&grid, HERE))));
    }

    #[test]
    fn no_triangle_or_card_causes_a_panic(
        numbers in prop::collection::vec(prop_oneof![
            4 => -3.0..3.0f32,
            1 => any::<f32>(),
            1 => prop::sample::select(vec![0.0, -0.05, 1e9, -1e30, f32::INFINITY, f32::NAN]),
        ], 40),
        (width, height) in (0..40u32, 0..40u32),
    ) {
        let points: Vec<_> = numbers.chunks_exact(3).map(Vec3::from_slice).collect();
        let size = Size::new(width, height);
        let mut scene = Scene::new(camera(whole(size)), Atmosphere::default());
        for (corners, &number) in points.windows(3).zip(&numbers) {
            let triangle = Mesh::polygon(corners, Rgba::WHITE).two_sided();
            scene.add(&triangle, HERE).inked();
            scene.add(&triangle, HERE.scaled(number)).faded(0.5);
            scene.glow(corners[0], number, Rgba::WHITE);
            scene.dot(corners[0], number, Rgba::WHITE);
            scene.shadow(corners[0], corners[1], number, 0.5);
        }
        let image = picture(size, |painter| painter.scene(&scene, numbers[39]));
        prop_assert!(image.pixels().iter().all(|pixel| pixel >> 24 == 0xff));
    }
}

#[test]
fn a_triangle_far_larger_than_the_world_covers_each_pixel_once() {
    let wall = Mesh::cutout(&[(-1e7, -1e7), (1e7, -1e7), (0.0, 1e7)], DIM);
    assert!(is_covered_once(&shot(plain_air(), |scene| _ = scene.add(&wall, at(0.0, 0.0, -3.0)))));
}

#[test]
fn a_triangle_with_no_area_or_a_corner_at_no_place_is_not_drawn() {
    for last in [vec3(3.0, 3.0, -5.0), Vec3::NAN, vec3(0.0, f32::INFINITY, -5.0)] {
        let corners = [vec3(-1.0, -1.0, -5.0), vec3(1.0, 1.0, -5.0), last];
        let triangle = Mesh::polygon(&corners, Rgba::WHITE).two_sided();
        assert!(
            shot(plain_air(), |scene| _ = scene.add(&triangle, HERE)) == shot(plain_air(), |_| ())
        );
    }
}

#[test]
fn a_floor_that_runs_behind_the_eye_fills_all_below_the_horizon() {
    let floor = Mesh::disc(5000.0, 5, Rgba::WHITE);
    let image = shot(plain_air(), |scene| _ = scene.add(&floor, at(0.0, -1.0, 0.0)));
    for (x, y) in (0..SIZE.width).flat_map(|x| (0..44).map(move |y| (x, y))) {
        assert_eq!([rgb(&image, x, y), rgb(&image, x, SIZE.height - 1 - y)], [0, 0xff_ffff]);
    }
}

#[test]
fn a_pixel_that_an_edge_cuts_takes_its_share_of_each_side() {
    // The wall's right side is a quarter of the way across column 70, and its top half way down row 32.
    let (right, top) = (70.25 - 65.5, 45.0 - 32.5);
    let wall = Mesh::cutout(
        &[(-900.0, -900.0), (right, -900.0), (right, top), (-900.0, top)],
        Rgba::WHITE,
    );
    let place = at(0.0, 0.0, -camera(whole(SIZE)).focal_length());
    let image = shot(plain_air(), |scene| _ = scene.add(&wall, place));
    for ((x, y), share) in
        [((69, 60), 1.0), ((70, 60), 0.25), ((71, 60), 0.0), ((20, 32), 0.5), ((20, 31), 0.0)]
    {
        let seen = (rgb(&image, x, y) & 0xff) as f32 / 255.0;
        assert!((seen - share).abs() < 0.02, "{seen} at {x}, {y}");
    }
}
