//! Every command, on Marbles.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, has};

/// Two red marbles that touch, at the bottom of a bowl as wide as the box. A third makes three.
fn level(limits: &str, more_marbles: &str) -> String {
    format!(
        r#"{{"format": 1, "game": "marbles", "name": "Pair", {limits}
            "bowls": [{{"x": 400, "y": 170, "radius": 395}}],
            "marbles": [{{"x": 382, "y": 535, "color": "red"}}, {{"x": 418, "y": 535, "color": "red"}}
                {more_marbles}]}}"#
    )
}

/// Has `pair.json`, `drop.json` with a drop that clears it, and `won.pegr`, a run of those in Time.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pair.json", level("", ""));
    sandbox
        .write("drop.json", r#"[{"tick": 0, "x": 380}, {"tick": 5, "x": 400, "release": true}]"#);
    sandbox.run("run pair.json --inputs drop.json --mode time --seed 7 --record won.pegr").exits(0);
    sandbox
}

/// The drop costs 1 and a plain three gives 3.
#[test]
fn run_reports_the_mode_the_rank_and_what_is_left() {
    let sandbox = sandbox();
    for (flag, mode, rank) in [
        ("", "normal", json!("amateur")),
        ("--mode Time", "time", json!("master")),
        ("--mode relaxed", "relaxed", Value::Null),
    ] {
        let ran = sandbox.run(&format!("run pair.json --inputs drop.json --json {flag}"));
        let result = ran.exits(0).object();
        has(&result, json!({"game": "marbles", "outcome": "won", "score": 2, "loss": null}));
        has(&result, json!({"mode": mode, "rank": rank, "marbles_left": 0, "throws": 1}));
    }
    has(
        &sandbox.run("run pair.json --inputs drop.json --ticks 9 --json").exits(0).object(),
        json!({"outcome": "playing", "ticks": 9, "score": -1, "rank": null, "marbles_left": 3}),
    );
    let ran = sandbox.run("run pair.json --inputs drop.json").exits(0);
    ran.prints("; rank amateur, marbles left 0, throws 1\n");
}

#[test]
fn a_loss_names_its_cause() {
    let sandbox = sandbox();
    let limits = r#""scores": {"min": 3, "normal": 4, "master": 5},
        "times": {"master": 0.1, "normal": 0.2, "max": 0.5},"#;
    sandbox.write("hard.json", level(limits, ""));
    for (mode, loss) in [("normal", "low_score"), ("time", "out_of_time")] {
        let ran = sandbox.run(&format!("run hard.json --inputs drop.json --mode {mode} --json"));
        has(&ran.exits(0).object(), json!({"outcome": "lost", "loss": loss, "rank": null}));
    }
}

#[test]
fn a_trace_shows_the_rail_the_marbles_and_each_event() {
    let lines = sandbox().run("run pair.json --inputs drop.json --trace").exits(0).objects();
    let first = &lines[0]["state"];
    has(&first["rail"], json!({"x": 380.0, "held": {"color": "red", "bomb": false}, "reload": 0}));
    has(&first["marbles"][1], json!({"marble": 1, "color": "red", "vx": 0.0, "asleep": true}));
    has(first, json!({"score": 0, "links": [{"marbles": [0, 1], "age": 0}], "springs": []}));
    has(&lines[5]["events"][0], json!({"type": "released", "marble": 2, "x": 400.0, "y": 36.0}));

    let events = lines[lines.len() - 2]["events"].as_array().unwrap();
    let of_type = |name: &'static str| events.iter().filter(move |event| event["type"] == name);
    has(
        of_type("matched").next().unwrap(),
        json!({"size": 3, "multi": false, "style": null, "combo": null, "points": 3}),
    );
    let popped: Vec<_> = of_type("popped").map(|event| event["marble"].clone()).collect();
    assert_eq!(popped, [2, 1, 0]);
    assert_eq!(events.last(), Some(&json!({"type": "won", "rank": "amateur"})));
}

#[test]
fn a_replay_verifies_and_its_parts_play_to_the_same_hash() {
    let described = sandbox().takes_apart("won.pegr", "--mode time --seed 7");
    has(&described, json!({"level": "Pair", "seed": 7, "inputs": 2, "reproduces": true}));
    has(&described, json!({"mode": "time", "rank": "master"}));
}

#[test]
fn check_refuses_marbles_that_match_by_themselves() {
    let sandbox = sandbox();
    has(&sandbox.run("check pair.json --json").exits(0).object(), json!({"errors": []}));
    sandbox.write("three.json", level("", r#", {"x": 400, "y": 400, "color": "red"}"#));
    for command in ["check", "run", "solve", "rate"] {
        sandbox.run(&format!("{command} three.json")).exits(1).complains("match by themselves");
    }
}

#[test]
fn render_draws_a_level_a_moment_of_a_replay_and_a_gif() {
    sandbox().draws("pair.json", "won.pegr");
}

#[test]
fn solve_writes_a_proof_in_the_mode_that_was_asked_for() {
    let sandbox = sandbox();
    let ran = sandbox.run("solve pair.json --mode time -o proof.pegr --json");
    let solved = ran.exits(0).object();
    has(&solved, json!({"found": true, "mode": "time", "rank": "master"}));
    has(
        &sandbox.run("verify proof.pegr --json").exits(0).object(),
        json!({"outcome": "won", "mode": "time", "hash": solved["hash"]}),
    );

    sandbox.write("shut.json", level("", r#", {"x": 40, "y": 582, "color": "red"}"#));
    let ran = sandbox.run("solve shut.json --effort 60").exits(1);
    ran.prints("no win found in 60 throws").prints("never reached: marbles[2] at (40, 582)");
}

#[test]
fn rate_reports_each_bot_and_suggests_limits_that_can_be_pasted_into_the_level() {
    let sandbox = sandbox();
    let rated = sandbox.run("rate pair.json --mode time --games 3 --json").exits(0).object();
    has(&rated, json!({"mode": "time", "games": 3, "wins": 3, "suggested_scores": null}));
    let bots = rated["bots"].as_array().unwrap();
    assert_eq!(
        bots.iter().map(|bot| &bot["skill"]).collect::<Vec<_>>(),
        ["casual", "good", "expert"]
    );
    for bot in bots {
        has(bot, json!({"clears": 3, "reached": {"amateur": 3, "professional": 3, "master": 3}}));
        assert!(bot["ticks"]["p50"].as_u64() > Some(0) && bot["score"]["p50"].is_i64());
    }
    assert!(rated["suggested_times"]["max"].is_f64());

    for (mode, key) in [("normal", "scores"), ("time", "times")] {
        let ran = sandbox.run(&format!("rate pair.json --mode {mode} --games 3")).exits(0);
        let (_, limits) = ran.out.split_once("suggested: ").unwrap();
        assert!(limits.starts_with(&format!("\"{key}\"")));
        sandbox.write("tuned.json", level(&format!("{limits},"), ""));
        sandbox.run("check tuned.json").exits(0);
    }
}

#[test]
fn what_belongs_to_pegs_is_refused() {
    let sandbox = sandbox();
    sandbox.run("run pair.json --shots 0").exits(2).complains("has no shots; use --inputs");
    sandbox.write("aims.json", r#"[{"tick": 0, "aim": 5}]"#);
    sandbox.run("run pair.json --inputs aims.json").exits(2).complains("aim");
    for command in ["run", "solve", "rate"] {
        let ran = sandbox.run(&format!("{command} pair.json --mode duel")).exits(2);
        ran.complains("unknown mode \"duel\"").complains("has normal, time, relaxed");
    }
}
