//! The proofs of a game's built-in levels, played in turn and in silence behind the main menu.

use egui::{Pos2, Rect};
use peg_core::{GameId, Playback, Seconds, with_game};
use peg_format::Document;
use peg_levels::BuiltIn;
use peg_render::{Painter, Projector, Sprite, View};

use super::pace::Metronome;
use crate::games::{Playable, campaign};
use crate::ui::Services;

/// Seconds that a level is seen before its first shot, and after its last.
const REST: f64 = 1.2;

/// Seconds in which one level fades into the next.
const DISSOLVE: f32 = 0.8;

/// Going on by more than a world shows a new scene each time, and every level in the end.
const STRIDE: usize = 7;

/// A proof of any game.
trait Feature {
    /// Returns whether there is more to see.
    fn move_on(&mut self, elapsed: Seconds) -> bool;

    fn apply_settings(&mut self, services: &mut Services);

    fn draw(&self, painter: &mut Painter, area: Rect);
}

impl<G: Playable> Feature for (Projector<G>, Metronome) {
    fn move_on(&mut self, elapsed: Seconds) -> bool {
        let (projector, metronome) = self;
        for _ in 0..metronome.ticks_due(projector.view().paced(elapsed)).0 {
            projector.step();
        }
        projector.animate(elapsed);
        !projector.is_spent()
    }

    fn apply_settings(&mut self, services: &mut Services) {
        self.0.set_reduced_motion(services.settings().reduced_motion);
        G::fit_optics(self.0.view_mut(), services);
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        let (projector, metronome) = self;
        let is_finished = projector.playback().is_finished();
        let between_ticks = if is_finished { 1.0 } else { metronome.between_ticks() };
        projector.view().draw_bare(projector.game(), painter, area, between_ticks);
    }
}

fn proof_of(level: &BuiltIn) -> Box<dyn Feature> {
    const VERIFIED: &str = "the built-in proofs are verified by their tests";
    let document = Document::from_bytes(level.id, level.proof).expect(VERIFIED);
    with_game!(document.game(), G => {
        let playback = Playback::new(&document.replay::<G>().expect(VERIFIED).0).expect(VERIFIED);
        Box::new((Projector::new(playback), Metronome::default()))
    })
}

pub(super) struct Attraction {
    pub game: GameId,
    /// The index of the level that is on.
    level: usize,
    feature: Box<dyn Feature>,
    /// Seconds for which the play is still to stand still.
    rest: f64,
    is_over: bool,
    /// The last picture of the level before, and how much of it is left.
    fading: Option<(Sprite, f32)>,
}

impl Attraction {
    pub(super) fn starting_at(game: GameId, level: usize) -> Self {
        let feature = proof_of(campaign(game).cycle().nth(level).expect("every game has a level"));
        Self { game, level, feature, rest: REST, is_over: false, fading: None }
    }

    pub(super) fn apply_settings(&mut self, services: &mut Services) {
        self.feature.apply_settings(services);
    }

    /// Lets time pass, and fills the window with scenery that has the play in `area`.
    pub(super) fn show(&mut self, painter: &mut Painter, area: Rect, elapsed: Seconds) {
        self.rest -= elapsed.0;
        if self.rest < 0.0 && !self.is_over && !self.feature.move_on(elapsed) {
            (self.rest, self.is_over) = (REST, true);
        }
        self.feature.draw(painter, area);

        self.fading.take_if(|(picture, left)| {
            *left -= elapsed.0 as f32 / DISSOLVE;
            painter.faded(*left).stamp(picture, Pos2::ZERO);
            *left <= 0.0
        });
        if self.rest < 0.0 && self.is_over {
            *self = Self {
                fading: Some((painter.snapshot(), 1.0)),
                ..Self::starting_at(self.game, self.level + STRIDE)
            };
        }
    }
}
