//! Typing a name.

use egui::{Event, ImeEvent, Key, Modifiers, vec2};
use peg_audio::Cue;

use crate::author::{Author, Hand, read};
use crate::player::key;

/// The name that a level called `mine` has once it is renamed with this input.
fn renamed(input: impl FnOnce(&mut Author)) -> String {
    let mut author = Author::in_library(Hand::Mouse, &["mine"]);
    author.press("Rename");
    input(&mut author);
    author.tap(Key::Enter);
    read(&author.files("levels")[0]).name
}

#[test]
fn keys_move_the_caret_and_select_and_the_clipboard_takes_the_selection() {
    let name = renamed(|author| {
        author.send([Event::Text("初日 🎯 dawn".into())]);
        author.chord(Modifiers::SHIFT | Modifiers::CTRL, Key::ArrowLeft);
        author.send([Event::Cut]);
        assert_eq!(author.copied, "dawn");
        author.tap(Key::Backspace);
        author.tap(Key::Home);
        author.send([Event::Paste("dawn\n".into())]);
    });
    assert_eq!(name, "dawn 初日 🎯");
}

#[test]
fn a_click_puts_the_caret_between_the_letters_that_are_drawn() {
    let name = renamed(|author| {
        // At half scale a W is some 15 points wide.
        author.send([Event::Text("WWWW".into())]);
        let field = author.widget("Level name");
        author.click_at(field.left_center() + vec2(30.0, 0.0));
        author.send([Event::Text("-".into())]);
    });
    assert_eq!(name, "WW-WW");
}

#[test]
fn an_input_method_composes_in_place() {
    let name = renamed(|author| {
        author
            .send([Event::Ime(ImeEvent::Preedit { text: "ni".into(), active_range_chars: None })]);
        author.send([Event::Ime(ImeEvent::Commit("你".into()))]);
    });
    assert_eq!(name, "你");
}

#[test]
fn a_name_is_neither_blank_nor_over_a_hundred_characters() {
    assert_eq!(renamed(|author| author.send([Event::Paste("é".repeat(150))])), "é".repeat(100));
    assert_eq!(renamed(|author| author.send([Event::Text("  ".into())])), "mine");
}

#[test]
fn typing_an_m_does_not_mute() {
    let name = renamed(|author| {
        author.send([key(Key::M, true), Event::Text("m".into()), key(Key::M, false)]);
        assert!(!author.cues.iter().any(|cue| matches!(cue, Cue::Volume { .. })));
    });
    assert_eq!(name, "m");
}

#[test]
fn control_characters_in_a_typed_name_become_spaces() {
    let typed = Event::Ime(ImeEvent::Commit("one\ntwo\tthree\0".into()));
    assert_eq!(renamed(|author| author.send([typed])), "one two three");
}
