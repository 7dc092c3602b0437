//! Naming a run, and taking one over.

use std::fs;

use egui::Key;
use peg_core::{Outcome, Tick};

use super::{MISS, read, run};
use crate::author::{Author, HANDS, Hand};

#[test]
fn keeping_a_run_from_elsewhere_copies_it_once_under_any_name() {
    for hand in HANDS {
        let mut author = Author::paused(hand);
        let original = fs::read(author.outside_file()).unwrap();
        for name in ["First", "../../初日: <take> 2?"] {
            author.press("Name and keep");
            author.name_it(name, "Keep");
            let [file] = &author.replay_files()[..] else { panic!("not one file") };
            let (replay, notes) = read(file);
            assert_eq!((replay, notes.get("name")), (run("Two shots"), Some(name)));
            assert!(author.sees(&format!("{name}, KEPT")));
        }
        assert_eq!(fs::read(author.outside_file()).unwrap(), original);
    }
}

#[test]
fn keeping_a_saved_run_names_its_own_file_or_writes_it_again_if_that_has_gone() {
    let mut author = Author::at_the_menu(Hand::Mouse);
    let file = author.path("replays/mine.pegr");
    super::write(&file, &run("Mine"), &[("assisted", "true")]);
    author.drop_file(file.clone());
    author.tap(Key::K);
    author.wait(0.3);
    author.name_it("Good", "Keep");
    assert_eq!(author.replay_files(), std::slice::from_ref(&file));
    assert_eq!(read(&file).1.get("name"), Some("Good"));

    fs::remove_file(&file).unwrap();
    author.press("Name and keep");
    author.name_it("Better", "Keep");
    let (_, notes) = read(&author.replay_files()[0]);
    assert_eq!((notes.get("name"), notes.is_assisted()), (Some("Better"), true));
}

#[test]
fn keys_typed_into_a_name_are_no_commands_and_esc_only_closes_the_dialog() {
    let mut author = Author::paused(Hand::Mouse);
    for key in [Key::K, Key::T, Key::G, Key::Space, Key::End, Key::Escape] {
        author.tap(key);
    }
    assert!(author.sees("Seek bar") && !author.sees("Keep this run"));
    assert_eq!((author.tick(), author.replay_files().len()), (0, 0));
}

#[test]
fn a_run_that_cannot_be_kept_says_so_and_stays_on_screen() {
    let mut author = Author::paused(Hand::Mouse);
    fs::remove_dir(author.path("replays")).unwrap();
    fs::write(author.path("replays"), "in the way").unwrap();
    author.press("Name and keep");
    author.name_it("Lost?", "Keep");
    assert!(author.sees("The run was not kept") && author.sees("Seek bar") && !author.sees("KEPT"));
}

#[test]
fn taking_over_plays_on_from_the_tick_shown_as_an_assisted_run() {
    for hand in HANDS {
        let mut author = Author::paused(hand);
        (0..3).for_each(|_| author.tap(Key::ArrowRight));
        author.press("Take over from here");
        author.tap(Key::ArrowLeft);
        let below = author.on_board(400.0, 500.0);
        author.click_at(below);
        author.wait_for("You win!");
        author.press("Okay");
        assert_eq!(author.tick(), 720, "the theatre is as it was left");

        assert!(read(&author.replay_files()[0]).1.is_assisted());
        let replay = author.quit();
        assert_eq!(replay.inputs.at(Tick(MISS)), run("").inputs.at(Tick(MISS)));
        assert_eq!(replay.result.outcome, Outcome::Won);
        assert!(replay.inputs.iter().skip(1).all(|(tick, _)| (720..900).contains(&tick.0)));
    }
}

#[test]
fn a_game_that_is_over_cannot_be_taken_over() {
    let mut author = Author::paused(Hand::Mouse);
    author.tap(Key::End);
    author.tap(Key::T);
    author.press("Take over from here");
    assert!(author.sees("A winning run"));
}
