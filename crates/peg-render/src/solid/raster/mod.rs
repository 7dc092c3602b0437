//! Turning a scene into pixels.

use super::Scene;
use crate::Painter;

#[derive(Default)]
pub(crate) struct Workspace;

impl Painter<'_> {
    /// Fills the area of the scene's camera with the scene, drawn at `scale` times this buffer's
    /// resolution and enlarged to fit.
    pub fn scene(&mut self, _scene: &Scene, _scale: f32) {}
}
