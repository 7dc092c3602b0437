//! Pointers, keys and devices.

use peg_core::bananas::Bananas;
use peg_core::pegs::{Input, Pegs};
use peg_core::unicorns::{Map, Tile, Unicorns};
use peg_core::{Game, Outcome, Score};
use peg_render::Size;
use peg_render::unicorns::Layout;
use rustix::process::Signal;

use crate::desktop::{Desktop, LEVEL, eventually};

#[test]
fn a_level_won_by_mouse_leaves_a_replay_that_verifies() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.click(700, 340);

    let replay = desktop.replay::<Pegs>();
    let shots = replay.inputs.iter().filter(|(_, input)| matches!(input, Input::Fire(_)));
    assert_eq!(shots.map(|(_, shot)| shot.aim().hundredths()).collect::<Vec<_>>(), [4500]);
    let game = replay.verify().unwrap();
    assert_eq!((game.outcome(), game.score()), (Outcome::Won, Score(10_000)));

    desktop.leave_the_results();
}

#[test]
fn unicorns_are_steered_home_by_both_buttons_of_the_mouse() {
    let json = r#"{"format": 1, "game": "unicorns", "name": "Corner", "tiles": ["S.G"],
        "facing": "right", "unicorns": 1, "quota_percent": 100, "time_limit": 5}"#;
    let Some(desktop) = Desktop::start_on(json, &[]) else { return };
    let layout = Layout::of(Size::new(1136, 640));
    let middle = layout.grid(&Map::new(3, 1)).center(Tile::new(1, 0));
    // Three clicks make an arrow that turns the unicorn back, so it wins only if that is removed.
    for (at, button) in
        [(middle, 1), (middle, 1), (middle, 1), (middle, 3), (layout.pause.center(), 1)]
    {
        let place = format!("--window {} {:.0} {:.0}", desktop.window, at.x, at.y);
        desktop.xdotool(&format!("mousemove {place} click {button}")).unwrap();
    }
    let replay = desktop.replay::<Unicorns>();
    assert_eq!(replay.inputs.iter().count(), 4);
    assert_eq!(replay.verify().unwrap().outcome(), Outcome::Won);
}

#[test]
fn the_mouse_is_held_while_it_turns_the_view_and_let_go_at_the_end() {
    let json = r#"{"format": 1, "game": "bananas", "name": "Corner", "goals": [10],
        "road": [{"x": 0, "z": 0, "zone": "town", "speed": 25}, {"x": 90, "z": 0, "zone": "town", "speed": 25},
            {"x": 90, "z": 90, "zone": "town", "speed": 25}, {"x": 0, "z": 90, "zone": "town", "speed": 25}],
        "waves": [{"at": 0, "kind": "crow", "from": {"ahead": 50}}]}"#;
    let Some(desktop) = Desktop::start_on(json, &[]) else { return };
    let is_confined = || {
        desktop.xdotool("mousemove_relative 2000 0").unwrap();
        !desktop.xdotool("getmouselocation").unwrap().starts_with("x:1399 ")
    };
    desktop.focus();
    eventually("the pointer to be held", || is_confined().then_some(()));
    // That is further up than the pointer can go, so only raw motion counts it all, and once.
    desktop.xdotool("mousemove_relative -- 2000 -500 click 1").unwrap();
    // The ride ends by itself, short of its goal.
    let replay = desktop.replay::<Bananas>();
    eventually("the pointer to be let go", || (!is_confined()).then_some(()));
    assert_eq!(replay.verify().unwrap().look().hundredths(), (9000, 5000));
}

#[test]
fn the_window_survives_resizing_and_saves_its_run_when_told_to_end() {
    // With no GPU at all, not even an emulated one, the second is the fallback from it.
    for presenter in ["cpu", "gpu"] {
        let Some(mut desktop) = Desktop::start_with(&["--presenter", presenter]) else { return };
        for size in ["1 1", "1400 3", "333 777", "900 600"].repeat(5) {
            desktop.xdotool(&format!("windowsize --sync {} {size}", desktop.window)).unwrap();
        }
        assert!(desktop.end(Signal::TERM).success());
        assert_eq!(desktop.replay::<Pegs>().verify().unwrap().outcome(), Outcome::Playing);
    }
}

#[test]
fn a_key_that_is_down_when_the_focus_comes_does_not_fire() {
    let Some(desktop) = Desktop::start() else { return };
    // The second key ends the repeating of the first, as those of Alt-Tab do.
    desktop.xdotool("keydown space key F5").unwrap();
    desktop.focus();
    // The setting shows that the game has the focus, and so has heard of the keys that are down.
    eventually("a key to arrive", || {
        desktop.xdotool("key m");
        desktop.data("settings.json").exists().then_some(())
    });
    desktop.xdotool("keyup space").unwrap();
    desktop.click(700, 340);
    assert_eq!(desktop.replay::<Pegs>().result.outcome, Outcome::Won);
}

#[test]
fn with_no_gpu_and_no_sound_device_it_warns_once_of_each_and_plays() {
    let Some(mut desktop) = Desktop::with_level(LEVEL) else { return };
    let (log, mut game) = (desktop.data("log"), desktop.command());
    game.arg(desktop.level()).args(["--presenter", "gpu"]);
    // Linux has no Metal, and ALSA knows of no device but those in its configuration.
    game.env("WGPU_BACKEND", "metal").env("ALSA_CONFIG_PATH", "/dev/null");
    desktop.launch(game.stderr(std::fs::File::create(&log).unwrap()), "Corner");
    desktop.click(700, 340);
    assert_eq!(desktop.replay::<Pegs>().result.outcome, Outcome::Won);

    let log = std::fs::read_to_string(log).unwrap();
    let count = |words| log.lines().filter(|line| line.contains(words)).count();
    assert_eq!(
        ["the GPU cannot be used", "no sound device", "ALSA lib"].map(count),
        [1, 1, 0],
        "{log}"
    );
}
