//! A grid of equal things, a page at a time, turned by buttons, wheel, swipe or keys.

use egui::{Event, FocusDirection, Key, MouseWheelUnit, Rect, Vec2, pos2, vec2};
use peg_render::theme::{self, GOLD, INK, MIST, STAGE};
use peg_render::{Outline, Painter, Rgba, Text};

use super::{Button, Ui};

const USUAL_ROWS: usize = 2;

/// How far a finger must carry a page, in stage units, to turn it.
const SWIPE: f32 = 70.0;

/// The points of smooth scrolling that count as one notch of a wheel.
const NOTCH: f32 = 50.0;

/// Seconds in which a sliding page covers half of what is left.
const SLIDE: f32 = 0.05;

/// With more pages than this, a number stands for the dots.
const MOST_DOTS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub columns: usize,
    pub cell: Vec2,
    pub gap: f32,
    pub top: f32,
}

pub(crate) struct Pages {
    grid: Grid,
    rows: usize,
    /// The thing that keys act on. Its page is the one shown.
    pub current: usize,
    /// The page in the middle of the stage, with a fraction while it slides.
    position: f32,
    /// Where a swipe began, across the stage.
    grabbed: Option<f32>,
    notches: f32,
}

impl Pages {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { grid, rows: USUAL_ROWS, current: 0, position: 0.0, grabbed: None, notches: 0.0 }
    }

    pub(crate) fn with_rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// Answers input, and returns the index and place of each of `count` things that is in view.
    pub(crate) fn show(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        count: usize,
    ) -> Vec<(usize, Rect)> {
        let (per_page, width) = (self.per_page(), stage.visible().width());
        let last = count.saturating_sub(1);
        self.current = self.current.min(last);
        if ui.is_enabled {
            ui.events().iter().for_each(|event| self.answer(event, stage, ui, last));
        }
        self.grabbed.take_if(|_| !ui.is_held(egui::PointerButton::Primary));

        let page = (self.current / per_page) as f32;
        let carried = self.grabbed.zip(ui.pointer(stage)).map_or(0.0, |(from, to)| to.x - from);
        let is_carried = carried.abs() > SWIPE / 3.0 && count > per_page;
        let goal = page - if is_carried { carried / width } else { 0.0 };
        // A long jump slides in from next door, and so reads none of the pages between.
        let behind = (self.position - goal).clamp(-1.0, 1.0);
        let behind = behind * (1.0 - theme::approach(ui.elapsed.0 as f32, SLIDE));
        let has_arrived = behind.abs() * width < 0.5 || ui.is_calm();
        self.position = if has_arrived { goal } else { goal + behind };
        if self.position != goal {
            ui.keep_moving();
        }
        if count > per_page {
            self.show_controls(stage, ui, last);
        }

        let first = self.position.floor().max(0.0) as usize * per_page;
        let end = ((self.position.ceil().max(0.0) as usize + 1) * per_page).min(count);
        let place = |index: usize| {
            let offset = ((index / per_page) as f32 - self.position) * width;
            (index, self.cell(index, count).translate(vec2(offset, 0.0)))
        };
        (first..end).map(place).collect()
    }

    fn per_page(&self) -> usize {
        self.grid.columns * self.rows
    }

    fn area(&self) -> Rect {
        let Grid { columns, cell, gap, top } = self.grid;
        let size =
            vec2(columns as f32, self.rows as f32) * (cell + Vec2::splat(gap)) - Vec2::splat(gap);
        Rect::from_min_size(pos2((STAGE.x - size.x) / 2.0, top), size)
    }

    /// Cells fill rows from the top, and each row is centred.
    fn cell(&self, index: usize, count: usize) -> Rect {
        let Grid { columns, cell, gap, top } = self.grid;
        let (row, column) = (index / columns, index % columns);
        let in_row = (count - row * columns).min(columns);
        let across = column as f32 - (in_row - 1) as f32 / 2.0;
        let first = pos2(STAGE.x / 2.0, top + cell.y / 2.0);
        let steps = vec2(across, (row % self.rows) as f32);
        Rect::from_center_size(first + steps * (cell + Vec2::splat(gap)), cell)
    }

    fn answer(&mut self, event: &Event, stage: &Painter, ui: &Ui, last: usize) {
        match *event {
            Event::Key { key, pressed: true, .. } => self.answer_key(key, ui, last),
            Event::MouseWheel { unit, delta, .. } => {
                let notch = if unit == MouseWheelUnit::Point { NOTCH } else { 1.0 };
                // A fling turns pages no faster than they can be seen.
                if (self.position - (self.current / self.per_page()) as f32).abs() < 0.4 {
                    self.notches -= (delta.x + delta.y) / notch;
                }
                if self.notches.abs() >= 1.0 {
                    let is_onward = std::mem::take(&mut self.notches) > 0.0;
                    self.turn(is_onward, last);
                }
            }
            Event::PointerButton { pos, pressed, .. } => {
                let at = ui.locate(stage, pos);
                let grabbed = (pressed && self.area().y_range().contains(at.y)).then_some(at.x);
                if let Some(from) = std::mem::replace(&mut self.grabbed, grabbed)
                    && (at.x - from).abs() > SWIPE
                {
                    self.turn(at.x < from, last);
                }
            }
            _ => {}
        }
    }

    fn answer_key(&mut self, key: Key, ui: &Ui, last: usize) {
        let (current, columns) = (self.current, self.grid.columns);
        match key {
            Key::ArrowLeft => self.current = current.saturating_sub(1),
            Key::ArrowRight => self.current = (current + 1).min(last),
            Key::ArrowUp => self.current = current.checked_sub(columns).unwrap_or(current),
            Key::ArrowDown => self.current = (current + columns).min(last),
            Key::Home => self.current = 0,
            Key::End => self.current = last,
            Key::PageUp | Key::PageDown => self.turn(key == Key::PageDown, last),
            _ => return,
        }
        // The arrows belong to the grid, and leave the buttons to Tab.
        ui.egui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ui.drop_focus();
    }

    fn neighbour(&self, is_onward: bool, last: usize) -> Option<usize> {
        let per_page = self.per_page();
        let page = (self.current / per_page).checked_add_signed(if is_onward { 1 } else { -1 })?;
        Some(page * per_page).filter(|&first| first <= last)
    }

    fn turn(&mut self, is_onward: bool, last: usize) {
        self.current = self.neighbour(is_onward, last).unwrap_or(self.current);
    }

    fn show_controls(&mut self, stage: &mut Painter, ui: &mut Ui, last: usize) {
        let area = self.area();
        for (name, side) in [("Previous page", -1.0), ("Next page", 1.0)] {
            if self.neighbour(side > 0.0, last).is_none() {
                continue;
            }
            let at = area.center() + vec2(side * (area.width() / 2.0 + 34.0), 0.0);
            let reach = Rect::from_center_size(at, vec2(60.0, 160.0));
            let state = Button::new(name).without_focus().interact(stage, ui, reach);
            let chevron =
                Outline::through([(-7.0 * side, -18.0), (9.0 * side, 0.0), (-7.0 * side, 18.0)])
                    .placed(at, 1.0 + 0.15 * state.highlight, 0.0);
            stage.stroke(&chevron, 14.0, INK);
            stage.stroke(&chevron, 8.0, GOLD.mix(Rgba::WHITE, 0.5 * state.highlight));
            if state.is_clicked {
                self.turn(side > 0.0, last);
                ui.keep_moving();
            }
        }

        let [page, last_page] = [self.current, last].map(|index| index / self.per_page());
        let below = area.center_bottom() + vec2(0.0, 15.0);
        if last_page >= MOST_DOTS {
            let words = format!("Page {} of {}", page + 1, last_page + 1);
            return stage.text(below, Text::new(&words, 15.0).color(MIST).edged());
        }
        for dot in 0..=last_page {
            let at = below + vec2((dot as f32 - last_page as f32 / 2.0) * 18.0, 0.0);
            stage.disc(at, 6.0, INK);
            stage.disc(at, 4.5, if dot == page { GOLD } else { MIST.faded(0.5) });
        }
    }
}
