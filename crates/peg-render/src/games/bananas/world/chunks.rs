//! Gathering small meshes into pieces that are culled as one.

use std::collections::BTreeMap;

use crate::solid::{HERE, Mesh, Scene};

/// A piece fades away over this share of its reach, so that it never pops.
const FADING: f32 = 0.15;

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
            Self::Near => (72.0, 16.0),
            Self::Middle => (165.0, 24.0),
            Self::Far => (380.0, 40.0),
            Self::Horizon => (f32::MAX, 48.0),
        }
    }
}

#[derive(Debug)]
pub(super) struct Chunk {
    mesh: Mesh,
    reach: f32,
}

impl Chunk {
    pub(super) fn show(&self, scene: &mut Scene) {
        let (middle, radius) = self.mesh.bounds();
        let opacity = (1.0 - scene.camera().eye().distance(middle) / self.reach) / FADING;
        if opacity > 0.0 && scene.camera().sees(middle, radius) {
            scene.add(&self.mesh, HERE).faded(opacity);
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
            .map(|((reach, ..), mesh)| Chunk { mesh, reach: reach.metres().0 })
            .collect()
    }
}
