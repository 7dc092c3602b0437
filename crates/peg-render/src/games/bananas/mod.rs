//! How Bananas looks.

mod cast;
mod layout;

use emath::{Pos2, Rect};
use peg_core::bananas::{Bananas, Event, Kind, Level};
use peg_core::Seconds;

pub use layout::Layout;

use crate::solid::{FirstPerson, Viewpoint};
use crate::theme::{GOLD, MIST};
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Bananas {
    type View = BananasView;

    fn thumbnail(_: &Level, painter: &mut Painter, rect: Rect) {
        painter.rect(rect, 0.0, MIST);
    }
}

/// Draws the game's sign at a place, with a radius.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    painter.disc(at, radius, GOLD);
}

/// Fills `rect` with Pio in his cart, for the card that tells his story. It is worth baking.
pub fn draw_story(painter: &mut Painter, rect: Rect) {
    painter.rect(rect, 0.0, MIST);
}

/// Draws a villain or a token, as large as fits in `rect`, over what is there.
pub fn draw_target(painter: &mut Painter, _: Kind, rect: Rect) {
    painter.rect(rect, 0.0, MIST);
}

/// Draws a fireball with its warning mark at a place, with a radius.
pub fn draw_fireball(painter: &mut Painter, at: Pos2, radius: f32) {
    painter.disc(at, radius, GOLD);
}

/// Fills all that is visible with a calm view of the ride, for behind menus. It is worth baking.
pub fn paint_backdrop(painter: &mut Painter) {
    painter.wash(|_| MIST);
}

/// The view of a game of Bananas.
#[derive(Clone, Debug)]
pub struct BananasView(Viewpoint);

impl FirstPerson for BananasView {
    fn viewpoint_mut(&mut self) -> &mut Viewpoint {
        &mut self.0
    }
}

impl View<Bananas> for BananasView {
    fn new(game: &Bananas) -> Self {
        Self(Viewpoint::new(game.look()))
    }

    fn set_reduced_motion(&mut self, _: bool) {}

    fn prefer_stillness(&mut self) {}

    fn observe(&mut self, _: &Bananas, _: &[Event]) {}

    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    fn animate(&mut self, _: &Bananas, _: Seconds) {}

    fn accents(&self) -> &[Accent] {
        &[]
    }

    fn is_settled(&self) -> bool {
        true
    }

    fn draw(&self, _: &Bananas, painter: &mut Painter, _: f32) {
        paint_backdrop(painter);
    }

    fn draw_bare(&self, _: &Bananas, painter: &mut Painter, _: Rect, _: f32) {
        paint_backdrop(painter);
    }
}
