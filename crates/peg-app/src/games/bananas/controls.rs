//! Aiming and throwing, by mouse, finger or keyboard.

use egui::vec2;
use peg_core::bananas::{Banana, Bananas, Input};
use peg_core::space::{Look, Metres};
use peg_core::{Degrees, Game, Seconds, Tick};
use peg_render::Painter;
use peg_render::bananas::{BananasView, Layout};
use peg_render::solid::FirstPerson;

use crate::games::first_person::{self, Gaze, Neck, Trigger};
use crate::games::keys::{DOWN, LEFT, RIGHT, UP};
use crate::games::{Controls, Places};
use crate::ui::Ui;

/// Nothing behind the cart can be hit, and someone who cannot turn round cannot lose the road.
const NECK: Neck = Neck {
    most_yaw: Some(Degrees(90.0)),
    most_pitch: Degrees(60.0),
    keys: [LEFT, RIGHT, UP, DOWN],
    key_speed: 70.0,
};

/// About how far on the villains are.
const ROAD_AHEAD: Metres = Metres(35.0);

/// The track's lesson is shown until this far into the ride.
const LESSON_TIME: Tick = Seconds(9.0).ticks();

#[derive(Default)]
pub(crate) struct Rider {
    gaze: Gaze,
    trigger: Trigger,
    /// Whether the player has said that they are ready.
    has_set_off: bool,
    /// Whether a click waits for the arm, and how long that has still to rest.
    owes_throw: bool,
    rest: Tick,
    has_thrown: bool,
    /// How far the road ahead rose in the last frame.
    rise: Option<Degrees>,
}

impl Rider {
    /// Tips the look with the road ahead, so that a hill does not take the villains out of view.
    fn follow_the_road(&mut self, game: &Bananas) {
        let (cart, road) = (game.cart(), game.road());
        let rise = Look::between(cart.eye(road), cart.advanced(ROAD_AHEAD).eye(road)).pitch();
        let before = self.rise.replace(rise).unwrap_or(rise);
        self.gaze.turn(&NECK, vec2(0.0, (before.0 - rise.0) as f32));
    }
}

impl Controls<Bananas> for Rider {
    const CAPTURES_MOUSE: bool = true;

    fn read(&mut self, game: &Bananas, _: &mut BananasView, _: &mut Painter, ui: &mut Ui) -> bool {
        self.follow_the_road(game);
        self.gaze.read(&NECK, ui);
        let is_pulled = self.trigger.read(ui);
        if self.has_set_off {
            self.owes_throw |= is_pulled;
        } else if is_pulled {
            // The click that starts the cart would be a miss.
            (self.has_set_off, self.trigger) = (true, Trigger::default());
        }
        !self.has_set_off
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        self.rest = self.rest.since(Tick(1));
        let throws = self.rest == Tick(0) && (self.owes_throw || self.trigger.is_held());
        if throws {
            (self.rest, self.owes_throw, self.has_thrown) = (Banana::INTERVAL, false, true);
        }
        let look = self.gaze.take_look(throws).map(Input::Look);
        look.into_iter().chain(throws.then_some(Input::Throw)).collect()
    }

    fn let_go(&mut self) {
        self.gaze.let_go();
        (self.trigger, self.owes_throw) = (Trigger::default(), false);
    }

    fn resume(&mut self, game: &Bananas) {
        let rest = if game.can_throw() { Tick(0) } else { Banana::INTERVAL };
        *self = Self { gaze: Gaze::at(game.look()), rest, ..Self::default() };
    }

    fn prepare_view(&self, _: &Bananas, view: &mut BananasView, _: bool) {
        view.viewpoint_mut().live = Some(self.gaze.facing());
    }

    fn prompt(
        &self,
        game: &Bananas,
        _: &BananasView,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str> {
        if !self.has_set_off {
            return Some("Aim with the mouse. Click when you are ready to roll");
        }
        let is_first_fire = game.lap().number == 2 && !game.fireballs().is_empty();
        standing
            .or((!self.has_thrown).then_some("Click to throw a banana, or hold to keep throwing"))
            .or(is_first_fire.then_some("Knock that fireball down with a banana!"))
            .or(lesson.filter(|_| game.tick() < LESSON_TIME))
    }

    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places) {
        let layout = Layout::of(painter.size());
        (layout.stage(painter), first_person::places(layout.banner, &layout.buttons))
    }
}
