//! Moving the keyboard from button to button.

use egui::{Event, FocusDirection, Id, Key, Role, Vec2};

use super::Ui;

/// Where the player's attention was on a screen, so that it can be given back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attention {
    /// As shares of the window's width and height.
    pub place: Vec2,
    focused: Option<Id>,
}

impl Default for Attention {
    fn default() -> Self {
        Self { place: Vec2::splat(0.5), focused: None }
    }
}

impl Ui<'_> {
    /// Leads the arrows through rows of buttons, given by name: Up and Down go round the rows, and
    /// Left and Right along one. Call it once the buttons are shown. Returns how many steps to the
    /// right were asked of a button that has a row to itself, and may have a use for them.
    pub(crate) fn arrange<'n>(
        &self,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = &'n str>>,
    ) -> i32 {
        let rows: Vec<Vec<_>> = rows.into_iter().map(|row| row.into_iter().collect()).collect();
        let place_in = |(row, names): (usize, &Vec<&str>)| {
            Some((row, names.iter().position(|name| self.is_focused(name))?))
        };
        let start = rows.iter().enumerate().find_map(place_in).filter(|_| self.is_enabled);
        let Some((mut row, mut column)) = start else { return 0 };
        let mut sideways = 0;
        for event in self.events() {
            let Event::Key { key, pressed: true, .. } = event else { continue };
            match key {
                Key::ArrowUp => row = (row + rows.len() - 1) % rows.len(),
                Key::ArrowDown => row = (row + 1) % rows.len(),
                Key::ArrowLeft if rows[row].len() == 1 => sideways -= 1,
                Key::ArrowRight if rows[row].len() == 1 => sideways += 1,
                Key::ArrowLeft => column = column.saturating_sub(1),
                Key::ArrowRight => column += 1,
                _ => continue,
            }
            column = column.min(rows[row].len() - 1);
            self.egui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(id_of(rows[row][column]));
            });
            self.keep_moving();
        }
        sideways
    }

    /// Whether the button of this name has the keyboard.
    pub(crate) fn is_focused(&self, name: &str) -> bool {
        self.egui.memory(|memory| memory.has_focus(id_of(name)))
    }

    /// The focused widget if keys are in use, and otherwise the pointer.
    pub(crate) fn attention(&self) -> Attention {
        let focused = self.egui.memory(|memory| memory.focused());
        let focused = focused.filter(|_| self.keyboard.is_in_use());
        let at = match self.keyboard.is_in_use() {
            true => focused.and_then(|id| Some(self.egui.ctx().read_response(id)?.rect.center())),
            false => self.egui.input(|input| input.pointer.interact_pos()),
        };
        let window = self.window();
        let place = at.map(|at| (window.clamp(at) - window.min) / window.size());
        let place = place.filter(|place| place.is_finite());
        Attention { place: place.unwrap_or(Attention::default().place), focused }
    }

    /// Gives the keyboard back to the widget that had it.
    pub(crate) fn restore(&self, attention: Attention) {
        if let Some(id) = attention.focused {
            self.egui.memory_mut(|memory| memory.request_focus(id));
        }
    }
}

fn id_of(name: &str) -> Id {
    Id::unique((name, Role::Button))
}
