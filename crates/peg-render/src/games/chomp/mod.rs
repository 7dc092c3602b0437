//! How Chomp looks: a maze of cake on a giant's tea table, seen from inside a mouth.

mod effects;
mod enemies;
mod food;
mod hud;
mod jaws;
mod layout;
mod moment;
mod palette;
mod pictures;
mod world;

use std::sync::Arc;

use emath::Rect;
use peg_core::chomp::{Chomp, Event, Level};
use peg_core::{Game, Seconds};

use self::effects::Effects;
pub use self::enemies::enemy_name;
pub use self::layout::Layout;
use self::moment::Moment;
pub use self::pictures::{
    draw_emblem, draw_enemy, draw_food, draw_sample, draw_scared_enemy, paint_backdrop,
};
use self::world::World;
use crate::solid::{FirstPerson, Viewpoint};
use crate::theme::{GOLD, INK};
use crate::{Accent, Drawn, Painter, View};

impl Drawn for Chomp {
    type View = ChompView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        pictures::draw_overview(level, painter, rect);
    }
}

/// The view of a game of Chomp.
#[derive(Clone, Debug)]
pub struct ChompView {
    viewpoint: Viewpoint,
    world: Arc<World>,
    effects: Effects,
    /// Whether motion is reduced.
    is_calm: bool,
}

impl FirstPerson for ChompView {
    fn viewpoint_mut(&mut self) -> &mut Viewpoint {
        &mut self.viewpoint
    }
}

impl View<Chomp> for ChompView {
    fn new(game: &Chomp) -> Self {
        Self {
            viewpoint: Viewpoint::new(game.eater().look),
            world: Arc::new(World::new(game.level())),
            effects: Effects::at_rest(game),
            is_calm: false,
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_calm = is_reduced;
    }

    fn prefer_stillness(&mut self) {
        self.viewpoint.optics.head_bob = false;
    }

    fn observe(&mut self, game: &Chomp, events: &[Event]) {
        self.viewpoint.observe(game.eater().look);
        events.iter().for_each(|event| self.effects.observe(game, event));
    }

    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    fn animate(&mut self, game: &Chomp, elapsed: Seconds) {
        self.effects.animate(game, elapsed.0 as f32);
    }

    fn accents(&self) -> &[Accent] {
        &[]
    }

    fn is_settled(&self) -> bool {
        !self.effects.is_moving
    }

    fn draw(&self, game: &Chomp, painter: &mut Painter, between_ticks: f32) {
        let (moment, area) = (Moment::new(self, game, between_ticks), painter.visible());
        moment.draw(painter, area);
        let layout = Layout::within(area.size());
        hud::draw(&mut layout.stage(painter), &moment, &layout);
    }

    fn draw_bare(&self, game: &Chomp, painter: &mut Painter, area: Rect, between_ticks: f32) {
        painter.backdrop((), |painter| {
            paint_backdrop(painter);
            painter.rect(painter.visible(), 0.0, INK.faded(0.6));
        });
        Moment::new(self, game, between_ticks).draw(painter, area);
        let edge = area.height() / 80.0;
        painter.frame(area.expand(edge / 2.0), 2.0 * edge, 1.5 * edge, GOLD);
    }
}
