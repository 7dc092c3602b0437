//! Cues in, stereo frames out.
//!
//! ```text
//! music decks --> duck --> volume --+--> reverb --> limiter --> frames
//! effect slots ----------> volume --+
//! ```

mod din;
mod effects;
mod limiter;
mod music;
mod performer;
mod reverb;

use self::effects::Slots;
use self::limiter::Limiter;
use self::music::Decks;
use self::reverb::Reverb;
use crate::bus::{BLOCK, Bus, Fader};
use crate::synth::Wavetables;
use crate::units::Millis;
use crate::{Cue, Effect, Gain};

/// Keeps up with a dragged slider, without the rasp of sudden steps.
const VOLUME_TRAVEL: Millis = Millis(40);
/// The share of the music that a jingle takes away (20 dB), since their chords are not the same.
const DUCK_DEPTH: f32 = 0.9;
/// The music is out of the way by a jingle's second note.
const DUCK_TRAVEL: Millis = Millis(120);
/// It comes back slowly, so as not to tread on the jingle's last chord.
const UNDUCK_TRAVEL: Millis = Millis(1_500);

/// Turns cues into stereo frames at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
///
/// Only [`Mixer::new`] allocates; the other methods are safe on an audio thread.
pub struct Mixer {
    tables: Wavetables,
    music: Decks,
    effects: Slots,
    duck: Fader,
    music_volume: Fader,
    effects_volume: Fader,
    reverb: Reverb,
    limiter: Limiter,
    /// The latest block, and how many of its frames have been handed out.
    block: [[f32; 2]; BLOCK],
    taken: usize,
}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new() -> Self {
        Self {
            tables: Wavetables::new(),
            music: Decks::new(),
            effects: Slots::new(),
            duck: Fader::at(1.0),
            music_volume: Fader::at(Gain::FULL.0),
            effects_volume: Fader::at(Gain::FULL.0),
            reverb: Reverb::new(),
            limiter: Limiter::new(),
            block: [[0.0; 2]; BLOCK],
            taken: BLOCK,
        }
    }

    /// Acts on a cue, which is heard within two milliseconds. A gain or pan that is out of range
    /// counts as the nearest one in range.
    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(sound) => self.effects.start(sound),
            Cue::Music(piece) => self.music.select(piece),
            Cue::Volume { music, effects } => {
                let effects_are_audible = self.effects.playing().next().is_some();
                set_volume(&mut self.music_volume, music, self.music.is_audible());
                set_volume(&mut self.effects_volume, effects, effects_are_audible);
            }
        }
    }

    /// Overwrites `frames` with the next stretch of sound, as left and right between -1 and 1.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        for frame in frames {
            if self.taken == BLOCK {
                self.block = self.render();
                self.taken = 0;
            }
            *frame = self.block[self.taken];
            self.taken += 1;
        }
    }

    fn render(&mut self) -> [[f32; 2]; BLOCK] {
        if self.effects.playing().any(Effect::is_jingle) {
            // A jingle that the player has turned down needs less room, and a muted one none.
            self.duck.slide(1.0 - DUCK_DEPTH * self.effects_volume.position().sqrt(), DUCK_TRAVEL);
        } else {
            self.duck.slide(1.0, UNDUCK_TRAVEL);
        }
        let mut music = Bus::SILENT;
        music.add(self.music.render(&self.tables), self.duck.advance());

        let mut mix = Bus::SILENT;
        mix.add(music, self.music_volume.advance());
        mix.add(self.effects.render(&self.tables), self.effects_volume.advance());
        self.reverb.process(&mut mix);
        self.limiter.process(mix)
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

/// Silence needs no ramp, and one would let a blip through when the game starts muted.
fn set_volume(fader: &mut Fader, volume: Gain, audible: bool) {
    if audible {
        fader.slide(volume.factor(), VOLUME_TRAVEL);
    } else {
        *fader = Fader::at(volume.factor());
    }
}
