//! The buttons that only Unicorns has: Go and Pause, the speeds, and Finish.

use egui::{Key, KeyboardShortcut, Modifiers, Rect};
use peg_audio::{Effect, Sound};
use peg_core::unicorns::{Speed, Unicorns};
use peg_render::theme::{self, GOLD};
use peg_render::unicorns::Layout;
use peg_render::{Painter, Text};

use crate::ui::{Button, Icon, Tile, Ui};

const SPEED_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// Radians a second of the light that swells around the button to press next.
const BECKONING: f64 = 3.5;

#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    GoOrPause,
    Speed(Speed),
    Clear,
    Finish,
}

/// Shows them, and returns what was asked for by them or by their keys.
pub(super) fn show(
    painter: &mut Painter,
    ui: &mut Ui,
    game: &Unicorns,
    is_paused: bool,
) -> Vec<Order> {
    let layout = Layout::of(painter.size());
    let stage = &mut layout.stage(painter);
    let mut orders = Vec::new();

    let is_switched = if is_paused {
        beckon(stage, ui, layout.pause);
        let go = Button::new("Go").with_icon(Icon::Play).primary();
        keyed(stage, ui, layout.pause, go, ("Start the clock", Key::Space))
    } else {
        let pause = Button::icon("Pause", Icon::Pause);
        keyed(stage, ui, layout.pause, pause, ("Pause and plan", Key::Space))
    };
    orders.extend((is_switched || is_typed(ui, Key::P)).then_some(Order::GoOrPause));

    for ((speed, rect), key) in Speed::ALL.into_iter().zip(layout.speeds).zip(SPEED_KEYS) {
        let face = format!("{}×", speed.factor());
        let (name, shortcut) = (&format!("Speed {face}"), Some(shortcut(key)));
        let tile = Tile { name, shortcut, is_on: game.speed() == speed, is_available: true };
        let is_pressed = tile.show(stage, ui, rect.shrink(1.0), |painter, at, ink| {
            painter.text(at, Text::new(&face, 21.0).color(ink));
        });
        orders.extend((is_pressed || is_typed(ui, key)).then_some(Order::Speed(speed)));
    }

    // Finish has nothing to do until the quota is met, and by then the arrows have done their work.
    if game.is_quota_met() {
        beckon(stage, ui, layout.finish);
        let finish = Button::new("Finish").with_icon(Icon::Tick).primary();
        let is_pressed = keyed(stage, ui, layout.finish, finish, ("Win without waiting", Key::F));
        orders.extend(is_pressed.then_some(Order::Finish));
    } else if is_paused && !game.arrows().is_empty() {
        let clear = Button::new("Clear").with_icon(Icon::Erase);
        let is_pressed = keyed(stage, ui, layout.finish, clear, ("Remove every arrow", Key::C));
        orders.extend(is_pressed.then_some(Order::Clear));
    }
    orders
}

fn shortcut(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

fn is_typed(ui: &Ui, key: Key) -> bool {
    ui.is_enabled && ui.keyboard.typed(key)
}

/// Shows a button that has a tip and a key. Returns whether either was pressed.
fn keyed(
    stage: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    button: Button,
    (tip, key): (&str, Key),
) -> bool {
    let state = button.without_focus().show(stage, ui, rect);
    ui.offer_tip(stage, rect, tip, Some(shortcut(key)), state.highlight > 0.0 && !state.is_held);
    if is_typed(ui, key) {
        ui.services.play(Sound::new(Effect::Click));
    }
    state.is_clicked || is_typed(ui, key)
}

fn beckon(stage: &mut Painter, ui: &Ui, rect: Rect) {
    if ui.is_enabled {
        let swell =
            if ui.is_calm() { 0.5 } else { 0.5 + 0.5 * (ui.now() * BECKONING).sin() as f32 };
        let reach = 3.0 + 3.0 * swell;
        stage.rect(rect.expand(reach), theme::CORNER + reach, GOLD.faded(0.75 - 0.4 * swell));
    }
}
