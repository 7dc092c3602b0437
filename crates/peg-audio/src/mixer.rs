//! Cues in, stereo frames out.

use crate::Cue;

/// Turns cues into stereo frames.
#[derive(Default)]
pub struct Mixer {}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new() -> Self {
        Self {}
    }

    /// Acts on a cue from the next frame on.
    pub fn cue(&mut self, _cue: Cue) {}

    /// Overwrites `frames` with the next stretch of sound.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
    }
}
