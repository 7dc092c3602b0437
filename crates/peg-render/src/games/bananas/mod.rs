//! How Bananas looks.

mod cart;
mod cast;
mod effects;
mod hud;
mod layout;
mod marks;
mod pictures;
mod ride;
mod traces;
mod world;

use std::sync::Arc;

use emath::Rect;
use peg_core::bananas::{Bananas, Event, Level};
use peg_core::{Game, Seconds};

pub use cast::{draw_emblem, draw_target};
pub use layout::Layout;
pub use marks::draw_fireball;
pub use pictures::{draw_story, paint_backdrop};

use self::effects::Effects;
use self::ride::Ride;
use self::world::World;
use crate::solid::{FirstPerson, Viewpoint};
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Bananas {
    type View = BananasView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        pictures::draw_thumbnail(level, painter, rect);
    }
}

/// The view of a game of Bananas.
#[derive(Clone, Debug)]
pub struct BananasView {
    world: Arc<World>,
    viewpoint: Viewpoint,
    effects: Effects,
    /// Whether motion is reduced.
    is_calm: bool,
}

impl FirstPerson for BananasView {
    fn viewpoint_mut(&mut self) -> &mut Viewpoint {
        &mut self.viewpoint
    }
}

impl BananasView {
    /// Fills `area` with the ride, and with the panels if it `has_hud`.
    fn draw_ride(
        &self,
        game: &Bananas,
        painter: &mut Painter,
        area: Rect,
        between_ticks: f32,
        has_hud: bool,
    ) {
        let (ride, layout) = (Ride::new(self, game, between_ticks), Layout::within(area.size()));
        let mut painter = painter.clipped(area);
        painter.scene(&ride.scene(area), self.viewpoint.optics.scene_scale);
        painter.batched(|painter| {
            let stage = &mut painter.fitted(layout.window.size(), area);
            marks::draw(&ride, stage, layout.window);
            if has_hud {
                hud::draw(self, game, stage, &layout);
            }
        });
    }
}

impl View<Bananas> for BananasView {
    fn new(game: &Bananas) -> Self {
        Self {
            world: World::of(game.level(), game.road()),
            viewpoint: Viewpoint::new(game.look()),
            effects: Effects::new(game),
            is_calm: false,
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_calm = is_reduced;
    }

    /// The cart never stops, so no two frames have much in common.
    fn prefer_stillness(&mut self) {}

    fn observe(&mut self, game: &Bananas, events: &[Event]) {
        self.viewpoint.observe(game.look());
        events.iter().for_each(|&event| self.effects.answer(game, &self.world.way, event));
    }

    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    fn animate(&mut self, game: &Bananas, Seconds(elapsed): Seconds) {
        self.effects.animate(game, elapsed as f32);
    }

    fn accents(&self) -> &[Accent] {
        &[]
    }

    fn is_settled(&self) -> bool {
        self.effects.is_settled()
    }

    fn draw(&self, game: &Bananas, painter: &mut Painter, between_ticks: f32) {
        let area = painter.visible();
        self.draw_ride(game, painter, area, between_ticks, true);
    }

    fn draw_bare(&self, game: &Bananas, painter: &mut Painter, area: Rect, between_ticks: f32) {
        // The world is its own scenery, so it goes on past the area.
        let all = painter.visible();
        let reach = (area.center() - all.min).max(all.max - area.center());
        self.draw_ride(
            game,
            painter,
            Rect::from_center_size(area.center(), 2.0 * reach),
            between_ticks,
            false,
        );
    }
}
