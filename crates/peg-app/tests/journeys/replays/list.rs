//! The list of runs.

use std::fs;

use egui::Key;
use peg_app::Request;
use peg_render::{Image, Size};

use super::{read, run, write};
use crate::author::{Author, HANDS, Hand};

impl Author {
    /// Saves a run as the game does, on a day of January, with more notes.
    fn save_run(&self, name: &str, day: u8, total: u32, more: &[(&str, &str)]) {
        let (file, date) = (format!("{name}.pegr"), format!("2026-01-{day:02}T12:00:00Z"));
        let notes = [("saved_as", &*file), ("date", &date), ("total", &total.to_string())];
        write(&self.path("replays").join(&file), &run("Level"), &[&notes, more].concat());
    }

    fn open_the_list(&mut self) {
        self.press("Replays");
        self.wait_until_still();
    }

    fn card(&self, file: &str) -> String {
        self.name_with(&format!(" {file}.pegr"))
    }
}

#[test]
fn runs_are_listed_newest_first_with_their_results_and_marks() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    author.save_run("helped", 20, 9_000, &[("assisted", "true")]);
    author.save_run("best", 10, 5_000, &[]);
    author.save_run("named", 15, 1_000, &[("name", "My finest")]);
    author.open_the_list();

    let cards = ["helped", "named", "best"].map(|file| author.card(file));
    assert!(cards.iter().map(|card| author.widget(card).left()).is_sorted());
    let length = format!("0:{:02}", run("").result.ticks.0 / peg_core::TICKS_PER_SECOND);
    assert!(cards[1].starts_with(&format!("My finest: Won · 1,000 points, {length}, 1")));
    assert!(cards[2].starts_with("Level: ") && cards[2].contains(" Jan 2026, "));
    let marks = cards.map(|card| ["BEST", "KEPT", "ASSISTED"].map(|mark| card.contains(mark)));
    assert_eq!(marks, [[false, false, true], [false, true, false], [true, false, false]]);
}

#[test]
fn a_run_is_watched_named_shared_and_deleted_from_the_list() {
    for hand in HANDS {
        let mut author = Author::at_the_menu(hand);
        author.save_run("old", 1, 1, &[]);
        author.save_run("new", 2, 2, &[]);
        author.open_the_list();
        author.press(&author.card("old"));
        author.press("Name and keep");
        author.name_it("Lucky", "Keep");
        author.wait_until_still();
        assert!(author.card("old").starts_with("Lucky: "));

        author.press(&author.card("old"));
        assert_eq!(author.title, "Peg Arcade: Lucky (replay)");
        author.press("Back");
        author.press("Share");
        author.press("Show folder");
        author.press("Done");
        assert_eq!(author.requests, [Request::ShowFolder(author.path("replays"))]);

        for (answer, files) in [("Cancel", 2), ("Delete", 1)] {
            author.press("Delete");
            author.press(answer);
            author.wait_until_still();
            assert_eq!((author.replay_files().len(), author.sees("old.pegr")), (files, files == 2));
        }
        assert_eq!(read(&author.path("trash/old.pegr")).1.get("name"), Some("Lucky"));
    }
}

#[test]
fn a_broken_file_is_listed_with_its_error_and_left_alone() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    fs::write(author.path("replays/torn.pegr"), "PEGR").unwrap();
    author.open_the_list();
    let card = author.name_with("torn.pegr: ");
    assert!(card.contains("corrupt or cut short") && card.contains("BROKEN"));
    author.press(&card);
    author.tap(Key::F2);
    assert!(author.title.ends_with("Replays") && !author.sees("Keep this run"));
    assert_eq!(fs::read(author.path("replays/torn.pegr")).unwrap(), b"PEGR");
}

#[test]
fn a_thousand_runs_are_paged_through_by_keyboard() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    author.save_run("oldest", 1, 1, &[("name", "Oldest")]);
    author.save_run("0", 2, 1, &[]);
    for copy in 1..1000 {
        fs::copy(author.path("replays/0.pegr"), author.path(&format!("replays/{copy}.pegr")))
            .unwrap();
    }
    author.enter("Replays");
    author.wait_until_still();
    assert!(author.sees("Next page") && !author.sees("Oldest"));
    author.tap(Key::End);
    author.tap(Key::Enter);
    assert_eq!(author.title, "Peg Arcade: Oldest (replay)");
}

#[test]
fn an_empty_list_leads_to_the_proofs_and_one_that_is_kept_joins_it() {
    let mut author = Author::at_the_menu(Hand::Finger);
    author.open_the_list();
    assert!(author.sees("No runs yet"));
    author.press("Watch the proofs");
    author.wait_until_still();
    let card = author.name_with("Sunflower: Won");
    author.press(&card);
    author.press("Watch");
    author.press("Name and keep");
    author.name_it("How it is done", "Keep");
    author.press("Back");
    author.press("Back");
    author.wait_until_still();
    assert!(author.sees("How it is done: Won") && author.sees("Proofs") && !author.sees("BEST"));
}

#[test]
fn the_list_is_drawn_at_any_size() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    author.save_run("one", 1, 1, &[("name", &"long\n".repeat(10_000))]);
    author.open_the_list();
    for size in [Size::new(1, 1), Size::new(2, 700), Size::new(700, 3), Size::new(301, 457)] {
        author.screen = Image::new(size);
        author.wait(0.1);
        assert!(author.screen.pixels().iter().all(|&pixel| pixel != 0), "at {size}");
    }
}
