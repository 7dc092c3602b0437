//! Who is playing, what they have done, and everyone's high scores.

use std::fs;

use egui::{Event, Key};
use peg_format::Profile;

use crate::player::Player;

/// Two stars and a score on the first built-in level, whose replay is `best.pegr`.
pub(crate) fn veteran(name: &str, total: u32) -> String {
    let level = peg_levels::ALL[0].id;
    format!(
        r#"{{"format": 1, "kind": "profile", "name": "{name}",
        "records": [{{"game": "pegs", "level": "{level}", "plays": 4, "wins": 2, "ticks": 28800,
            "stars": [1, 3], "scores": [{{"total": {total}, "replay": "best.pegr"}}]}}],
        "statistics": [{{"game": "pegs", "name": "pegs hit", "count": 1234}}]}}"#
    )
}

/// At the question of who is playing, with Red chosen last time.
pub(crate) fn one_of_two() -> Player {
    Player::with_data(&[
        ("profiles/blue.json", &veteran("Blue", 90_000)),
        ("profiles/red.json", &veteran("Red", 50_000)),
        ("settings.json", r#"{"format": 1, "kind": "settings", "profile": "red.json"}"#),
    ])
}

fn enter_name(player: &mut Player, name: &str) {
    player.wait_for("Player name");
    player.send([Event::Text(name.into())]);
    player.tap(Key::Enter);
}

#[test]
fn a_newcomer_and_an_only_player_are_asked_nothing() {
    assert!(Player::at_the_menu().sees("Playing as Player, with 0 stars"));
    let only = Player::with_data(&[("profiles/red.json", &veteran("Red", 1))]);
    assert!(only.sees("Playing as Red, with 2 stars"));
}

#[test]
fn one_of_several_is_chosen_at_the_start_and_offered_first_at_the_next() {
    let mut player = one_of_two();
    assert!(player.sees("Who is playing?"));
    player.taps(&[Key::ArrowLeft, Key::Enter]);
    assert!(player.sees("Playing as Blue"));

    let mut later = player.another();
    later.tap(Key::Enter);
    assert!(later.sees("Playing as Blue"));
}

#[test]
fn a_profile_is_created_renamed_and_deleted_to_the_trash_by_keyboard_alone() {
    let mut player = Player::at_the_menu();
    player.enter("Profile");
    player.enter("Switch or rename");
    player.enter("New player");
    enter_name(&mut player, "../Ω");
    assert!(player.sees("Name: ../Ω"));

    player.enter("Switch or rename");
    player.tap(Key::F2);
    enter_name(&mut player, "Omega");
    assert_eq!(Profile::open(&player.data("profiles/ω.json")).unwrap().name(), "Omega");

    player.tap(Key::Delete);
    player.wait_for("Delete player?");
    player.tap(Key::Enter);
    assert!(player.sees("Omega (ω.json)"), "a stray Enter deletes nothing");
    player.tap(Key::Delete);
    player.wait_for("Delete player?");
    player.taps(&[Key::ArrowRight, Key::Enter, Key::Escape]);
    assert!(player.sees("Name: Player") && !player.data("profiles/ω.json").exists());
    assert_eq!(Profile::open(&player.data("trash/ω.json")).unwrap().name(), "Omega");

    fs::rename(player.data("trash/ω.json"), player.data("profiles/ω.json")).unwrap();
    player.enter("Switch or rename");
    assert!(player.sees("Omega (ω.json)"), "moving its file back recovers it");
}

#[test]
fn deleting_the_only_profile_leaves_a_newcomer() {
    let mut player = Player::with_data(&[("profiles/red.json", &veteran("Red", 1))]);
    for name in ["Profile", "Switch or rename", "Delete", "Delete", "Back", "Back"] {
        player.click(name);
        player.wait(0.3);
    }
    assert!(player.sees("Playing as Player, with 0 stars"));
}

#[test]
fn a_profile_shows_progress_and_leads_through_high_scores_to_their_replays() {
    let mut player = one_of_two();
    player.tap(Key::Enter);
    player.enter("Profile");
    for words in [
        "Levels completed: 1 of",
        "Stars: 2 of",
        "Time played: 4 min",
        "Games won: 2",
        "Pegs hit: 1,234",
        "Best 50,000, 2 of 3 stars",
    ] {
        assert!(player.sees(words), "{words}");
    }
    player.tap(Key::Enter);
    assert!(player.sees("1. Blue: 90,000") && player.sees("2. Red: 50,000"));

    player.taps(&[Key::ArrowDown, Key::Enter]);
    assert!(player.sees("put best.pegr back in the replays folder"));
    fs::write(player.data("replays/best.pegr"), peg_levels::ALL[0].proof).unwrap();
    player.tap(Key::Enter);
    assert!(player.title.ends_with("(replay)"));
}

#[test]
fn a_high_score_opens_no_file_outside_the_replays_folder() {
    let profile = veteran("Red", 5).replace("best.pegr", "../best.pegr");
    let mut player = Player::with_data(&[("profiles/red.json", &profile)]);
    fs::write(player.data("best.pegr"), peg_levels::ALL[0].proof).unwrap();
    player.enter("Profile");
    player.taps(&[Key::Enter, Key::Enter]);
    assert_eq!(player.title, "Peg Arcade: High scores");
    assert!(player.sees("The score stands"));
}

#[test]
fn a_damaged_profile_is_set_aside_and_a_newer_one_left_and_the_rest_still_open() {
    let (damaged, newer) = (&veteran("Cut", 1)[..60], r#"{"format": 5, "kind": "profile"}"#);
    let mut player = Player::with_data(&[
        ("profiles/cut.json", damaged),
        ("profiles/player.json", newer),
        ("profiles/red.json", &veteran("Red", 1)),
    ]);
    assert!(player.sees("Playing as Red"));
    let mut told = [false; 2];
    for _ in told {
        told[0] |= player.sees("A damaged profile was set aside as");
        told[1] |= player.sees("player.json: format (line 1, column 12): made by a newer version");
        player.click(&player.name_with(".json"));
        player.wait(0.4);
    }
    assert_eq!(told, [true; 2]);
    player.terminate();
    assert_eq!(fs::read_to_string(player.data("damaged/cut.json")).unwrap(), damaged);
    assert_eq!(fs::read_to_string(player.data("profiles/player.json")).unwrap(), newer);
}

#[test]
fn each_start_says_where_a_damaged_profile_is_until_there_is_another() {
    let (damaged, sound) = (("damaged/cut.json", "{"), ("profiles/red.json", &*veteran("Red", 1)));
    assert!(Player::with_data(&[damaged]).sees("Your profile is damaged"));
    for files in [&[damaged, sound][..], &[("damaged/settings.json", "{")]] {
        assert!(!Player::with_data(files).sees("Your profile is damaged"));
    }
}

#[test]
fn the_screens_of_profiles_and_settings_are_drawn_at_any_size() {
    let mut player = one_of_two();
    player.survives_any_size();
    player.tap(Key::Enter);
    player.enter("Profile");
    player.survives_any_size();
    player.tap(Key::Enter);
    player.survives_any_size();
    player.taps(&[Key::Escape, Key::Escape]);
    player.enter("Settings");
    player.survives_any_size();
}

#[test]
fn the_main_menu_counts_the_awards_of_the_chosen_game_under_their_own_name() {
    let mut player = Player::with_data(&[("profiles/red.json", &veteran("Red", 5))]);
    for (game, words) in
        [("Unicorns", "Playing as Red, with 0 horseshoes"), ("Chomp", "Playing as Red")]
    {
        player.click(game);
        assert_eq!(player.name_with("Playing as"), words);
    }
}
