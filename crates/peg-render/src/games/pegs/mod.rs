//! How Pegs looks.

mod advice;
pub mod art;
mod board;
mod camera;
mod effects;
mod hud;
mod layout;
mod machines;
mod pieces;
mod placing;
mod thumbnail;

use emath::{Pos2, Rect};
use peg_core::pegs::{Event, Guide, Level, Mover, Pegs, Piece};
use peg_core::{Game, Point, Seconds};

pub use advice::Advice;
pub use camera::Camera;
pub use layout::Layout;
pub use machines::resting_cannon;

use self::layout::SCREEN;
use self::placing::ByDepth;
use crate::{Drawn, Painter, View, scenery};

impl Drawn for Pegs {
    type View = PegsView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        thumbnail::draw(level, painter, rect);
    }
}

/// The view of a game of Pegs.
#[derive(Clone, Debug)]
pub struct PegsView {
    /// Which part of a tall level is shown.
    pub camera: Camera,
    /// The aim guide to show.
    pub guide: Guide,
    /// A suggested shot to show.
    pub advice: Option<Advice>,
    effects: effects::Effects,
    pegs_by_depth: ByDepth,
    blocks_by_depth: ByDepth,
    /// Each mover in use, with the middle of its group.
    anchors: Vec<(Mover, Point)>,
    /// For each mover, whether its pieces keep one sprite each as they turn.
    too_varied: Vec<bool>,
}

impl PegsView {
    /// How many sparks, rings, flashes and words are in the air.
    pub fn particle_count(&self) -> usize {
        self.effects.particles.len()
    }
}

impl View<Pegs> for PegsView {
    fn new(game: &Pegs) -> Self {
        let level = game.level();
        Self {
            camera: Camera::new(game),
            guide: Guide::default(),
            advice: None,
            effects: effects::Effects::new(game),
            pegs_by_depth: ByDepth::new(level, level.pegs.iter().copied().map(Piece::Peg)),
            blocks_by_depth: ByDepth::new(level, level.blocks.iter().copied().map(Piece::Block)),
            anchors: placing::anchors(level),
            too_varied: placing::too_varied(level),
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.effects.particles.is_calm = is_reduced;
    }

    fn observe(&mut self, game: &Pegs, events: &[Event]) {
        self.effects.observe(game, events, &self.camera);
    }

    fn animate(&mut self, game: &Pegs, Seconds(elapsed): Seconds) {
        self.camera.follow(game, elapsed as f32);
        self.effects.animate(game, elapsed as f32);
        self.advice.iter_mut().for_each(|advice| advice.animate(elapsed as f32));
    }

    fn is_settled(&self) -> bool {
        self.effects.is_settled() && self.camera.is_settled()
    }

    fn draw(&self, game: &Pegs, painter: &mut Painter, between_ticks: f32) {
        let (layout, level) = (Layout::of(painter.size()), game.level());
        let mut stage = layout.stage(painter);
        stage.backdrop(level.backdrop, |stage| {
            scenery::paint(level.backdrop, stage);
            board::draw_cabinet(stage, layout.board);
            hud::draw_panels(stage, &layout);
        });
        let mut window = stage.clipped(layout.board);
        let mut on_board = window.shifted(layout.board.min.to_vec2() + self.effects.shake());
        board::draw(self, game, &mut on_board, between_ticks);
        hud::draw(self, game, &mut stage, &layout);
    }

    fn draw_bare(&self, game: &Pegs, painter: &mut Painter, area: Rect, between_ticks: f32) {
        let (backdrop, board) = (game.level().backdrop, Rect::from_min_size(Pos2::ZERO, SCREEN));
        let mut stage = painter.fitted(board.size(), area);
        stage.backdrop(backdrop, |stage| {
            scenery::paint(backdrop, stage);
            board::draw_cabinet(stage, board);
        });
        board::draw(self, game, &mut stage.clipped(board), between_ticks);
    }
}
