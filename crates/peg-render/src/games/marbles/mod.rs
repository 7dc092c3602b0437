//! How Marbles looks.

mod art;
mod board;
mod effects;
mod hud;
mod layout;
mod palette;
mod rail;
mod thumbnail;

use emath::{Pos2, Rect, Vec2};
use peg_core::marbles::{Color, Event, Level, Marbles, Throw};
use peg_core::{Game, Seconds};

pub use art::glass::marble_icon;
pub use art::medal::rank_medal;
pub use layout::Layout;

use self::art::fixtures;
use self::effects::Effects;
use self::hud::Hud;
use crate::cabinet::{self, SCREEN};
use crate::paint::fingerprint;
pub use crate::scenery::marbles::paint_backdrop;
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Marbles {
    type View = MarblesView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        thumbnail::draw(level, painter, rect);
    }
}

/// The view of a game of Marbles.
#[derive(Clone, Debug)]
pub struct MarblesView {
    hand: Option<Throw>,
    has_guide: bool,
    effects: Effects,
    accents: Vec<Accent>,
    /// Whether motion is reduced.
    is_calm: bool,
    /// Stands for the fixtures that are baked with the backdrop.
    fixtures: u64,
    /// Each colour that the level starts with, and how many marbles have it.
    colors: Vec<(Color, usize)>,
}

impl MarblesView {
    /// Shows the held marble, and its guide, for the throw that the player would make just now.
    /// With none, as in a replay, they are where the game has the rail.
    pub fn set_hand(&mut self, hand: Option<Throw>) {
        self.hand = hand;
    }

    /// Turns the drop guide on or off. A new view has it off.
    pub fn set_guide(&mut self, is_on: bool) {
        self.has_guide = is_on;
    }

    /// Draws all that stands still, with the panels if there is a `hud`, and then the play.
    fn draw_cabinet(
        &self,
        game: &Marbles,
        stage: &mut Painter,
        (board, hud): (Rect, Option<&Hud>),
        between_ticks: f32,
    ) {
        let (level, corner) = (game.level(), board.min.to_vec2());
        let key = (self.fixtures, hud.map(|_| game.mode()));
        cabinet::draw(
            stage,
            (level.backdrop, board),
            self.effects.readings.night.0,
            key,
            |stage| {
                hud.inspect(|hud| hud.draw_panels(stage));
                let mut window = stage.clipped(board);
                let inside = &mut window.shifted(corner);
                fixtures::draw_fixed(inside, level);
                rail::draw_rod(inside, level.backdrop);
            },
        );
        let shake = if self.is_calm { Vec2::ZERO } else { self.effects.shake() };
        board::draw(self, game, &mut stage.clipped(board).shifted(corner + shake), between_ticks);
    }
}

impl View<Marbles> for MarblesView {
    fn new(game: &Marbles) -> Self {
        let level = game.level();
        let count = |color| level.marbles.iter().filter(|it| it.color == color).count();
        Self {
            hand: None,
            has_guide: false,
            effects: Effects::new(game),
            accents: Vec::new(),
            is_calm: false,
            fixtures: fingerprint((&level.ramps, &level.bowls, &level.pins)),
            colors: Color::ALL.iter().map(|&it| (it, count(it))).filter(|it| it.1 > 0).collect(),
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_calm = is_reduced;
    }

    fn observe(&mut self, game: &Marbles, events: &[Event]) {
        self.effects.observe(game, events);
    }

    fn paced(&self, Seconds(elapsed): Seconds) -> Seconds {
        Seconds(elapsed * f64::from(self.effects.pace()))
    }

    fn animate(&mut self, game: &Marbles, Seconds(elapsed): Seconds) {
        self.accents.clear();
        self.effects.animate(game, elapsed as f32, &mut self.accents);
    }

    fn accents(&self) -> &[Accent] {
        &self.accents
    }

    fn is_settled(&self) -> bool {
        self.effects.is_settled()
    }

    fn draw(&self, game: &Marbles, painter: &mut Painter, between_ticks: f32) {
        painter.batched(|painter| {
            let layout = Layout::of(painter.size());
            let (hud, mut stage) = (Hud::new(self, game, &layout), layout.stage(painter));
            self.draw_cabinet(game, &mut stage, (layout.board, Some(&hud)), between_ticks);
            hud.draw(&mut stage);
        });
    }

    fn draw_bare(&self, game: &Marbles, painter: &mut Painter, area: Rect, between_ticks: f32) {
        let board = Rect::from_min_size(Pos2::ZERO, SCREEN);
        painter.batched(|painter| {
            self.draw_cabinet(
                game,
                &mut painter.fitted(SCREEN, area),
                (board, None),
                between_ticks,
            );
        });
    }
}
