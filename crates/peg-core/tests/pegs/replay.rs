//! Scripts, recording, playback and verification.

use peg_core::pegs::{Aim, Color, Input, Options, Pegs, Setting};
use peg_core::{
    Discard, Game, Outcome, Playback, Recorder, Replay, Score, Script, Seed, Tick, VerifyError,
};

use crate::scene::{SECOND, Scene, aim};

fn recorder(scene: Scene) -> Recorder<Pegs> {
    Recorder::new(&scene.level(), Options::default(), Seed(7)).unwrap()
}

fn scene() -> Scene {
    Scene::new().peg(400.0, 300.0, Color::Gray).peg(400.0, 400.0, Color::Orange)
}

/// The inputs of each tick of the recorded run.
fn inputs(tick: u32) -> Vec<Input> {
    match tick {
        0 => vec![Input::Aim(aim(-3.0))],
        250 => vec![Input::Fire(Aim::DOWN), Input::Aim(aim(9.0))],
        _ => Vec::new(),
    }
}

/// A run that is abandoned after 500 ticks, in the middle of a shot.
fn replay() -> Replay<Pegs> {
    let mut recorder = recorder(scene());
    (0..500).for_each(|tick| recorder.step(&inputs(tick), &mut Discard));
    recorder.replay()
}

/// The span of ticks that `verify` blames once the replay is changed.
#[track_caller]
fn divergence(change: impl FnOnce(&mut Replay<Pegs>)) -> (u32, u32) {
    let mut replay = replay();
    change(&mut replay);
    match replay.verify().map(|game| game.summary()) {
        Err(VerifyError::Diverged(divergence)) => (divergence.after.0, divergence.by.0),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_script_sorts_by_tick_and_keeps_the_order_within_each() {
    let script: Script<_> = [(9, 'c'), (2, 'b'), (9, 'a')]
        .map(|(tick, input)| (Tick(tick), input))
        .into_iter()
        .collect();
    assert_eq!(script.iter().map(|(_, input)| input).collect::<String>(), "bca");
    assert_eq!(
        [2, 5, 9, 10].map(|tick| script.at(Tick(tick))),
        [&['b'][..], &[], &['c', 'a'], &[]]
    );
    assert_eq!((script.len(), script.last_tick()), (3, Some(Tick(9))));
}

#[test]
fn a_replay_holds_each_input_at_its_tick_and_a_hash_every_120_ticks() {
    let (replay, mut run) = (replay(), scene().seed(7).start());
    let mut hashes = Vec::new();
    for tick in 0..500 {
        assert_eq!(replay.inputs.at(Tick(tick)), inputs(tick));
        run.step(&inputs(tick));
        hashes.push(run.game.state_hash());
    }
    assert_eq!(replay.checkpoints, [120, 240, 360, 480].map(|ticks| hashes[ticks - 1]));
    assert_eq!(replay.result, run.game.summary());
}

#[test]
fn playback_gives_the_events_and_states_of_the_live_game_and_then_stops() {
    let (mut playback, mut run) = (Playback::new(&replay()).unwrap(), scene().seed(7).start());
    for tick in 0..500 {
        assert!(!playback.is_finished());
        let mut events = Vec::new();
        playback.step(&mut events);
        assert_eq!(events, run.step(&inputs(tick)));
        assert_eq!(playback.game().state_hash(), run.game.state_hash());
    }
    playback.step(&mut Discard);
    assert!(playback.is_finished());
    assert_eq!((playback.game().tick(), playback.divergence()), (Tick(500), None));
}

#[test]
fn a_clone_of_a_playback_goes_on_from_where_it_was_taken() {
    let mut playback = Playback::new(&replay()).unwrap();
    (0..200).for_each(|_| playback.step(&mut Discard));
    let mut snapshot = playback.clone();
    (0..300).for_each(|_| playback.step(&mut Discard));
    (0..300).for_each(|_| snapshot.step(&mut Discard));
    assert_eq!(snapshot.game().summary(), replay().result);
}

#[test]
fn a_resumed_recording_is_the_one_that_stood_at_that_tick_and_goes_on_as_it_did() {
    let (whole, mut live) = (replay(), recorder(scene()));
    for tick in 0..500 {
        if [0, 1, 120, 250, 251, 499].contains(&tick) {
            let mut resumed = Recorder::resume(&whole, Tick(tick)).unwrap();
            assert_eq!(resumed.replay(), live.replay());
            (tick..500).for_each(|tick| resumed.step(&inputs(tick), &mut Discard));
            assert_eq!(resumed.replay(), whole);
        }
        live.step(&inputs(tick), &mut Discard);
    }
}

#[test]
fn a_reseeded_game_is_the_one_started_with_that_seed() {
    let mut game = recorder(scene()).game().clone();
    game.reseed(Seed(8));
    let other = Pegs::new(game.level(), &Options::default(), Seed(8)).unwrap();
    assert_eq!(game.state_hash(), other.state_hash());
}

#[test]
fn recording_stops_with_the_game() {
    let mut recorder = recorder(scene());
    while recorder.game().outcome() == Outcome::Playing {
        recorder.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    }
    let replay = recorder.replay();
    recorder.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    assert_eq!(recorder.replay(), replay);
    assert_eq!(replay.verify().unwrap().outcome(), Outcome::Won);
}

#[test]
fn a_run_of_no_ticks_verifies_only_with_its_own_seed() {
    let mut replay = recorder(scene()).replay();
    assert!(replay.verify().is_ok());
    replay.seed = Seed(8);
    assert!(replay.verify().is_err());
}

#[test]
fn a_changed_input_diverges_between_the_checkpoints_around_it() {
    let fire_late = |(tick, input)| (if tick == Tick(250) { Tick(251) } else { tick }, input);
    let span = divergence(|replay| replay.inputs = replay.inputs.iter().map(fire_late).collect());
    assert_eq!(span, (240, 360));
}

#[test]
fn a_changed_level_or_seed_diverges_by_the_first_checkpoint() {
    assert_eq!(divergence(|replay| replay.level.pegs[1].center.x += 1e-9), (0, 120));
    assert_eq!(divergence(|replay| replay.level.tuning[Setting::BlastKick] += 1.0), (0, 120));
    assert_eq!(divergence(|replay| replay.seed = Seed(8)), (0, 120));
}

#[test]
fn a_changed_or_missing_checkpoint_diverges_there() {
    assert_eq!(divergence(|replay| replay.checkpoints[1].0 ^= 1), (120, 240));
    assert_eq!(divergence(|replay| replay.checkpoints.truncate(3)), (360, 480));
}

#[test]
fn a_false_result_diverges_at_the_end() {
    assert_eq!(divergence(|replay| replay.result.score = Score(1)), (480, 500));
    assert_eq!(divergence(|replay| replay.result.outcome = Outcome::Won), (480, 500));
    assert_eq!(divergence(|replay| replay.result.ticks = Tick(499)), (480, 499));
}

#[test]
fn a_replay_of_an_unplayable_level_says_so() {
    let mut replay = replay();
    replay.level.pegs.clear();
    assert!(matches!(replay.verify(), Err(VerifyError::Unplayable(_))));
}

#[test]
fn after_six_hours_recording_stops_and_play_goes_on() {
    // Only a finale outlasts the clock. This one starts after 50 minutes and falls for 5.5 hours.
    let scene = Scene::new().height(1e6).set(Setting::MaxSpeed, 50.0);
    let mut recorder =
        recorder(scene.set(Setting::TimeLimit, 3600.0).peg(410.0, 200.0, Color::Orange));
    let six_hours = 6 * 3600 * SECOND;
    for tick in 0..six_hours + 2 * SECOND {
        let fires = [3000 * SECOND, six_hours - 1, six_hours].contains(&tick);
        recorder.step(fires.then_some(Input::Fire(Aim::DOWN)).as_slice(), &mut Discard);
    }
    assert_eq!(recorder.game().tick(), Tick(six_hours + 2 * SECOND));
    let replay = recorder.replay();
    assert_eq!((replay.inputs.len(), replay.checkpoints.len()), (2, 6 * 3600));
    assert_eq!(replay.verify().unwrap().tick(), Tick(six_hours));
}
