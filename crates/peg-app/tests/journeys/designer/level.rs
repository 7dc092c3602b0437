//! The level as a whole: its settings, its checks and testing it.

use egui::{Event, Key, Modifiers};
use peg_core::pegs::{Backdrop, Color, Setting};

use super::{Desk, THREE, with_each_hand};
use crate::author::{Hand, read};
use crate::player::ONE_PEG;

#[test]
fn the_name_backdrop_and_tuning_are_set_in_one_step() {
    with_each_hand(THREE, |desk| {
        let level = desk.one_step(|desk| {
            desk.press("Name, backdrop and tuning");
            desk.press("Name");
            desk.chord(Modifiers::COMMAND, Key::A);
            desk.send([Event::Text("Ünder the 🌊".into())]);
            desk.press("Reef");
            desk.slide("Bounce", 0.5);
            desk.slide("Height", 1.0);
            desk.press("Done");
        });
        assert_eq!((level.name.as_str(), level.backdrop), ("Ünder the 🌊", Backdrop::Reef));
        assert_eq!(
            (level.tuning[Setting::Bounce], level.height, level.pegs.len()),
            (0.5, 6000.0, 3)
        );
    });
}

#[test]
fn a_test_comes_back_to_the_designer_as_it_was_with_the_paths_drawn() {
    let mut desk = Desk::new(Hand::Mouse, ONE_PEG);
    desk.tap_board((403.0, 300.0));
    desk.send([Event::PointerGone]);
    desk.wait(0.6);
    let before = desk.screen.clone();
    let board_differs = |desk: &Desk| {
        let (board, width) = (desk.widget("Board"), before.size().width as usize);
        let rows = board.top() as usize..board.bottom() as usize;
        let mut pixels = rows.flat_map(|y| {
            (board.left() as usize..board.right() as usize).map(move |x| y * width + x)
        });
        pixels.any(|index| desk.screen.pixels()[index] != before.pixels()[index])
    };

    desk.tap(Key::T);
    assert!(desk.sees("Pause"));
    desk.tap(Key::Space);
    desk.wait(1.0);
    desk.tap(Key::Escape);
    desk.wait(0.6);
    assert!(desk.sees("1 SELECTED") && board_differs(&desk));
    desk.chord(Modifiers::SHIFT, Key::T);
    assert!(!board_differs(&desk));
}

#[test]
fn each_check_leads_to_its_piece_and_goes_once_that_is_mended() {
    let faulty = r#""height": 3000, "pegs": [{"x": 100, "y": 2000, "color": "green"},
        {"x": 105, "y": 2000, "color": "green"}, {"x": 900, "y": 200, "color": "green"}]"#;
    with_each_hand(faulty, |desk| {
        let follow = |desk: &mut Desk, words: &str| {
            desk.wait_for(words);
            let name = desk.name_with(words);
            desk.press(&name);
        };
        follow(desk, "outside the board");
        desk.press("Nudge left");
        follow(desk, "overlaps");
        assert!(!desk.sees("Offset: 0") && desk.sees("1 SELECTED"));
        desk.press("Delete");
        follow(desk, "no orange peg");
        desk.tap_board((400.0, 300.0));
        desk.wait_for("Ready to play");
        assert_eq!(desk.places()[..2], [(100.0, 2000.0), (790.0, 200.0)]);
        assert_eq!(desk.colors(), [Color::Green, Color::Green, Color::Orange]);
    });
}

#[test]
fn a_draft_with_wild_values_opens_and_is_saved_unchanged() {
    let wild = r#""height": 5, "pegs": [{"x": 1e300, "y": -1e300, "color": "orange", "radius": 1e300},
        {"x": 400, "y": 300, "color": "blue", "radius": -5, "mover": 7}],
        "blocks": [{"x": 400, "y": 300, "width": 1e9, "angle": 1e200, "spring": 1e30}],
        "movers": [{"kind": "turn", "x": 1e300, "y": 0, "period": 0}], "tuning": {"gravity": -1e300}"#;
    let mut desk = Desk::new(Hand::Mouse, wild);
    let before = read(&desk.file);
    desk.press_each(&["Select all", "Preview motion", "Preview motion"]);
    assert_eq!(desk.level(), before);
    let edits = [
        "Rotate right",
        "Flip across",
        "Align left",
        "Spread down",
        "Nudge up",
        "Duplicate",
        "Copy",
        "Paste",
    ];
    desk.press_each(&edits);
    desk.press_each(&["Mover: turn about a point", "Mirror", "Mover: shuttle along a line"]);
    desk.drag((400.0, 300.0), (200.0, 200.0));
    desk.press_each(&["Undo"; 12]);
    assert_eq!(desk.level(), before);
}

#[test]
fn a_level_of_100_000_objects_opens_takes_no_more_and_is_edited() {
    let peg = |index: u32| {
        format!(
            r#"{{"x": {}, "y": {}, "color": "orange"}}"#,
            20 + index % 20 * 40,
            120 + index / 20 * 40
        )
    };
    let pegs: Vec<_> = (0..100_000).map(peg).collect();
    let mut desk =
        Desk::new(Hand::Mouse, &format!(r#""height": 200200, "pegs": [{}]"#, pegs.join(",")));
    desk.tap_board((40.0, 140.0));
    assert!(desk.sees("at most 100,000 objects"));
    desk.drag((20.0, 120.0), (40.0, 140.0));
    let places = desk.places();
    assert_eq!((places.len(), places[0]), (100_000, (40.0, 140.0)));
}

#[test]
fn undoing_after_a_save_keeps_the_name_and_escape_never_leaves() {
    let mut desk = Desk::new(Hand::Mouse, THREE);
    desk.tap_board((500.0, 300.0));
    desk.press("Save as");
    desk.name_it("Keeper", "Save");
    desk.tap(Key::Escape);
    desk.press("Undo");
    assert!(desk.sees("Pegs: 3") && desk.title.contains("Keeper"), "{}", desk.title);
}
