//! Lessons, results, stars and the next level; the daily board; a duel.

use egui::Key;
use peg_audio::Effect;
use peg_core::pegs::{Options, Pegs};
use peg_core::{Outcome, Seed};
use peg_format::Document;

use crate::player::{ONE_PEG, Player, key, level_name};

/// Plays the level on screen to a win by following hints.
fn win_with_hints(player: &mut Player) {
    player.tap(Key::H);
    player.wait_for("Show it");
    player.click("Show it");
    player.send([key(Key::F, true)]);
    while !player.sees("Okay") {
        player.wait(0.6);
        if player.sees("Looking for") || player.sees("On target") {
            player.wait_for_work("On target");
            player.tap(Key::Space);
        } else {
            player.tap(Key::H);
        }
    }
    player.wait_for("Okay");
}

#[test]
fn the_results_count_up_to_the_total_and_then_give_the_stars() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::Space);
    player.wait_for("You win!");
    assert!(player.sees("Total: ") && !player.sees("Total: 80,000"));
    assert_eq!(player.heard(Effect::Star), 0);
    // The last orange peg, a pocket beside the middle or further out, nine balls and every peg.
    player.wait(5.0);
    let pocket = player.name_with("Total: ").replace(|c: char| !c.is_ascii_digit(), "");
    let pocket = pocket.parse::<i64>().unwrap() - (10_000 + 9 * 2_500 + 25_000);
    assert!([5_000, 10_000, 25_000].contains(&pocket), "{pocket}");
    assert!(player.heard(Effect::Count) > 5 && player.heard(Effect::Star) == 3);
    assert!(player.sees("New best!") && !player.sees("Next level"));
    assert_eq!(player.redraw_after, std::time::Duration::MAX);

    player.click("Play again");
    player.tap(Key::Space);
    player.wait_for("Your best: ");
    player.tap(Key::S);
    player.wait_for("2. Player");
}

#[test]
fn a_level_teaches_and_a_win_leads_to_the_next_and_is_remembered() {
    let mut player = Player::at_the_menu();
    player.click("Play");
    player.wait_for(peg_levels::ALL[0].lesson.unwrap_or("Aim, then click"));
    win_with_hints(&mut player);
    player.wait_for("Assisted: no stars");
    player.tap(Key::Enter);
    assert_eq!(player.title, format!("Peg Arcade: {}", level_name(1)));

    let mut returning = player.another();
    returning.click("Play");
    returning.wait_for("Stars: 0 / ");
    returning.tap(Key::Enter);
    assert_eq!(returning.title, player.title, "the choice starts at the first level not completed");
}

#[test]
fn the_daily_board_is_offered_once_proved_and_is_the_same_game_for_everyone() {
    let boards = [0, 1].map(|_| {
        let mut player = Player::at_the_menu();
        player.click("Daily board");
        player.wait_for_work("Proved winnable");
        player.click("Play");
        assert!(player.title.starts_with("Peg Arcade: Daily board 20"));
        let replay = player.quit();
        assert_ne!(replay.seed, Seed(7), "it has a seed of its own");
        (replay.level, replay.seed)
    });
    // Midnight may fall between the two.
    assert!(boards[0] == boards[1] || boards[0].0.name != boards[1].0.name);
}

#[test]
fn a_duel_ends_with_a_winner_and_touches_no_record() {
    let mut player = Player::at_the_menu();
    player.click("Duel");
    player.wait(0.4);
    player.click("First Light");
    player.send([key(Key::F, true)]);
    while !player.sees("Okay") {
        player.click_at(player.on_board(300.0, 300.0));
    }
    assert!(player.sees(" wins!") || player.sees("A draw!"));

    let replay = player.quit();
    assert_eq!((&replay.options, replay.result.outcome), (&Options::DUEL, Outcome::Won));
    let document = Document::open(&player.replay_files()[0]).unwrap();
    assert!(!document.replay::<Pegs>().unwrap().1.is_assisted());
    let mut later = player.another();
    later.click("Play");
    assert!(later.sees("Pause"), "whoever has only duelled is still a newcomer");
}

#[test]
fn quitting_in_the_finale_keeps_the_win() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::Space);
    while player.heard(Effect::Peg) == 0 {
        player.send([]);
    }
    assert_eq!(player.heard(Effect::Win), 0);
    assert_eq!(player.quit().result.outcome, Outcome::Won);

    let mut later = player.another();
    let level = later.write_level(ONE_PEG);
    later.app().open(&level).unwrap();
    later.wait(0.1);
    later.tap(Key::Space);
    later.wait_for("Your best: ");
}
