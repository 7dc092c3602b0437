//! The three panels of buttons: the toolbar, the palette and the one for the selection.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::Color;
use peg_render::pegs::art;
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Rgba, Text};

use super::super::Designer;
use super::super::actions::{self, Action, Entry, Face};
use super::super::toolbox::Form;
use crate::ui::{Button, Icon, Tile, Ui};

const GAP: f32 = 4.0;
const WORDS: f32 = 16.0;

pub(super) struct Tiles<'a, 'p, 'u> {
    pub designer: &'a Designer,
    pub stage: &'a mut Painter<'p>,
    pub ui: &'a mut Ui<'u>,
    pub actions: &'a mut Vec<Action>,
}

impl Tiles<'_, '_, '_> {
    pub(super) fn toolbar(&mut self, panel: Rect, is_saved: bool) {
        let mut row = panel.shrink2(vec2(10.0, 8.0));
        for entry in actions::FILE {
            let width = match entry.face {
                Face::Words => self.stage.text_width(Text::new(entry.name, WORDS)) + 24.0,
                _ => 42.0,
            };
            self.entry(entry, row.with_max_x(row.left() + width));
            row.min.x += width + GAP;
        }

        let (test, rect) =
            (&actions::TEST[0], row.with_min_x(row.right() - 108.0).expand2(vec2(0.0, 3.0)));
        let state = Button::new(test.name)
            .with_icon(Icon::Play)
            .primary()
            .without_focus()
            .show(self.stage, self.ui, rect);
        self.ui.offer_tip(self.stage, rect, test.name, test.keys, state.highlight > 0.0);
        self.actions.extend(state.is_clicked.then(|| test.action.clone()));
        row.max.x = rect.left() - 3.0 * GAP;

        // In pairs that belong together, from the right.
        for pair in actions::VIEW.chunks(2).rev() {
            for entry in pair.iter().rev() {
                self.entry(entry, row.with_min_x(row.right() - 40.0));
                row.max.x -= 40.0 + GAP;
            }
            row.max.x -= 2.0 * GAP;
        }
        self.name(row.with_min_x(row.left() + 2.0 * GAP), is_saved);
    }

    /// The level's name, which opens its settings, and whether it is saved.
    fn name(&mut self, rect: Rect, is_saved: bool) {
        let name = &self.designer.bench.sketch().frame.name;
        let state = if is_saved {
            Text::new("saved", 13.0).color(MIST)
        } else {
            Text::new("not saved", 13.0).color(GOLD)
        };
        self.tile(&actions::LEVEL[0], rect, |painter, center, color| {
            let half = vec2(rect.width() / 2.0, 0.0);
            Icon::Settings.draw(painter, center - half + vec2(20.0, 0.0), 8.5, color);
            painter.text(
                center - half + vec2(38.0, 0.0),
                Text::new(name, 19.0).left().within(rect.width() - 116.0),
            );
            painter.text(center + half - vec2(10.0, 0.0), state.right());
        });
    }

    pub(super) fn palette(&mut self, panel: Rect) {
        let mut rest = panel.shrink2(vec2(9.0, 6.0));
        for (caption, entries) in
            [("COLOUR", actions::PIECES), ("SHAPE", actions::FORMS), ("TOOL", actions::TOOLS)]
        {
            rest.min.y = self.table(rest, caption, entries, 2, 34.5);
        }
    }

    pub(super) fn arrange(&mut self, panel: Rect) {
        let caption = match self.designer.bench.selection().len() {
            0 => "SELECTION".into(),
            count if self.designer.stroke.is_some() => format!("{count} JUST LAID"),
            count => format!("{} SELECTED", theme::grouped(peg_core::Score(count as i64))),
        };
        self.table(panel.shrink2(vec2(9.0, 6.0)), &caption, actions::SELECTION, 4, 33.5);
    }

    pub(super) fn solver(&mut self, row: Rect) {
        let (left, right) = row.expand2(vec2(GAP / 2.0, 0.0)).split_left_right_at_fraction(0.5);
        for (entry, half) in actions::SOLVER.iter().zip([left, right]) {
            self.entry(entry, half.shrink2(vec2(GAP / 2.0, 0.0)));
        }
    }

    /// A caption over rows of tiles. Returns the y below them.
    fn table(
        &mut self,
        area: Rect,
        caption: &str,
        entries: &[Entry],
        columns: usize,
        height: f32,
    ) -> f32 {
        self.stage.text(area.center_top() + vec2(0.0, 12.0), theme::caption(caption));
        self.ui.area(self.stage, area.with_max_y(area.top() + 22.0), caption, egui::Sense::hover());
        let (pitch, top) =
            (vec2((area.width() + GAP) / columns as f32, height + GAP), area.top() + 23.0);
        for (index, entry) in entries.iter().enumerate() {
            let corner = pos2(area.left(), top)
                + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            self.entry(entry, Rect::from_min_size(corner, pitch - Vec2::splat(GAP)));
        }
        top + entries.len().div_ceil(columns) as f32 * pitch.y - 2.0
    }

    fn entry(&mut self, entry: &Entry, rect: Rect) {
        let color = self.designer.tools.color;
        self.tile(entry, rect, |painter, center, ink| match (entry.face, &entry.action) {
            (Face::Icon(icon), _) => icon.draw(painter, center, 9.5, ink),
            (Face::Labelled(icon, label), _) => {
                let text = Text::new(label, WORDS).color(ink).left();
                let start = center - vec2(painter.text_width(text) / 2.0 - 9.0, 0.0);
                icon.draw(painter, start - vec2(12.0, 0.0), 7.0, ink);
                painter.text(start, text);
            }
            (Face::Sample, &Action::Color(color)) => sample(painter, center, Form::Round, color),
            (Face::Sample, &Action::Form(form)) => sample(painter, center, form, color),
            _ => painter.text(center, Text::new(entry.name, WORDS).color(ink)),
        });
    }

    fn tile(&mut self, entry: &Entry, rect: Rect, face: impl FnOnce(&mut Painter, Pos2, Rgba)) {
        let (is_on, is_available) =
            (self.designer.is_on(&entry.action), self.designer.is_available(&entry.action));
        let tile = Tile { name: entry.name, shortcut: entry.keys, is_on, is_available };
        if tile.show(self.stage, self.ui, rect, face) {
            self.actions.push(entry.action.clone());
        }
    }
}

/// A piece, at the size that fills a tile.
fn sample(painter: &mut Painter, center: Pos2, form: Form, color: Color) {
    let piece = form.sample(color);
    let (min, max) = piece.footprint().bounds();
    let scale = (32.0 / (max.x - min.x) as f32).min(1.2);
    let mut painter = painter.transformed(TSTransform::new(center.to_vec2(), scale));
    let sprite = art::piece(&mut painter, &piece);
    painter.stamp(&sprite, Pos2::ZERO);
}
