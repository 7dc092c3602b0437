//! The solver's button, and test play.

use egui::Key;
use peg_core::Outcome;
use peg_core::unicorns::Unicorns;

use super::{Easel, FORK};
use crate::author::Hand;
use crate::player::key;

#[test]
fn the_solver_shows_arrows_that_win_for_as_long_as_they_do() {
    let mut easel = Easel::new(&FORK);
    easel.choose("Search for arrows");
    easel.wait_for_work("Winnable");
    assert!(easel.sees("Arrow down at row 1, column 4"));
    easel.put("Sun", (0, 2));
    assert!(easel.sees("Winnable"));
    easel.put("Coin:", (3, 1));
    easel.stroke(&[(4, 2)]);
    easel.stroke(&[(5, 2)]);
    assert!(!easel.sees("Winnable") && !easel.sees("Arrow down"));
    easel.press("Undo");
    easel.press("Undo");
    easel.press("Watch the winning run");
    assert!(!easel.is_editing());
}

#[test]
fn a_level_that_is_too_long_for_its_clock_is_offered_half_as_long_again_as_its_run() {
    // 39 tiles take 19.5 s at 1x, and 6.5 s at 3x.
    let row = format!("S{}G", ".".repeat(38));
    let mut easel = Easel::with(Hand::Mouse, &[&row], r#""time_limit": 5"#);
    easel.choose("Search for arrows");
    easel.wait_for_work("With more time");
    assert!(easel.sees("No win found"));
    easel.wait_for_work("Set the time limit");
    easel.choose("Set the time limit");
    assert_eq!(easel.saved().time_limit.0, 30.0);
}

#[test]
fn a_search_that_is_stopped_gives_no_verdict() {
    let mut easel = Easel::new(&FORK);
    easel.send([key(Key::Enter, true), key(Key::Escape, true)]);
    easel.wait(0.4);
    assert!(easel.sees("Search for arrows") && !easel.sees("Winnable") && !easel.sees("No win"));
}

#[test]
fn a_test_that_is_won_proves_the_level() {
    let mut easel = Easel::new(&["ScG"]);
    easel.press("Test");
    easel.press("Go");
    easel.wait(2.0);
    easel.tap(Key::Escape);
    easel.wait_for("Winnable");
    assert_eq!(easel.quit_game::<Unicorns>().result.outcome, Outcome::Won);
}
