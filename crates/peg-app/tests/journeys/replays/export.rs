//! Making a GIF in the theatre.

use std::fs;
use std::path::Path;

use egui::Key;
use peg_app::Request;

use super::read;
use crate::author::{Author, Hand};

/// How long a GIF plays, in hundredths of a second.
fn length(path: &Path) -> u16 {
    let frames = gif::Decoder::new(fs::File::open(path).unwrap()).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).sum()
}

/// With the GIF of a long run under way.
fn filming() -> Author {
    let proof = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels/pegs/moonshot.pegr");
    let mut author = Author::watching(Hand::Mouse, &read(&proof).0, &[]);
    author.press("Make a GIF");
    author.click("Whole run");
    author
}

#[test]
fn a_gif_of_the_run_or_of_one_shot_is_saved_and_its_file_can_be_got_at() {
    let mut author = Author::paused(Hand::Finger);
    for (stretch, file) in
        [("Whole run", "gifs/two-shots.gif"), ("This shot", "gifs/two-shots-2.gif")]
    {
        author.press("Make a GIF");
        author.press(stretch);
        author.wait_until(|author| author.sees("Your GIF is ready"));
        author.press("Copy path");
        assert_eq!(Path::new(&author.copied), author.path(file));
        author.press("Show folder");
        assert_eq!(author.requests.pop(), Some(Request::ShowFolder(author.path("gifs"))));
        author.press("Done");
    }
    let [whole, shot] =
        ["gifs/two-shots.gif", "gifs/two-shots-2.gif"].map(|it| length(&author.path(it)));
    assert!(shot > 200 && whole > shot + 200, "{shot} and {whole}");
}

#[test]
fn the_replay_plays_on_while_a_gif_is_made_and_cancelling_leaves_no_file() {
    let mut author = filming();
    let tick = author.tick();
    author.wait(0.2);
    assert!(author.tick() > tick);
    author.click("Cancel the GIF");
    author.tap(Key::Space);
    author.wait_until_still();
    assert!(author.sees("Make a GIF") && !author.path("gifs").exists());
}

#[test]
fn leaving_asks_before_it_cancels_a_gif() {
    let mut author = filming();
    author.tap(Key::Escape);
    author.wait(0.2);
    author.tap(Key::Enter);
    assert!(author.sees("Cancel the GIF"));
    author.press("Back");
    author.click("Leave");
    assert!(author.sees("How to play") && !author.path("gifs").exists());
}

#[test]
fn a_gif_that_cannot_be_saved_says_why() {
    let mut author = Author::paused(Hand::Mouse);
    fs::write(author.path("gifs"), "in the way").unwrap();
    author.tap(Key::G);
    author.wait(0.3);
    author.press("This shot");
    author.wait_until(|author| author.sees("The GIF was not saved"));
    assert!(author.sees("Make a GIF"));
}
