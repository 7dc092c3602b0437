//! How Pegs looks.

mod advice;
pub mod art;
mod balls;
mod board;
mod camera;
mod effects;
mod finale;
mod hud;
mod layout;
mod machines;
mod palette;
mod pieces;
mod placing;
mod thumbnail;

use emath::{Pos2, Rect, Vec2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Color, Event, Guide, Level, Mover, Pegs};
use peg_core::{Game, Point, Seconds};

pub use advice::Advice;
pub use camera::Camera;
pub use layout::Layout;
pub use machines::resting_cannon;

use self::effects::Effects;
use self::finale::Suspense;
use self::hud::Hud;
use self::palette::seat_color;
use self::placing::ByDepth;
use crate::cabinet::{self, SCREEN};
use crate::{Accent, Drawn, Painter, View};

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
    effects: Effects,
    suspense: Suspense,
    accents: Vec<Accent>,
    /// Whether motion is reduced.
    is_calm: bool,
    /// How many orange pegs the level has.
    oranges: u32,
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
        self.effects.particle_count()
    }

    /// How far the scenery has darkened for the finale.
    fn night(&self, between_ticks: f32) -> f32 {
        // It falls faster than the view closes in, which keeps it off the frames that zoom dearest.
        let suspense = self.suspense.close_up(between_ticks).map_or(0.0, |it| 2.0 * it.closeness);
        self.effects.readings.night.0.max(suspense).min(1.0)
    }

    fn draw_board(&self, game: &Pegs, stage: &mut Painter, board: Rect, between_ticks: f32) {
        let shake = if self.is_calm { Vec2::ZERO } else { self.effects.shake() };
        let mut window = stage.clipped(board);
        board::draw(self, game, &mut window.shifted(board.min.to_vec2() + shake), between_ticks);
    }
}

impl View<Pegs> for PegsView {
    fn new(game: &Pegs) -> Self {
        let level = game.level();
        Self {
            camera: Camera::new(game),
            guide: Guide::default(),
            advice: None,
            effects: Effects::new(game),
            suspense: Suspense::default(),
            accents: Vec::new(),
            is_calm: false,
            oranges: level.count(Color::Orange) as u32,
            pegs_by_depth: ByDepth::new(level, level.pegs.iter().copied().map(Piece::Peg)),
            blocks_by_depth: ByDepth::new(level, level.blocks.iter().copied().map(Piece::Block)),
            anchors: placing::anchors(level),
            too_varied: placing::too_varied(level),
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_calm = is_reduced;
    }

    fn prefer_stillness(&mut self) {
        self.camera.move_in_steps();
    }

    fn observe(&mut self, game: &Pegs, events: &[Event]) {
        let (accent, close_up) = (self.suspense.observe(game, events), self.suspense.close_up(1.0));
        if let (Some(Accent::Groan), Some(close_up)) = (accent, close_up) {
            self.effects.groan(game.peg_center(close_up.peg));
        }
        self.effects.accents.extend(accent);
        self.effects.observe(game, events, &self.camera.drawn_to(close_up));
    }

    fn paced(&self, Seconds(elapsed): Seconds) -> Seconds {
        Seconds(elapsed * f64::from(self.suspense.pace()))
    }

    fn animate(&mut self, game: &Pegs, Seconds(elapsed): Seconds) {
        let elapsed = elapsed as f32;
        self.camera.follow(game, elapsed);
        self.suspense.animate(game, elapsed);
        self.effects.animate(game, elapsed, self.suspense.pace());
        self.advice.iter_mut().for_each(|advice| advice.animate(elapsed));
        self.accents = std::mem::take(&mut self.effects.accents);
    }

    fn accents(&self) -> &[Accent] {
        &self.accents
    }

    fn is_settled(&self) -> bool {
        self.effects.is_settled()
            && self.camera.is_settled()
            && self.suspense.close_up(1.0).is_none()
    }

    fn draw(&self, game: &Pegs, painter: &mut Painter, between_ticks: f32) {
        painter.batched(|painter| {
            let layout = Layout::of(painter.size());
            let (hud, mut stage) = (Hud::new(self, game, &layout), layout.stage(painter));
            let (world, night) = ((game.level().backdrop, layout.board), self.night(between_ticks));
            cabinet::draw(&mut stage, world, night, Some(game.duel().is_some()), |stage| {
                hud.draw_panels(stage);
            });
            self.draw_board(game, &mut stage, layout.board, between_ticks);
            hud.draw(&mut stage);
        });
    }

    fn draw_bare(&self, game: &Pegs, painter: &mut Painter, area: Rect, between_ticks: f32) {
        let board = Rect::from_min_size(Pos2::ZERO, SCREEN);
        let (world, night) = ((game.level().backdrop, board), self.night(between_ticks));
        painter.batched(|painter| {
            let mut stage = painter.fitted(board.size(), area);
            cabinet::draw(&mut stage, world, night, None::<bool>, |_| {});
            self.draw_board(game, &mut stage, board, between_ticks);
        });
    }
}
