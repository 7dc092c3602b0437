//! The list of all that one frame shows.

use std::sync::LazyLock;

use glam::{Affine3A, Vec3};
use peg_core::Degrees;

use super::{Atmosphere, Camera, HERE, Light, Mesh, Movable};
use crate::{Rgba, Sprite};

/// How far away the sun is drawn, in metres: behind everything else.
const SKY_DISTANCE: f32 = 1e5;

/// A shadow is drawn as if this many metres nearer than it is, and this share of its radius more,
/// so that a bump in the ground does not cut it.
const SHADOW_LIFT: (f32, f32) = (0.04, 0.12);

/// A black disc of radius 1 that fades out at its rim.
static BLOB: LazyLock<Mesh> = LazyLock::new(|| {
    Mesh::lathe(&[(1.0, 0.0), (0.6, 0.0), (0.0, 0.0)], 12, Rgba::BLACK)
        .painted(|at, black| if at.length() < 0.8 { black } else { Rgba::CLEAR })
});

/// What a camera sees in one frame. Things may be added in any order, and those out of view cost
/// almost nothing.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) camera: Camera,
    pub(super) atmosphere: Atmosphere,
    pub(super) instances: Vec<Instance>,
    pub(super) cards: Vec<Card>,
}

/// A mesh in its place in a scene.
#[derive(Clone, Debug)]
pub struct Instance {
    pub(super) mesh: Mesh,
    pub(super) place: Affine3A,
    pub(super) tint: Rgba,
    pub(super) flash: Rgba,
    pub(super) opacity: f32,
    pub(super) fog: f32,
    pub(super) light: Option<Light>,
    pub(super) is_inked: bool,
    /// Its distances from the eye are multiplied by this when they are compared with others.
    pub(super) depth_scale: f32,
}

impl Instance {
    /// Multiplies its colours by an opaque colour.
    pub fn tinted(&mut self, tint: Rgba) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Lays a colour over it after it is lit: `Rgba::WHITE.faded(0.5)` is half way to white.
    pub fn flashed(&mut self, flash: Rgba) -> &mut Self {
        self.flash = flash;
        self
    }

    /// Leaves it this share of its opacity. What is translucent costs more and has no smooth edges.
    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity.clamp(0.0, 1.0);
        self
    }

    /// Gives it only this share of the fog. With less than all, it is drawn however far away it is.
    pub fn fogged(&mut self, share: f32) -> &mut Self {
        self.fog = share.clamp(0.0, 1.0);
        self
    }

    /// Lights it with a light of its own.
    pub fn lit(&mut self, light: Light) -> &mut Self {
        self.light = Some(light);
        self
    }

    /// Draws a thin dark line round it, as in a cartoon.
    pub fn inked(&mut self) -> &mut Self {
        self.is_inked = true;
        self
    }

    /// Lets it hide things as if it were only this share as far away: 0.99 keeps a mark on top of
    /// the ground that it lies on, and 0.1 keeps a hand out of the walls.
    pub fn nearer(&mut self, share: f32) -> &mut Self {
        self.depth_scale = share.clamp(1e-3, 1.0);
        self
    }
}

/// A flat picture that faces the eye.
#[derive(Clone, Debug)]
pub(super) struct Card {
    pub at: Vec3,
    /// The metres in a round one's radius, or in one of a sprite's units.
    pub size: f32,
    /// How many metres nearer than `at` it hides things.
    pub lift: f32,
    pub fog: f32,
    pub face: Face,
}

#[derive(Clone, Debug)]
pub(super) enum Face {
    Disc(Rgba),
    Puff(Rgba),
    Sprite { sprite: Sprite, radians: f32, opacity: f32 },
}

impl Scene {
    /// A scene with nothing but its sky.
    pub fn new(camera: Camera, atmosphere: Atmosphere) -> Self {
        Self { camera, atmosphere, instances: Vec::new(), cards: Vec::new() }
    }

    /// What it is seen by.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its light, fog and sky.
    pub fn atmosphere(&self) -> &Atmosphere {
        &self.atmosphere
    }

    /// Adds a mesh, put through `place`. A mesh is culled and sorted as a whole, so a world is best
    /// added in pieces of some hundred triangles.
    pub fn add(&mut self, mesh: &Mesh, place: Affine3A) -> &mut Instance {
        self.instances.push_mut(Instance {
            mesh: mesh.clone(),
            place,
            tint: Rgba::WHITE,
            flash: Rgba::CLEAR,
            opacity: 1.0,
            fog: 1.0,
            light: None,
            is_inked: false,
            depth_scale: 1.0,
        })
    }

    /// Adds a soft round shadow on ground that faces `up`. At a `darkness` of 1 its middle is black.
    pub fn shadow(&mut self, at: Vec3, up: Vec3, radius: f32, darkness: f32) {
        let height = (self.camera.eye() - at).dot(up.normalize_or_zero()).abs();
        let share = 1.0 - (SHADOW_LIFT.0 + SHADOW_LIFT.1 * radius) / height.max(1e-3);
        let place = HERE.scaled(radius).pointed(up).moved(at);
        self.add(&BLOB, place).faded(darkness).nearer(share.clamp(0.9, 0.99));
    }

    /// Adds light that is brightest at a point and fades to nothing at `radius`. It shows in front
    /// of whatever is within half of that, so it can surround the thing that shines.
    pub fn glow(&mut self, at: Vec3, radius: f32, color: Rgba) {
        self.round(at, radius, radius / 2.0, Face::Puff(color.as_light()));
    }

    /// Adds a soft round cloud of a colour, such as smoke or dust.
    pub fn puff(&mut self, at: Vec3, radius: f32, color: Rgba) {
        self.round(at, radius, radius / 2.0, Face::Puff(color));
    }

    /// Adds a crisp round dot of a colour, such as a drop or a spark.
    pub fn dot(&mut self, at: Vec3, radius: f32, color: Rgba) {
        self.round(at, radius, 0.0, Face::Disc(color));
    }

    /// Adds a sun, a moon or a star with a halo, behind everything else.
    pub fn sun(&mut self, direction: Vec3, radius: Degrees, color: Rgba) {
        let at = self.camera.eye() + direction.normalize_or_zero() * SKY_DISTANCE;
        let size = SKY_DISTANCE * radius.radians().tan() as f32;
        let halo = (size * 4.0, Face::Puff((color * 0.4).as_light()));
        for (size, face) in [halo, (size, Face::Disc(color))] {
            self.cards.push(Card { at, size, lift: 0.0, fog: 0.0, face });
        }
    }

    /// Adds a sprite that faces the eye, with its origin `at` a point and each of its units so many
    /// `metres` long, turned clockwise. It looks best baked at about the size at which it is seen.
    pub fn billboard(
        &mut self,
        sprite: &Sprite,
        at: Vec3,
        metres: f32,
        radians: f32,
        opacity: f32,
    ) {
        let face = Face::Sprite { sprite: sprite.clone(), radians, opacity };
        self.cards.push(Card { at, size: metres, lift: 0.0, fog: 1.0, face });
    }

    fn round(&mut self, at: Vec3, size: f32, lift: f32, face: Face) {
        if self.camera.sees(at, size) {
            self.cards.push(Card { at, size, lift, fog: 1.0, face });
        }
    }
}
