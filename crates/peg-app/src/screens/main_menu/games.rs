//! A card for each game, in a row.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::GameId;
use peg_render::theme::{self, GOLD, INK, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::data::Progress;
use crate::games::About;
use crate::screens::Designer;
use crate::ui::{Button, Icon, Ui};

const GAP: f32 = 12.0;

/// The radius of a game's sign.
const SIGN: f32 = 19.0;

/// The radius of the button in the corner of a card that leads to its game's designer.
const PENCIL: f32 = 14.0;

/// What was pressed.
#[derive(Clone, Copy)]
pub(super) enum Pressed {
    Card(GameId),
    Designer(Designer),
}

pub(super) fn show(stage: &mut Painter, ui: &mut Ui, row: Rect, chosen: GameId) -> Option<Pressed> {
    let count = GameId::ALL.len() as f32;
    let pitch = (row.width() + GAP) / count;
    let mut pressed = None;
    for (&game, index) in GameId::ALL.iter().zip(0u8..) {
        let across = (f32::from(index) - (count - 1.0) / 2.0) * pitch;
        let size = vec2(pitch - GAP, row.height());
        let rect = Rect::from_center_size(row.center() + vec2(across, 0.0), size);
        let card = show_card(stage, ui, rect, game, game == chosen).then_some(Pressed::Card(game));
        pressed = pressed.or(card).or(show_pencil(stage, ui, rect, About::of(game)));
    }
    ui.show_tip(stage);
    pressed
}

fn show_pencil(stage: &mut Painter, ui: &mut Ui, card: Rect, about: &About) -> Option<Pressed> {
    let (designer, name) = (about.designer?, format!("{} designer", about.title));
    let at = card.right_top() + vec2(-0.7, 0.3) * PENCIL;
    let rect = Rect::from_center_size(at, Vec2::splat(2.4 * PENCIL));
    let state = Button::new(&name).without_focus().interact(stage, ui, rect);
    stage.disc(at, PENCIL + 1.5, INK);
    stage.disc(at, PENCIL, theme::PANEL_EDGE.mix(GOLD, state.highlight));
    stage.disc(at, PENCIL - 2.0, theme::PANEL[0]);
    Icon::Pencil.draw(stage, at, 7.0, if state.highlight > 0.5 { GOLD } else { Rgba::WHITE });
    ui.offer_tip(stage, rect, &name, None, state.highlight > 0.0);
    state.is_clicked.then_some(Pressed::Designer(designer))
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
    let ink = MIST.mix(Rgba::WHITE, 0.7);

    let across = if progress.most_stars > 0 { 37.0 } else { card.width() / 2.0 };
    let sign = card.min + vec2(across, 33.0);
    painter.disc(sign, 1.3 * SIGN, INK.faded(0.45));
    (about.emblem)(painter, sign, SIGN);
    let title = Text::new(about.title, 22.0).edged().within(card.width() - 16.0);
    painter.text(card.center_bottom() - vec2(0.0, 18.0), title);
    if progress.most_stars > 0 {
        let at = pos2(sign.x + 39.0, sign.y + 3.0);
        (about.awards.draw)(painter, 2, at, 8.5, true);
        let count = progress.stars.to_string();
        painter.text(at + Vec2::X * 14.0, Text::new(&count, 18.0).color(ink).left());
    }
}
