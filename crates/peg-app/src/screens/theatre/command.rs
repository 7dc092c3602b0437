//! All that can be asked of the theatre, and the key for each.

use egui::{Event, Key};

use crate::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Leave,
    PlayOrPause,
    StepBack,
    StepOn,
    SkipBack,
    SkipOn,
    PreviousMark,
    NextMark,
    ToStart,
    ToEnd,
    Slower,
    NormalSpeed,
    Faster,
    TakeOver,
    Keep,
    Gif,
}

/// Each command's key. The first that a command has is the one that its tip shows.
const KEYS: &[(Command, Key)] = &[
    (Command::Leave, Key::Escape),
    (Command::PlayOrPause, Key::Space),
    (Command::PlayOrPause, Key::P),
    (Command::StepBack, Key::Comma),
    (Command::StepOn, Key::Period),
    (Command::SkipBack, Key::ArrowLeft),
    (Command::SkipOn, Key::ArrowRight),
    (Command::PreviousMark, Key::PageUp),
    (Command::NextMark, Key::PageDown),
    (Command::ToStart, Key::Home),
    (Command::ToEnd, Key::End),
    (Command::Slower, Key::ArrowDown),
    (Command::NormalSpeed, Key::Num1),
    (Command::Faster, Key::ArrowUp),
    (Command::TakeOver, Key::T),
    (Command::Keep, Key::K),
    (Command::Gif, Key::G),
];

impl Command {
    /// Those that were asked for by key in this frame.
    pub(super) fn typed(ui: &Ui) -> Vec<Self> {
        let asked = |event| {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
            let &(command, _) = KEYS.iter().find(|&&(_, other)| other == key)?;
            let is_plain = !modifiers.alt && !modifiers.command;
            (ui.keyboard.typed(key) || is_plain && command.repeats()).then_some(command)
        };
        ui.events().into_iter().filter_map(asked).collect()
    }

    pub(super) fn key(self) -> Option<Key> {
        KEYS.iter().find(|&&(command, _)| command == self).map(|&(_, key)| key)
    }

    /// Whether holding its key does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::StepBack | Self::StepOn | Self::SkipBack | Self::SkipOn)
    }
}
