//! Gathering small meshes into pieces that are culled as one.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::solid::{HERE, Mesh, Scene, at};

/// A piece fades away over this share of its reach, so that it never pops.
const FADING: f32 = 0.12;
/// Houses and trees sink this many metres instead, which costs far less to draw.
const SINKING: f32 = 24.0;

/// How far off something is still worth drawing. A thing is built in layers, and loses the finer
/// ones with distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Sleepers, flowers and window bars.
    Near,
    /// Windows, fences and lamps.
    Middle,
    /// Houses and trees.
    Far,
    /// The ground, and landmarks.
    Horizon,
}

impl Reach {
    /// That distance, and the side of the squares that it is gathered in, in metres.
    fn metres(self) -> (f32, f32) {
        match self {
            Self::Near => (54.0, 12.0),
            Self::Middle => (120.0, 16.0),
            Self::Far => (310.0, 32.0),
            Self::Horizon => (f32::MAX, 48.0),
        }
    }
}

#[derive(Debug)]
pub(super) struct Chunk {
    mesh: Mesh,
    /// The mesh's, at hand so that a piece that is out of view is never fetched.
    bounds: (Vec3, f32),
    reach: Reach,
}

impl Chunk {
    pub(super) fn show(&self, scene: &mut Scene) {
        let (middle, radius) = self.bounds;
        let opacity =
            (1.0 - scene.camera().eye().distance(middle) / self.reach.metres().0) / FADING;
        if opacity > 0.0 && scene.camera().sees(middle, radius) {
            match self.reach {
                Reach::Far => {
                    scene.add(&self.mesh, at(0.0, SINKING * (opacity.min(1.0) - 1.0), 0.0))
                }
                _ => scene.add(&self.mesh, HERE).faded(opacity),
            };
        }
    }
}

#[derive(Default)]
pub(super) struct Chunks(BTreeMap<(Reach, i32, i32), Mesh>);

impl Chunks {
    /// Adds a mesh that is already in its place.
    pub(super) fn add(&mut self, reach: Reach, mesh: Mesh) {
        if mesh.triangles() > 0 {
            let square = (mesh.bounds().0 / reach.metres().1).floor();
            *self.0.entry((reach, square.x as i32, square.z as i32)).or_default() += mesh;
        }
    }

    pub(super) fn finish(self) -> Vec<Chunk> {
        self.0
            .into_iter()
            .map(|((reach, ..), mesh)| Chunk { bounds: mesh.bounds(), mesh, reach })
            .collect()
    }
}
