//! What a game must provide to be drawn.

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

/// All that is shown of a game but is not its state: the camera, particles and animations.
pub trait View<G: Game> {
    /// A view of `game` with nothing in motion.
    fn new(game: &G) -> Self;

    /// Turns shake, zoom and flashes off, or on again. A new view has them on.
    fn set_reduced_motion(&mut self, is_reduced: bool);

    /// Takes note of one tick, just played.
    fn observe(&mut self, game: &G, events: &[G::Event]);

    /// Moves every animation on. It is called whether or not the game is running.
    fn animate(&mut self, game: &G, elapsed: Seconds);

    /// Whether all that has happened has been shown, so that a picture drawn now would stay the same.
    fn is_settled(&self) -> bool;

    /// Fills the buffer with the game as it stood this share of the way through its last tick.
    fn draw(&self, game: &G, painter: &mut Painter, between_ticks: f32);

    /// Like [`draw`](Self::draw), but with none of the panels: scenery, and the play inside `area`.
    fn draw_bare(&self, game: &G, painter: &mut Painter, area: Rect, between_ticks: f32);
}
