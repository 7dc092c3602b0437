//! `run`.

use serde_json::{Value, json};

use crate::sandbox::{HIT, MISS, Sandbox, has, level};

/// Each event of this type in a trace, with its line's tick.
fn events(trace: &[Value], kind: &str) -> Vec<(u64, Value)> {
    let mut found = Vec::new();
    for line in trace {
        let events = line["events"].as_array().into_iter().flatten();
        let matching = events.filter(|event| event["type"] == kind);
        found.extend(matching.map(|event| (line["tick"].as_u64().unwrap(), event.clone())));
    }
    found
}

#[test]
fn the_last_orange_peg_alone_wins_ten_thousand() {
    let sandbox = Sandbox::new();
    let summary = sandbox.run("run hit.json --shots 0 --json").exits(0).object();
    has(&summary, json!({"file": "hit.json", "ok": true, "game": "pegs", "seed": 0}));
    has(&summary, json!({"outcome": "won", "score": 10_000}));
    has(&summary, json!({"balls_left": 1, "pegs_left": 0, "orange_left": 0}));
    assert!(summary["bonus"].is_i64() && summary["ticks"].is_u64());
    assert_eq!(summary["hash"].as_str().unwrap().len(), 16);
    sandbox.run("run hit.json --shots 0").prints("won at tick").prints("score 10000");
}

#[test]
fn a_loss_exits_with_zero_too() {
    let summary = Sandbox::new().run("run miss.json --shots 0,0,0 --json").exits(0).object();
    has(&summary, json!({"outcome": "lost", "score": 0, "balls_left": 0, "orange_left": 1}));
    has(&summary, json!({"loss": "out_of_balls"}));
}

#[test]
fn each_shot_is_fired_as_soon_as_the_last_has_ended() {
    let trace = Sandbox::new().run("run miss.json --shots -5.25,3 --trace").exits(0).objects();
    let (fired, ended) = (events(&trace, "fired"), events(&trace, "shot_ended"));
    assert_eq!(fired[0], (1, json!({"type": "fired", "aim": -5.25})));
    assert_eq!(fired[1], (ended[0].0 + 1, json!({"type": "fired", "aim": 3.0})));
}

#[test]
fn a_run_stops_when_its_input_is_used_up_and_the_shot_is_over() {
    let sandbox = Sandbox::new();
    has(&sandbox.run("run miss.json --json").object(), json!({"ticks": 0, "outcome": "playing"}));
    let trace = sandbox.run("run miss.json --shots 0 --trace").objects();
    let ended = events(&trace, "shot_ended")[0].0;
    has(trace.last().unwrap(), json!({"ticks": ended, "outcome": "playing"}));
}

#[test]
fn ticks_stops_a_run_early_or_late_but_not_past_the_end_of_the_game() {
    let sandbox = Sandbox::new();
    let run = |ticks| sandbox.run(&format!("run miss.json --shots 0 --json --ticks {ticks}"));
    has(&run(10).object(), json!({"ticks": 10, "outcome": "playing"}));
    has(&run(1000).object(), json!({"ticks": 1000, "outcome": "playing"}));
    has(&run(99_999).object(), json!({"ticks": 36_000, "outcome": "lost", "loss": "out_of_time"}));
}

#[test]
fn an_input_goes_to_the_step_after_its_tick_and_keeps_the_last_aim() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.json", r#"[{"tick": 3, "aim": -12.5}, {"tick": 240, "fire": true}]"#);
    let trace = sandbox.run("run miss.json --inputs moves.json --trace").exits(0).objects();
    assert_eq!(events(&trace, "fired"), [(241, json!({"type": "fired", "aim": -12.5}))]);
    assert_eq!(events(&trace, "shot_ended").len(), 1);
}

#[test]
fn a_trace_has_a_line_for_each_tick_and_then_the_summary() {
    let trace = Sandbox::new().run("run hit.json --shots 0 --trace --json").objects();
    let (summary, ticks) = trace.split_last().unwrap();
    assert_eq!(summary["ticks"], ticks.len());
    assert!(ticks.iter().zip(1..).all(|(line, tick)| line["tick"] == tick));

    let state = &ticks[0]["state"];
    has(state, json!({"blocks": [{"x": 760.0, "y": 120.0}], "bucket_x": null}));
    let ball = &state["balls"][0];
    has(ball, json!({"x": 400.0, "vx": 0.0, "radius": 6.0, "helper": false}));
    assert!(ball["y"].as_f64() > Some(40.0) && ball["vy"].as_f64() > Some(0.0));

    has(
        &events(ticks, "peg_hit")[0].1,
        json!({"peg": 0, "color": "orange", "ball": 0, "y": 300.0}),
    );
    has(&events(ticks, "bounced")[0].1, json!({"surface": "peg", "peg": 0}));
    has(
        &events(ticks, "shot_ended")[0].1,
        json!({"points": 100, "multiplier": 100, "score": 10_000}),
    );
    assert_eq!(events(ticks, "won")[0].0, ticks.len() as u64);
}

#[test]
fn a_trace_shows_the_helpers_and_the_bucket() {
    let sandbox = Sandbox::new();
    let pink = level(&format!("{}, {MISS}", HIT.replace("orange", "pink")));
    sandbox.write("pink.json", pink.replace("bucket_width", "bucket_sweep"));
    let trace = sandbox.run("run pink.json --shots 0 --trace").objects();
    let state = &trace[events(&trace, "rain_fire")[0].0 as usize]["state"];
    let balls = state["balls"].as_array().unwrap();
    assert_eq!(balls.iter().filter(|ball| ball["helper"] == true).count(), 4);
    assert_eq!(state["bucket_x"], 400.0);
}

#[test]
fn a_trace_follows_the_pegs_that_move() {
    let sandbox = Sandbox::new();
    let brick = r#"{"x": 100, "y": 300, "color": "blue", "shape": "brick", "mover": 0}"#;
    let movers = r#""movers": [{"kind": "shuttle", "dx": 200, "period": 2}], "tuning""#;
    sandbox.write("lift.json", level(&format!("{MISS}, {brick}")).replace("\"tuning\"", movers));
    let trace = sandbox.run("run lift.json --ticks 120 --trace").objects();
    assert_eq!(trace[119]["state"]["moving_pegs"], json!([{"peg": 1, "x": 300.0, "y": 300.0}]));
}

#[test]
fn the_seed_defaults_to_zero_and_decides_the_hash() {
    let sandbox = Sandbox::new();
    let gray = level(&format!("{}, {MISS}", HIT.replace("orange", "gray")));
    sandbox.write("gray.json", gray.replace("\"balls\": 2", "\"power_chance\": 1"));
    let hash = |seed| {
        sandbox.run(&format!("run gray.json --shots 0 --json {seed}")).object()["hash"].take()
    };
    assert_eq!(hash(""), hash("--seed 0"));
    assert_ne!(hash(""), hash("--seed 18446744073709551615"));
}

#[test]
fn a_bad_call_is_explained() {
    let sandbox = Sandbox::with_replay();
    sandbox.write("far.json", r#"[{"tick": 0, "aim": 90}]"#);
    for (arguments, phrase) in [
        ("hit.json --shots 0,-85.5", "-85.5 is out of range; an aim must be from -85 to 85"),
        ("hit.json --shots 0,left", "'left'"),
        ("hit.json --shots nan", "aims in degrees"),
        ("hit.json --inputs far.json", "far.json: [0].aim"),
        ("hit.json --inputs absent.json", "absent.json: cannot read it"),
        ("hit.json --inputs far.json --shots 0", "cannot be used with"),
        ("hit.json --ticks -1", "'-1' for '--ticks"),
        ("hit.json --mode trio", "pegs has solo, duel"),
        ("won.pegr", "won.pegr: not a level"),
    ] {
        sandbox.run(&format!("run {arguments}")).exits(2).complains(phrase);
    }
}

#[test]
fn a_level_that_breaks_a_rule_is_a_no() {
    let sandbox = Sandbox::new();
    sandbox.write("draft.json", level(""));
    let ran = sandbox.run("run draft.json --json --record a.pegr").exits(1).complains("no orange");
    has(&ran.object(), json!({"file": "draft.json", "ok": false}));
    assert!(!sandbox.path("a.pegr").exists());
}

#[test]
fn recording_replaces_a_replay_with_the_same_bytes_for_the_same_run() {
    let sandbox = Sandbox::with_replay();
    sandbox.run("run miss.json --record again.pegr").exits(0);
    let ran = sandbox.run("run hit.json --shots 0 --seed 7 --record again.pegr --json").exits(0);
    has(&ran.object(), json!({"replay": "again.pegr"}));
    assert_eq!(sandbox.read("again.pegr"), sandbox.read("won.pegr"));
}

#[test]
fn recording_never_overwrites_a_level_or_the_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.json", "[]");
    for output in ["./hit.json", "miss.json", "moves.json"] {
        let before = sandbox.read(output);
        let ran = sandbox.run(&format!("run hit.json --inputs moves.json --record {output}"));
        ran.exits(2).complains("will not overwrite");
        assert_eq!(sandbox.read(output), before);
    }
}

#[test]
fn a_recording_that_cannot_be_saved_is_trouble_but_the_result_is_still_given() {
    let ran = Sandbox::new().run("run hit.json --shots 0 --record absent/a.pegr");
    ran.exits(2).complains("no folder absent").prints("score 10000");
}

#[test]
fn a_duel_reports_each_player_and_its_replay_remembers_the_mode() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("run hit.json --mode duel --shots 40,0 --record duel.pegr --json");
    // The second player takes the only peg, the middle pocket and the clean sweep.
    let result = json!({"outcome": "won", "totals": [0, 10_000 + 25_000 + 25_000], "leader": 2});
    has(&ran.exits(0).object(), result.clone());
    has(&sandbox.run("verify duel.pegr --json").exits(0).object(), result);
}
