//! Moving about in a replay.

use std::time::Duration;

use egui::{Event, Key, TouchPhase, vec2};
use peg_audio::Effect;
use peg_core::pegs::{Level, Options, Pegs, Setting};
use peg_core::{Discard, Game, Outcome, Recorder, Score, Seconds, Seed};
use peg_render::{Image, Size};

use super::{HIT, MISS, run};
use crate::author::{Author, HANDS, Hand};
use crate::player::{ONE_BALL, Player, button, key};

/// A jump lands four tenths of a second before its mark, which is the tick after the input.
const fn cue(input: u32) -> u32 {
    input + 1 - 48
}

#[test]
fn a_replay_is_shown_to_its_end_and_not_recorded_again() {
    let mut player = Player::in_level(ONE_BALL);
    player.tap(Key::Space);
    player.wait_for("Out of balls");
    let file = player.replay_files().remove(0);
    player.drop_file(file);
    assert!(!player.sees("Out of balls"));
    player.wait_for("A losing run. Lost with 1 orange peg to go.");
    assert_eq!(
        (player.title.as_str(), player.heard(Effect::Loss)),
        ("Peg Arcade: Test (replay)", 2)
    );
    player.wait(3.0);
    assert_eq!(player.redraw_after, Duration::MAX);
    player.click("Watch again");
    assert!(player.sees("Pause") && !player.sees("A losing run"));
    player.tap(Key::Escape);
    assert!(player.sees("How to play"));
    assert_eq!(player.quit().result.outcome, Outcome::Lost);
}

#[test]
fn the_end_says_how_a_run_went_or_that_it_was_left() {
    let won = run("Won");
    let left = Recorder::resume(&won, peg_core::Tick(200)).unwrap().replay();
    let unplayed = Recorder::resume(&won, peg_core::Tick(0)).unwrap().replay();
    // The orange peg, nine spare balls less one, the sweep, and the pocket by the wall.
    for (replay, words) in
        [(won, "Total 60,000"), (left, "left unfinished"), (unplayed, "left unfinished")]
    {
        let mut author = Author::watching(Hand::Mouse, &replay, &[]);
        author.tap(Key::End);
        assert!(author.sees(words), "{words}");
        assert_eq!(author.tick(), replay.result.ticks.0);
    }
}

#[test]
fn a_replay_that_claims_another_score_is_said_to_differ_and_an_assisted_one_to_be_so() {
    let mut replay = run("Cheat");
    replay.result.score = Score(1_000_000);
    let mut author = Author::watching(Hand::Mouse, &replay, &[("assisted", "true")]);
    author.wait_for("Cheat, DIFFERS, ASSISTED");
    assert!(!author.sees("Replay differs"));
    author.tap(Key::End);
    assert!(author.sees("Replay differs") && !author.sees("A winning run"));
}

#[test]
fn a_paused_theatre_plays_no_tick_and_asks_for_no_frame() {
    let pauses: [fn(&mut Author); 4] = [
        |author| author.tap(Key::Space),
        |author| author.press("Pause"),
        |author| author.press("Picture"),
        |author| author.send([Event::WindowFocused(false)]),
    ];
    for pause in pauses {
        let mut author = Author::watching(Hand::Finger, &run("Paused"), &[]);
        author.wait(1.2);
        pause(&mut author);
        author.wait(0.5);
        let tick = author.tick();
        author.wait(1.0);
        assert_eq!((author.tick(), author.redraw_after), (tick, Duration::MAX));
        author.press("Play");
        assert!(author.tick() > tick);
    }
}

#[test]
fn speeds_double_from_a_quarter_to_sixteen_times() {
    let mut author = Author::paused(Hand::Mouse);
    (0..3).for_each(|_| author.press("Slower"));
    author.tap(Key::Space);
    for (speed, ticks) in [
        ("0.25", 6),
        ("0.5", 12),
        ("1", 24),
        ("2", 48),
        ("4", 96),
        ("8", 192),
        ("16", 384),
        ("16", 384),
    ] {
        author.tap(Key::Home);
        let before = author.tick();
        author.wait(0.2);
        assert!(author.sees(&format!("Speed {speed}×")));
        assert!((author.tick() - before).abs_diff(ticks) <= 1, "at {speed}");
        author.tap(Key::ArrowUp);
    }
    author.press("Normal speed");
    assert!(author.sees("Speed 1×"));
}

#[test]
fn steps_go_one_tick_either_way_and_repeat_while_a_key_is_held() {
    for hand in HANDS {
        let mut author = Author::paused(hand);
        for (name, tick) in
            [("Back one tick", 0), ("On one tick", 1), ("On one tick", 2), ("Back one tick", 1)]
        {
            author.press(name);
            assert_eq!(author.tick(), tick);
        }
        (0..10).for_each(|_| author.send([key(Key::Period, true)]));
        author.tap(Key::Comma);
        assert_eq!(author.tick(), 10);
        author.tap(Key::ArrowRight);
        assert_eq!(author.tick(), 250);
    }
}

#[test]
fn stepping_back_shows_the_picture_that_was_there() {
    let mut author = Author::paused(Hand::Finger);
    author.tap(Key::ArrowRight);
    author.wait_until_still();
    let before = author.screen.clone();
    author.tap(Key::Period);
    assert!(author.screen != before);
    author.tap(Key::Comma);
    assert!(author.screen == before);
}

#[test]
fn jumps_land_just_before_each_shot_and_big_event_and_then_at_the_ends() {
    for hand in HANDS {
        let mut author = Author::paused(hand);
        let ticks = [(); 4].map(|()| {
            author.press("Next mark");
            author.tick()
        });
        let [first, second, last_orange, end] = ticks;
        assert_eq!([first, second, end], [cue(MISS), cue(HIT), run("").result.ticks.0]);
        assert!((second + 1..end).contains(&last_orange));
        for expected in [last_orange, second, first, 0] {
            author.tap(Key::PageUp);
            assert_eq!(author.tick(), expected);
        }
    }
}

#[test]
fn a_jump_back_while_playing_gets_past_the_mark_that_was_just_jumped_to() {
    let mut author = Author::paused(Hand::Mouse);
    for key in [Key::PageDown, Key::PageDown, Key::Space, Key::PageUp] {
        author.tap(key);
    }
    assert!((cue(MISS)..MISS).contains(&author.tick()));
}

#[test]
fn the_seek_bar_holds_the_replay_where_it_is_dragged_and_then_plays_on() {
    let replay = run("Dragged");
    for hand in HANDS {
        let mut author = Author::watching(hand, &replay, &[]);
        let bar = author.widget("Seek bar");
        let (middle, beyond) = (bar.center(), bar.right_top() + vec2(20.0, -90.0));
        let mut move_to = |phase, at| {
            match (hand, phase) {
                (Hand::Finger, _) => author.touch(phase, at),
                (_, TouchPhase::Move) => author.send([Event::PointerMoved(at)]),
                _ => author.send([Event::PointerMoved(at), button(at, phase == TouchPhase::Start)]),
            }
            author.wait(0.5);
            author.tick()
        };
        let end = replay.result.ticks.0;
        assert_eq!(move_to(TouchPhase::Start, bar.left_center() + vec2(2.0, 0.0)), 0);
        assert_eq!(move_to(TouchPhase::Move, beyond), end);
        assert!(move_to(TouchPhase::Move, middle).abs_diff(end / 2) <= 1);
        assert!(move_to(TouchPhase::End, middle) > end / 2 + 40);
    }
}

#[test]
fn tips_give_keys_and_name_marks() {
    let mut author = Author::paused(Hand::Mouse);
    let tile = author.widget("Next mark");
    author.send([Event::PointerMoved(tile.center())]);
    author.wait(0.6);
    assert!(author.widget("Next mark (PageDown)").bottom() < tile.top());

    let bar = author.widget("Seek bar").shrink2(vec2(6.0, 0.0));
    let share = MISS as f32 / run("").result.ticks.0 as f32;
    author.send([Event::PointerMoved(bar.lerp_inside([share, 0.5]))]);
    assert!(author.sees("· Shot"));
}

#[test]
fn a_replay_is_heard_at_ordinary_speeds_but_not_when_hurried_or_sought() {
    let shots_heard = |keys: &[Key]| {
        let mut author = Author::paused(Hand::Mouse);
        keys.iter().for_each(|&key| author.tap(key));
        author.wait_for("A winning run");
        author.heard(Effect::Cannon)
    };
    assert_eq!(shots_heard(&[Key::ArrowUp, Key::Space]), 2);
    assert_eq!(shots_heard(&[Key::ArrowUp, Key::ArrowUp, Key::Space]), 0);
    assert_eq!(shots_heard(&[Key::PageDown, Key::ArrowRight, Key::End]), 0);
}

#[test]
fn the_end_of_an_hour_can_be_sought_as_soon_as_it_opens() {
    let (mut level, hour): (Level, _) = (run("Idle").level, Seconds(3600.0));
    level.tuning[Setting::TimeLimit] = hour.0;
    let mut idle = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
    while idle.game().outcome() == Outcome::Playing {
        idle.step(&[], &mut Discard);
    }
    let mut author = Author::watching(Hand::Mouse, &idle.replay(), &[]);
    author.tap(Key::End);
    author.wait_until(|author| author.sees("A losing run"));
    author.tap(Key::Comma);
    assert_eq!(author.tick(), hour.ticks().0 - 1);
}

#[test]
fn the_controls_are_beside_the_play_in_a_window_of_any_size() {
    let mut author = Author::paused(Hand::Mouse);
    for (width, height) in [(1, 1), (2, 700), (700, 3), (301, 457), (901, 300)] {
        author.screen = Image::new(Size::new(width, height));
        author.wait(0.1);
        assert!(author.screen.pixels().iter().all(|&pixel| pixel != 0), "at {width}x{height}");
        let picture = author.widget("Picture");
        for name in ["Seek bar", "Back", "Play", "Faster", "Make a GIF"]
            .iter()
            .filter(|_| width > 300 && height > 3)
        {
            let control = author.widget(name);
            assert!(control.top() >= picture.bottom() && control.right() <= width as f32, "{name}");
        }
    }
}
