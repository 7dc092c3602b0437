//! The files that only this crate defines, as the first release wrote them. They must open for
//! good, so the fixtures are never changed: a new format gets a new folder.

use std::fs;

use peg_core::pegs::Pegs;
use peg_core::unicorns::Unicorns;
use peg_format::{Document, Stored};

use crate::player::Player;

const MILL: &str = include_str!("../fixtures/format-1/levels/mill.json");
const ORIGIN: &str = include_str!("../fixtures/format-1/origins/mill.txt");
pub(crate) const PEGS_WORK: &str =
    include_str!("../fixtures/format-1/autosave/2026-01-02_03-04-05_0badf00d.json");
const UNICORNS_WORK: &str =
    include_str!("../fixtures/format-1/autosave/2026-01-02_03-04-06_5eed1e55.json");

fn press(player: &mut Player, buttons: &[&str]) {
    for button in buttons {
        player.wait(0.4);
        player.click(button);
    }
    player.wait(0.4);
}

/// A file must hold all of the level that is under an autosave's header.
#[track_caller]
fn assert_holds<G: Stored>(player: &Player, file: &str, autosave: &str) {
    let (_, below) = autosave.split_once('\n').unwrap();
    let expected = Document::from_bytes("", below.as_bytes()).unwrap().level::<G>().unwrap();
    assert_eq!(Document::open(&player.data(file)).unwrap().level::<G>().unwrap(), expected);
}

#[test]
fn an_autosave_of_pegs_is_restored_whole_and_knows_its_file_and_its_original() {
    let mut player =
        Player::with_data(&[("levels/mill.json", MILL), ("autosave/work.json", PEGS_WORK)]);
    press(&mut player, &["Restore", "Save"]);
    assert!(player.sees("Saved “Mühle 水車”"), "the fingerprint is that of the file");
    assert_holds::<Pegs>(&player, "levels/mill.json", PEGS_WORK);

    press(&mut player, &["Save as"]);
    player.send([egui::Event::Text("Copy".into())]);
    press(&mut player, &["Save"]);
    assert_eq!(fs::read_to_string(player.data("origins/copy.txt")).unwrap(), ORIGIN);
}

#[test]
fn an_autosave_of_unicorns_is_restored_whole_and_knows_its_place_in_the_story() {
    let mut player = Player::with_data(&[("autosave/work.json", UNICORNS_WORK)]);
    press(&mut player, &["Restore", "Save"]);
    assert!(player.sees("Saved “Detour” in its place in the story"));
    assert_holds::<Unicorns>(&player, "levels/story/unicorns/sweetheart.json", UNICORNS_WORK);
}

#[test]
fn a_note_of_origin_names_the_built_in_level_that_a_reset_gives() {
    let mut player = Player::with_data(&[("levels/mill.json", MILL), ("origins/mill.txt", ORIGIN)]);
    press(&mut player, &["Designer", "Reset"]);
    assert!(player.sees("“First Light”"));
}
