//! The small, flat buttons of a toolbar, and the tips that explain them.

use egui::{Id, KeyboardShortcut, ModifierNames, Pos2, Rect, Vec2, pos2, vec2};
use peg_render::theme::{GILT, GOLD, INK};
use peg_render::{Painter, Rgba, Text};

use super::button::Pressable;
use super::{Button, Ui};

/// Seconds that the pointer rests on a tile before its tip shows.
const TIP_DELAY: f32 = 0.35;

const CORNER: f32 = 9.0;

#[derive(Clone, Copy)]
pub(crate) struct Tile<'a> {
    pub name: &'a str,
    pub shortcut: Option<KeyboardShortcut>,
    /// Whether it is the tool in hand, or a switch that is on.
    pub is_on: bool,
    pub is_available: bool,
}

#[derive(Clone, Debug)]
struct Tip {
    name: String,
    keys: String,
    /// What it explains, in pixels.
    about: Rect,
    opacity: f32,
}

impl Tile<'_> {
    /// Shows it with the face that `face` draws at a point in a colour. Returns whether it was pressed.
    pub(crate) fn show(
        self,
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        face: impl FnOnce(&mut Painter, Pos2, Rgba),
    ) -> bool {
        let state = self.press(painter, ui, rect, face);
        let wants_tip = state.highlight > 0.0 || state.is_held;
        ui.offer_tip(painter, rect, self.name, self.shortcut, wants_tip);
        state.is_clicked
    }

    /// The same with no tip, for a tile whose face says all.
    pub(crate) fn show_plain(
        self,
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        face: impl FnOnce(&mut Painter, Pos2, Rgba),
    ) -> bool {
        self.press(painter, ui, rect, face).is_clicked
    }

    fn press(
        self,
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        face: impl FnOnce(&mut Painter, Pos2, Rgba),
    ) -> Pressable {
        let button = Button::new(self.name).without_focus();
        let state = button.available(self.is_available).interact(painter, ui, rect);
        let is_lit = self.is_available && state.highlight > 0.5;
        let local = Rect::from_min_size(Pos2::ZERO, rect.size());
        let plate = painter.sprite((self.is_on, is_lit), local.expand(2.0), |painter| {
            let colors = if self.is_on {
                [Rgba::hex(0xffe28a), GILT[1]]
            } else {
                [0x6552c4, 0x4a3aa0].map(Rgba::hex)
            };
            painter.rect(local.translate(vec2(0.0, 1.5)), CORNER, INK.faded(0.7));
            painter.gradient_rect(
                local,
                CORNER,
                colors.map(|color| color.mix(Rgba::WHITE, 0.2 * f32::from(is_lit))),
            );
            painter.frame(local, CORNER, 1.0, Rgba::WHITE.faded(0.16));
        });
        let sunk = vec2(0.0, 1.5 * f32::from(state.is_held && self.is_available));
        let mut shown = painter.faded(if self.is_available { 1.0 } else { 0.35 });
        shown.stamp(&plate, rect.min + sunk);
        face(&mut shown, rect.center() + sunk, if self.is_on { INK } else { Rgba::WHITE });
        state
    }
}

impl Ui<'_> {
    /// Gives `rect` a tip, which [`show_tip`](Self::show_tip) draws once it `is_wanted` for a moment.
    pub(crate) fn offer_tip(
        &self,
        painter: &Painter,
        rect: Rect,
        name: &str,
        shortcut: Option<KeyboardShortcut>,
        is_wanted: bool,
    ) {
        let waited = self.ease(("tip", name), is_wanted, TIP_DELAY);
        if is_wanted && waited > 0.7 {
            let keys =
                shortcut.map(|keys| keys.format(&ModifierNames::NAMES, cfg!(target_os = "macos")));
            let tip = Tip {
                name: name.into(),
                keys: keys.unwrap_or_default(),
                about: painter.transform() * rect,
                opacity: (waited - 0.7) / 0.3,
            };
            self.egui.data_mut(|data| data.insert_temp(Id::unique("tip"), Some(tip)));
        }
    }

    /// Draws what the `words` of a tip go on.
    pub(crate) fn tip_plate(&self, painter: &mut Painter, rect: Rect, words: &str) {
        self.area(painter, rect, words, egui::Sense::hover());
        painter.rect(rect, 8.0, INK.faded(0.96));
        painter.frame(rect, 8.0, 1.2, GOLD.faded(0.7));
    }

    /// Draws this frame's tip, if there is one. It goes last, so that it is on top.
    pub(crate) fn show_tip(&self, painter: &mut Painter) {
        let Some(Some(tip)) =
            self.egui.data_mut(|data| data.remove_temp::<Option<Tip>>(Id::unique("tip")))
        else {
            return;
        };
        let (name, keys) =
            (Text::new(&tip.name, 15.0).left(), Text::new(&tip.keys, 14.0).color(GOLD).right());
        let keys_width = if tip.keys.is_empty() { 0.0 } else { painter.text_width(keys) + 14.0 };
        let size = vec2(painter.text_width(name) + keys_width + 22.0, 28.0);
        let (about, visible) =
            (painter.transform().inverse() * tip.about, painter.visible().shrink(4.0));
        let (below, above) = (about.bottom() + 7.0, about.top() - 7.0 - size.y);
        let top = if below + size.y <= visible.bottom() { below } else { above };
        let corner = pos2(about.center().x - size.x / 2.0, top);
        let rect = Rect::from_min_size(corner.min(visible.max - size).max(visible.min), size);

        let mut painter = painter.faded(tip.opacity);
        self.tip_plate(&mut painter, rect, &format!("{} ({})", tip.name, tip.keys));
        painter.text(rect.left_center() + Vec2::X * 11.0, name);
        painter.text(rect.right_center() - Vec2::X * 11.0, keys);
    }
}
