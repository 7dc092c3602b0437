//! Which way the player looks: exactly for the picture, and rounded and rationed for the game.

use egui::{Key, Vec2, vec2};
use peg_core::space::Look;
use peg_core::{Degrees, Seconds, Tick};
use peg_render::solid::Facing;

use super::mouse::Mouse;
use crate::ui::Ui;

/// The least time from one look to the next: thirty a second, which keeps a replay small.
const INTERVAL: Tick = Tick(4);

/// A held key turns the view at this share of its top speed at first, so that a tap is a nudge,
/// and reaches the top after so long.
const KEY_START: f32 = 0.2;
const KEY_RUN_UP: Seconds = Seconds(0.3);

/// How a game's player can turn their head.
pub(crate) struct Neck {
    /// The furthest to either side, unless it goes all the way round.
    pub most_yaw: Option<Degrees>,
    pub most_pitch: Degrees,
    /// The keys that look left, right, up and down.
    pub keys: [&'static [Key]; 4],
    /// The top speed of those, in degrees a second.
    pub key_speed: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Gaze {
    facing: Facing,
    /// The look that the game last got, and how long it is until it may get another.
    sent: Look,
    wait: Tick,
    mouse: Mouse,
    /// For how long keys have been turning the view.
    keyed_for: Seconds,
}

impl Gaze {
    /// At rest on a game's look.
    pub(crate) fn at(look: Look) -> Self {
        Self { facing: look.into(), sent: look, ..Self::default() }
    }

    /// Where this frame's input has brought it, which may be ahead of the game.
    pub(crate) fn facing(&self) -> Facing {
        self.facing
    }

    pub(crate) fn read(&mut self, neck: &Neck, ui: &Ui) {
        let upright = if ui.services.settings().inverted_look { -1.0 } else { 1.0 };
        let turn = self.mouse.read(ui) * vec2(1.0, upright) + self.read_keys(neck, ui);
        self.turn(neck, turn);
    }

    /// Turns it by so many degrees to the right and down, as far as the neck goes.
    pub(crate) fn turn(&mut self, neck: &Neck, turn: Vec2) {
        if !turn.is_finite() || turn == Vec2::ZERO {
            return;
        }
        let within = |angle: f64, Degrees(most)| Degrees(angle.clamp(-most, most));
        let yaw = self.facing.yaw.0 + f64::from(turn.x);
        self.facing = Facing {
            yaw: neck.most_yaw.map_or(Degrees(yaw % 360.0), |most| within(yaw, most)),
            pitch: within(self.facing.pitch.0 - f64::from(turn.y), neck.most_pitch),
        };
    }

    /// The look for the next tick, if it has changed and its time has come or it `is_urgent`. Call
    /// it once a tick.
    pub(crate) fn take_look(&mut self, is_urgent: bool) -> Option<Look> {
        let look = Look::nearest(self.facing.yaw, self.facing.pitch);
        self.wait = self.wait.since(Tick(1));
        (look != self.sent && (is_urgent || self.wait == Tick(0))).then(|| {
            (self.sent, self.wait) = (look, INTERVAL);
            look
        })
    }

    /// Forgets where the pointer was, so that the view does not jump when it is next seen.
    pub(crate) fn let_go(&mut self) {
        (self.mouse, self.keyed_for) = Default::default();
    }

    fn read_keys(&mut self, neck: &Neck, ui: &Ui) -> Vec2 {
        let [left, right, up, down] = neck.keys.map(|keys| f32::from(ui.keyboard.presses(keys)));
        let way = vec2(right - left, down - up);
        self.keyed_for.0 = if way == Vec2::ZERO { 0.0 } else { self.keyed_for.0 + ui.elapsed.0 };
        let run_up = (self.keyed_for.0 / KEY_RUN_UP.0).min(1.0) as f32;
        way * egui::lerp(KEY_START..=1.0, run_up) * neck.key_speed * ui.elapsed.0 as f32
    }
}
