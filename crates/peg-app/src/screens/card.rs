//! A level as a card, read from its file only once it is needed.

use std::cell::OnceCell;
use std::path::Path;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Seed;
use peg_levels::BuiltIn;
use peg_render::theme::{self, ALARM, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::data::{self, LevelFile, Listed};
use crate::games::Playable;
use crate::ui::{Button, Ui};

/// The size that a card is laid out for.
pub(super) const CARD: Vec2 = vec2(300.0, 246.0);
const PICTURE_HEIGHT: f32 = 178.0;

pub(super) enum Source {
    /// With its number among its game's levels.
    BuiltIn(&'static BuiltIn, usize),
    File(Listed),
}

pub(super) struct Contents<G: Playable> {
    pub level: G::Level,
    /// A built-in level has none.
    pub file: Option<LevelFile>,
    pub is_playable: bool,
}

pub(super) struct Card<G: Playable> {
    pub source: Source,
    contents: OnceCell<Result<Contents<G>, String>>,
}

impl<G: Playable> Card<G> {
    pub(super) fn built_in() -> impl Iterator<Item = Self> {
        let levels = peg_levels::ALL.iter().filter(|level| level.game == G::ID);
        levels.zip(1..).map(|(level, number)| Self::new(Source::BuiltIn(level, number)))
    }

    pub(super) fn new(source: Source) -> Self {
        Self { source, contents: OnceCell::new() }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::BuiltIn(..) => None,
            Source::File(listed) => Some(&listed.path),
        }
    }

    /// The level, or why its file cannot be read.
    pub(super) fn contents(&self) -> &Result<Contents<G>, String> {
        self.contents.get_or_init(|| match &self.source {
            Source::BuiltIn(level, _) => Ok(Contents {
                level: data::read_built_in::<G>(level),
                file: None,
                is_playable: true,
            }),
            Source::File(Listed { path, .. }) => Self::read(path).map_err(|error| {
                // The card names the file already.
                error.to_string().replacen(&format!("{}: ", path.display()), "", 1)
            }),
        })
    }

    fn read(path: &Path) -> Result<Contents<G>, peg_format::Error> {
        let (file, document) = LevelFile::open(path)?;
        let level = document.level::<G>()?;
        let is_playable = G::new(&level, &G::Options::default(), Seed(0)).is_ok();
        Ok(Contents { level, file: Some(file), is_playable })
    }

    /// The level's name, or its file's if it cannot be read.
    pub(super) fn name(&self) -> String {
        match self.contents() {
            Ok(contents) => G::level_name(&contents.level).to_owned(),
            Err(_) => self.file_name(),
        }
    }

    fn file_name(&self) -> String {
        self.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// What assistive technology calls it. Levels can share a name, but files cannot.
    fn label(&self) -> String {
        match (&self.source, self.contents()) {
            (Source::BuiltIn(..), _) => self.name(),
            (_, Ok(_)) => format!("{} ({})", self.name(), self.file_name()),
            (_, Err(error)) => format!("{}: {error}", self.file_name()),
        }
    }

    /// Returns whether it was clicked.
    pub(super) fn show(
        &self,
        stage: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        is_chosen: bool,
    ) -> bool {
        let label = self.label();
        let state = Button::new(&label).without_focus().interact(stage, ui, rect);
        let chosen = ui.ease(("chosen card", &label), is_chosen, 0.1);
        let lift = if state.is_held { 1.0 } else { -5.0 * state.highlight };
        let mut stage = stage.shifted(rect.min.to_vec2() + vec2(0.0, lift));
        let scale = egui::emath::TSTransform::from_scaling(rect.width() / CARD.x);
        let (mut painter, card) = (stage.transformed(scale), Rect::from_min_size(Pos2::ZERO, CARD));

        let file = self.contents().as_ref().ok().and_then(|contents| contents.file.as_ref());
        let key = (G::ID, &label, file.map(|file| file.fingerprint));
        let face = painter.sprite(key, card.expand(20.0), |painter| self.draw(painter, card));
        painter.stamp(&face, Pos2::ZERO);
        let edge = MIST.mix(GOLD, chosen).faded(chosen.max(state.highlight));
        painter.frame(card.expand(3.0), theme::CORNER + 3.0, 5.0, edge);
        state.is_clicked
    }

    fn draw(&self, painter: &mut Painter, card: Rect) {
        theme::panel(painter, card);
        let picture = Rect::from_min_size(pos2(11.0, 11.0), vec2(CARD.x - 22.0, PICTURE_HEIGHT));
        let remark = match self.contents() {
            Ok(contents) => {
                G::thumbnail(&contents.level, painter, picture);
                G::describe(&contents.level)
            }
            Err(error) => {
                draw_error(painter, picture, error);
                "This file cannot be read".into()
            }
        };
        painter.frame(picture.expand(3.0), 10.0, 4.5, INK);

        let mut start = pos2(18.0, picture.bottom() + 28.0);
        match (&self.source, self.contents()) {
            (Source::BuiltIn(_, number), _) => {
                draw_badge(painter, start + vec2(14.0, 0.0), *number);
                start.x += 42.0;
            }
            (_, Ok(Contents { is_playable: true, .. })) => {
                draw_tag(painter, picture, "YOURS", MINT);
            }
            (_, Ok(_)) => draw_tag(painter, picture, "DRAFT", GOLD),
            (_, Err(_)) => draw_tag(painter, picture, "BROKEN", ALARM),
        }
        let width = CARD.x - 16.0 - start.x;
        painter.text(start + vec2(0.0, -8.0), Text::new(&self.name(), 23.0).left().within(width));
        let remark = Text::new(&remark, 15.5).color(MIST).left().within(width);
        painter.text(start + vec2(0.0, 13.0), remark);
    }
}

fn draw_badge(painter: &mut Painter, at: Pos2, number: usize) {
    painter.disc(at, 18.0, INK);
    painter.gradient_rect(Rect::from_center_size(at, Vec2::splat(33.0)), 17.0, theme::GILT);
    painter.text(at + vec2(0.0, 0.5), Text::new(&number.to_string(), 22.0).color(INK));
}

fn draw_tag(painter: &mut Painter, picture: Rect, word: &str, color: Rgba) {
    let text = Text::new(word, 14.0).color(color).spaced();
    let size = vec2(painter.text_width(text) + 20.0, 24.0);
    let tag = Rect::from_min_size(picture.min + Vec2::splat(8.0), size);
    painter.rect(tag, 12.0, INK.faded(0.85));
    painter.frame(tag, 12.0, 1.5, color);
    painter.text(tag.center() + vec2(0.0, 0.5), text);
}

fn draw_error(painter: &mut Painter, picture: Rect, error: &str) {
    theme::well(painter, picture, 6.0);
    let lines = painter.wrap(error, 17.0, picture.width() - 24.0);
    for (line, row) in lines.into_iter().zip(0..6u8) {
        let at = picture.min + vec2(12.0, 52.0 + 21.0 * f32::from(row));
        painter.text(at, Text::new(line, 17.0).color(MIST).left());
    }
}
