//! The tools, the settings and the size of the map.

use egui::{Event, Key, Modifiers};
use peg_core::Seconds;
use peg_core::unicorns::{Backdrop, Decoration, Facing, Motif, Placement, Tile};

use super::{Easel, FORK, SKY, rows};
use crate::author::{HANDS, Hand};
use crate::player::button;

#[test]
fn every_tool_builds_by_mouse_or_by_finger() {
    for hand in HANDS {
        let mut easel = Easel::with(hand, &SKY, r#""time_limit": 60"#);
        easel.stroke(&[(0, 0), (6, 0), (6, 2), (3, 2)]);
        easel.put("Start:", (0, 0));
        easel.put("Goal:", (3, 2));
        easel.put("Fire:", (5, 0));
        easel.put("Rainbow:", (6, 1));
        easel.put("Moon", (0, 2));
        easel.choose("Coin:");
        easel.stroke(&[(0, 0), (2, 0)]);
        easel.choose("Cloud:");
        easel.stroke(&[(5, 2), (4, 2)]);
        assert!(easel.sees("Ready to play"));

        let level = easel.saved();
        assert_eq!(rows(&level), ["Scc..f.", "######r", "###G..."]);
        assert_eq!(level.clouds, [Placement::new(Tile::new(5, 2), Facing::Left)]);
        assert_eq!(level.decorations, [Decoration::new(Tile::new(0, 2), Motif::Moon)]);
    }
}

#[test]
fn the_start_turns_at_a_click_and_moves_to_another_tile() {
    let mut easel = Easel::new(&FORK);
    easel.put("Start:", (0, 0));
    assert_eq!(easel.saved().facing, Facing::Down);
    easel.stroke(&[(3, 1), (3, 0)]);
    easel.stroke(&[(6, 0)]);
    assert!(easel.sees("The goal is there"));
    let level = easel.saved();
    assert_eq!(rows(&level), ["......G", "###S###", "###c###"]);
    assert_eq!(level.facing, Facing::Up);
}

#[test]
fn destroying_takes_one_layer_at_a_time() {
    let keys = r#""time_limit": 60, "clouds": [{"x": 3, "y": 2, "facing": "up"}]"#;
    let mut easel = Easel::with(Hand::Mouse, &FORK, keys);
    easel.right_click((3, 2));
    let level = easel.saved();
    assert_eq!((level.clouds.len(), &*rows(&level)[2]), (0, "###c###"));
    easel.choose("Destroy:");
    easel.stroke(&[(3, 2), (3, 1), (3, 2)]);
    assert_eq!(rows(&easel.saved()), ["S.....G", "#######", "###.###"]);
}

#[test]
fn a_stroke_is_one_step_shift_straightens_it_and_escape_calls_it_off() {
    let mut easel = Easel::new(&SKY);
    easel.send([Event::ModifiersChanged(Modifiers::SHIFT)]);
    easel.stroke(&[(0, 1), (2, 0), (5, 2)]);
    easel.send([Event::ModifiersChanged(Modifiers::NONE)]);
    let [from, to] = [(0, 0), (6, 0)].map(|tile| easel.at(tile));
    easel.send([button(from, true), Event::PointerMoved(to)]);
    easel.tap(Key::Escape);
    easel.send([button(to, false)]);
    easel.press("Undo");
    assert_eq!(rows(&easel.saved()), SKY);
    easel.press("Redo");
    assert_eq!(rows(&easel.saved()), ["#######", "......#", "#######"]);
}

#[test]
fn the_map_grows_on_any_side_and_shrinks_only_where_it_is_empty() {
    let mut easel = Easel::new(&["SG"]);
    for edge in ["Add a column at the left", "Add a row at the top", "Add a row at the bottom"] {
        easel.press(edge);
    }
    easel.tap(Key::ArrowRight);
    easel.press("Remove the bottom row");
    easel.chord(Modifiers::SHIFT, Key::ArrowDown);
    assert!(easel.sees("Only an empty row or column"));
    assert_eq!(rows(&easel.saved()), ["####", "#SG#"]);
    easel.choose("Trim");
    assert_eq!(rows(&easel.saved()), ["SG"]);
}

#[test]
fn every_setting_is_saved() {
    let mut easel = Easel::new(&FORK);
    for (slider, is_raised) in
        [("Unicorns", true), ("Quota", false), ("Time limit", true), ("Arrows", false)]
    {
        let track = easel.widget(slider).shrink(2.0);
        easel.click_at(if is_raised { track.right_center() } else { track.left_center() });
    }
    easel.press("Space");
    easel.press("Rename the level");
    easel.name_it("Ours", "Rename");
    let level = easel.saved();
    assert_eq!((level.herd, level.quota_percent, level.arrows), (50, 1, 0));
    assert_eq!((level.time_limit, level.backdrop), (Seconds(600.0), Backdrop::Space));
    assert_eq!(level.name, "Ours");
}

#[test]
fn a_file_with_no_tiles_and_a_cloud_off_the_map_can_be_mended() {
    let keys = r#""time_limit": 60, "clouds": [{"x": 200, "y": 9, "facing": "up"}]"#;
    let mut easel = Easel::with(Hand::Mouse, &[], keys);
    easel.taps(&[Key::ArrowRight, Key::ArrowRight]);
    easel.put("There is no start", (0, 0));
    easel.put("There is no goal", (1, 0));
    easel.choose("Click to remove it");
    assert!(easel.sees("Ready to play"));
    assert_eq!(rows(&easel.saved()), ["SG"]);
}
