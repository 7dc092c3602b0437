//! A card for each built-in level of a game.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::Backdrop;
use peg_format::Document;
use peg_render::theme::{self, GOLD, INK, MIST, STAGE};
use peg_render::{Painter, Rgba, Text};

use super::play::Play;
use super::{Navigation, Screen, header, menu_stage};
use crate::games::Playable;
use crate::ui::{Button, Ui};

const CARD: Vec2 = vec2(300.0, 246.0);
const GAP: f32 = 22.0;
const COLUMNS: usize = 3;
const PICTURE_HEIGHT: f32 = 178.0;

pub(super) struct LevelChoice<G: Playable> {
    levels: Vec<G::Level>,
    /// The level that Enter plays at first: the one played last.
    current: usize,
}

impl<G: Playable> LevelChoice<G> {
    pub(super) fn new() -> Self {
        let read = |built_in: &peg_levels::BuiltIn| {
            let level = Document::from_bytes(built_in.id, built_in.level)
                .and_then(|file| file.level::<G>());
            level.expect("a test reads every built-in level")
        };
        let levels = peg_levels::ALL.iter().filter(|level| level.game == G::ID).map(read).collect();
        Self { levels, current: 0 }
    }

    /// Cards fill rows from the top, and each row is centred.
    fn card(&self, index: usize) -> Rect {
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        let in_row = (self.levels.len() - row * COLUMNS).min(COLUMNS);
        let across = column as f32 - (in_row - 1) as f32 / 2.0;
        Rect::from_center_size(
            pos2(STAGE.x / 2.0, 226.0) + vec2(across, row as f32) * (CARD + Vec2::splat(GAP)),
            CARD,
        )
    }
}

impl<G: Playable> Screen for LevelChoice<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let stage = &mut menu_stage(painter, Backdrop::Cosmos, (), |_| {});
        let mut navigation = header(stage, ui, "Choose a level");
        for (index, level) in self.levels.iter().enumerate() {
            let button = Button::new(G::level_name(level));
            let button = if index == self.current { button.primary() } else { button };
            let state = button.interact(stage, ui, self.card(index));

            let lift = if state.is_held { 1.0 } else { -5.0 * state.highlight };
            let card = self.card(index).translate(vec2(0.0, lift));
            let local = Rect::from_min_size(Pos2::ZERO, CARD);
            let face = stage.sprite((G::ID, index), local.expand(20.0), |painter| {
                draw_card::<G>(painter, local, level, index + 1);
            });
            stage.stamp(&face, card.min);
            let edge = if state.shows_focus { Rgba::WHITE } else { GOLD };
            stage.faded(state.highlight).frame(card.expand(2.0), theme::CORNER + 2.0, 4.0, edge);

            if state.is_clicked {
                self.current = index;
                navigation = Play::<G>::start(level, ui.services).map(Navigation::Open);
            }
        }
        navigation
    }
}

fn draw_card<G: Playable>(painter: &mut Painter, card: Rect, level: &G::Level, number: usize) {
    theme::panel(painter, card);
    let picture = Rect::from_min_size(
        card.min + Vec2::splat(11.0),
        vec2(card.width() - 22.0, PICTURE_HEIGHT),
    );
    G::thumbnail(level, painter, picture);
    painter.frame(picture.expand(3.0), 10.0, 4.5, INK);

    let badge = pos2(card.left() + 32.0, picture.bottom() + 28.0);
    painter.disc(badge, 18.0, INK);
    painter.gradient_rect(Rect::from_center_size(badge, Vec2::splat(33.0)), 17.0, theme::GILT);
    painter.text(badge + vec2(0.0, 0.5), Text::new(&number.to_string(), 22.0).color(INK));
    let width = card.width() - 76.0;
    painter
        .text(badge + vec2(28.0, -8.0), Text::new(G::level_name(level), 23.0).left().within(width));
    painter.text(
        badge + vec2(28.0, 13.0),
        Text::new(&G::describe(level), 14.5).color(MIST).left().within(width),
    );
}
