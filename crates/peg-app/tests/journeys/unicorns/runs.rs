//! Planning, speed, Finish, retrying, and what a run leaves behind.

use egui::Key;
use peg_audio::Effect;
use peg_core::unicorns::Facing::Down;
use peg_core::unicorns::{Input, Speed, Tile};
use peg_core::{Outcome, Score, Tick};
use peg_format::{Merit, Profile};

use super::{COIN, FORK, JUNCTION};
use crate::player::Player;

fn profile(player: &Player) -> Profile {
    Profile::open(&player.data("profiles/player.json")).unwrap()
}

#[test]
fn a_level_waits_for_go_and_what_is_planned_is_heard_once_and_goes_to_the_first_tick() {
    let mut player = Player::herding(FORK);
    player.wait(9.0);
    player.click_tile(JUNCTION);
    assert_eq!(player.heard(Effect::Stamp), 1);
    player.play_out();
    assert_eq!(player.heard(Effect::Stamp), 1);
    // The last of three walks for seven tiles' time, at two tiles a second, out of eight seconds.
    assert!(player.sees("3 of 3 unicorns home with 4.50 s left") && player.sees("New best!"));
    assert!(matches!(player.inputs()[..], [(0, Input::Place(_))]));
}

#[test]
fn a_pause_runs_no_tick_and_an_arrow_can_also_be_placed_on_the_move() {
    let mut player = Player::herding(FORK);
    player.click("Go");
    player.click("Pause");
    assert!(!player.sees("Resume"), "no dialog hides the board");
    player.click_tile(JUNCTION);
    player.wait(3.0);
    player.click_tile(Tile::new(4, 0));
    player.click("Go");
    player.click_tile(Tile::new(4, 0));
    assert_eq!((player.heard(Effect::Stamp), player.heard(Effect::Swivel)), (2, 1));
    let ticks: Vec<_> = player.inputs().into_iter().map(|(tick, _)| tick).collect();
    assert!(
        ticks[0] > 0 && ticks[0] == ticks[1] && ticks[1] < ticks[2] && ticks[2] < 60,
        "{ticks:?}"
    );
}

#[test]
fn each_speed_is_an_input_and_changes_how_soon_the_herd_is_home() {
    for (name, speed, ticks) in
        [("0.5×", Speed::Half, 840), ("2×", Speed::Double, 210), ("3×", Speed::Triple, 140)]
    {
        let mut player = Player::herding(FORK);
        player.click(&format!("Speed {name}"));
        player.click_tile(JUNCTION);
        player.click("Go");
        player.wait_until(|player| player.heard(Effect::Win) > 0);
        let replay = player.quit_unicorns();
        assert_eq!(replay.inputs.iter().next(), Some((Tick(0), Input::Speed(speed))));
        assert_eq!(replay.result.ticks, Tick(ticks), "at {name}");
    }
}

/// With one unicorn home, which is enough, and two on their way.
fn at_the_quota() -> Player {
    let mut player = Player::herding(FORK);
    player.click_tile(JUNCTION);
    player.click("Go");
    player.tap(Key::F);
    while !player.sees("Finish") {
        player.send([]);
    }
    player
}

#[test]
fn finish_comes_with_the_quota_and_ends_the_level_at_once_even_from_a_pause() {
    let mut player = at_the_quota();
    player.click("Pause");
    player.click("Finish");
    player.wait_for("You win!");
    let result = player.quit_unicorns().result;
    assert_eq!((result.outcome, result.score), (Outcome::Won, Score(1)));
    assert_eq!(profile(&player).records().next().unwrap().2.stars(), [true, false, true]);
}

#[test]
fn leaving_once_the_quota_is_met_keeps_the_win() {
    let mut player = at_the_quota();
    assert_eq!(player.quit_unicorns().result.outcome, Outcome::Won);
    assert_eq!(profile(&player).records().next().unwrap().2.wins(), 1);
}

#[test]
fn a_loss_says_why() {
    let cloud = format!(r#"{FORK}, "clouds": [{{"x": 4, "y": 0, "facing": "left"}}]"#);
    let hurried = FORK.replace(": 8", ": 5").replace(": 30", ": 100").replace(": 3,", ": 9,");
    for (keys, has_arrow, heading, why) in [
        (FORK, false, "Out of time", "locked, with 1 coin still to collect"),
        (&hurried, true, "Out of time", "6 got home of the 9 needed"),
        (&cloud, false, "Caught by clouds", "caught 3 of 3 unicorns"),
    ] {
        let mut player = Player::herding(keys);
        has_arrow.then(|| player.click_tile(JUNCTION));
        player.click("Go");
        player.wait_for("Okay");
        assert!(player.sees(heading) && player.sees(why), "{why}");
        assert_eq!(profile(&player).records().next().unwrap().2.best(), None);
    }
}

#[test]
fn retry_keeps_the_arrows_but_for_one_where_a_coin_is_back() {
    let mut player = Player::herding(FORK);
    player.click_tile(JUNCTION);
    player.click("Go");
    player.wait_until(|player| player.heard(Effect::Coin) > 0);
    player.click_tile(COIN);
    player.click("Retry");
    player.wait_for("but for any where a coin or an item is back");
    player.replay_files().iter().for_each(|file| std::fs::remove_file(file).unwrap());
    assert_eq!(player.arrows(), [(2, 0, Down)]);
}

#[test]
fn time_left_breaks_a_tie_and_each_run_adds_its_coins_to_the_profile_on_disk() {
    let mut player = Player::herding(FORK);
    player.click_tile(JUNCTION);
    for (speed, news, coins) in [
        ("2×", "New best!", 1),
        ("3×", "New best!", 2),
        ("2×", "Your best: 3 home · 6.83 s left", 3),
    ] {
        if player.sees("Okay") {
            player.click("Retry");
        }
        player.click(&format!("Speed {speed}"));
        player.play_out();
        assert!(player.sees(news), "run {coins}");
        assert_eq!(profile(&player).statistic("unicorns", "coins collected"), coins);
    }
    let best = profile(&player).records().next().unwrap().2.best_merit();
    assert_eq!(best, Some(Merit::with_time_left(Score(3), Tick(960 - 140))));

    player.click("High scores");
    player.click("1. Player: 3 home · 6.83 s left");
    assert_eq!(player.title, "Peg Arcade: Fork (replay)");
    player.wait_for("A winning run. 3 of 3 unicorns home with 6.83 s left.");
    player.taps(&[Key::Escape; 3]);
    player.click("Replays");
    player.wait_for_work("BEST");
    assert!(player.name_with("BEST").contains("Fork: Won · 3 home, 0:01"));
}

#[test]
fn okay_and_retry_keep_their_places_and_enter_retries_only_a_loss() {
    let [won, lost] = [true, false].map(|has_arrow| {
        let mut player = Player::herding(FORK);
        has_arrow.then(|| player.click_tile(JUNCTION));
        player.play_out();
        assert_eq!(player.focused.as_deref(), Some(if has_arrow { "Okay" } else { "Retry" }));
        ["Okay", "Retry"].map(|name| player.widget(name))
    });
    assert_eq!(won, lost);
}
