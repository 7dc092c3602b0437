//! The three modes, and what each keeps.

use egui::Key;
use peg_core::marbles::{Mode, Rank};
use peg_core::{Game, Outcome, Score};
use peg_format::{Profile, Record};

use super::LIMITS;
use crate::player::Player;

/// Each record of Marbles on disk, by what its key has after the level.
fn records(player: &Player) -> Vec<(String, Record)> {
    let profile = Profile::open(&player.data("profiles/player.json")).unwrap();
    let mode = |key: &str| key.split_once('/').unwrap_or_default().1.to_owned();
    profile.records().map(|(_, key, record)| (mode(key), record.clone())).collect()
}

#[test]
fn a_level_is_cleared_in_each_mode_and_its_replay_verifies() {
    for (name, mode, rank, words) in [
        ("Normal", Mode::Normal, Some(Rank::Professional), "Master needs 48 more points"),
        ("Time", Mode::Time, Some(Rank::Professional), "Master needs a run 0:00."),
        ("Relaxed", Mode::Relaxed, None, "Cleared with 1 throw, at your own pace"),
    ] {
        let mut player = Player::at_the_card(LIMITS);
        // A newcomer's look at the first level has left a run.
        player.replay_files().iter().for_each(|file| std::fs::remove_file(file).unwrap());
        player.click(name);
        player.clear_the_pair(0.0);
        assert!(player.sees(words) && player.sees("New best!"), "in {name}");
        assert_eq!(player.sees("Professional!"), rank.is_some());

        let game = player.quit_marbles().verify().unwrap();
        assert_eq!((game.mode(), game.outcome()), (mode, Outcome::Won));
        assert_eq!((game.score(), game.rank()), (Score(2), rank));
        let [(key, record)] = &records(&player)[..] else { panic!("not one record") };
        assert_eq!(key, if mode == Mode::Normal { "" } else { mode.name() });
        assert_eq!(record.stars(), [rank.is_some(), rank.is_some(), false]);
        assert_eq!(record.scores()[0].time, (mode == Mode::Time).then_some(game.tick()));
    }
}

#[test]
fn a_card_shows_the_limits_and_medals_of_the_chosen_mode_which_is_remembered() {
    let mut player = Player::at_the_card(LIMITS);
    player.clear_the_pair(0.0);
    player.click("Okay");
    player.wait(0.4);
    assert!(
        player.sees("Professional: 2 points, earned") && !player.sees("Master: 50 points, earned")
    );
    player.tap(Key::Num3);
    assert!(player.sees("no losing") && player.sees("Cleared: Not yet"));
    player.click("Time");
    assert!(player.sees("Professional: 0:04") && !player.sees("earned"));
    assert!(!player.sees("High scores of Pair"));

    let mut later = player.another();
    later.go_to_the_levels();
    assert!(later.sees("against the clock"));
}

#[test]
fn time_ranks_the_quicker_run_first() {
    let mut player = Player::at_the_card(LIMITS);
    player.click("Time");
    for (wait, news) in [(1.0, "New best!"), (0.0, "New best!"), (4.0, "Your best: 0:01.")] {
        player.clear_the_pair(wait);
        assert!(player.sees(news), "after {wait} s");
        player.click("Okay");
        player.wait(0.4);
    }
    player.tap(Key::S);
    for row in ["Pair · Time", "1. Player: 0:01.", "2. Player: 0:02.", "3. Player: 0:05."] {
        assert!(player.sees(row), "{row}");
    }
}

#[test]
fn the_clock_of_a_race_waits_for_the_first_marble() {
    let mut player = Player::at_the_card(LIMITS);
    player.click("Time");
    player.click("Pair (pair.json)");
    player.wait(10.0);
    assert!(player.sees("The clock starts with your first marble"));
    player.drop_at(400.0);
    player.wait_for("Master needs a run 0:00.");
}

#[test]
fn a_lost_level_says_why_and_sets_no_high_score() {
    let mut player = Player::at_the_card(
        r#""scores": {"min": 5, "normal": 6, "master": 7}, "times": {"master": 0.2, "normal": 0.3, "max": 0.4}"#,
    );
    for (mode, heading, why) in [
        ("Normal", "Too few points", "Amateur needs 3 more points"),
        ("Time", "Out of time", "ran out with 3 marbles to go"),
    ] {
        player.click(mode);
        player.clear_the_pair(0.0);
        assert!(player.sees(heading) && player.sees(why), "in {mode}");
        player.click("Okay");
        player.wait(0.4);
    }
    let kept = |(_, it): &(_, Record)| (it.plays(), it.wins(), it.best(), it.stars());
    assert_eq!(
        records(&player).iter().map(kept).collect::<Vec<_>>(),
        [(1, 0, None, [false; 3]); 2]
    );
}

#[test]
fn the_profile_and_the_list_of_runs_keep_the_modes_apart() {
    let mut player = Player::at_the_card(LIMITS);
    for mode in ["Normal", "Time"] {
        player.click(mode);
        player.clear_the_pair(0.0);
        player.click("Okay");
        player.wait(0.4);
    }
    player.tap(Key::Escape);
    player.click("Profile");
    player.tap(Key::End);
    player.wait(0.6);
    assert!(player.sees("Pair: Best 0:01.") && player.sees("Marbles dropped: 2"));
    player.click("Normal");
    assert!(player.sees("Pair: Best 2, 2 of 3 medals"));
    player.click("Pegs");
    assert!(player.sees("Games played: 0") && !player.sees("Relaxed"));

    player.tap(Key::Escape);
    player.click("Replays");
    player.wait_for_work("BEST");
    for run in ["Pair: Normal · Won · 2 points", "Pair: Time · Won · 0:01."] {
        assert!(player.name_with(run).contains("BEST"), "{run}");
    }
}
