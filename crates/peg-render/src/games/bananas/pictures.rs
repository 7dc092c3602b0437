//! Still pictures for menus and cards.

use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use emath::Rect;
use peg_core::Degrees;
use peg_core::bananas::{Kind, Level, Waypoint, Zone};
use peg_core::space::Place;

use super::cart::CART;
use super::cast;
use super::world::World;
use crate::Painter;
use crate::solid::{Camera, Facing, HERE, Movable, Scene, Vec3};

/// A round town, for pictures that belong to no level.
static TOWN: LazyLock<Arc<World>> = LazyLock::new(|| {
    let waypoint = |index: u8| {
        let (z, x) = (TAU * f64::from(index) / 10.0).sin_cos();
        let zone = if (3..8).contains(&index) { Zone::Country } else { Zone::Town };
        Waypoint::new(Place::new(-130.0 * x, 0.0, -130.0 * z), zone)
    };
    let level = Level::new("", (0..10).map(waypoint).collect());
    Arc::new(World::along(&level.smooth_road().expect("a wide circle keeps the rules")))
});

/// A world from one place beside its road toward another, each so far along, right and up.
fn shot(world: &World, [from, to]: [(f64, f32, f32); 2], field_of_view: f64, rect: Rect) -> Scene {
    let [eye, mark] = [from, to].map(|(along, side, up)| world.way.point(along, side, up));
    world.scene(
        Camera::new(eye, Facing::between(eye, mark), Degrees(field_of_view), rect),
        from.0,
        0.0,
    )
}

/// Stands villains on the road, each so far along and right, with its middle so far up.
fn pose(scene: &mut Scene, world: &World, cast: [(Kind, f64, f32, f32); 3]) {
    for (kind, along, side, up) in cast {
        let radius = kind.radius().0 as f32;
        cast::posing(scene, kind, world.way.point(along, side, up + radius));
        scene.shadow(world.way.point(along, side, 0.08), Vec3::Y, radius, 0.4);
    }
}

/// The start of a level's road. A draft with no good road shows the round town.
pub(super) fn draw_thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
    let world =
        level.smooth_road().map_or_else(|| Arc::clone(&TOWN), |road| World::of(level, &road));
    let mut scene = shot(&world, [(33.0, 0.0, 2.2), (53.0, 0.0, 3.6)], 70.0, rect);
    pose(
        &mut scene,
        &world,
        [
            (Kind::Preacher, 40.8, -2.0, 0.0),
            (Kind::Robber, 42.0, 2.8, 0.0),
            (Kind::Crow, 42.0, 0.6, 3.6),
        ],
    );
    painter.clipped(rect).scene(&scene, 1.0);
}

/// Fills `rect` with Pio in his cart, for the card that tells his story. It is worth baking.
pub fn draw_story(painter: &mut Painter, rect: Rect) {
    let (world, along) = (&*TOWN, 150.0);
    let mut scene = shot(world, [(along + 5.2, -2.2, 2.7), (along, 0.0, 2.15)], 66.0, rect);
    let place = world.way.stand(along, 0.0);
    for part in &*CART {
        scene.add(part, place).inked();
    }
    scene.shadow(world.way.point(along, 0.0, 0.12), Vec3::Y, 2.0, 0.45);
    cast::pio(&mut scene, HERE.scaled(1.3).yawed(-18.0).at(0.0, 0.95, -0.5).transformed(place));
    let villains = [
        (Kind::Preacher, along - 6.5, -1.8, 0.0),
        (Kind::Robber, along - 4.0, 6.0, 0.0),
        (Kind::Crow, along - 3.0, -1.9, 2.9),
    ];
    pose(&mut scene, world, villains);
    painter.clipped(rect).scene(&scene, 1.0);
}

/// Fills all that is visible with a calm view of the ride, for behind menus. It is worth baking.
pub fn paint_backdrop(painter: &mut Painter) {
    let scene = shot(&TOWN, [(-310.0, 0.0, 5.0), (-260.0, 0.0, 9.0)], 80.0, painter.visible());
    painter.scene(&scene, 1.0);
}
