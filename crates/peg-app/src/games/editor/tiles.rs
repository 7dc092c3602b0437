//! An editor's buttons: the toolbar that all have, and tables of its own.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Rgba, Text};

use super::entry::{self, Deed, Entry, Face};
use crate::ui::{self, Button, Icon, Tile, Ui};

const GAP: f32 = 4.0;
const WORDS: f32 = 16.0;

/// What its buttons need to know of an editor.
pub(crate) trait Console<A> {
    /// Whether the action would do anything now.
    fn is_available(&self, action: &A) -> bool;

    /// Whether the action's button is lit.
    fn is_on(&self, action: &A) -> bool;

    /// Draws the face of a button that shows a [`Face::Sample`].
    fn draw_sample(&self, action: &A, painter: &mut Painter, face: Rect, ink: Rgba);
}

/// What differs from one editor's toolbar to another's.
pub(crate) struct Toolbar<'a, A> {
    pub name: &'a str,
    pub is_saved: bool,
    /// What a press on the name does.
    pub naming: &'a Entry<A>,
    /// These follow the name, in pairs that belong together.
    pub pairs: &'a [Entry<A>],
}

/// Shows buttons, and adds to `actions` what they ask for.
pub(crate) struct Tiles<'a, 'p, 'u, C, A> {
    pub console: &'a C,
    pub stage: &'a mut Painter<'p>,
    pub ui: &'a mut Ui<'u>,
    pub actions: &'a mut Vec<A>,
}

impl<C: Console<A>, A: Deed> Tiles<'_, '_, '_, C, A> {
    pub(crate) fn toolbar(&mut self, panel: Rect, bar: &Toolbar<A>) {
        self.ui.has_toolbar = true;
        let mut row = panel.shrink2(vec2(10.0, 8.0));
        for entry in entry::FILE {
            let width = match entry.face {
                Face::Words => self.stage.text_width(Text::new(entry.name, WORDS)) + 24.0,
                _ => 42.0,
            };
            self.entry(&entry.for_editor(), row.with_max_x(row.left() + width));
            row.min.x += width + GAP;
        }

        let (test, rect) =
            (&entry::TEST[0], row.with_min_x(row.right() - 108.0).expand2(vec2(0.0, 3.0)));
        let state = Button::new(test.name)
            .with_icon(Icon::Play)
            .primary()
            .without_focus()
            .show(self.stage, self.ui, rect);
        self.ui.offer_tip(self.stage, rect, test.name, test.keys, state.highlight > 0.0);
        self.actions.extend(state.is_clicked.then(|| A::of_command(test.action)));
        row.max.x = rect.left() - 3.0 * GAP;

        for pair in bar.pairs.chunks(2).rev() {
            for entry in pair.iter().rev() {
                self.entry(entry, row.with_min_x(row.right() - 40.0));
                row.max.x -= 40.0 + GAP;
            }
            row.max.x -= 2.0 * GAP;
        }
        self.name(row.with_min_x(row.left() + 2.0 * GAP), bar);
    }

    /// The level's name, and whether it is saved.
    fn name(&mut self, rect: Rect, bar: &Toolbar<A>) {
        let state = if bar.is_saved {
            Text::new("saved", 13.0).color(MIST)
        } else {
            Text::new("not saved", 13.0).color(GOLD)
        };
        self.tile(bar.naming, rect, |painter, center, color| {
            let half = vec2(rect.width() / 2.0, 0.0);
            Icon::Settings.draw(painter, center - half + vec2(20.0, 0.0), 8.5, color);
            painter.text(
                center - half + vec2(38.0, 0.0),
                Text::new(bar.name, 19.0).left().within(rect.width() - 116.0),
            );
            painter.text(center + half - vec2(10.0, 0.0), state.right());
        });
    }

    /// Buttons of one width that fill a row.
    pub(crate) fn row(&mut self, row: Rect, entries: &[Entry<A>]) {
        self.grid(row, entries, entries.len(), row.height());
    }

    /// A caption over rows of tiles. Returns the y below them.
    pub(crate) fn table(
        &mut self,
        area: Rect,
        caption: &str,
        entries: &[Entry<A>],
        columns: usize,
        height: f32,
    ) -> f32 {
        self.stage.text(area.center_top() + vec2(0.0, 12.0), theme::caption(caption));
        self.ui.area(self.stage, area.with_max_y(area.top() + 22.0), caption, egui::Sense::hover());
        self.grid(area.with_min_y(area.top() + 23.0), entries, columns, height)
    }

    /// Rows of tiles. Returns the y below them.
    fn grid(&mut self, area: Rect, entries: &[Entry<A>], columns: usize, height: f32) -> f32 {
        let (pitch, top) = (vec2((area.width() + GAP) / columns as f32, height + GAP), area.top());
        for (index, entry) in entries.iter().enumerate() {
            let corner = pos2(area.left(), top)
                + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            self.entry(entry, Rect::from_min_size(corner, pitch - Vec2::splat(GAP)));
        }
        top + entries.len().div_ceil(columns) as f32 * pitch.y - 2.0
    }

    pub(crate) fn entry(&mut self, entry: &Entry<A>, rect: Rect) {
        let console = self.console;
        self.tile(entry, rect, |painter, center, ink| match entry.face {
            Face::Icon(icon) => {
                icon.draw(painter, center, (0.3 * rect.size().min_elem()).min(9.5), ink);
            }
            Face::Labelled(icon, label) => {
                ui::Face::Both(icon, label).draw(painter, center, WORDS, ink);
            }
            Face::Sample => {
                let face = Rect::from_center_size(center, rect.size());
                console.draw_sample(&entry.action, painter, face, ink);
            }
            Face::Words => painter.text(center, Text::new(entry.name, WORDS).color(ink)),
        });
    }

    fn tile(&mut self, entry: &Entry<A>, rect: Rect, face: impl FnOnce(&mut Painter, Pos2, Rgba)) {
        let (is_on, is_available) =
            (self.console.is_on(&entry.action), self.console.is_available(&entry.action));
        let tile = Tile { name: entry.name, shortcut: entry.keys, is_on, is_available };
        if tile.show(self.stage, self.ui, rect, face) {
            self.actions.push(entry.action.clone());
        }
    }
}
