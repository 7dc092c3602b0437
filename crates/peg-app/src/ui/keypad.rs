//! Keys on the screen, so that a name can be given with a mouse or a finger alone.

use egui::{Pos2, Rect, vec2};
use peg_render::Painter;

use super::{Face, Icon, Tile, Ui};

const ROWS: [&str; 4] = ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'.!"];
const COLUMNS: f32 = 10.0;

/// From the top of one key to the top of the next, and how much of that is empty.
const PITCH: f32 = 46.0;
const GAP: f32 = 6.0;

/// What a key does to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Type(char),
    Erase,
    Shift,
}

#[derive(Default)]
pub(super) struct Keypad {
    /// Whether the next letter is to be in the other case than it would be.
    is_shifted: bool,
}

impl Keypad {
    /// The rows of characters, and one for Shift, the space and erasing.
    pub(super) const HEIGHT: f32 = (ROWS.len() + 1) as f32 * PITCH - GAP;

    /// Fills `rect`, and returns the key that was pressed. A letter that `begins_a_word` is a capital.
    pub(super) fn show(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        rect: Rect,
        begins_a_word: bool,
    ) -> Option<Stroke> {
        let pitch = vec2((rect.width() + GAP) / COLUMNS, PITCH);
        let place = |column: u8, row: usize, columns: f32| {
            let corner: Pos2 = rect.min + vec2(column.into(), row as f32) * pitch;
            Rect::from_min_size(corner, vec2(columns * pitch.x - GAP, PITCH - GAP))
        };
        let (is_capital, mut stroke) = (begins_a_word != self.is_shifted, None);
        for (row, characters) in ROWS.into_iter().enumerate() {
            for (small, column) in characters.chars().zip(0..) {
                let character = if is_capital { small.to_ascii_uppercase() } else { small };
                let (name, face) = (format!("Key {small}"), character.to_string());
                if show_key(painter, ui, place(column, row, 1.0), &name, Face::Words(&face), false)
                {
                    stroke = Some(Stroke::Type(character));
                }
            }
        }

        let last = ROWS.len();
        for (rect, name, face, does) in [
            (place(0, last, 2.0), "Key shift", Face::Icon(Icon::Up), Stroke::Shift),
            (place(2, last, 6.0), "Key space", Face::Words("space"), Stroke::Type(' ')),
            (place(8, last, 2.0), "Key erase", Face::Icon(Icon::Back), Stroke::Erase),
        ] {
            let is_on = does == Stroke::Shift && is_capital;
            stroke = stroke.or(show_key(painter, ui, rect, name, face, is_on).then_some(does));
        }
        self.is_shifted = stroke? == Stroke::Shift && !self.is_shifted;
        stroke
    }
}

fn show_key(
    painter: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    face: Face,
    is_on: bool,
) -> bool {
    let tile = Tile { name, shortcut: None, is_on, is_available: true };
    let is_pressed =
        tile.show_plain(painter, ui, rect, |painter, at, ink| face.draw(painter, at, 22.0, ink));
    if is_pressed {
        ui.keep_moving();
    }
    is_pressed
}
