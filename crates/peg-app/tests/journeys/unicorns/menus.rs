//! Finding Unicorns, its story and its saves, by mouse alone.

use peg_core::unicorns::{Input, Unicorns};
use peg_core::{GameId, Replay};
use peg_format::{Document, Profile};
use peg_levels::BuiltIn;

use crate::player::Player;

fn story() -> impl Iterator<Item = &'static BuiltIn> {
    peg_levels::ALL.iter().filter(|level| level.game == GameId::Unicorns)
}

fn proof(index: usize) -> Replay<Unicorns> {
    Document::from_bytes("", story().nth(index).unwrap().proof).unwrap().replay().unwrap().0
}

impl Player {
    /// Clicks, and waits for whatever that opens.
    fn visit(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
            self.wait(0.4);
        }
    }

    /// From the main menu to the results of the first level, by the arrows of its proof.
    fn win_the_first_level(&mut self) {
        self.visit(&["Unicorns", "Play"]);
        self.wait_for(story().next().unwrap().lesson.unwrap());
        self.wait_for("Click a path to put down an arrow");
        let proof = proof(0);
        for (_, input) in proof.inputs.iter() {
            if let Input::Place(arrow) = input {
                self.drag_toward(self.on_map(&proof.level.map, arrow.tile), arrow.facing);
            }
        }
        self.wait_for("leads home. Press Go!");
        self.click("Speed 3×");
        self.play_out();
    }
}

fn progress(levels: usize, coins: usize) -> String {
    format!("{levels} of {} levels · {coins} coin", story().count())
}

fn first_coins() -> usize {
    proof(0).level.map.find(peg_core::unicorns::Ground::Coin).count()
}

#[test]
fn a_newcomer_is_taught_the_first_level_goes_on_and_finds_it_in_the_story_and_the_profile() {
    let mut player = Player::at_the_menu();
    player.win_the_first_level();
    player.visit(&["Next level"]);
    assert_eq!(player.title, format!("Peg Arcade: {}", proof(1).level.name));
    player.visit(&["Menu", "Leave"]);
    assert!(player.sees(&progress(1, first_coins())) && player.sees("Horseshoes: 3 / "));
    player.survives_any_size();

    let mut later = player.another();
    later.visit(&["Profile"]);
    assert!(later.sees("Levels completed: 1 of"));
    assert!(later.sees(&format!("Coins collected: {}", first_coins())));
}

#[test]
fn a_copy_is_saved_under_a_name_typed_by_mouse_and_is_loaded_as_it_was() {
    let mut player = Player::at_the_menu();
    player.visit(&["Unicorns", "Save and load", "Save as"]);
    for key in ["j", "o", "x", "erase", "space", "shift", "d", "shift", "e", "2"] {
        player.click(&format!("Key {key}"));
    }
    player.visit(&["Save it"]);
    assert_eq!(Profile::open(&player.data("profiles/jo-de2.json")).unwrap().name(), "Jo dE2");
    player.visit(&["Back", "Pegs"]);
    player.win_the_first_level();
    player.visit(&["Okay", "Back", "Save and load", "Save as", "Save it"]);
    player.visit(&["Jo dE2 (jo-de2.json)", "Load", "Profile"]);
    assert!(player.sees("Name: Jo dE2") && player.sees("Coins collected: 0"));

    player.visit(&["Back", "Save and load", "Player 3 (player-3.json)", "Load", "Profile"]);
    assert!(player.sees(&format!("Coins collected: {}", first_coins())));
    player.visit(&[&player.name_with(&format!("1. {}", proof(0).level.name))]);
    assert!(player.sees("1. Player 3: ") && !player.sees("2. Player"), "one run is listed once");
}

#[test]
fn save_writes_a_profile_that_has_no_file_and_says_so() {
    let mut player = Player::at_the_menu();
    player.visit(&["Unicorns", "Save and load"]);
    std::fs::remove_file(player.data("profiles/player.json")).unwrap();
    player.visit(&["Save"]);
    assert!(player.sees("Saved “Player”"));
    assert_eq!(
        Profile::open(&player.data("profiles/player.json")).unwrap().last_game(),
        Some("unicorns")
    );
}

#[test]
fn the_launch_menu_reaches_each_designer_whichever_game_is_chosen() {
    let mut player = Player::at_the_menu();
    player.visit(&["Marbles", "Unicorns designer"]);
    assert!(player.sees("New level") && player.sees(&proof(0).level.name));
    player.visit(&["Back", "Pegs designer"]);
    assert!(player.sees("New level") && player.sees("First Light"));
}

#[test]
fn the_help_and_the_settings_are_reached_from_play_and_left_by_mouse() {
    let mut player = Player::herding(super::FORK);
    player.visit(&["How to play"]);
    for title in ["The goal", "Arrows", "Clouds and items", "Time and speed"] {
        player.wait_for(title);
        player.click("Next page");
    }
    player.wait_for("Controls");
    player.visit(&["Back", "Settings"]);
    assert!(player.sees("Music: 100%"));
    player.visit(&["Back", "Resume"]);
    assert_eq!(player.arrows(), [], "no click fell through to the board");
}
