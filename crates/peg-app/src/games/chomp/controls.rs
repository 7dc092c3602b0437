//! Walking and looking, by mouse, finger or keyboard.

use egui::Key;
use peg_core::chomp::{Chomp, Input, Stride};
use peg_core::{Degrees, Game, Seconds, Tick};
use peg_render::Painter;
use peg_render::chomp::{ChompView, Layout};
use peg_render::solid::FirstPerson;

use crate::games::first_person::{self, Gaze, Neck, Trigger};
use crate::games::keys::{DOWN, LEFT, RIGHT, UP};
use crate::games::{Controls, Places};
use crate::ui::Ui;

/// The maze is flat, and someone who cannot look far from its floor cannot lose it.
const NECK: Neck = Neck {
    most_yaw: None,
    most_pitch: Degrees(40.0),
    keys: [&[Key::Q], &[Key::E], &[], &[]],
    key_speed: 230.0,
};

/// The maze's lesson is shown until the clock says this.
const LESSON_TIME: Tick = Seconds(7.0).ticks();

#[derive(Default)]
pub(crate) struct Walker {
    gaze: Gaze,
    /// It walks forward, for a player who has no keys to hand.
    trigger: Trigger,
    /// The stride that is asked for, and the one that the game last got.
    stride: Stride,
    sent: Stride,
    /// The clock waits for the first step.
    has_set_off: bool,
}

impl Controls<Chomp> for Walker {
    const CAPTURES_MOUSE: bool = true;

    fn read(&mut self, _: &Chomp, _: &mut ChompView, _: &mut Painter, ui: &mut Ui) -> bool {
        self.gaze.read(&NECK, ui);
        let is_urged = self.trigger.read(ui) || self.trigger.is_held();
        let [up, down, left, right] = [UP, DOWN, LEFT, RIGHT].map(|keys| ui.keyboard.presses(keys));
        let way = |more: bool, less: bool| i8::from(more) - i8::from(less);
        self.stride = Stride::new(way(up || is_urged, down), way(right, left));
        self.has_set_off |= self.stride != Stride::STILL;
        !self.has_set_off
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        let has_changed = std::mem::replace(&mut self.sent, self.stride) != self.stride;
        let look = self.gaze.take_look(false).map(Input::Look);
        look.into_iter().chain(has_changed.then_some(Input::Walk(self.stride))).collect()
    }

    fn let_go(&mut self) {
        self.gaze.let_go();
        (self.trigger, self.stride) = (Trigger::default(), Stride::STILL);
    }

    fn resume(&mut self, game: &Chomp) {
        let eater = game.eater();
        *self = Self { gaze: Gaze::at(eater.look), sent: eater.stride, ..Self::default() };
    }

    fn prepare_view(&self, _: &Chomp, view: &mut ChompView, _: bool) {
        view.viewpoint_mut().live = Some(self.gaze.facing());
    }

    fn prompt(
        &self,
        game: &Chomp,
        _: &ChompView,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str> {
        if !self.has_set_off {
            return Some("Look with the mouse. Walk with WASD or the arrows to start");
        }
        standing.or(lesson.filter(|_| game.tick() < LESSON_TIME))
    }

    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places) {
        let layout = Layout::of(painter.size());
        (layout.stage(painter), first_person::places(layout.banner, &layout.buttons))
    }
}
