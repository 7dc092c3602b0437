//! Pictures for the menus and the help pages. All but the emblem are slow enough to be worth baking.

use emath::{Pos2, Rect, Vec2};
use peg_core::Degrees;
use peg_core::chomp::{District, Flavor, Ground, Hunt, Landmark, Level, Maze, Sight, Tile};

use super::enemies::Figure;
use super::moment::EYE_HEIGHT;
use super::palette::{CHERRY, EVENING};
use super::world::{World, far_corner, middle};
use super::{food, jaws};
use crate::gloss::{self, Gloss};
use crate::paint::square;
use crate::solid::{Atmosphere, Camera, Facing, Fog, Scene, Vec3, portrait, vec3};
use crate::theme::INK;
use crate::{Outline, Painter, Rgba};

/// Draws the game's sign at a place, with a radius: a set of teeth about to bite a white ball.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    let shape = |path: &str| Outline::svg(path).placed(at, radius / 20.0, 0.0);
    let lips = shape("M-20 0Q-17-17-5-17Q-2-17 0-15Q2-17 5-17Q17-17 20 0Q16 18 0 18Q-16 18-20 0Z");
    painter.stroke(&lips, radius * 0.14, INK);
    painter.fill(&lips, CHERRY);
    painter
        .fill(&shape("M-16 0Q-13-12 0-12Q13-12 16 0Q13 14 0 14Q-13 14-16 0Z"), Rgba::hex(0x4a0c24));
    let teeth = [
        "M-12-8Q-10-10-6.5-11.3V-6Q-9-3-12-4ZM-6-11.4L-.3-12V-6.5Q-3-5-6-6.5Z",
        "M12-8Q10-10 6.5-11.3V-6Q9-3 12-4ZM6-11.4L.3-12V-6.5Q3-5 6-6.5Z",
        "M-11 10V6.5Q-8 6-6 8.5V13.2ZM-5.5 13.3V9.5Q-3 8.3-.3 9.5V14Z",
        "M11 10V6.5Q8 6 6 8.5V13.2ZM5.5 13.3V9.5Q3 8.3 .3 9.5V14Z",
    ];
    teeth.into_iter().for_each(|path| painter.fill(&shape(path), Rgba::WHITE));
    let ball = at + Vec2::DOWN * radius * 0.07;
    gloss::sphere(painter, ball, radius * 0.27, Gloss::hex([0xffffff, 0xf0ecf8, 0x9c90c0]));
}

/// Draws a white ball, a cherry or poison, as large as fits in `rect`, over what is there.
pub fn draw_food(painter: &mut Painter, ground: Ground, rect: Rect) {
    let (height, radius) = match ground {
        Ground::Cherry => (0.22, 0.56),
        Ground::Poison => (0.5, 0.86),
        _ => (0.0, 0.32),
    };
    portray(painter, rect, height, radius, |scene| food::add(scene, ground, Vec3::ZERO, 1.0, 0.0));
}

/// Draws an enemy, as large as fits in `rect`, over what is there.
pub fn draw_enemy(painter: &mut Painter, hunt: Hunt, rect: Rect) {
    draw_figure(painter, Figure::new(hunt), rect);
}

/// Draws an enemy as it looks while it can be eaten.
pub fn draw_scared_enemy(painter: &mut Painter, hunt: Hunt, rect: Rect) {
    draw_figure(painter, Figure { is_pale: true, ..Figure::new(hunt) }, rect);
}

fn draw_figure(painter: &mut Painter, figure: Figure, rect: Rect) {
    let figure = Figure { yaw: 192.0, clock: 0.08, ..figure };
    portray(painter, rect, 0.9, 1.13, |scene| figure.add_to(scene));
}

/// Draws what `fill` adds within `radius` of a point `height` above the origin, from the south.
fn portray(
    painter: &mut Painter,
    rect: Rect,
    height: f32,
    radius: f32,
    fill: impl FnOnce(&mut Scene),
) {
    let square = square(rect.center(), rect.size().min_elem() / 2.0);
    portrait(painter, square, (Vec3::Y * height, radius), Degrees(-11.0), fill);
}

/// Fills `rect` with a level as it looks from the air.
pub(super) fn draw_overview(level: &Level, painter: &mut Painter, rect: Rect) {
    let corner = far_corner(&level.maze);
    let span = corner.max_element().max(20.0);
    let eye = corner / 2.0 + vec3(0.16, 0.42, 0.8) * span;
    let facing = Facing::between(eye, corner / 2.0 + vec3(0.0, 0.03, 0.0) * span);
    let air =
        Atmosphere { fog: Fog { start: 0.8 * span, end: 3.2 * span, ..EVENING.fog }, ..EVENING };
    let mut scene = Scene::new(Camera::new(eye, facing, Degrees(74.0), rect), air);
    furnish(&mut scene, level).add_from_above(&mut scene, level);
    painter.scene(&scene, 1.0);
}

/// Fills `rect` with a corridor as it looks with the jaws or without.
pub fn draw_sample(painter: &mut Painter, rect: Rect, has_jaws: bool) {
    let mut scene = showpiece(rect);
    let feet = middle(Tile::new(5, 5)) + vec3(0.35, 0.0, 0.6);
    let figure = Figure { feet, clock: 0.15, ..Figure::new(Hunt::Chase) };
    figure.add_to(&mut scene);
    figure.add_shadow(&mut scene);
    painter.scene(&scene, 1.0);
    if has_jaws {
        jaws::draw(painter, rect, 0.15);
    }
}

/// Fills all that is visible with a calm view of the table, for behind menus.
pub fn paint_backdrop(painter: &mut Painter) {
    let scene = showpiece(painter.visible());
    painter.scene(&scene, 1.0);
}

/// Adds all of a level, with its food.
fn furnish(scene: &mut Scene, level: &Level) -> World {
    let world = World::new(level);
    world.add_to(scene, None);
    for tile in level.maze.corridors() {
        food::add_on(scene, &level.maze, tile, 1.0, 0.0);
    }
    world
}

/// The view up a corridor of a maze that is made to be looked at.
fn showpiece(area: Rect) -> Scene {
    const SIDE: u8 = 11;
    let mut maze = Maze::new(SIDE, SIDE);
    for along in 1..SIDE - 1 {
        for tile in [Tile::new(5, along), Tile::new(along, 1), Tile::new(along, 5)] {
            maze.set(tile, Ground::Ball);
        }
    }
    maze.set(Tile::new(5, 7), Ground::Floor);
    let mut level = Level::new("", maze);
    let district = |y: u8, flavor| District::new(Tile::new(0, y), SIDE, SIDE, flavor);
    level.districts = vec![district(5, Flavor::Strawberry), district(0, Flavor::Mint)];
    let sights = [(1, 0, Sight::Teapot), (5, 0, Sight::Cake), (9, 0, Sight::Lollipop)];
    level.landmarks = sights.map(|(x, y, sight)| Landmark::new(Tile::new(x, y), sight)).into();
    let eye = middle(Tile::new(5, 7)) + vec3(0.0, EYE_HEIGHT, 0.0);
    let facing = Facing { yaw: Degrees(0.0), pitch: Degrees(6.0) };
    let mut scene = Scene::new(Camera::new(eye, facing, Degrees(100.0), area), EVENING);
    furnish(&mut scene, &level);
    scene
}
