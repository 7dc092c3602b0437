//! What a game must provide to be drawn.

use std::ops::RangeInclusive;

use emath::Rect;
use peg_core::{Game, Seconds};

use crate::Painter;

/// A game that can be drawn.
pub trait Drawn: Game {
    /// What draws it.
    type View: View<Self>;

    /// Draws a small picture of a level that fills `rect`. It is slow enough to be worth baking.
    fn thumbnail(level: &Self::Level, painter: &mut Painter, rect: Rect);
}

/// The allowed value that is nearest to a draft's, which bounds the size of its sprite. What is not a
/// number counts as zero.
pub(crate) fn nearest_in(value: f64, allowed: RangeInclusive<f64>) -> f32 {
    (if value.is_nan() { 0.0 } else { value }).clamp(*allowed.start(), *allowed.end()) as f32
}

/// A sound that a view asks for, because it goes with an animation and not with an event. `across`
/// is the share of the way from the left of the play to its right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accent {
    /// The game may be about to be won.
    DrumRoll,
    /// It very nearly was.
    Groan,
    /// The multiplier has risen.
    Multiplier,
    /// One of a row of things has popped.
    Pop {
        /// How many went before it.
        turn: u32,
        /// Where.
        across: f32,
    },
    /// A rocket has burst.
    Firework {
        /// Where.
        across: f32,
    },
}

/// All that is shown of a game but is not its state: the camera, particles and animations.
pub trait View<G: Game> {
    /// A view of `game` with nothing in motion.
    fn new(game: &G) -> Self;

    /// Turns shake, zoom and flashes off, or on again. A new view has them on.
    fn set_reduced_motion(&mut self, is_reduced: bool);

    /// Keeps as much of the picture as it can the same from frame to frame, which makes a film small.
    fn prefer_stillness(&mut self) {}

    /// Takes note of one tick, just played.
    fn observe(&mut self, game: &G, events: &[G::Event]);

    /// The game's time that is to pass in so much of the viewer's. It is less in slow motion.
    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    /// Moves every animation on by so much of the viewer's time, whether or not the game is running.
    fn animate(&mut self, game: &G, elapsed: Seconds);

    /// The sounds that go with what the latest [`animate`](Self::animate) showed.
    fn accents(&self) -> &[Accent] {
        &[]
    }

    /// Whether all that has happened has been shown, so that a picture drawn now would stay the same.
    fn is_settled(&self) -> bool;

    /// Fills the buffer with the game as it stood this share of the way through its last tick.
    fn draw(&self, game: &G, painter: &mut Painter, between_ticks: f32);

    /// Like [`draw`](Self::draw), but with none of the panels: scenery, and the play inside `area`.
    fn draw_bare(&self, game: &G, painter: &mut Painter, area: Rect, between_ticks: f32);
}
