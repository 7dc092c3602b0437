//! The keys that mean the same in every game, by where they are on the keyboard.

use egui::Key;

pub(super) const LEFT: &[Key] = &[Key::ArrowLeft, Key::A];
pub(super) const RIGHT: &[Key] = &[Key::ArrowRight, Key::D];
pub(super) const UP: &[Key] = &[Key::ArrowUp, Key::W];
pub(super) const DOWN: &[Key] = &[Key::ArrowDown, Key::S];

/// Does what a click does.
pub(super) const ACT: &[Key] = &[Key::Space, Key::Enter];
