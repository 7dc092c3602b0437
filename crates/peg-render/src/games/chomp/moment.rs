//! One frame of a game: where the head is, and all that it sees.

use std::f32::consts::{PI, TAU};

use emath::Rect;
use peg_core::chomp::{Chomp, Enemy, Ground, Maze};
use peg_core::space::Metres;
use peg_core::{Degrees, Game, Outcome, Tick};

use super::effects::{Burst, Effects};
use super::enemies::Figure;
use super::palette::{CREAM, EVENING, FEAST, QUEASY, livery};
use super::world::{Sightlines, middle, tile_at};
use super::{ChompView, food, jaws};
use crate::Painter;
use crate::scatter::{Scatter, smooth_step};
use crate::solid::{Camera, Facing, Scene, Vec3, point, vec3};

/// How high the eye is, in metres.
pub(super) const EYE_HEIGHT: f32 = 1.3;
/// How far the head bobs, and how far the player goes in one bob.
const BOB: (f32, f64) = (0.035, 2.4);
/// Seconds that the view takes to turn to the captor.
const TURN: f32 = 0.65;
/// How far the head and the captor each draw back, so that all of it shows. Neither meets a wall.
const RECOIL: [f32; 2] = [0.3, 0.7];
/// Seconds from one blink of a scared enemy to the next: fewer than three flashes a second.
const BLINK: f32 = 0.4;

/// A game and its view, a share of the way through the last tick.
pub(super) struct Moment<'a> {
    pub game: &'a Chomp,
    pub effects: &'a Effects,
    pub is_calm: bool,
    /// Where the player stands, and the way that the head faces.
    pub feet: Vec3,
    pub facing: Facing,
    view: &'a ChompView,
    share: f64,
    /// Seconds of the game's time, so that a pause or a seek leaves all in its place.
    clock: f32,
}

impl<'a> Moment<'a> {
    pub(super) fn new(view: &'a ChompView, game: &'a Chomp, between_ticks: f32) -> Self {
        let share = if game.outcome() == Outcome::Playing { between_ticks } else { 1.0 };
        let clock = game.tick().seconds().0 + f64::from(share - 1.0) * Tick(1).seconds().0;
        let mut moment = Self {
            game,
            effects: &view.effects,
            is_calm: view.is_calm,
            feet: point(game.eater().feet.between_ticks(share.into())),
            facing: view.viewpoint.facing(share),
            view,
            share: share.into(),
            clock: clock as f32 + view.effects.ending,
        };
        if let Some(captor) = game.captor() {
            let face = moment.place_of(captor) + Vec3::Y * 0.95;
            let goal = Facing::between(moment.feet + Vec3::Y * EYE_HEIGHT, face);
            moment.facing = moment.facing.toward(goal, moment.turned().into());
        }
        moment
    }

    /// How far the view has turned to the captor, from 0 to 1.
    pub(super) fn turned(&self) -> f32 {
        smooth_step(0.0, TURN * if self.is_calm { 2.0 } else { 1.0 }, self.effects.ending)
    }

    /// From the player to the captor, as a unit vector that grows from nothing as the view turns.
    fn recoil(&self) -> Vec3 {
        let away = |captor: &Enemy| (point(captor.feet.place()) - self.feet).normalize_or_zero();
        self.game.captor().map_or(Vec3::ZERO, away) * self.turned()
    }

    /// Where an enemy's feet are drawn.
    pub(super) fn place_of(&self, enemy: &Enemy) -> Vec3 {
        let is_captor = self.game.captor().is_some_and(|it| it.number == enemy.number);
        point(enemy.feet.between_ticks(self.share))
            + self.recoil() * RECOIL[1] * f32::from(is_captor)
    }

    /// Whether enemies look scared. As the cherry runs out they blink, unless motion is reduced.
    pub(super) fn are_pale(&self) -> bool {
        self.game.cherry_left().is_some_and(|left| {
            let is_blink = (left.seconds().0 as f32 / BLINK).fract() > 0.5;
            left > Chomp::CHERRY_WARNING || self.is_calm || !is_blink
        })
    }

    fn travelled(&self) -> Metres {
        let eater = self.game.eater();
        let to_come = eater.feet.between_ticks(self.share).distance(eater.feet.place());
        Metres(eater.travelled.0 - to_come.0)
    }

    /// How far the head draws back from a wall that it faces. Nose to the wall, it would see only stripes.
    fn lean(&self) -> Vec3 {
        let (middle, half) = (middle(tile_at(self.feet)), Maze::TILE.0 as f32 / 2.0);
        let offset = (self.feet - middle).with_y(0.0);
        let side = offset.signum().with_y(0.0);
        let is_wall = |way: Vec3| !self.game.maze().is_open(tile_at(middle + way * 2.0 * half));
        let [x, z] = [Vec3::X, Vec3::Z].map(|axis| axis * f32::from(is_wall(axis * side)));
        // The way to where no wall is nearer than half a tile, past a face or else past a corner.
        let away = if x + z != Vec3::ZERO || !is_wall(side) {
            -offset * (x + z)
        } else {
            let from_corner = offset - side * half;
            from_corner.normalize_or_zero() * (half - from_corner.length()).max(0.0)
        };
        let (east, north) = self.facing.yaw.radians().sin_cos();
        let squarely = away.normalize_or_zero().dot(vec3(-east as f32, 0.0, north as f32)).max(0.0);
        away * squarely * squarely
    }

    fn camera(&self, area: Rect) -> Camera {
        let (optics, lively) = (self.view.viewpoint.optics, f32::from(!self.is_calm));
        let step = TAU * (self.travelled().0 / BOB.1).fract() as f32;
        let bob = BOB.0 * step.sin() * self.effects.walking.0 * lively * f32::from(optics.head_bob);
        let sway = |degrees: f32, pace: f32| {
            f64::from(degrees * (pace * self.clock).sin() * self.effects.queasy.0 * lively)
        };
        let facing = Facing {
            yaw: Degrees(self.facing.yaw.0 + sway(2.2, 2.3)),
            pitch: Degrees(self.facing.pitch.0 + sway(1.3, 3.1)),
        };
        let rush = 4.0 * smooth_step(0.0, 1.0, self.effects.feasting.0) * lively;
        let field_of_view = Degrees(optics.field_of_view.0 + f64::from(rush) + sway(3.0, 1.7));
        let eye = self.feet + Vec3::Y * (EYE_HEIGHT + bob) - self.recoil() * RECOIL[0]
            + self.lean() * (1.0 - self.turned());
        Camera::new(eye, facing, field_of_view, area)
    }

    /// Fills `area` with the maze, and the jaws over it.
    pub(super) fn draw(&self, painter: &mut Painter, area: Rect) {
        let (scene, scale) = (self.scene(area), self.view.viewpoint.optics.scene_scale);
        if !self.game.options().jaws {
            return painter.scene(&scene, scale);
        }
        let (biting, gasp) = (smooth_step(0.0, 1.0, self.effects.walking.0), 0.25 * self.turned());
        let closure = jaws::closure(self.travelled()) * biting - gasp;
        painter.clipped(jaws::opening(area, closure)).scene(&scene, scale);
        jaws::draw(painter, area, closure);
    }

    fn scene(&self, area: Rect) -> Scene {
        let (Self { game, effects, .. }, camera) = (self, self.camera(area));
        let air = EVENING.mix(FEAST, effects.feasting.0).mix(QUEASY, 0.85 * effects.queasy.0);
        let (mut scene, maze) = (Scene::new(camera, air), game.maze());
        let sight = Sightlines::new(maze, camera.eye());
        self.view.world.add_to(&mut scene, Some(&sight));
        for tile in maze.corridors().filter(|&tile| sight.reach(tile)) {
            let growth = effects.growth(game.level().district_of(tile));
            food::add_on(&mut scene, maze, tile, growth, self.clock);
        }
        for enemy in game.enemies() {
            let figure = Figure {
                feet: self.place_of(enemy),
                yaw: effects.bearings[enemy.number as usize].facing.yaw.0 as f32,
                clock: self.clock + 0.37 * enemy.number as f32,
                fear: effects.feasting.0,
                is_pale: self.are_pale(),
                ..Figure::new(enemy.hunt())
            };
            let extremes = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
            if extremes.iter().any(|&out| sight.reach(tile_at(figure.feet + out))) {
                figure.add_to(&mut scene);
                figure.add_shadow(&mut scene);
            }
        }
        let mouth = camera.frame().transform_point3(vec3(0.0, -0.3, -0.45));
        for morsel in &effects.morsels {
            let (left, gone) = (morsel.left.0, 1.0 - morsel.left.0);
            let place = match morsel.ground {
                Ground::Poison => morsel.from,
                _ => morsel.from.lerp(mouth, gone) + Vec3::Y * 0.3 * (PI * gone).sin(),
            };
            food::add(&mut scene, morsel.ground, place, left, self.clock);
        }
        effects.bursts.iter().for_each(|burst| self.add_burst(&mut scene, burst));
        scene
    }

    /// It is thrown back, shrinks to nothing, and leaves drops of its colour.
    fn add_burst(&self, scene: &mut Scene, burst: &Burst) {
        let (left, age) = (burst.left.0, 1.0 - burst.left.0);
        let feet = self.feet + burst.offset * (1.0 + 0.6 * (1.0 - left * left * left));
        let (size, heart) = (smooth_step(0.3, 0.05, age), feet + Vec3::Y);
        if size > 0.0 {
            let (yaw, feet) = (food::toward_eye(scene, feet) + 180.0, heart - Vec3::Y * size);
            Figure { feet, yaw, size, fear: 1.0, is_pale: true, ..Figure::new(burst.hunt) }
                .add_to(scene);
        }
        let (mut scatter, color) = (Scatter(burst.hunt as u32 * 100), livery(burst.hunt));
        for color in [color, color.mix(CREAM, 0.5), color, CREAM].repeat(9) {
            let (around, up) = (scatter.direction(), scatter.between(-0.6, 1.0));
            let flight =
                vec3(around.x, up, around.y) * scatter.between(0.5, 1.3) * (1.0 - left * left);
            let radius = scatter.between(0.04, 0.1) * left.sqrt() * smooth_step(0.0, 0.1, age);
            scene.dot(heart + flight - Vec3::Y * 0.7 * age * age, radius, color);
        }
    }
}
