//! What an editor's buttons and shortcuts do, each with its name, its face and its keys.

use egui::{Event, KeyboardShortcut, Modifiers};

use super::Command;
use crate::ui::{Icon, Ui};

/// Anything that one editor's buttons and shortcuts can do.
pub(crate) trait Deed: Clone + 'static {
    fn of_command(command: Command) -> Self;

    /// What an event that is no key press asks for.
    fn of_event(_: Event) -> Option<Self> {
        None
    }

    /// Whether holding its key does it again and again.
    fn repeats(&self) -> bool;
}

/// What a button shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Face {
    Icon(Icon),
    /// A picture and a word.
    Labelled(Icon, &'static str),
    /// Its name.
    Words,
    /// The thing that it stands for, which its editor draws.
    Sample,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<A> {
    pub action: A,
    pub name: &'static str,
    pub face: Face,
    pub keys: Option<KeyboardShortcut>,
}

impl Entry<Command> {
    pub(super) fn for_editor<A: Deed>(&self) -> Entry<A> {
        let Self { action, name, face, keys } = *self;
        Entry { action: A::of_command(action), name, face, keys }
    }
}

pub(crate) const PLAIN: Modifiers = Modifiers::NONE;
pub(crate) const SHIFT: Modifiers = Modifiers::SHIFT;
pub(crate) const CTRL: Modifiers = Modifiers::COMMAND;
pub(crate) const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);
pub(crate) const ALT: Modifiers = Modifiers::ALT;
pub(crate) const ALT_SHIFT: Modifiers = ALT.plus(SHIFT);

/// Defines lists of entries for a type of action, one to a line; `ALL`, which holds every list; and
/// a test that their shortcuts can be told apart.
macro_rules! entries {
    ($type:ty; $($list:ident { $($name:literal $face:ident $(($icon:ident $(, $label:literal)?))?, $($modifiers:ident + $key:ident)? => $action:expr;)+ })+) => {
        $(pub(super) static $list: &[$crate::games::editor::entry::Entry<$type>] = &[$($crate::games::editor::entry::Entry {
            action: $action,
            name: $name,
            face: $crate::games::editor::entry::Face::$face$(($crate::ui::Icon::$icon $(, $label)?))?,
            keys: entries!(@keys $($modifiers $key)?),
        }),+];)+

        pub(super) static ALL: &[&[$crate::games::editor::entry::Entry<$type>]] = &[$($list),+];

        #[test]
        fn no_two_entries_share_a_shortcut_and_none_is_the_key_that_mutes() {
            $crate::games::editor::entry::assert_distinct(ALL);
        }
    };
    (@keys) => { None };
    (@keys $modifiers:ident $key:ident) => {
        Some(egui::KeyboardShortcut::new($crate::games::editor::entry::$modifiers, egui::Key::$key))
    };
}
pub(crate) use entries;

entries! {
    Command;
    FILE {
        "Back" Icon(Back), => Command::Close;
        "Library" Words, CTRL + O => Command::Open;
        "New" Words, CTRL + N => Command::New;
        "Save" Words, CTRL + S => Command::Save;
        "Save as" Words, CTRL_SHIFT + S => Command::SaveAs;
    }
    TEST {
        "Test" Icon(Play), PLAIN + T => Command::TestPlay;
    }
}

/// What this frame's keys ask for, among an editor's `own` entries and those that all have.
pub(crate) fn typed<A: Deed>(ui: &Ui, own: &[&[Entry<A>]]) -> Vec<A> {
    let action = |event| {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else {
            return A::of_event(event);
        };
        let is_typed = |keys: KeyboardShortcut| {
            keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
        };
        let shared = ALL.iter().copied().flatten().map(Entry::for_editor);
        let mut entries = own.iter().copied().flatten().cloned().chain(shared);
        let entry = entries.find(|entry| entry.keys.is_some_and(is_typed))?;
        Some(entry.action).filter(|action| !repeat || action.repeats())
    };
    if ui.is_enabled { ui.events().into_iter().filter_map(action).collect() } else { Vec::new() }
}

/// No shortcut is used twice, hides one that all editors have, or is the key that mutes.
#[cfg(test)]
pub(crate) fn assert_distinct<A>(lists: &[&[Entry<A>]]) {
    let entries: Vec<_> = lists.iter().copied().flatten().collect();
    for (index, entry) in entries.iter().enumerate() {
        let Some(keys) = entry.keys else { continue };
        let mut shared = ALL.iter().copied().flatten().filter(|it| it.name != entry.name);
        assert!(entries[..index].iter().all(|it| it.keys != entry.keys), "{keys:?}");
        assert!(shared.all(|it| it.keys != entry.keys), "{keys:?}");
        assert_ne!(keys.logical_key, egui::Key::M);
    }
}
