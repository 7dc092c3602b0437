//! What the solver says of a level while it is being made.

use std::time::Duration;

use egui::Key;

use super::{Desk, NONE, with_each_hand};
use crate::author::Hand;

/// A ball this slow drops almost straight. It reaches the first peg and never the second.
const ONE_TOO_FAR: &str = r#""pegs": [{"x": 400, "y": 300, "color": "orange"},
    {"x": 40, "y": 160, "color": "orange"}], "tuning": {"launch_speed": 50, "bucket_width": 0}"#;

fn pixel(desk: &Desk, on_board: (f32, f32)) -> u32 {
    let (at, width) = (desk.at(on_board), desk.screen.size().width as usize);
    desk.screen.pixels()[at.y as usize * width + at.x as usize]
}

#[test]
fn the_badge_follows_each_edit_and_leads_to_the_pegs_never_reached() {
    with_each_hand(ONE_TOO_FAR, |desk| {
        desk.wait_for_work("No win found");
        desk.press_each(&["Watch the proof", "1 orange never reached", "Delete"]);
        assert!(!desk.sees("No win found"));
        desk.wait_for_work("Winnable");
        desk.wait_for_work("a bot with a person's aim won");
        assert_eq!(desk.places(), [(400.0, 300.0)]);

        desk.press_each(&["Undo"]);
        assert!(!desk.sees("Winnable"));
    });
}

#[test]
fn the_proof_plays_to_a_win_and_leaves_the_work_as_it_was() {
    let mut desk = Desk::new(Hand::Mouse, NONE);
    desk.wait(1.0);
    assert!(!desk.sees("Watch the proof"), "a level with no orange peg has no verdict");
    desk.tap(Key::Num1);
    desk.tap_board((250.0, 300.0));
    desk.wait_for_work("Winnable");
    desk.press("Watch the proof");
    assert!(!desk.is_editing());
    desk.wait(15.0);
    assert_eq!(desk.heard(peg_audio::Effect::Win), 1);
    desk.tap(Key::Escape);
    assert!(desk.is_editing() && desk.sees("Winnable") && desk.level().pegs.len() == 1);
}

#[test]
fn the_heat_map_tells_a_peg_that_is_often_hit_from_one_that_never_is() {
    let pegs = r#""pegs": [{"x": 400, "y": 300, "color": "orange", "radius": 20},
        {"x": 40, "y": 160, "color": "green", "radius": 20}], "tuning": {"launch_speed": 50, "bucket_width": 0}"#;
    let mut desk = Desk::new(Hand::Mouse, pegs);
    desk.wait_for_work("Very easy: a bot with a person's aim won 400 of 400");
    let places = [(400.0, 314.0), (40.0, 174.0)];
    let plain = places.map(|at| pixel(&desk, at));
    desk.tap(Key::H);
    let [hot, cold] = places.map(|at| pixel(&desk, at).to_be_bytes());
    assert!(hot[1..].iter().all(|&channel| channel > 0xa0), "{hot:x?}");
    assert!(cold[1..].iter().all(|&channel| channel < 0x60), "{cold:x?}");

    desk.tap(Key::H);
    desk.wait(1.0);
    assert_eq!(places.map(|at| pixel(&desk, at)), plain);
    let causes = desk.app().egui().repaint_causes();
    assert_eq!(desk.redraw_after, Duration::MAX, "{causes:?}");
}
