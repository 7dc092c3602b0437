//! Depth, culling, light, fog and all that is translucent.

use emath::{Pos2, pos2, vec2};
use peg_render::solid::{HERE, Mesh, Movable, at, vec3};

use super::*;

const RED: Rgba = Rgba::hex(0xff0000);
const BLUE: Rgba = Rgba::hex(0x0000ff);

/// A square that faces south.
fn wall(half: f32, color: Rgba) -> Mesh {
    Mesh::cutout(&[(-half, -half), (half, -half), (half, half), (-half, half)], color)
}

#[track_caller]
fn assert_close(seen: u32, wanted: u32) {
    let mut parts = seen.to_be_bytes().into_iter().zip(wanted.to_be_bytes());
    assert!(parts.all(|(seen, wanted)| seen.abs_diff(wanted) <= 3), "{seen:06x}, not {wanted:06x}");
}

#[test]
fn of_two_walls_that_cross_each_shows_where_it_is_nearer() {
    for walls in [[(RED, 30.0), (BLUE, -30.0)], [(BLUE, -30.0), (RED, 30.0)]] {
        let image = shot(plain_air(), |scene| {
            for (color, yaw) in walls {
                scene.add(&wall(4.0, color), HERE.yawed(yaw).at(0.0, 0.0, -8.0));
            }
        });
        // Turned clockwise, a wall's east end comes south.
        assert_eq!([rgb(&image, 55, 45), rgb(&image, 75, 45)], [0x0000ff, 0xff0000]);
    }
}

#[test]
fn a_wall_shows_through_every_pinhole_in_a_nearer_one() {
    // A tile for each pixel, so that the far wall comes after thousands of triangles.
    let focal = camera(whole(SIZE)).focal_length();
    let is_hole = |x: u32, y: u32| (x + 37 * y).is_multiple_of(211);
    let pixels = || (0..SIZE.width).flat_map(|x| (0..SIZE.height).map(move |y| (x, y)));
    let tile = |(x, y): (u32, u32)| wall(0.5, RED).at(x as f32 - 65.0, 44.5 - y as f32, -focal);
    let near: Mesh = pixels().filter(|&(x, y)| !is_hole(x, y)).map(tile).sum();
    let image = shot(plain_air(), |scene| {
        scene.add(&near, HERE);
        scene.add(&wall(900.0, BLUE), at(0.0, 0.0, -focal - 1.0));
    });
    assert!(pixels().all(|(x, y)| (rgb(&image, x, y) & 0xff > 0x80) == is_hole(x, y)));
}

#[test]
fn backs_and_what_is_behind_the_near_plane_are_not_drawn() {
    let seen = |place| middle(&shot(plain_air(), |scene| _ = scene.add(&wall(1.0, RED), place)));
    let ahead = |metres: f32| at(0.0, 0.0, -metres);
    assert_eq!(
        [seen(ahead(1.1 * Camera::NEAR)), seen(ahead(3.0).stretched(-1.0, 1.0, 1.0))],
        [0xff0000; 2]
    );
    assert_eq!(
        [seen(ahead(0.9 * Camera::NEAR)), seen(ahead(-3.0)), seen(ahead(3.0) * HERE.yawed(180.0))],
        [0; 3]
    );
}

#[test]
fn culling_an_instance_never_loses_a_pixel_of_it() {
    let rod = Mesh::cuboid(1.0, 1.0, 1.0, RED);
    // Specks far to each side make its ball too large to be culled.
    let uncullable = rod.clone() + Mesh::polygon(&[Vec3::X * 1e4; 3], RED).paired();
    let mut seen = 0;
    for step in 0..180 {
        let place = HERE
            .stretched(6.0, 0.5, 0.5)
            .rolled(step as f32 * 7.0)
            .at(0.0, 0.0, -6.0)
            .yawed(step as f32 * 2.0);
        let [one, other] =
            [&rod, &uncullable].map(|mesh| shot(plain_air(), |scene| _ = scene.add(mesh, place)));
        assert!(one == other, "at step {step}");
        seen += usize::from(one.pixels().contains(&0xffff_0000));
    }
    assert!((30..120).contains(&seen), "{seen}");
}

#[test]
fn sunlight_goes_by_the_cosine_unless_a_surface_glows_or_flashes() {
    let (mut air, ambient) = (plain_air(), Rgba::hex(0x202020));
    let toward_sun = vec3(3f32.sqrt(), 0.0, 1.0);
    air.light = Light { toward_sun, sun: Rgba::hex(0x808080), above: ambient, below: ambient };
    let (wall, place) = (wall(1.0, Rgba::WHITE), at(0.0, 0.0, -3.0));
    assert_close(middle(&shot(air, |scene| _ = scene.add(&wall, place))), 0x606060);
    assert_close(middle(&shot(air, |scene| _ = scene.add(&wall, place).tinted(RED))), 0x600000);
    assert_close(
        middle(&shot(air, |scene| _ = scene.add(&wall, place).flashed(BLUE * 0.5))),
        0x3030b0,
    );
    assert_close(middle(&shot(air, |scene| _ = scene.add(&wall.glowing(1.0), place))), 0xffffff);
}

#[test]
fn a_gradient_keeps_to_the_perspective() {
    let corners = [(-1.0, -2.0, RED), (1.0, -18.0, BLUE)]
        .map(|(x, z, color)| [-1.0, 1.0].map(|y| (vec3(x, y, z), color)));
    let wall = Mesh::gradient(&[corners[0][0], corners[1][0], corners[1][1], corners[0][1]]);
    assert_close(middle(&shot(plain_air(), |scene| _ = scene.add(&wall, HERE))), 0x800080);
}

#[test]
fn fog_thickens_evenly_with_the_distance_from_the_eye() {
    let air = Atmosphere { fog: Fog { color: BLUE, start: 10.0, end: 30.0 }, ..plain_air() };
    let seen = |metres: f32, share| {
        shot(air, |scene| _ = scene.add(&wall(99.0, RED), at(0.0, 0.0, -metres)).fogged(share))
    };
    for (metres, share, color) in
        [(9.0, 1.0, 0xff0000), (15.0, 1.0, 0xbf0040), (40.0, 1.0, 0x0000ff), (40.0, 0.5, 0x800080)]
    {
        assert_close(middle(&seen(metres, share)), color);
    }
    // Sixty pixels aside at a focal length of eighty, 16 m ahead is 20 m away.
    assert_close(rgb(&seen(16.0, 1.0), 125, 45), 0x800080);
}

#[test]
fn translucent_things_blend_from_the_back_and_hide_behind_opaque_ones() {
    let image = shot(plain_air(), |scene| {
        scene.add(&wall(1.0, RED), at(0.0, 0.0, -3.0)).faded(0.5);
        scene.dot(Vec3::Z * -4.0, 1.0, BLUE);
        scene.add(&wall(9.0, Rgba::BLACK), at(0.0, 0.0, -5.0));
        scene.glow(Vec3::Z * -9.0, 6.0, Rgba::WHITE);
    });
    assert_close(middle(&image), 0x800080);
    assert_eq!(rgb(&image, 95, 45), 0);
}

#[test]
fn a_shadow_darkens_the_ground_that_it_lies_on() {
    let image = shot(plain_air(), |scene| {
        scene.add(&Mesh::disc(99.0, 8, Rgba::WHITE), at(0.0, -2.0, 0.0));
        scene.shadow(vec3(0.0, -2.0, -8.0), Vec3::Y, 2.0, 0.5);
    });
    assert_close(rgb(&image, 65, 65), 0x808080);
    assert_eq!(rgb(&image, 20, 65), 0xffffff);
}

#[test]
fn a_billboard_is_upright_and_as_large_as_its_distance_makes_it() {
    let image = picture(SIZE, |painter| {
        let bounds = Rect::from_min_max(pos2(-10.0, -20.0), pos2(10.0, 0.0));
        let sprite = painter.sprite((), bounds, |it| it.rect(bounds, 0.0, RED));
        let mut scene = Scene::new(camera(whole(SIZE)), plain_air());
        scene.billboard(&sprite, Vec3::Z * -4.0, 0.1, 0.0, 0.5);
        painter.scene(&scene, 1.0);
    });
    let seen =
        [(48, 8), (82, 42), (42, 8), (48, 2), (65, 48)].map(|(x, y)| rgb(&image, x, y) >> 20);
    assert_eq!(seen.map(|red| (7..=8).contains(&red)), [true, true, false, false, false]);
}

fn jumble(area: Rect) -> Scene {
    let mut scene = Scene::new(camera(area), Atmosphere::default());
    for index in 0..150u32 {
        let (color, turn) = (Rgba::hex(index * 0x01_9377), index as f32);
        let place = at(0.0, 0.0, -4.0 - turn / 20.0)
            .yawed(turn * 37.0 % 80.0 - 40.0)
            .pitched(turn % 50.0 - 25.0);
        scene.add(&Mesh::ball(0.7, 12, color), place).faded(0.5 + turn % 3.0).inked();
        scene.glow(place.translation.into(), 0.4, color);
    }
    scene
}

#[test]
fn a_scene_has_the_same_pixels_on_any_number_of_threads() {
    let size = Size::new(333, 257);
    let scene = jumble(whole(size));
    for scale in [1.0, 0.625] {
        let [one, five] = [1, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| picture(size, |painter| painter.scene(&scene, scale)))
        });
        assert!(one == five);
    }
}

#[test]
fn a_scene_fills_its_area_and_no_more_at_any_scale() {
    let area = Rect::from_min_size(pos2(17.0, -9.0), vec2(70.0, 61.0));
    for scale in [1.0, 0.75, 0.375, 0.0] {
        let image = picture(SIZE, |painter| painter.scene(&jumble(area), scale));
        for (pixel, index) in image.pixels().iter().zip(0..) {
            let at =
                Pos2::new((index % SIZE.width) as f32 + 0.5, (index / SIZE.width) as f32 + 0.5);
            assert_eq!(pixel >> 24, if area.contains(at) { 0xff } else { 0 }, "{at} at {scale}");
        }
    }
}

#[test]
fn a_point_is_drawn_where_the_camera_projects_it_at_any_scale() {
    let facing = Facing { yaw: Degrees(70.0), pitch: Degrees(-20.0) };
    let (camera, point) =
        (Camera::new(Vec3::Y, facing, Degrees(80.0), whole(SIZE)), vec3(9.0, -1.0, 0.5));
    let mut scene = Scene::new(camera, plain_air());
    scene.add(&Mesh::ball(0.5, 16, BLUE), HERE.moved(point));
    for scale in [1.0, 0.5] {
        let image = picture(SIZE, |painter| painter.scene(&scene, scale));
        let (mut sum, mut total) = (vec2(0.0, 0.0), 0.0);
        for (x, y) in (0..SIZE.width).flat_map(|x| (0..SIZE.height).map(move |y| (x, y))) {
            let blue = rgb(&image, x, y) as f32;
            (sum, total) = (sum + vec2(x as f32 + 0.5, y as f32 + 0.5) * blue, total + blue);
        }
        assert!(
            (sum / total).to_pos2().distance(camera.project(point).unwrap()) < 0.4,
            "at {scale}"
        );
    }
}
