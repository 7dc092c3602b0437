//! Every command, on Bananas.

use serde_json::json;

use crate::sandbox::{Sandbox, events, has};

/// A round road, where one preacher stands 20 m from the start and in the crosshair. From there he
/// is worth 70 / 1.4 x (1 + 20 / 35), which is 80 to the nearest 10.
fn level(goals: &str, half_width: u32) -> String {
    let corner = |(x, z)| {
        format!(r#"{{"x": {x}{half_width}, "z": {z}{half_width}, "zone": "country", "speed": 20}}"#)
    };
    let road = [("-", ""), ("-", "-"), ("", "-"), ("", "")].map(corner).join(", ");
    format!(
        r#"{{"format": 1, "game": "bananas", "name": "Ring", "goals": [{goals}], "road": [{road}],
            "waves": [{{"at": 0, "kind": "preacher", "from": {{"ahead": 20}}}}]}}"#
    )
}

/// Has `ring.json`, `throw.json` with a throw that meets its goal, and `run.pegr`, a run of those.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ring.json", level("50", 50));
    sandbox.write("throw.json", r#"[{"tick": 1, "throw": true}]"#);
    sandbox.run("run ring.json --inputs throw.json --record run.pegr").exits(0);
    sandbox
}

#[test]
fn run_plays_on_until_a_goal_is_missed() {
    let sandbox = sandbox();
    let idle = sandbox.run("run ring.json --json").exits(0).object();
    has(&idle, json!({"game": "bananas", "outcome": "lost", "score": 0, "lap": 1, "goal": 50}));
    has(&idle, json!({"loss": "short_of_goal", "health": 5}));
    let ran = sandbox.run("run ring.json --inputs throw.json").exits(0);
    ran.prints("score 80").prints("; lap 2, lap score 0, goal 53, health 5, hits 1, misses 0");
}

#[test]
fn a_trace_tells_of_the_throw_the_hit_and_the_laps() {
    let lines = sandbox().run("run ring.json --inputs throw.json --trace").exits(0).objects();
    let events = events(&lines);
    let story: Vec<_> = events.iter().map(|it| it["type"].as_str().unwrap()).collect();
    assert_eq!(story.join(" "), "appeared thrown hit goal_met lap_won appeared escaped lost");
    has(events[2], json!({"target": 0, "kind": "preacher", "points": 80, "run": 1}));
    has(events[4], json!({"lap": 1, "lap_score": 80, "goal": 50}));
    has(&lines[1]["state"], json!({"lap": 1, "zone": "country", "yaw": 0.0, "multiplier": 1}));
    has(&lines[1]["state"]["bananas"][0], json!({"banana": 0}));
}

#[test]
fn a_throw_hits_with_the_aim_that_a_trace_gives_and_misses_beside_it() {
    let sandbox = sandbox();
    let lines = sandbox.run("run ring.json --ticks 60 --trace").exits(0).objects();
    let aim = &lines[59]["state"]["targets"][0]["aim"];
    for (error, hits) in [(0.0, 1), (10.0, 0)] {
        let yaw = aim["yaw"].as_f64().unwrap() + error;
        let look = json!({"tick": 60, "yaw": yaw, "pitch": aim["pitch"]});
        sandbox.write("aimed.json", json!([look, {"tick": 60, "throw": true}]).to_string());
        let result = sandbox.run("run ring.json --inputs aimed.json --json").exits(0).object();
        has(&result, json!({"hits": hits, "misses": 1 - hits}));
    }
}

#[test]
fn a_replay_verifies_comes_apart_and_is_drawn() {
    let sandbox = sandbox();
    has(&sandbox.takes_apart("run.pegr", ""), json!({"level": "Ring", "inputs": 1, "lap": 2}));
    sandbox.draws("ring.json", "run.pegr");
}

#[test]
fn a_broken_rule_exits_with_1_and_an_unknown_villain_with_2() {
    let sandbox = sandbox();
    has(&sandbox.run("check ring.json --json").exits(0).object(), json!({"errors": []}));
    sandbox.write("tight.json", level("50", 40));
    sandbox.write("typo.json", level("50", 50).replace("preacher", "teacher"));
    for command in ["check", "run", "solve", "rate"] {
        sandbox.run(&format!("{command} tight.json")).exits(1).complains("the least is 30");
        sandbox.run(&format!("{command} typo.json")).exits(2).complains("\"teacher\"");
    }
}

#[test]
fn solve_saves_its_best_run_and_exits_with_1_if_that_misses_a_listed_goal() {
    let sandbox = sandbox();
    sandbox.write("greedy.json", level("50, 9000", 50));
    for (level, status, words) in [
        ("ring", 0, "the best of 2 runs met every listed goal"),
        ("greedy", 1, "none of 2 runs met every listed goal"),
    ] {
        let solve = format!("solve {level}.json --effort 2 -o {level}.pegr");
        sandbox.run(&solve).exits(status).prints(words).prints("saved as");
        let solved = sandbox.run(&format!("{solve} --json")).exits(status).object();
        has(&solved, json!({"found": status == 0, "tried": 2, "outcome": "lost"}));
        has(&sandbox.takes_apart(&format!("{level}.pegr"), ""), json!({"hash": solved["hash"]}));
    }
}

#[test]
fn rate_shows_the_lap_that_each_bot_gets_to() {
    let sandbox = sandbox();
    sandbox.write("greedy.json", level("50, 9000", 50));
    let rated = sandbox.run("rate greedy.json --games 3 --json").exits(0).object();
    has(&rated, json!({"games": 3, "wins": 0, "grade": null}));
    has(&rated["bots"][2], json!({"skill": "expert", "wins": 0}));
    has(&rated["bots"][2]["lap"], json!({"p50": 2, "p90": 2}));
    let ran = sandbox.run("rate ring.json --games 3").exits(0);
    ran.prints("the expert bot met every listed goal in 3 of 3 games").prints("casual");
}
