//! Work that outlives the game.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::author::{Author, CORNER, HANDS, Hand};

/// Waits in real time, with no frame drawn.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30));
        sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_change_reaches_the_disk_with_no_further_frame_and_goes_once_it_is_saved() {
    let mut author = Author::with_changed_work(Hand::Mouse);
    eventually(|| author.levels("autosave") == ["mine: 2"]);
    author.press("Save");
    eventually(|| author.files("autosave").is_empty());
}

#[test]
fn restored_work_is_kept_until_it_is_saved_to_the_file_that_it_came_from() {
    for hand in HANDS {
        let mut first = Author::with_changed_work(hand);
        first.terminate();
        let mut second = first.another();
        second.press("Restore");
        second.terminate();

        let mut third = first.another();
        third.press("Restore");
        third.press("Save");
        third.terminate();
        assert_eq!(first.levels("levels"), ["mine: 2"]);
        assert_eq!(fs::read_dir(first.path("autosave")).unwrap().count(), 0);
    }
}

#[test]
fn restored_work_does_not_overwrite_a_file_that_changed_meanwhile() {
    let mut first = Author::with_changed_work(Hand::Mouse);
    first.terminate();
    fs::copy(first.write_level(CORNER), first.path("levels/mine.json")).unwrap();
    let mut second = first.another();
    second.press("Restore");
    second.press("Save");
    assert!(second.sees("The file has changed"));
}

#[test]
fn an_offer_put_off_is_made_again_until_it_is_discarded() {
    for hand in HANDS {
        let mut first = Author::with_new_work(hand);
        first.terminate();
        let mut second = first.another();
        second.press("Decide later");
        assert!(first.another().sees("Restore"));
        second.press("Designer");
        second.press("Unsaved work");
        second.press("Discard");
        assert!(!second.sees("Unsaved work") && !first.another().sees("Restore"));
        assert_eq!(first.levels("trash"), ["Untitled: 1"]);
    }
}

#[test]
fn two_games_at_once_neither_offer_nor_overwrite_each_others_work() {
    let mut first = Author::with_changed_work(Hand::Mouse);
    eventually(|| !first.files("autosave").is_empty());
    let mut second = first.another();
    assert!(!second.sees("Restore"));
    second.press("Designer");
    second.press("New level");
    second.place_peg();
    second.terminate();
    first.terminate();
    assert_eq!(first.levels("autosave"), ["Untitled: 1", "mine: 2"]);

    let mut third = first.another();
    third.press("Decide later");
    third.press("Decide later");
    assert!(third.sees("How to play"));
}

#[test]
fn an_autosave_that_cannot_be_written_is_reported_and_tried_again() {
    let mut author = Author::in_library(Hand::Mouse, &[]);
    fs::write(author.path("autosave"), "in the way").unwrap();
    author.press("New level");
    author.place_peg();
    eventually(|| {
        author.send([]);
        author.sees("The autosave is not working")
    });
    fs::remove_file(author.path("autosave")).unwrap();
    author.wait_for_work("The autosave is working again");
    assert_eq!(author.levels("autosave"), ["Untitled: 1"]);
}
