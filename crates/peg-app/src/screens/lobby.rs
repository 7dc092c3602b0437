//! What comes before a run of an endless game: its story, its modes and its high scores.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_render::theme::{self, INK, MIST};
use peg_render::{Painter, Text};

use super::board::Board;
use super::play::{Billing, Play};
use super::{HighScores, Navigation, Screen, header, mode_switch, stage_before};
use crate::games::{Endless, Mode, Playable, World, campaign};
use crate::ui::{Button, Dialog, Icon, Services, Ui, paragraph};

const CARD: Rect = Rect::from_min_max(pos2(40.0, 98.0), pos2(561.0, 604.0));
const SCORES: Rect = Rect::from_min_max(pos2(575.0, 98.0), pos2(1096.0, 604.0));
const MARGIN: f32 = 22.0;

/// The room under the picture for the story, and under that for any choice of modes.
const STORY_HEIGHT: f32 = 134.0;
const MODES_HEIGHT: f32 = 56.0;

/// The picture of each mode that a newcomer is offered, and the room between two.
const SAMPLE: Vec2 = vec2(400.0, 225.0);
const SAMPLE_GAP: f32 = 14.0;

pub(super) struct Lobby<G: Playable> {
    endless: &'static Endless,
    billing: Billing<G>,
    world: World,
    /// The choice of modes, for someone who has never made it.
    question: Option<Dialog>,
}

impl<G: Playable> Lobby<G> {
    pub(super) fn new(endless: &'static Endless, services: &Services) -> Self {
        let level = campaign(G::ID).next().expect("every game has a level");
        let billing = Billing::<G>::in_campaign(level, &services.levels);
        let has_chosen = services.profiles.current().mode(G::ID.name()).is_some();
        let question = (G::ABOUT.modes.len() > 1 && !has_chosen).then(Dialog::default);
        Self { endless, world: G::world(&billing.level), billing, question }
    }

    fn show_card(&self, stage: &mut Painter, ui: &mut Ui) {
        let (inside, mode) = (CARD.shrink(MARGIN), ui.services.profiles.mode(G::ID));
        let has_modes = G::ABOUT.modes.len() > 1;
        let below = STORY_HEIGHT + if has_modes { MODES_HEIGHT } else { 0.0 };
        let (picture, words) = inside.split_top_bottom_at_y(inside.bottom() - below);
        theme::panel(stage, CARD);
        draw_picture::<G>(self.endless, stage, picture, mode);
        paragraph(stage, ui, words.with_min_y(words.top() + 18.0), self.endless.story);
        if has_modes {
            let switch =
                Rect::from_center_size(inside.center_bottom() - vec2(0.0, 50.0), vec2(300.0, 46.0));
            mode_switch::show(stage, ui, switch, G::ID);
            stage.text(inside.center_bottom() - vec2(0.0, 8.0), summary(mode));
        }
    }

    fn show_scores(&self, stage: &mut Painter, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        let (inside, name) = (SCORES.shrink(MARGIN), G::level_name(&self.billing.level));
        let (_, key) = self.billing.record().expect("the usual options are those of a mode");
        theme::panel(stage, SCORES);
        ui.heading(stage, inside.center_top() + vec2(0.0, 16.0), "High scores", 34.0);
        let (rows, foot) = inside.split_top_bottom_at_y(inside.bottom() - 72.0);
        let rows = Rect::from_min_max(rows.min + vec2(0.0, 48.0), rows.max - vec2(0.0, 16.0));
        theme::well(stage, rows, 12.0);
        Board::new(G::ID, &key, ui.services).show(stage, ui, rows.shrink(8.0));

        let (left, right) = foot.split_left_right_at_fraction(0.4);
        let all = Button::new("All scores").show(stage, ui, left.shrink2(vec2(0.0, 8.0)));
        let start = Button::new(self.endless.start).with_icon(Icon::Play).primary();
        if start.show(stage, ui, right.with_min_x(right.left() + 14.0)).is_clicked {
            let options = G::options(ui.services.profiles.mode(G::ID));
            return Play::start(self.billing.clone().with_options(options), ui.services);
        }
        all.is_clicked.then(|| Box::new(HighScores::new(G::ID, &key, name, ui.services)) as _)
    }

    /// Shows a picture of each mode over its button. Esc leaves the choice for next time.
    fn ask(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let (Some(dialog), modes) = (&mut self.question, G::ABOUT.modes) else { return };
        let names: Vec<_> =
            modes.iter().map(|mode| format!("Play with {}", mode.name.to_lowercase())).collect();
        let mut buttons: Vec<_> = names.iter().map(|name| Button::new(name)).zip(modes).collect();
        buttons[0].0 = buttons[0].0.primary();
        let pitch = SAMPLE.x + SAMPLE_GAP;
        let size = vec2(pitch * modes.len() as f32 - SAMPLE_GAP, SAMPLE.y + 60.0);
        let chosen = dialog.show_form(
            painter,
            ui,
            "Choose your view",
            &buttons,
            size,
            |painter, _, body| {
                let words = Text::new("You can change it before any run.", 20.0).color(MIST);
                painter.text(body.center_top() + vec2(0.0, 4.0), words);
                for (mode, index) in modes.iter().zip(0u8..) {
                    let picture = Rect::from_min_size(
                        body.min + vec2(f32::from(index) * pitch, 30.0),
                        SAMPLE,
                    );
                    draw_picture::<G>(self.endless, painter, picture, mode);
                    painter.text(picture.center_bottom() + vec2(0.0, 24.0), summary(mode));
                }
            },
        );
        chosen.into_iter().for_each(|mode| ui.services.profiles.choose_mode(G::ID, mode));
        if chosen.is_some() || ui.keyboard.typed(egui::Key::Escape) {
            self.question = None;
            ui.keep_moving();
        }
    }
}

impl<G: Playable> Screen for Lobby<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        ui.is_enabled = self.question.is_none();
        let stage = &mut stage_before(painter, &self.world.paint, self.world.name, |_| {});
        let back = header(stage, ui, G::ABOUT.title);
        self.show_card(stage, ui);
        let opened = self.show_scores(stage, ui);
        self.ask(painter, ui);
        back.or(opened.map(Navigation::Open))
    }

    fn title(&self) -> Option<String> {
        Some(G::ABOUT.title.into())
    }
}

fn summary(mode: &Mode) -> Text<'static> {
    Text::new(mode.summary, 18.0).color(MIST)
}

fn draw_picture<G: Playable>(endless: &Endless, painter: &mut Painter, rect: Rect, mode: &Mode) {
    let own = Rect::from_min_size(Pos2::ZERO, rect.size().round());
    let picture = painter.sprite((G::ID, mode.id), own, |painter| {
        (endless.illustrate)(painter, own, mode);
    });
    painter.stamp(&picture, rect.min);
    painter.frame(rect.expand(1.0), 6.0, 4.0, INK);
    painter.frame(rect.expand(2.0), 7.0, 1.5, theme::PANEL_EDGE);
}
