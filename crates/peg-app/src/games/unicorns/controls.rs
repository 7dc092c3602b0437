//! Steering the herd: the hand, the buttons and the plan that they add to.

use peg_audio::Audible;
use peg_core::unicorns::{Arrow, Event, Input, Unicorns};
use peg_core::{Game, Outcome};
use peg_render::Painter;
use peg_render::unicorns::{Layout, UnicornsView};

use super::buttons::{self, Order};
use super::hand::{self, Hand};
use super::plan::Plan;
use super::tips::{Situation, Tips};
use crate::games::{Controls, Places};
use crate::ui::Ui;

/// The prompts teach the game, and there is room for them to be large.
const BANNER_TEXT: f32 = 19.0;
const BANNER_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub(crate) struct Herder {
    hand: Hand,
    plan: Plan,
    tips: Tips,
    /// The arrows that Clear last removed.
    cleared: Vec<Arrow>,
}

impl Herder {
    fn give(&mut self, input: Input, game: &Unicorns, view: &mut UnicornsView, ui: &mut Ui) {
        for event in self.plan.add(game, input) {
            game.sounds(&event).for_each(|sound| ui.services.play(sound));
            self.tips.note(game, &event);
            if let Event::Refused { tile, why, .. } = event {
                view.refuse(tile, why);
            }
        }
    }
}

impl Controls<Unicorns> for Herder {
    fn read(
        &mut self,
        game: &Unicorns,
        view: &mut UnicornsView,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> bool {
        let layout = Layout::of(painter.size());
        let (stage, grid) = (layout.stage(painter), layout.grid(game.map()));
        self.tips.move_on(ui.elapsed);
        if let Some(input) = self.hand.rest(ui.elapsed) {
            self.give(input, game, view, ui);
        }
        for event in ui.events() {
            let planned = self.plan.applied_to(game);
            if let Some(input) = self.hand.answer(&event, planned, &grid, (&stage, ui)) {
                self.give(input, game, view, ui);
            }
        }
        self.plan.is_paused()
    }

    fn show_buttons(
        &mut self,
        game: &Unicorns,
        view: &mut UnicornsView,
        painter: &mut Painter,
        ui: &mut Ui,
    ) {
        let (planned, can_undo) = (self.plan.applied_to(game), !self.cleared.is_empty());
        for order in buttons::show(painter, ui, planned, self.plan.is_paused(), can_undo) {
            match order {
                Order::GoOrPause => self.plan.set_paused(game, !self.plan.is_paused()),
                Order::Speed(speed) => self.give(Input::Speed(speed), game, view, ui),
                Order::Clear => {
                    self.cleared = self.plan.applied_to(game).arrows().to_vec();
                    for arrow in &self.cleared {
                        self.plan.add(game, Input::Remove(arrow.tile));
                    }
                }
                Order::Undo => {
                    for arrow in self.cleared.drain(..) {
                        self.plan.add(game, Input::Place(arrow));
                    }
                }
                Order::Finish => {
                    self.plan.set_paused(game, false);
                    self.give(Input::Finish, game, view, ui);
                }
            }
        }
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        self.plan.take()
    }

    fn as_planned<'a>(&'a self, game: &'a Unicorns) -> &'a Unicorns {
        self.plan.applied_to(game)
    }

    fn sift(&mut self, events: &mut Vec<Event>) {
        self.plan.sift(events);
    }

    fn let_go(&mut self) {
        self.hand.let_go();
    }

    /// Every run begins with the clock stopped.
    fn resume(&mut self, game: &Unicorns) {
        *self = Self::default();
        self.plan.set_paused(game, true);
    }

    fn carry_over(&mut self, game: &Unicorns, earlier: &Unicorns) {
        self.plan.add(game, Input::Speed(earlier.speed()));
        for &arrow in earlier.arrows() {
            self.plan.add(game, Input::Place(arrow));
        }
        if self.plan.applied_to(game).arrows().len() < earlier.arrows().len() {
            self.tips.remark("Your arrows are kept, but for any where a coin or an item is back");
        } else if !earlier.arrows().is_empty() {
            self.tips.remark("Your arrows are kept. Change what you like, then press Go");
        }
    }

    /// The path that is foreseen is part of the game, and no mere guide that a setting could hide.
    fn prepare_view(&self, game: &Unicorns, view: &mut UnicornsView, _: bool) {
        let game = self.plan.applied_to(game);
        let tile = self.hand.tile().filter(|_| game.outcome() == Outcome::Playing);
        let is_free = |&tile: &_| game.refusal(tile).is_none() && game.arrow_at(tile).is_none();
        view.set_hover(tile);
        view.set_ghost(tile.filter(is_free).map(|tile| hand::clicked(game, tile)));
        view.set_forecast(self.plan.forecast().cloned());
        view.set_paused(self.plan.is_paused());
    }

    fn prompt(
        &self,
        game: &Unicorns,
        _: &UnicornsView,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str> {
        let (forecast, is_finger) = (self.plan.forecast(), self.hand.is_finger());
        let situation = Situation { forecast, is_finger, standing, lesson };
        self.tips.prompt(self.plan.applied_to(game), &situation)
    }

    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places) {
        let layout = Layout::of(painter.size());
        let places = Places::new(layout.banner, &layout.buttons);
        (
            layout.stage(painter),
            Places { banner_text: BANNER_TEXT, banner_height: BANNER_HEIGHT, ..places },
        )
    }
}
