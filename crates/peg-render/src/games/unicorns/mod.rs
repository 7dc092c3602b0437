//! How Unicorns looks: pages of a sketchbook, in pencil and watercolour.

mod art;
mod board;
mod creatures;
mod draft;
mod effects;
mod hud;
mod layout;
mod scene;
mod weather;

use emath::{Pos2, Rect};
use peg_core::unicorns::{Arrow, Event, Forecast, Level, Refusal, Tile, Unicorns};
use peg_core::{Game, Seconds};

pub use art::icons::{Icon, draw_award, draw_emblem, draw_icon};
pub use draft::{draw_arrows, draw_draft, draw_routes};
pub use layout::{Grid, Layout};

use self::effects::Effects;
use self::hud::Hud;
use crate::cabinet::{SCREEN, place};
use crate::paint::fingerprint;
use crate::scenery::unicorns::Sky;
pub use crate::scenery::unicorns::paint_backdrop;
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Unicorns {
    type View = UnicornsView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        draft::draw_thumbnail(level, painter, rect);
    }
}

/// The view of a game of Unicorns.
///
/// Arrows ease toward those of the game that [`animate`](View::animate) is given. During a pause,
/// give that and [`draw`](View::draw) the [planned](Unicorns::planned) game.
#[derive(Clone, Debug)]
pub struct UnicornsView {
    hover: Option<Tile>,
    ghost: Option<Arrow>,
    forecast: Option<Forecast>,
    effects: Effects,
    accents: Vec<Accent>,
    /// Whether all that only decorates is to stand still.
    is_still: bool,
    /// Stands for the level, which is baked with the backdrop.
    level: u64,
}

impl UnicornsView {
    /// Marks the tile under the pointer, if it is a path.
    pub fn set_hover(&mut self, tile: Option<Tile>) {
        if std::mem::replace(&mut self.hover, tile) != tile {
            self.effects.stir();
        }
    }

    /// Shows faintly the arrow that a click would place.
    pub fn set_ghost(&mut self, arrow: Option<Arrow>) {
        self.ghost = arrow;
    }

    /// Shows the paths that lie ahead, and the coins that they miss.
    pub fn set_forecast(&mut self, forecast: Option<Forecast>) {
        if self.forecast != forecast {
            self.forecast = forecast;
            self.effects.stir();
        }
    }

    /// Says whether the clock is stopped for planning. Creatures then stand and wait.
    pub fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.effects.is_paused, is_paused) != is_paused {
            self.effects.stir();
        }
    }

    /// Shows that an arrow cannot go on a tile, and why, just as [`Event::Refused`] does.
    pub fn refuse(&mut self, tile: Tile, why: Refusal) {
        self.effects.refuse(tile, why);
    }

    /// Fills the buffer with the sky and the play, which is in `area`, and any `hud`.
    fn draw_page(
        &self,
        game: &Unicorns,
        stage: &mut Painter,
        (area, hud): (Rect, Option<&Hud>),
        between_ticks: f32,
    ) {
        let (level, effects) = (game.level(), &self.effects);
        let grid = Grid::fit(&level.map, area, layout::LARGEST_TILE);
        stage.backdrop((self.level, hud.is_some()), |stage| {
            // The sky is baked apart, so that the next level under it need not paint it again.
            stage.backdrop(Sky::of(level), |stage| Sky::of(level).paint(stage));
            scene::draw_fixed(&mut stage.transformed(grid.transform()), level);
            hud.inspect(|hud| hud.draw_cards(stage));
        });
        // Nothing that moves about the page covers the cards.
        let sky = hud.map_or(stage.visible(), |_| stage.visible().with_min_y(area.top()));
        if !effects.is_calm && !self.is_still {
            weather::draw(&mut stage.clipped(sky), level.backdrop, grid.bounds(), effects.clock);
        }
        board::draw(self, game, &mut stage.transformed(grid.transform()), between_ticks);
        hud.inspect(|hud| hud.draw(stage));
        effects
            .words
            .draw(&mut stage.clipped(sky), effects.is_calm, |at| grid.transform() * place(at));
        effects.draw_finale(stage, game, area);
    }
}

impl View<Unicorns> for UnicornsView {
    fn new(game: &Unicorns) -> Self {
        Self {
            hover: None,
            ghost: None,
            forecast: None,
            effects: Effects::new(game),
            accents: Vec::new(),
            is_still: false,
            level: fingerprint(game.level()),
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.effects.is_calm = is_reduced;
    }

    fn prefer_stillness(&mut self) {
        self.is_still = true;
    }

    fn observe(&mut self, game: &Unicorns, events: &[Event]) {
        self.effects.observe(game, events);
    }

    fn animate(&mut self, game: &Unicorns, Seconds(elapsed): Seconds) {
        self.accents.clear();
        self.effects.animate(game, elapsed as f32, &mut self.accents);
    }

    fn accents(&self) -> &[Accent] {
        &self.accents
    }

    fn is_settled(&self) -> bool {
        self.effects.is_settled()
    }

    fn draw(&self, game: &Unicorns, painter: &mut Painter, between_ticks: f32) {
        painter.batched(|painter| {
            let layout = &Layout::of(painter.size());
            let hud = Hud { effects: &self.effects, game, layout };
            self.draw_page(
                game,
                &mut layout.stage(painter),
                (layout.board, Some(&hud)),
                between_ticks,
            );
        });
    }

    fn draw_bare(&self, game: &Unicorns, painter: &mut Painter, area: Rect, between_ticks: f32) {
        let board = Rect::from_min_size(Pos2::ZERO, SCREEN);
        painter.batched(|painter| {
            self.draw_page(game, &mut painter.fitted(SCREEN, area), (board, None), between_ticks);
        });
    }
}
