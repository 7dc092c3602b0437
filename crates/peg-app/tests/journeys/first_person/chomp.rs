//! Walking, being caught, and the choice of jaws.

use egui::{Event, Key, Modifiers};
use peg_core::chomp::{Chomp, Input, Stride};
use peg_core::{Game, TICKS_PER_SECOND};
use peg_render::theme::grouped;

use super::PRETZEL;
use crate::player::{Player, key};

/// Quits, and returns each stride that was recorded.
fn strides(player: &mut Player) -> Vec<Stride> {
    let stride = |(_, input)| if let Input::Walk(stride) = input { Some(stride) } else { None };
    player.quit_game::<Chomp>().inputs.iter().filter_map(stride).collect()
}

impl Player {
    fn walk(&mut self, seconds: f64) {
        self.send([key(Key::W, true)]);
        self.wait(seconds);
        self.send([key(Key::W, false)]);
    }
}

#[test]
fn the_clock_waits_for_the_first_step_and_a_run_without_one_is_not_saved() {
    let mut player = Player::in_first_person(PRETZEL, "");
    player.push_mouse(200.0, 0.0);
    player.wait_for("to start");
    player.quit_unstarted();
}

#[test]
fn keys_walk_by_their_places_and_are_let_go_with_the_focus() {
    let mut player = Player::in_first_person(PRETZEL, "");
    let (physical_key, modifiers) = (Some(Key::W), Modifiers::NONE);
    player.send([Event::Key {
        key: Key::Z,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers,
    }]);
    player.send([key(Key::ArrowRight, true)]);
    player.send([Event::WindowFocused(false)]);
    player.send([Event::WindowFocused(true)]);
    player.wait_for("Paused");
    player.click("Resume");
    player.press(true);
    let wanted = [Stride::FORWARD, Stride::new(1, 1), Stride::STILL, Stride::FORWARD];
    assert_eq!(strides(&mut player), wanted);
}

#[test]
fn the_end_shows_the_score_the_time_and_the_board_and_no_screen_calls_it_a_loss() {
    let mut player = Player::in_first_person(PRETZEL, "");
    player.walk(1.0);
    player.wait_for("Caught!");
    assert!(!player.captures_mouse);
    let line = player.name_with("(this run)");
    player.click("Okay");
    player.click("Replays");
    player.wait_for_work("Pretzel: Jaws");
    assert!(!player.sees("Lost"));
    let card = player.name_with("Pretzel: Jaws");
    player.taps(&[Key::Enter, Key::End]);
    player.wait_for("End of the run");

    let game = player.quit_game::<Chomp>().verify().unwrap();
    let (score, seconds) = (grouped(game.score()), game.tick().0 / TICKS_PER_SECOND);
    assert_eq!(line, format!("1. Player: {score}, Survived 0:{seconds:02} · Jaws (this run)"));
    assert!(card.contains(&format!(", 0:{seconds:02},")), "{card}");
}

#[test]
fn the_jaws_are_offered_once_can_be_changed_and_are_marked_on_one_board() {
    let mut player = Player::at_the_menu();
    player.click("Chomp");
    player.survives_any_size();
    player.click("Play");
    player.wait_for("Choose your view");
    player.click("Play with no jaws");
    player.click("Start");
    player.walk(1.2);
    player.pause_and("Leave");
    assert!(!player.quit_game::<Chomp>().options.jaws);

    let mut later = player.another();
    later.click("Play");
    assert!(!later.sees("Choose your view") && later.sees("· No jaws"));
    later.click("Jaws");
    later.click("Start");
    later.walk(0.6);
    later.pause_and("Leave");
    assert!(later.name_with("1. Player").ends_with("· No jaws"));
    assert!(later.name_with("2. Player").ends_with("· Jaws"));
    later.survives_any_size();
}

#[test]
fn the_profile_shows_the_longest_survival_and_only_its_own_best_runs() {
    let level = peg_levels::ALL.iter().find(|level| level.game == Chomp::ID).unwrap().id;
    let rival = format!(
        r#"{{"format": 1, "kind": "profile", "name": "Rival",
        "records": [{{"game": "chomp", "level": "{level}", "scores": [{{"total": 9000}}]}}]}}"#
    );
    let mut player = Player::with_data(&[
        ("profiles/rival.json", &rival),
        ("profiles/me.json", r#"{"format": 1, "kind": "profile", "name": "Me"}"#),
        ("settings.json", r#"{"format": 1, "kind": "settings", "profile": "me.json"}"#),
    ]);
    player.tap(Key::Enter);
    player.click("Chomp");
    player.click("Play");
    player.wait_for("Choose your view");
    player.click("Play with jaws");
    for seconds in [1.3, 2.3, 1.3] {
        player.click("Start");
        player.walk(seconds);
        player.pause_and("Leave");
    }
    assert!(player.sees("1. Rival"));
    player.click("Back");
    player.click("Profile");
    assert!(player.sees("Longest survival: 0:02") && !player.sees("icks"));
    assert!(player.sees("1. Me") && player.sees("3. Me") && !player.sees("Rival"));
    player.send([Event::PointerGone]);
    player.wait(0.6);
    crate::reference::assert_looks_like(&player.screen, "chomp-profile");
}
