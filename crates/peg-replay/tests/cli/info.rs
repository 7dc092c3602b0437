//! `info`.

use peg_core::Score;
use serde_json::json;

use crate::sandbox::{Sandbox, has};

#[test]
fn a_replay_is_described() {
    let sandbox = Sandbox::with_replay();
    sandbox.forge("a.pegr", |_, notes| notes.set("player", "Ada"));
    let info = sandbox.run("info a.pegr --json").exits(0).object();
    has(&info, sandbox.run("verify a.pegr --json").object());
    has(&info, json!({"level": "Sample", "seed": 7, "inputs": 1, "rules_version": 1}));
    has(&info, json!({"reproduces": true, "notes": {"player": "Ada"}}));
    sandbox.run("info a.pegr").prints("Sample").prints("score 10000").prints("player: Ada");
}

#[test]
fn a_false_result_is_described_as_a_claim() {
    let sandbox = Sandbox::with_replay();
    sandbox.forge("a.pegr", |replay, _| replay.result.score = Score(1));
    let ran = sandbox.run("info a.pegr --json").exits(0).complains("only a claim");
    has(&ran.object(), json!({"score": 1, "reproduces": false}));
}

#[test]
fn its_level_and_inputs_play_to_the_same_hash() {
    let sandbox = Sandbox::new();
    let first = "run hit.json --shots -33.33,1.07 --ticks 250 --seed 9 --record a.pegr --json";
    let hash = sandbox.run(first).object()["hash"].take();
    for style in ["", "--json"] {
        for part in ["level", "inputs"] {
            let printed = sandbox.run(&format!("info a.pegr --{part} {style}")).exits(0).out;
            assert_eq!(printed.lines().count() == 1, style == "--json");
            sandbox.write(part, printed);
        }
        let again = sandbox.run("run level --inputs inputs --ticks 250 --seed 9 --json");
        assert_eq!(again.object()["hash"], hash);
    }
}

#[test]
fn names_and_notes_cannot_steer_a_terminal() {
    let hostile = "\u{1b}[2J\u{9b}\u{202e}";
    let sandbox = Sandbox::with_replay();
    sandbox.forge("a.pegr", |replay, notes| {
        replay.level.name = hostile.to_owned();
        notes.set(hostile, hostile);
    });
    for style in ["", "--json", "--level"] {
        assert!(
            !sandbox
                .run(&format!("info a.pegr {style}"))
                .exits(0)
                .out
                .contains(['\u{1b}', '\u{9b}', '\u{202e}'])
        );
    }
    assert_eq!(sandbox.run("info a.pegr --json").object()["level"], hostile);
}

#[test]
fn a_level_or_two_parts_at_once_is_a_wrong_call() {
    let sandbox = Sandbox::with_replay();
    let ran = sandbox.run("info hit.json --json").exits(2).complains("not a replay");
    has(&ran.object(), json!({"file": "hit.json", "ok": false}));
    sandbox.run("info won.pegr --level --inputs").exits(2).complains("cannot be used with");
}
