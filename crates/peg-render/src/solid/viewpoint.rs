//! What the first-person views share: the player's settings, and which way the camera faces.

use std::ops::RangeInclusive;

use peg_core::Degrees;
use peg_core::space::Look;

use super::Facing;

/// How much each of the latest ticks counts in a smoothed look. Looks are recorded about every
/// fourth tick, and these weights turn such steps into an even turn, three ticks late.
const WEIGHTS: [f64; 7] = [1.0, 2.0, 3.0, 4.0, 3.0, 2.0, 1.0];

/// A view in first person, which the app tells how to look.
pub trait FirstPerson {
    /// Its viewpoint.
    fn viewpoint_mut(&mut self) -> &mut Viewpoint;
}

/// How a player wants a first-person game to be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optics {
    /// As [`Camera::new`](super::Camera::new) takes it.
    pub field_of_view: Degrees,
    /// Whether the head bobs with each step, or with the rattle of the cart.
    pub head_bob: bool,
    /// The scene's resolution as a share of the window's, as a [`Governor`](super::Governor) picks it.
    pub scene_scale: f32,
}

impl Optics {
    /// The fields of view worth offering, in degrees. A narrower one would be widened anyway.
    pub const FIELDS_OF_VIEW: RangeInclusive<f64> = 66.0..=110.0;
}

impl Default for Optics {
    fn default() -> Self {
        Self { field_of_view: Degrees(80.0), head_bob: true, scene_scale: 1.0 }
    }
}

/// The way that a first-person view faces: with the mouse in play, and smoothly after the recorded
/// looks in a replay. Its yaws are measured as the game's own look is.
#[derive(Clone, Debug)]
pub struct Viewpoint {
    /// The player's settings.
    pub optics: Optics,
    /// Where the mouse has got to, ahead of the game. Nothing, in a replay.
    pub live: Option<Facing>,
    /// The game's look after each of the latest ticks, the newest first.
    recent: [Look; WEIGHTS.len() + 1],
}

impl Viewpoint {
    /// At rest on the game's look, with the default optics.
    pub fn new(look: Look) -> Self {
        Self { optics: Optics::default(), live: None, recent: [look; _] }
    }

    /// Takes note of the game's look after a tick.
    pub fn observe(&mut self, look: Look) {
        self.recent.rotate_right(1);
        self.recent[0] = look;
    }

    /// The way to face, this share of the way through the last tick.
    pub fn facing(&self, between_ticks: f32) -> Facing {
        let smoothed = |looks: &[Look]| {
            let (mut mean, mut total) = (Facing::from(looks[0]), 0.0);
            for (&look, weight) in looks.iter().zip(WEIGHTS) {
                total += weight;
                mean = mean.toward(look.into(), weight / total);
            }
            mean
        };
        self.live.unwrap_or_else(|| {
            smoothed(&self.recent[1..]).toward(smoothed(&self.recent), between_ticks.into())
        })
    }
}
