//! A card for each game, in a row.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::GameId;
use peg_render::theme::{self, GOLD, INK, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::data::Progress;
use crate::games::About;
use crate::ui::{Button, Ui};

const GAP: f32 = 12.0;

/// However few the games, no card is wider than this.
const WIDEST: f32 = 250.0;

/// A card that is narrower than this has its sign over its name, and no room for more.
const ROOMY: f32 = 190.0;

/// Returns the game whose card was pressed.
pub(super) fn show(stage: &mut Painter, ui: &mut Ui, row: Rect, chosen: GameId) -> Option<GameId> {
    let count = GameId::ALL.len() as f32;
    let pitch = ((row.width() + GAP) / count).min(WIDEST + GAP);
    let mut pressed = None;
    for (&game, index) in GameId::ALL.iter().zip(0u8..) {
        let across = (f32::from(index) - (count - 1.0) / 2.0) * pitch;
        let size = vec2(pitch - GAP, row.height());
        let rect = Rect::from_center_size(row.center() + vec2(across, 0.0), size);
        pressed = pressed.or(show_card(stage, ui, rect, game, game == chosen).then_some(game));
    }
    pressed
}

fn show_card(stage: &mut Painter, ui: &mut Ui, rect: Rect, game: GameId, is_chosen: bool) -> bool {
    let about = About::of(game);
    let state = Button::new(about.title).interact(stage, ui, rect);
    let chosen = ui.ease(("chosen game", game), is_chosen, 0.15);
    let lift = if state.is_held { 1.0 } else { -4.0 * state.highlight.max(chosen) };
    let stage = &mut stage.shifted(rect.min.to_vec2() + vec2(0.0, lift));
    let card = Rect::from_min_size(Pos2::ZERO, rect.size());

    let progress = Progress::in_game(game, ui.services.profiles.current());
    let face = stage.sprite((game, progress), card.expand(20.0), |painter| {
        draw_face(painter, card, about, progress);
    });
    stage.stamp(&face, Pos2::ZERO);
    stage.rect(card, theme::CORNER, INK.faded(0.42 * (1.0 - chosen.max(state.highlight))));
    stage.frame(card.expand(2.0), theme::CORNER + 2.0, 4.0, GOLD.faded(chosen));
    if state.shows_focus {
        stage.frame(card.expand(6.0), theme::CORNER + 6.0, 3.0, Rgba::WHITE);
    }
    state.is_clicked
}

fn draw_face(painter: &mut Painter, card: Rect, about: &About, progress: Progress) {
    theme::tinted_panel(painter, card, about.colors[0].mix(Rgba::WHITE, 0.45), about.colors);
    let gloss = card.shrink2(vec2(7.0, 5.0)).with_max_y(card.center().y - 4.0);
    painter.gradient_rect(gloss, 11.0, [Rgba::WHITE.faded(0.16), Rgba::WHITE.faded(0.0)]);
    if card.width() < ROOMY {
        (about.emblem)(painter, card.center() - vec2(0.0, 12.0), 21.0);
        let title = Text::new(about.title, 20.0).edged().within(card.width() - 16.0);
        return painter.text(card.center_bottom() - vec2(0.0, 18.0), title);
    }
    let sign = card.left_center() + vec2(46.0, 0.0);
    painter.disc(sign, 34.0, INK.faded(0.45));
    (about.emblem)(painter, sign, 26.0);
    let start = pos2(92.0, card.center().y - 13.0);
    let title = Text::new(about.title, 31.0).edged().left().within(card.right() - start.x - 12.0);
    painter.text(start, title);
    if progress.most_stars > 0 {
        let at = start + vec2(10.0, 31.0);
        (about.awards.draw)(painter, 2, at, 9.5, true);
        let words = format!("{} / {}", progress.stars, progress.most_stars);
        let words = Text::new(&words, 18.0).color(MIST.mix(Rgba::WHITE, 0.7)).left();
        painter.text(at + Vec2::X * 17.0, words);
    }
}
