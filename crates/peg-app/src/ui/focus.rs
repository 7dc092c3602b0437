//! Moving the keyboard from button to button, in an order that a screen spells out.

use egui::{Event, FocusDirection, Id, Key, Role};

use super::Ui;

impl Ui<'_> {
    /// Leads the arrows through rows of buttons, given by name: Up and Down go round the rows, and
    /// Left and Right along one. Call it once the buttons are shown. Returns how many steps to the
    /// right were asked of a button that has a row to itself, and may have a use for them.
    pub(crate) fn arrange(&self, rows: &[&[&str]]) -> i32 {
        let focused = self.egui.memory(|memory| memory.focused());
        let place_in = |(row, names): (usize, &&[&str])| {
            Some((row, names.iter().position(|name| Some(id_of(name)) == focused)?))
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
}

fn id_of(name: &str) -> Id {
    Id::unique((name, Role::Button))
}
