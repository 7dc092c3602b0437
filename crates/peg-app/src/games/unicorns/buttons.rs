//! The buttons that only Unicorns has: Go and Pause, the speeds, Clear and Finish.

use egui::{Key, Rect};
use peg_core::unicorns::{Speed, Unicorns};
use peg_core::{Game, Outcome};
use peg_render::theme;
use peg_render::unicorns::Layout;
use peg_render::{Painter, Rgba, Text};

use crate::ui::{Button, Icon, Tile, Ui};

const SPEED_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// Radians a second of the light that swells around the button to press next.
const BECKONING: f64 = 3.5;

/// Its colour, which shows against white clouds and against space.
const HALO: Rgba = Rgba::hex(0xff4f9a);

#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    GoOrPause,
    Speed(Speed),
    Clear,
    /// Puts back the arrows that were cleared.
    Undo,
    Finish,
}

/// Shows them, and returns what was asked for by them or by their keys.
pub(super) fn show(
    painter: &mut Painter,
    ui: &mut Ui,
    game: &Unicorns,
    is_paused: bool,
    can_undo: bool,
) -> Vec<Order> {
    let layout = Layout::of(painter.size());
    let stage = &mut layout.stage(painter);
    let mut orders = Vec::new();

    // The buttons in the middle have no tips, which would cover the prompt above them.
    let switch = if is_paused {
        beckon(stage, ui, layout.pause);
        Button::new("Go").with_icon(Icon::Play).primary()
    } else {
        Button::icon("Pause", Icon::Pause)
    };
    let is_clicked = switch.without_focus().show(stage, ui, layout.pause).is_clicked;
    let is_switched = is_clicked || ui.shortcut(Key::Space) || ui.shortcut(Key::P);
    orders.extend(is_switched.then_some(Order::GoOrPause));

    for ((speed, rect), key) in Speed::ALL.iter().copied().zip(layout.speeds).zip(SPEED_KEYS) {
        let face = format!("{}×", speed.factor());
        let name = &format!("Speed {face}");
        let tile = Tile { name, shortcut: None, is_on: game.speed() == speed, is_available: true };
        let is_pressed = tile.show_plain(stage, ui, rect.shrink(1.0), |painter, at, ink| {
            painter.text(at, Text::new(&face, 21.0).color(ink));
        });
        orders.extend((is_pressed || ui.shortcut(key)).then_some(Order::Speed(speed)));
    }

    // Finish has nothing to do until the quota is met, and by then the arrows have done their work.
    let (order, button, tip, key) = if game.is_quota_met() && game.outcome() == Outcome::Playing {
        beckon(stage, ui, layout.finish);
        let finish = Button::new("Finish").with_icon(Icon::Tick).primary();
        (Order::Finish, finish, "Win without waiting", Key::F)
    } else if is_paused && !game.arrows().is_empty() {
        (Order::Clear, Button::new("Clear").with_icon(Icon::Erase), "Remove every arrow", Key::C)
    } else if is_paused && can_undo {
        (Order::Undo, Button::new("Undo").with_icon(Icon::Undo), "Put the arrows back", Key::Z)
    } else {
        return orders;
    };
    let is_clicked = button.show_with_tip(stage, ui, layout.finish, (tip, key)).is_clicked;
    orders.extend((is_clicked || ui.shortcut(key)).then_some(order));
    orders
}

fn beckon(stage: &mut Painter, ui: &Ui, rect: Rect) {
    if ui.is_enabled {
        let swell =
            if ui.is_calm() { 0.5 } else { 0.5 + 0.5 * (ui.now() * BECKONING).sin() as f32 };
        let reach = 3.0 + 3.0 * swell;
        stage.rect(rect.expand(reach), theme::CORNER + reach, HALO.faded(0.75 - 0.4 * swell));
    }
}
