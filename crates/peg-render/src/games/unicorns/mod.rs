//! How Unicorns looks.
#![allow(dead_code, unused_variables)]

mod layout;

use emath::{Pos2, Rect};
use peg_core::Seconds;
use peg_core::unicorns::{
    Arrow, Backdrop, Event, Facing, Forecast, Item, Level, Motif, Tile, Unicorns,
};

pub use layout::{Grid, Layout};

use crate::{Accent, Drawn, Painter, Rgba, View};

/// A small picture of something in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    /// A piece of walkway.
    Path,
    /// Where the herd comes from.
    Start,
    /// The goal, open.
    Goal,
    /// The goal, locked.
    LockedGoal,
    /// A coin.
    Coin,
    /// A cloud.
    Cloud,
    /// A cloud that Fire has dried.
    DryCloud,
    /// A unicorn.
    Unicorn,
    /// An item.
    Item(Item),
    /// A decoration.
    Motif(Motif),
    /// An arrow.
    Arrow(Facing),
    /// A clock.
    Clock,
    /// An eraser.
    Destroy,
}

/// Draws an icon that reaches about `radius` from `at`.
pub fn draw_icon(painter: &mut Painter, icon: Icon, at: Pos2, radius: f32) {}

/// Draws the game's emblem.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {}

/// Draws the horseshoe for the first, second or third `goal`, or the hollow that waits for it.
pub fn draw_award(painter: &mut Painter, goal: usize, at: Pos2, radius: f32, is_earned: bool) {}

/// Paints a sky over all that is visible. It is slow, so bake it.
pub fn paint_backdrop(backdrop: Backdrop, painter: &mut Painter) {}

/// Fills `area` with a level as it starts, which may break any rule: its sky, faint lines between
/// its tiles, all that is on them, and a cross on each tile that is `marked`. What is slow is baked
/// tile by tile, so it may be called in every frame of an edit.
pub fn draw_draft(painter: &mut Painter, area: Rect, level: &Level, grid: &Grid, marked: &[Tile]) {}

/// Draws arrows on a grid, as they stand in play.
pub fn draw_arrows(painter: &mut Painter, grid: &Grid, arrows: &[Arrow]) {}

impl Drawn for Unicorns {
    type View = UnicornsView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {}
}

/// The view of a game of Unicorns.
///
/// Arrows ease toward those of the game that [`animate`](View::animate) is given. During a pause,
/// give that and [`draw`](View::draw) the [planned](Unicorns::planned) game.
#[derive(Clone, Debug)]
pub struct UnicornsView {}

impl UnicornsView {
    /// Marks the tile under the pointer, if it is a path.
    pub fn set_hover(&mut self, tile: Option<Tile>) {}

    /// Shows faintly the arrow that a click would place.
    pub fn set_ghost(&mut self, arrow: Option<Arrow>) {}

    /// Shows the paths that lie ahead, and the coins that they miss.
    pub fn set_forecast(&mut self, forecast: Option<Forecast>) {}

    /// Says whether the clock is stopped for planning. Creatures then stand and wait.
    pub fn set_paused(&mut self, is_paused: bool) {}

    /// Shows that an arrow cannot go on a tile, and why, just as [`Event::Refused`] does.
    pub fn refuse(&mut self, tile: Tile, why: peg_core::unicorns::Refusal) {}
}

impl View<Unicorns> for UnicornsView {
    fn new(_: &Unicorns) -> Self {
        Self {}
    }
    fn set_reduced_motion(&mut self, _: bool) {}
    fn prefer_stillness(&mut self) {}
    fn observe(&mut self, _: &Unicorns, _: &[Event]) {}
    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }
    fn animate(&mut self, _: &Unicorns, _: Seconds) {}
    fn accents(&self) -> &[Accent] {
        &[]
    }
    fn is_settled(&self) -> bool {
        true
    }
    fn draw(&self, _: &Unicorns, painter: &mut Painter, _: f32) {
        painter.wash(|_| Rgba::hex(0x9cd4f0));
    }
    fn draw_bare(&self, game: &Unicorns, painter: &mut Painter, _: Rect, between_ticks: f32) {
        self.draw(game, painter, between_ticks);
    }
}
