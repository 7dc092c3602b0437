//! Scrolling and zooming.

use egui::{
    Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, TouchDeviceId, TouchId, TouchPhase,
    vec2,
};

use super::{Desk, NONE, THREE, with_each_hand};
use crate::author::Hand;
use crate::player::TALL;

#[test]
fn dragging_empty_space_scrolls_and_the_level_grows_as_far_as_it_is_built() {
    with_each_hand(NONE, |desk| {
        desk.drag((400.0, 200.0), (400.0, 400.0));
        assert!(desk.sees("Offset: 0"), "scrolling stops at the top");
        desk.drag((400.0, 450.0), (400.0, 150.0));
        assert!(desk.sees("Offset: 300"));

        // The peg ends at 760, and 60 more is 820.
        desk.tap_board((400.0, 450.0));
        assert_eq!((desk.places(), desk.level().height), (vec![(400.0, 750.0)], 820.0));
        desk.press_each(&["Select all", "Delete"]);
        assert_eq!(desk.level().height, 600.0);
    });
}

#[test]
fn the_wheel_scrolls_and_with_control_it_zooms() {
    let mut desk = Desk::new(Hand::Mouse, TALL);
    let wheel = |y, modifiers| Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, y),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers,
    };
    let (at, width) = (desk.at((400.0, 300.0)), desk.widget("Board").width());
    desk.send([Event::PointerMoved(at), wheel(-2.0, Modifiers::NONE)]);
    desk.wait(0.5);
    assert!(!desk.sees("Offset: 0"));
    desk.send([wheel(-3.0, Modifiers::COMMAND)]);
    desk.wait(0.1);
    assert!((desk.widget("Board").width() - width / 2.0).abs() < 0.1);
}

#[test]
fn a_tap_lands_where_it_is_made_at_any_zoom() {
    with_each_hand(NONE, |desk| {
        let usual = desk.at((600.0, 400.0));
        desk.press_each(&["Zoom in"; 3]);
        desk.stroke(&[usual]);
        desk.press_each(&["Zoom out"; 6]);
        desk.tap_board((100.0, 500.0));
        assert_eq!(desk.places(), [(500.0, 200.0), (100.0, 500.0)]);
    });
}

#[test]
fn two_fingers_zoom_and_edit_nothing() {
    let mut desk = Desk::new(Hand::Finger, THREE);
    let (before, width, first) =
        (desk.level(), desk.widget("Board").width(), desk.at((300.0, 380.0)));
    let second = |phase, pos: Pos2| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(1),
        phase,
        pos,
        force: None,
    };
    desk.touch(TouchPhase::Start, first);
    desk.send([second(TouchPhase::Start, first + vec2(160.0, 0.0))]);
    for apart in [160.0, 120.0, 80.0] {
        desk.send([second(TouchPhase::Move, first + vec2(apart, 0.0))]);
    }
    desk.wait(1.0);
    desk.send([second(TouchPhase::End, first + vec2(80.0, 0.0))]);
    desk.touch(TouchPhase::End, first);
    assert!((desk.widget("Board").width() - width / 2.0).abs() < 0.1);
    assert_eq!(desk.level(), before);
}

#[test]
fn the_overview_goes_to_any_depth() {
    with_each_hand(TALL, |desk| {
        let strip = desk.widget("Overview");
        desk.stroke(&[strip.center_top() + vec2(0.0, 3.0), strip.center_bottom()]);
        desk.wait(0.6);
        assert!(desk.sees("Offset: 1640"), "160 of a level of 1800 stays in view");
    });
}

#[test]
fn a_drag_held_at_the_bottom_scrolls_on() {
    with_each_hand(THREE, |desk| {
        let bottom = desk.widget("Board").center_bottom();
        desk.hand_event(TouchPhase::Start, desk.at((300.0, 380.0)));
        desk.hand_event(TouchPhase::Move, bottom);
        desk.wait(3.0);
        desk.hand_event(TouchPhase::End, bottom);
        assert!(desk.places()[2].1 > 1000.0);
    });
}

#[test]
fn the_preview_moves_springs_and_movers_and_changes_nothing() {
    let sprung = r#""pegs": [], "blocks": [{"x": 400, "y": 300, "spring": 120}]"#;
    let carried = r#""pegs": [{"x": 400, "y": 300, "color": "green", "mover": 0}], "movers": [{"kind": "shuttle", "dx": 200}]"#;
    for keys in [sprung, carried] {
        let mut desk = Desk::new(Hand::Finger, keys);
        let before = crate::author::read(&desk.file);
        let is_moving = |desk: &mut Desk| {
            desk.wait(0.5);
            let picture = desk.screen.clone();
            desk.wait(0.1);
            desk.screen != picture
        };
        assert!(!is_moving(&mut desk));
        desk.press_each(&["Preview motion"]);
        assert!(is_moving(&mut desk));
        assert_eq!(desk.level(), before);
    }
}
