//! How Chomp looks.

mod layout;

use emath::{Pos2, Rect};
use peg_core::Seconds;
use peg_core::chomp::{Chomp, Event, Ground, Hunt, Level};

pub use layout::Layout;

use crate::solid::{FirstPerson, Viewpoint};
use crate::theme::{GOLD, MIST};
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Chomp {
    type View = ChompView;

    fn thumbnail(_: &Level, painter: &mut Painter, rect: Rect) {
        painter.rect(rect, 0.0, MIST);
    }
}

/// Draws the game's sign at a place, with a radius.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    painter.disc(at, radius, GOLD);
}

/// Draws a white ball, a cherry or poison, as large as fits in `rect`, over what is there.
pub fn draw_food(painter: &mut Painter, _: Ground, rect: Rect) {
    painter.rect(rect, 0.0, MIST);
}

/// Draws an enemy, as large as fits in `rect`, over what is there.
pub fn draw_enemy(painter: &mut Painter, _: Hunt, rect: Rect) {
    painter.rect(rect, 0.0, MIST);
}

/// Draws an enemy as it looks while it can be eaten.
pub fn draw_scared_enemy(painter: &mut Painter, _: Hunt, rect: Rect) {
    painter.rect(rect, 0.0, MIST);
}

/// What the enemy that hunts in this way is called.
pub const fn enemy_name(hunt: Hunt) -> &'static str {
    ["Jelly", "Fork", "Pepper", "Teacup"][hunt as usize]
}

/// Fills `rect` with a corridor as it looks with the jaws or without. It is worth baking.
pub fn draw_sample(painter: &mut Painter, rect: Rect, _jaws: bool) {
    painter.rect(rect, 0.0, MIST);
}

/// Fills all that is visible with a calm view of the table, for behind menus. It is worth baking.
pub fn paint_backdrop(painter: &mut Painter) {
    painter.wash(|_| MIST);
}

/// The view of a game of Chomp.
#[derive(Clone, Debug)]
pub struct ChompView(Viewpoint);

impl FirstPerson for ChompView {
    fn viewpoint_mut(&mut self) -> &mut Viewpoint {
        &mut self.0
    }
}

impl View<Chomp> for ChompView {
    fn new(game: &Chomp) -> Self {
        Self(Viewpoint::new(game.eater().look))
    }

    fn set_reduced_motion(&mut self, _: bool) {}

    fn prefer_stillness(&mut self) {}

    fn observe(&mut self, _: &Chomp, _: &[Event]) {}

    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    fn animate(&mut self, _: &Chomp, _: Seconds) {}

    fn accents(&self) -> &[Accent] {
        &[]
    }

    fn is_settled(&self) -> bool {
        true
    }

    fn draw(&self, _: &Chomp, painter: &mut Painter, _: f32) {
        paint_backdrop(painter);
    }

    fn draw_bare(&self, _: &Chomp, painter: &mut Painter, _: Rect, _: f32) {
        paint_backdrop(painter);
    }
}
