//! Which keys are down, and which went down in this frame.

use egui::{Event, Key, Modifiers, RawInput};

#[derive(Clone, Copy, Debug)]
struct Press {
    /// The key by what is printed on it, which suits shortcuts.
    logical: Key,
    /// The key by where it is, which suits movement.
    physical: Key,
    modifiers: Modifiers,
}

#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    /// Physical keys.
    held: Vec<Key>,
    presses: Vec<Press>,
    modifiers: Modifiers,
    has_focus: bool,
    lost_focus: bool,
    is_in_use: bool,
    is_touched: bool,
}

impl Keyboard {
    /// Takes in a frame's input, and removes from it the repeats of keys that press a button.
    pub(crate) fn read(&mut self, input: &mut RawInput) {
        self.presses.clear();
        self.lost_focus = false;
        // A finger's events come with a pointer's, and a mouse's come alone.
        if input.events.iter().any(|event| matches!(event, Event::Touch { .. })) {
            self.is_touched = true;
        } else if input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))) {
            self.is_touched = false;
        }
        input.events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed, modifiers, .. } => {
                let physical = physical_key.unwrap_or(key);
                let is_repeat = pressed && self.held.contains(&physical);
                if !pressed {
                    self.held.retain(|&held| held != physical);
                } else if !is_repeat {
                    self.held.push(physical);
                    self.presses.push(Press { logical: key, physical, modifiers });
                    self.is_in_use = true;
                }
                let confirms = matches!(key, Key::Enter | Key::Space);
                !(confirms && pressed && (is_repeat || modifiers.alt))
            }
            ref other => {
                self.note(other);
                true
            }
        });
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::ModifiersChanged(modifiers) => self.modifiers = modifiers,
            Event::PointerMoved(_) => self.is_in_use = false,
            Event::WindowFocused(true) => self.has_focus = true,
            // The releases of these keys will go to another window.
            Event::WindowFocused(false) => {
                self.lost_focus |= std::mem::take(&mut self.has_focus);
                self.held.clear();
                self.modifiers = Modifiers::NONE;
            }
            _ => {}
        }
    }

    /// Whether the key with this label went down, with no modifier but Shift.
    pub(crate) fn typed(&self, key: Key) -> bool {
        self.plain_presses().any(|press| press.logical == key)
    }

    /// How many times keys in these places went down.
    pub(crate) fn taps(&self, keys: &[Key]) -> usize {
        self.plain_presses().filter(|press| keys.contains(&press.physical)).count()
    }

    /// Whether a key in any of these places is down.
    pub(crate) fn holds(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    /// The same, or whether one went down and came up again within this frame.
    pub(crate) fn presses(&self, keys: &[Key]) -> bool {
        self.holds(keys) || self.taps(keys) > 0
    }

    pub(crate) fn holds_shift(&self) -> bool {
        self.modifiers.shift || self.presses.iter().any(|press| press.modifiers.shift)
    }

    pub(crate) fn asks_for_full_screen(&self) -> bool {
        self.typed(Key::F11)
            || self.presses.iter().any(|press| press.logical == Key::Enter && press.modifiers.alt)
    }

    /// Whether the window is getting keys.
    pub(crate) fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Whether the window stopped getting keys in this frame.
    pub(crate) fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// Whether a key was pressed more lately than the pointer moved.
    pub(crate) fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// Whether the pointer was last moved by a finger, and not by a mouse.
    pub(crate) fn is_touched(&self) -> bool {
        self.is_touched
    }

    fn plain_presses(&self) -> impl Iterator<Item = &Press> {
        self.presses.iter().filter(|press| !press.modifiers.alt && !press.modifiers.command)
    }
}
