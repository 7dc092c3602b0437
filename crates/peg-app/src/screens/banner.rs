//! A line of words over a game.

use egui::{Rect, vec2};
use peg_render::theme::{GOLD, INK};
use peg_render::{Painter, Text};

use crate::games::{Controls, Playable};

/// Draws it where the game has room, and returns that place in pixels.
pub(super) fn draw<G: Playable>(painter: &mut Painter, words: &str, opacity: f32) -> Rect {
    let (mut stage, places) = G::Controls::places(painter);
    let text = Text::new(words, places.banner_text).within(stage.visible().width() - 48.0);
    let (mut stage, height) = (stage.faded(opacity), places.banner_height);
    let pill = Rect::from_center_size(places.banner, vec2(stage.text_width(text) + 36.0, height));
    stage.rect(pill, height / 2.0, INK);
    stage.frame(pill, height / 2.0, 1.5, GOLD);
    stage.text(places.banner, text);
    stage.transform() * pill
}
