//! A level as a card, read from its file only once it is needed, and the parts of any card.

use std::cell::OnceCell;
use std::hash::Hash;
use std::path::Path;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Seed;
use peg_levels::BuiltIn;
use peg_render::theme::{self, ALARM, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use super::play::Billing;
use crate::data::{self, LevelFile, Levels, Listed};
use crate::games::{Playable, campaign};
use crate::ui::{Button, Ui};

/// The size that a card is laid out for.
pub(super) const CARD: Vec2 = vec2(300.0, 246.0);
pub(super) const PICTURE: Rect = Rect::from_min_max(pos2(11.0, 11.0), pos2(CARD.x - 11.0, 189.0));

/// Where the words under the picture start, between their two lines.
const CAPTION: Pos2 = pos2(18.0, PICTURE.max.y + 28.0);

pub(super) enum Source {
    /// With its number among its game's levels.
    BuiltIn(&'static BuiltIn, usize),
    File(Listed),
}

pub(super) struct Contents<G: Playable> {
    pub level: G::Level,
    /// A built-in level has none, unless it is modified.
    pub file: Option<LevelFile>,
    pub is_playable: bool,
}

pub(super) struct Card<G: Playable> {
    pub source: Source,
    /// The file that takes a built-in level's place.
    modification: Option<Listed>,
    contents: OnceCell<Result<Contents<G>, String>>,
}

impl<G: Playable> Card<G> {
    /// The built-in levels as the player has left them, which may be as drafts.
    pub(super) fn built_in(levels: &Levels) -> impl Iterator<Item = Self> {
        campaign(G::ID).zip(1..).map(|(level, number)| Self {
            modification: levels.modification(level),
            ..Self::new(Source::BuiltIn(level, number))
        })
    }

    /// The original, in place of a modification that cannot be played.
    pub(super) fn or_original(self) -> Self {
        if self.is_modified() && !self.is_playable() { Self::new(self.source) } else { self }
    }

    pub(super) fn is_modified(&self) -> bool {
        self.modification.is_some()
    }

    pub(super) fn is_playable(&self) -> bool {
        self.contents().as_ref().is_ok_and(|contents| contents.is_playable)
    }

    /// The file that it is read from, a modification's too.
    pub(super) fn file(&self) -> Option<&Path> {
        self.path().or(self.modification.as_ref().map(|listed| &*listed.path))
    }

    /// What a run of its level counts for.
    pub(super) fn billing(&self) -> Result<Billing<G>, &String> {
        let level = &self.contents().as_ref()?.level;
        Ok(match self.source {
            Source::BuiltIn(built_in, _) => Billing::in_place_of(built_in, level.clone()),
            Source::File(_) => Billing::of(level),
        })
    }

    pub(super) fn new(source: Source) -> Self {
        Self { source, modification: None, contents: OnceCell::new() }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::BuiltIn(..) => None,
            Source::File(listed) => Some(&listed.path),
        }
    }

    /// The level, or why its file cannot be read.
    pub(super) fn contents(&self) -> &Result<Contents<G>, String> {
        self.contents.get_or_init(|| match (&self.source, &self.modification) {
            (Source::BuiltIn(level, _), None) => Ok(Contents {
                level: data::read_built_in::<G>(level),
                file: None,
                is_playable: true,
            }),
            (Source::File(Listed { path, .. }), _) | (_, Some(Listed { path, .. })) => {
                Self::read(path).map_err(|error| data::without_path(&error, path))
            }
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
        self.file().map_or_else(String::new, file_name)
    }

    /// What assistive technology calls it. Levels can share a name, but files cannot.
    fn label(&self) -> String {
        match (&self.source, self.contents()) {
            (Source::BuiltIn(..), Ok(_)) if self.is_modified() => {
                format!("{} (modified)", self.name())
            }
            (Source::BuiltIn(..), Ok(_)) => self.name(),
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
        let file = self.contents().as_ref().ok().and_then(|contents| contents.file.as_ref());
        let key = (G::ID, file.map(|file| file.fingerprint));
        show_face(stage, ui, rect, &self.label(), is_chosen, key, |painter| self.draw(painter))
    }

    fn draw(&self, painter: &mut Painter) {
        let remark = match self.contents() {
            Ok(contents) => {
                G::thumbnail(&contents.level, painter, PICTURE);
                G::describe(&contents.level)
            }
            Err(error) => {
                draw_error(painter, error);
                "This file cannot be read".into()
            }
        };
        let number = if let Source::BuiltIn(_, number) = self.source { Some(number) } else { None };
        number.into_iter().for_each(|it| draw_badge(painter, CAPTION + vec2(14.0, 0.0), it));
        draw_caption(painter, number.map_or(0.0, |_| 42.0), &self.name(), &remark);
        let state = match self.contents() {
            Ok(Contents { is_playable: true, .. }) => number.is_none().then_some(("YOURS", MINT)),
            Ok(_) => Some(("DRAFT", GOLD)),
            Err(_) => Some(("BROKEN", ALARM)),
        };
        let modified = self.is_modified().then_some(("MODIFIED", MINT));
        draw_tags(painter, &Vec::from_iter(modified.into_iter().chain(state)));
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Shows a card whose face `draw` draws, once for each `label` and `key`. Returns whether it was
/// clicked.
pub(super) fn show_face(
    stage: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    is_chosen: bool,
    key: impl Hash,
    draw: impl FnOnce(&mut Painter),
) -> bool {
    let state = Button::new(label).without_focus().interact(stage, ui, rect);
    let chosen = ui.ease(("chosen card", label), is_chosen, 0.1);
    let lift = if state.is_held { 1.0 } else { -5.0 * state.highlight };
    let mut stage = stage.shifted(rect.min.to_vec2() + vec2(0.0, lift));
    let scale = egui::emath::TSTransform::from_scaling(rect.width() / CARD.x);
    let (mut painter, card) = (stage.transformed(scale), Rect::from_min_size(Pos2::ZERO, CARD));

    let face = painter.sprite((label, key), card.expand(20.0), |painter| {
        theme::panel(painter, card);
        draw(painter);
        painter.frame(PICTURE.expand(3.0), 10.0, 4.5, INK);
    });
    painter.stamp(&face, Pos2::ZERO);
    let edge = MIST.mix(GOLD, chosen).faded(chosen.max(state.highlight));
    painter.frame(card.expand(3.0), theme::CORNER + 3.0, 5.0, edge);
    state.is_clicked
}

pub(super) fn draw_caption(painter: &mut Painter, indent: f32, name: &str, remark: &str) {
    let start = CAPTION + vec2(indent, 0.0);
    let width = CARD.x - 16.0 - start.x;
    painter.text(start + vec2(0.0, -8.0), Text::new(name, 23.0).left().within(width));
    painter.text(start + vec2(0.0, 13.0), Text::new(remark, 15.5).color(MIST).left().within(width));
}

fn draw_badge(painter: &mut Painter, at: Pos2, number: usize) {
    painter.disc(at, 18.0, INK);
    painter.gradient_rect(Rect::from_center_size(at, Vec2::splat(33.0)), 17.0, theme::GILT);
    painter.text(at + vec2(0.0, 0.5), Text::new(&number.to_string(), 22.0).color(INK));
}

/// Draws words in pills along the top of the picture.
pub(super) fn draw_tags(painter: &mut Painter, tags: &[(&str, Rgba)]) {
    draw_tags_from(painter, PICTURE.min + Vec2::splat(8.0), tags);
}

pub(super) fn draw_tags_from(painter: &mut Painter, mut corner: Pos2, tags: &[(&str, Rgba)]) {
    for &(word, color) in tags {
        let text = Text::new(word, 14.0).color(color).spaced();
        let tag = Rect::from_min_size(corner, vec2(painter.text_width(text) + 20.0, 24.0));
        painter.rect(tag, 12.0, INK.faded(0.85));
        painter.frame(tag, 12.0, 1.5, color);
        painter.text(tag.center() + vec2(0.0, 0.5), text);
        corner.x = tag.right() + 6.0;
    }
}

/// Draws it in place of the picture.
pub(super) fn draw_error(painter: &mut Painter, error: &str) {
    theme::well(painter, PICTURE, 6.0);
    let lines = painter.wrap(error, 17.0, PICTURE.width() - 24.0);
    for (line, row) in lines.into_iter().zip(0..6u8) {
        let at = PICTURE.min + vec2(12.0, 52.0 + 21.0 * f32::from(row));
        painter.text(at, Text::new(line, 17.0).color(MIST).left());
    }
}
