//! A line of text to edit. egui's text editor does the editing, unseen, on a line whose characters
//! have been moved to where the game's font puts them; all that is seen is drawn here.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Color32, FontData, FontDefinitions, FontId, Frame, Galley, Id, Rect, Sense, TextBuffer,
    TextEdit, UiBuilder, pos2, vec2,
};
use peg_format::limits::NAME_LENGTH;
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Rgba, Text};

use super::Ui;
use super::keypad::{Keypad, Stroke};

/// The size of the text and the space at each end, as shares of the field's height.
const TEXT_SIZE: f32 = 0.46;
const PADDING: f32 = 0.3;

const SELECTION: Rgba = Rgba::hex(0x6a55d8);

pub(crate) struct TextField;

impl TextField {
    /// Sets egui up for text editing, for which it insists on a font.
    pub(crate) fn install(egui: &egui::Context) {
        let mut fonts = FontDefinitions::empty();
        let font = FontData::from_static(peg_assets::FONTS[0]);
        fonts.font_data.insert("display".into(), Arc::new(font));
        fonts.families.values_mut().for_each(|family| family.push("display".into()));
        egui.set_fonts(fonts);
        // A steady caret asks for no frames.
        egui.all_styles_mut(|style| style.visuals.text_cursor.blink = false);
    }

    /// Shows `text` for editing. As `wants_focus` comes on, the
    /// field takes the keyboard and selects all that it holds. Enter and Esc give the keyboard up.
    pub(crate) fn show(
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        name: &str,
        text: &mut String,
        wants_focus: bool,
    ) {
        let id = id_of(name);
        let (size, corner) = (rect.height() * TEXT_SIZE, rect.height() * 0.22);
        let inside = rect.shrink2(vec2(rect.height() * PADDING, 0.0));
        theme::well(painter, rect, corner);
        if !ui.is_enabled {
            ui.area(painter, rect, name, Sense::hover());
            painter.frame(rect, corner, 1.5, MIST.faded(0.25));
            painter.text(inside.left_center(), Text::new(text, size).left().within(inside.width()));
            return;
        }
        if wants_focus && !ui.mark(id.with("wants focus")) {
            Self::focus(ui, name, text);
        }

        let (scrolled, selection) = edit(painter, ui, id, inside, size, text);
        ui.egui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
        let edge = ui.ease(id, selection.is_some(), 0.1);
        painter.frame(rect, corner, 1.5 + edge, MIST.faded(0.25).mix(GOLD, edge));

        let edges = edges(painter, text, size);
        let x = |cursor: CCursor| {
            inside.left() - scrolled + edges[usize::from(cursor.index).min(edges.len() - 1)]
        };
        let rows = rect.shrink(rect.height() * 0.2).y_range();
        let mut painter = painter.clipped(inside.expand(3.0));
        if let Some([from, to]) = selection.map(|selection| selection.sorted_cursors()) {
            painter.rect(Rect::from_x_y_ranges(x(from)..=x(to), rows), 3.0, SELECTION);
        }
        let start = pos2(inside.left() - scrolled, rect.center().y);
        painter.text(start, Text::new(text, size).left());
        if let Some(selection) = selection {
            let caret = x(selection.primary);
            painter.line([pos2(caret, rows.min), pos2(caret, rows.max)], 2.0, GOLD);
            ui.mark(typing());
        }
    }

    /// Shows a keypad that types into the field of this name, at its caret. If a key was pressed,
    /// returns what to [`select`](Self::select) once the field has been shown.
    pub(super) fn show_keypad(
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        keypad: &mut Keypad,
        name: &str,
        text: &mut String,
    ) -> Option<CCursorRange> {
        let state = TextEdit::load_state(ui.egui.ctx(), id_of(name));
        let end = CCursorRange::one(CCursor::new(text.chars().count()));
        let selection = state.and_then(|state| state.cursor.char_range()).unwrap_or(end);
        let before = text.chars().take(selection.sorted_cursors()[0].index.into()).last();
        let stroke = keypad.show(painter, ui, rect, before.is_none_or(char::is_whitespace))?;
        if stroke == Stroke::Shift {
            return Some(selection);
        }
        let mut caret = text.delete_selected(&selection);
        match stroke {
            Stroke::Type(it) => text.insert_text_at(&mut caret, &it.to_string(), NAME_LENGTH),
            Stroke::Erase if selection.is_empty() => caret = text.delete_previous_char(caret),
            Stroke::Erase | Stroke::Shift => {}
        }
        Some(CCursorRange::one(caret))
    }

    /// Gives the keyboard to the field of this name, with all of its `text` selected.
    pub(crate) fn focus(ui: &Ui, name: &str, text: &str) {
        Self::select(ui, name, CCursorRange::select_all_str(text));
    }

    pub(super) fn select(ui: &Ui, name: &str, selection: CCursorRange) {
        let mut state = egui::text_edit::TextEditState::default();
        state.cursor.set_char_range(Some(selection));
        state.store(ui.egui.ctx(), id_of(name));
        ui.egui.memory_mut(|memory| memory.request_focus(id_of(name)));
    }
}

impl Ui<'_> {
    /// Whether keys are going to a text field, and so are not shortcuts. That includes the Enter or
    /// Esc that leaves one.
    pub(crate) fn is_typing(&self) -> bool {
        self.egui.ctx().text_edit_focused() || self.was_marked(typing())
    }

    /// Notes that something holds in this frame. Returns whether it did already, or in the last.
    fn mark(&self, id: Id) -> bool {
        let (was_marked, frame) = (self.was_marked(id), self.egui.ctx().cumulative_pass_nr());
        self.egui.data_mut(|data| data.insert_temp(id, frame));
        was_marked
    }

    fn was_marked(&self, id: Id) -> bool {
        let marked = self.egui.data(|data| data.get_temp::<u64>(id));
        marked.is_some_and(|frame| frame + 1 >= self.egui.ctx().cumulative_pass_nr())
    }
}

fn typing() -> Id {
    Id::unique("typing")
}

fn id_of(name: &str) -> Id {
    Id::unique(("text field", name))
}

/// Lets egui answer this frame's input. Returns how far the text is scrolled, in the painter's
/// units, and the selection if the field has the keyboard.
fn edit(
    painter: &mut Painter,
    ui: &Ui,
    id: Id,
    rect: Rect,
    size: f32,
    text: &mut String,
) -> (f32, Option<CCursorRange>) {
    let pixels_per_point = ui.egui.pixels_per_point();
    let points_per_unit = painter.transform().scaling / pixels_per_point;
    let area = painter.transform() * rect / pixels_per_point;
    let mut layouter = |egui: &egui::Ui, text: &dyn TextBuffer, _: f32| {
        lay_out(egui, text.as_str(), &edges(painter, text.as_str(), size * points_per_unit))
    };
    let builder = UiBuilder::new().max_rect(area);
    let mut egui = egui::Ui::new(ui.egui.ctx().clone(), id.with("area"), builder);
    let output = TextEdit::singleline(text)
        .id(id)
        .frame(Frame::NONE)
        .desired_width(area.width())
        .min_size(area.size())
        .char_limit(NAME_LENGTH)
        .layouter(&mut layouter)
        .show(&mut egui);
    let has_focus = egui.memory(|memory| memory.has_focus(id));
    let scrolled = (output.text_clip_rect.left() - output.galley_pos.x) / points_per_unit;
    (scrolled, output.state.cursor.char_range().filter(|_| has_focus))
}

/// Where each character starts, and where the last one ends.
fn edges(painter: &mut Painter, text: &str, size: f32) -> Vec<f32> {
    let mut x = 0.0;
    let ends = text.chars().map(|character| {
        x += painter.text_width(Text::new(character.encode_utf8(&mut [0; 4]), size));
        x
    });
    std::iter::once(0.0).chain(ends).collect()
}

/// A line in which each character lies between two `edges`.
fn lay_out(egui: &egui::Ui, text: &str, edges: &[f32]) -> Arc<Galley> {
    let job = |text| LayoutJob::simple_singleline(text, FontId::default(), Color32::WHITE);
    // Stand-ins give one glyph to each character, whatever scripts egui's font has.
    let mut galley = egui.fonts_mut(|fonts| fonts.layout_job(job("x".repeat(edges.len() - 1))));
    let line = Arc::make_mut(&mut galley);
    let width = edges[edges.len() - 1];
    line.job = Arc::new(job(text.to_owned()));
    line.rect.max.x = width;
    for placed in &mut line.rows {
        let row = Arc::make_mut(&mut placed.row);
        row.size.x = width;
        for ((glyph, character), ends) in
            row.glyphs.iter_mut().zip(text.chars()).zip(edges.windows(2))
        {
            (glyph.chr, glyph.pos.x, glyph.advance_width) = (character, ends[0], ends[1] - ends[0]);
        }
    }
    galley
}
