//! Hints, taking back a shot, and watching the last one again.

use egui::{Key, TouchPhase};
use peg_audio::Effect;
use peg_core::Outcome;
use peg_core::pegs::Pegs;
use peg_format::Document;

use crate::author::{HANDS, Hand};
use crate::player::{ONE_BALL, ONE_PEG, Player};

/// No plain aim at this peg hits it, since the ball falls short.
const FAR_CORNER: &str = r#""pegs": [{"x": 780, "y": 200, "color": "orange"}],
    "tuning": {"balls": 1, "bucket_width": 0}"#;

const OUT_OF_THE_WAY: &str =
    r#""pegs": [{"x": 700, "y": 300, "color": "orange"}], "tuning": {"bucket_width": 0}"#;

/// The outcome of each saved run, and whether it is marked as assisted. Each must verify.
fn runs(player: &mut Player) -> Vec<(Outcome, bool)> {
    player.terminate();
    let read = |file| {
        let (replay, notes) = Document::open(file).unwrap().replay::<Pegs>().unwrap();
        replay.verify().unwrap();
        (replay.result.outcome, notes.is_assisted())
    };
    let mut runs: Vec<_> = player.replay_files().iter().map(|file| read(file.as_path())).collect();
    runs.sort_by_key(|&(_, is_assisted)| is_assisted);
    runs
}

fn press(player: &mut Player, hand: Hand, name: &str) {
    let at = player.widget(name).center();
    match hand {
        Hand::Mouse => player.click_at(at),
        Hand::Finger => {
            player.touch(TouchPhase::Start, at);
            player.touch(TouchPhase::End, at);
        }
    }
    player.wait(0.4);
}

fn with_a_hint(keys: &str, hand: Hand) -> Player {
    let mut player = Player::in_level(keys);
    press(&mut player, hand, "Hint");
    press(&mut player, hand, "Show it");
    player.wait_for_work("On target");
    player
}

#[test]
fn a_hint_holds_the_game_still_and_its_shot_wins_an_assisted_run() {
    for hand in HANDS {
        let mut player = with_a_hint(FAR_CORNER, hand);
        player.wait(20.0);
        player.tap(Key::Space);
        player.wait_for("You win!");
        assert!(player.quit().result.ticks.seconds().0 < 15.0);
        assert_eq!(runs(&mut player), [(Outcome::Won, true)]);
    }
}

#[test]
fn a_pointer_near_the_hint_takes_its_exact_aim_and_one_far_from_it_does_not() {
    let mut player = with_a_hint(ONE_PEG, Hand::Mouse);
    player.tap(Key::Space);
    let [hinted] = player.shots()[..] else { panic!("not one shot") };

    for (off_by, is_taken) in [(4.0, true), (20.0, false)] {
        let mut player = with_a_hint(ONE_PEG, Hand::Mouse);
        let toward_the_middle = f32::from(hinted) / 100.0 - off_by * f32::from(hinted.signum() | 1);
        let (sin, cos) = toward_the_middle.to_radians().sin_cos();
        player.click_at(player.on_board(400.0 + 300.0 * sin, 40.0 + 300.0 * cos));
        assert_eq!(player.shots() == [hinted], is_taken);
    }
}

#[test]
fn a_hint_that_is_put_away_lets_the_clock_run() {
    let mut player = with_a_hint(ONE_PEG, Hand::Mouse);
    player.tap(Key::H);
    player.wait(5.0);
    assert!(!player.sees("On target") && player.sees("Assisted run"));
    assert!(player.quit().result.ticks.seconds().0 > 5.0);
}

#[test]
fn help_that_is_declined_or_has_nothing_to_do_leaves_the_run_unassisted() {
    let mut player = Player::in_level(ONE_PEG);
    player.tap(Key::Z);
    assert!(!player.sees("Take it back?"));
    player.tap(Key::H);
    player.wait_for("Show a hint?");
    player.tap(Key::Escape);
    player.tap(Key::Space);
    player.tap(Key::H);
    assert!(!player.sees("Show a hint?"));
    player.wait_for("You win!");
    assert_eq!(runs(&mut player), [(Outcome::Won, false)]);
}

#[test]
fn shots_are_taken_back_one_by_one_with_their_time() {
    let mut player = Player::in_level(OUT_OF_THE_WAY);
    for _ in 0..3 {
        player.tap(Key::ArrowLeft);
        player.tap(Key::Space);
        player.wait(3.0);
    }
    player.tap(Key::Z);
    player.wait_for("Take it back?");
    player.tap(Key::Enter);
    player.tap(Key::Z);
    assert!(player.quit().result.ticks.seconds().0 < 4.0);
    assert_eq!(player.shots(), [-50]);
    assert_eq!(runs(&mut player), [(Outcome::Playing, true)]);
}

#[test]
fn a_losing_shot_can_be_taken_back_and_both_runs_are_kept() {
    for hand in HANDS {
        let mut player = Player::in_level(ONE_BALL);
        player.tap(Key::Space);
        player.wait_for("Out of balls");
        press(&mut player, hand, "Take back");
        press(&mut player, hand, "No thanks");
        assert!(player.sees("Out of balls"));
        player.tap(Key::Z);
        player.wait(0.4);
        press(&mut player, hand, "Take it back");
        press(&mut player, hand, "Hint");
        player.wait_for_work("On target");
        player.tap(Key::Space);
        player.wait_for("You win!");
        assert_eq!(runs(&mut player), [(Outcome::Lost, false), (Outcome::Won, true)]);
    }
}

#[test]
fn an_instant_replay_shows_the_last_shot_and_costs_the_run_nothing() {
    let mut player = Player::in_level(OUT_OF_THE_WAY);
    player.tap(Key::Space);
    player.wait(10.0);
    player.tap(Key::R);
    assert!(!player.sees("Take back"));
    let start = player.time;
    player.wait_for("Take back");
    assert_eq!(player.heard(Effect::Cannon), 2);
    assert!(player.time - start < 5.0, "it ends with the shot, not with the wait after it");
    assert!(player.quit().result.ticks.seconds().0 < 11.0);
    assert_eq!(runs(&mut player), [(Outcome::Playing, false)]);
}
