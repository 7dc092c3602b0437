//! Peg Arcade's synthesiser, effects and music: [`Cue`]s go into a [`Mixer`] and samples come out.
//!
//! This crate is internal, and its API may change in any release.
//!
//! ```
//! use peg_audio::{Cue, Effect, Mixer, Music, Pan, Sound, Step};
//!
//! let mut mixer = Mixer::new();
//! mixer.cue(Cue::Music(Some(Music::Play)));
//! mixer.cue(Cue::Sound(Sound::new(Effect::Peg).with_step(Step(2)).with_pan(Pan(-0.5))));
//!
//! let mut frames = [[0.0; 2]; 512];
//! mixer.fill(&mut frames);
//! assert!(frames.iter().any(|&[left, right]| left > right));
//! ```
//!
//! Nothing is recorded: music and effects alike are scores, written as text (`score` describes the
//! notation) and synthesised as they play. `cargo run -p peg-audio --example wav -- DIRECTORY`
//! writes them all out for listening.
//!
//! # Invariants
//!
//! - There is no I/O, device, clock or thread here, and sound never feeds back into a game.
//! - [`Mixer::cue`] and [`Mixer::fill`] neither allocate nor block.
//! - The output depends on the cues and the frames they come between, not on how it is split up.
//! - Whatever the cues, every sample is finite and under full scale, and no oscillator aliases.
//! - An effect never starts while the same effect is playing.
//! - However fast marbles knock, about ten clicks a second are played, and the hardest first.
//! - No note is cut off to make room for another.

mod bus;
mod cue;
mod games;
mod instruments;
mod interface;
mod mixer;
mod repertoire;
mod score;
mod synth;
mod units;

pub use cue::{Cue, Sound};
pub use games::Audible;
pub use mixer::Mixer;
pub use repertoire::{Effect, Music};
pub use units::{Dullness, Gain, Pan, Step};

/// Frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
