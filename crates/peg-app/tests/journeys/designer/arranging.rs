//! Selecting several pieces, and what can be done with them.

use egui::{Event, Key, Modifiers};
use peg_core::pegs::Color;

use super::{Desk, NONE, THREE, with_each_hand};
use crate::author::Hand;
use crate::player::key;

#[test]
fn a_box_selects_and_the_selection_is_dragged_as_one() {
    with_each_hand(THREE, |desk| {
        desk.press_each(&["Select"]);
        desk.drag((50.0, 150.0), (200.0, 300.0));
        assert!(desk.sees("2 SELECTED"));
        desk.drag((100.0, 200.0), (500.0, 200.0));
        assert_eq!(desk.places(), [(500.0, 200.0), (560.0, 260.0), (300.0, 380.0)]);
    });
}

#[test]
fn shift_or_its_button_adds_to_the_selection_and_a_colour_recolours_it() {
    with_each_hand(THREE, |desk| {
        match desk.hand {
            Hand::Mouse => desk.send([Event::ModifiersChanged(Modifiers::SHIFT)]),
            Hand::Finger => desk.press_each(&["Add to selection"]),
        }
        desk.drag((50.0, 150.0), (200.0, 300.0));
        desk.tap_board((300.0, 380.0));
        desk.tap_board((160.0, 260.0));
        desk.one_step(|desk| desk.press_each(&["Purple: Spooky Ball"]));
        assert_eq!(desk.colors(), [Color::Purple, Color::Green, Color::Purple]);
    });
}

#[test]
fn choosing_the_next_colour_leaves_the_last_pattern_as_it_was() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Line"]);
        desk.drag((100.0, 200.0), (160.0, 200.0));
        desk.press_each(&["Green: plain"]);
        assert_eq!(desk.colors(), [Color::Orange; 3]);
    });
}

#[test]
fn each_arrangement_is_one_step_with_the_expected_result() {
    let cases: [(&str, [(f64, f64); 3]); 13] = [
        ("Align left", [(100.0, 200.0), (100.0, 260.0), (100.0, 380.0)]),
        ("Align in a column", [(200.0, 200.0), (200.0, 260.0), (200.0, 380.0)]),
        ("Align right", [(300.0, 200.0), (300.0, 260.0), (300.0, 380.0)]),
        ("Align tops", [(100.0, 200.0), (160.0, 200.0), (300.0, 200.0)]),
        ("Align in a row", [(100.0, 290.0), (160.0, 290.0), (300.0, 290.0)]),
        ("Align bottoms", [(100.0, 380.0), (160.0, 380.0), (300.0, 380.0)]),
        ("Spread across", [(100.0, 200.0), (200.0, 260.0), (300.0, 380.0)]),
        ("Spread down", [(100.0, 200.0), (160.0, 290.0), (300.0, 380.0)]),
        ("Flip across", [(300.0, 200.0), (240.0, 260.0), (100.0, 380.0)]),
        ("Flip upside down", [(100.0, 380.0), (160.0, 320.0), (300.0, 200.0)]),
        ("Nudge left", [(99.0, 200.0), (159.0, 260.0), (299.0, 380.0)]),
        ("Nudge down", [(100.0, 201.0), (160.0, 261.0), (300.0, 381.0)]),
        // 15 degrees clockwise about (186.67, 280).
        ("Rotate right", [(123.66, 180.29), (166.09, 253.78), (270.26, 405.93)]),
    ];
    with_each_hand(THREE, |desk| {
        desk.press_each(&["Select all"]);
        for (name, places) in cases {
            desk.press_each(&[name]);
            assert_eq!(desk.places(), places, "{name}");
            desk.press_each(&["Undo"]);
        }
    });
}

#[test]
fn an_alignment_that_would_overlap_is_refused_with_its_reason() {
    let row = r#""pegs": [{"x": 100, "y": 200, "color": "green"}, {"x": 200, "y": 205, "color": "green"}]"#;
    with_each_hand(row, |desk| {
        desk.press_each(&["Select all", "Align left"]);
        assert!(desk.sees("would make the pieces overlap"));
        assert_eq!(desk.places(), [(100.0, 200.0), (200.0, 205.0)]);
    });
}

#[test]
fn a_held_arrow_is_one_step() {
    let mut desk = Desk::new(Hand::Mouse, THREE);
    desk.tap_board((100.0, 200.0));
    let level = desk.one_step(|desk| {
        (0..7).for_each(|_| desk.send([key(Key::ArrowRight, true)]));
        desk.send([key(Key::ArrowRight, false)]);
    });
    assert_eq!(level.pegs[0].center.x, 107.0);
}

#[test]
fn duplicating_and_pasting_add_copies_of_the_same_shape() {
    with_each_hand(THREE, |desk| {
        desk.press_each(&["Select all", "Copy"]);
        desk.one_step(|desk| desk.press_each(&["Duplicate"]));
        desk.one_step(|desk| desk.press_each(&["Paste"]));
        let places = desk.places();
        assert_eq!(places.len(), 9);
        for copy in places.chunks(3) {
            let from_first = copy.iter().map(|(x, y)| (x - copy[0].0, y - copy[0].1));
            assert!(from_first.eq([(0.0, 0.0), (60.0, 60.0), (200.0, 180.0)]), "{copy:?}");
        }
    });
}

#[test]
fn pieces_cut_from_one_level_are_pasted_under_the_pointer_in_another() {
    let (mut from, mut to) = (Desk::new(Hand::Mouse, THREE), Desk::new(Hand::Mouse, NONE));
    from.tap_board((100.0, 200.0));
    from.send([Event::Cut]);
    assert_eq!(from.level().pegs.len(), 2);

    let at = to.at((600.0, 300.0));
    to.send([Event::PointerMoved(at), Event::Paste("a shopping list".into())]);
    to.wait(0.1);
    assert!(to.sees("No pieces have been copied"));
    to.send([Event::Paste(from.copied.clone())]);
    assert_eq!(to.places(), [(600.0, 300.0)]);
}

#[test]
fn scatter_deals_the_chosen_numbers_and_cancel_deals_none() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Yellow: Flash", "Line"]);
        desk.drag((100.0, 200.0), (670.0, 200.0));
        desk.press("Scatter colours");
        desk.press("Cancel");
        assert_eq!(desk.colors(), [Color::Yellow; 20]);

        // Twenty pegs start with four orange, and the slider's end takes all that are left.
        let level = desk.one_step(|desk| {
            desk.press("Scatter colours");
            desk.slide("Ka-Boom", 1.0);
            desk.press("Shuffle");
            desk.press("Done");
        });
        assert_eq!([Color::Orange, Color::Blue].map(|color| level.count(color)), [4, 16]);
    });
}

#[test]
fn the_usual_shortcuts_work_and_show_in_tips() {
    let mut desk = Desk::new(Hand::Mouse, THREE);
    for key in [Key::A, Key::D, Key::D, Key::Z] {
        desk.chord(Modifiers::COMMAND, key);
    }
    assert!(desk.sees("Pegs: 6"));
    desk.chord(Modifiers::COMMAND, Key::Y);
    assert!(desk.sees("Pegs: 9"));
    desk.tap(Key::Delete);
    assert!(desk.sees("Pegs: 6"));

    let at = desk.widget("Mirror").center();
    desk.send([Event::PointerMoved(at)]);
    desk.wait_for("Mirror (X)");
}

#[test]
fn a_whole_level_is_duplicated_below_itself_even_with_the_mirror_on() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Mirror", "Grid"]);
        desk.drag((10.0, 110.0), (380.0, 450.0));
        let pegs = desk.level().pegs.len();
        desk.press_each(&["Select all", "Duplicate"]);
        assert_eq!(desk.level().pegs.len(), 2 * pegs);
    });
}
