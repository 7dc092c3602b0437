//! Every command, on Chomp.

use serde_json::json;

use crate::sandbox::{Sandbox, events, has};

/// One square ring of 24 tiles, with this row at the top.
fn level(top: &str) -> String {
    let side = r##""#.#####.#", "##.repeat(5);
    format!(
        r##########"{{"format": 1, "game": "chomp", "name": "Ring", "facing": "right",
            "tiles": ["#########", "{top}", {side} "#.......#", "#########"]}}"##########
    )
}

/// Has `ring.json`, `walk.json`, which walks over a ball to a cherry, and `run.pegr`, a run of those.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ring.json", level("#S.c....#"));
    sandbox
        .write("walk.json", r#"[{"tick": 0, "walk": "forward"}, {"tick": 120, "walk": "stop"}]"#);
    sandbox
        .run("run ring.json --inputs walk.json --mode plain --seed 3 --record run.pegr")
        .exits(0);
    sandbox
}

#[test]
fn without_input_run_plays_until_the_first_enemy_gets_there() {
    let result = sandbox().run("run ring.json --json").exits(0).object();
    has(&result, json!({"game": "chomp", "outcome": "lost", "score": 0, "mode": "jaws"}));
    has(&result, json!({"loss": "caught"}));
    has(&result, json!({"caught_by": "chase", "arrivals": 1, "balls_left": 22}));
}

#[test]
fn run_obeys_the_keys_and_the_look() {
    let sandbox = sandbox();
    let ran = sandbox.run("run ring.json --inputs walk.json --ticks 120").exits(0);
    ran.prints("still playing at tick 120 (1.0 s), score 60").prints("balls left 21");
    sandbox.write("south.json", r#"[{"tick": 0, "yaw": 180}, {"tick": 0, "walk": "forward"}]"#);
    let result = sandbox.run("run ring.json --inputs south.json --ticks 120 --json").exits(0);
    has(&result.object(), json!({"score": 20, "balls_left": 20, "caught_by": null}));
}

#[test]
fn a_trace_shows_the_eater_the_enemies_and_each_meal() {
    let lines = sandbox().run("run ring.json --inputs walk.json --trace").exits(0).objects();
    has(&lines[0]["state"], json!({"yaw": 90.0, "cherry": null, "lull": false, "haste": 1.0}));
    has(&lines[0]["state"]["enemies"][0], json!({"enemy": 0, "hunt": "chase"}));
    let events = events(&lines);
    has(events[0], json!({"type": "ate_ball", "tile": {"x": 2, "y": 1}, "points": 10}));
    has(events[1], json!({"type": "ate_cherry", "tile": {"x": 3, "y": 1}, "points": 50}));
    has(events[events.len() - 1], json!({"type": "caught"}));
    assert!(events.iter().any(|it| it["type"] == "cherry_ended"));
}

#[test]
fn a_replay_keeps_its_mode_comes_apart_and_is_drawn() {
    let sandbox = sandbox();
    let described = sandbox.takes_apart("run.pegr", "--seed 3");
    has(&described, json!({"level": "Ring", "inputs": 2, "mode": "plain", "seed": 3}));
    sandbox.draws("ring.json", "run.pegr");
    sandbox.run("run ring.json --mode duel").exits(2).complains("chomp has jaws, plain");
}

#[test]
fn a_broken_rule_exits_with_1_and_an_unknown_tile_with_2() {
    let sandbox = sandbox();
    has(&sandbox.run("check ring.json --json").exits(0).object(), json!({"errors": []}));
    sandbox.write("blocked.json", level("#S.c#...#"));
    sandbox.write("typo.json", level("#S.x....#"));
    for command in ["check", "run", "solve", "rate"] {
        sandbox.run(&format!("{command} blocked.json")).exits(1).complains("a dead end at row 2");
        sandbox.run(&format!("{command} typo.json")).exits(2).complains("unknown tile \"x\"");
    }
}

#[test]
fn solve_and_rate_ask_who_lasts_until_every_enemy_has_come() {
    let sandbox = sandbox();
    let solved = sandbox.run("solve ring.json --effort 3 -o best.pegr --json").exits(0).object();
    has(&solved, json!({"found": true, "tried": 3, "arrivals": 2, "outcome": "lost"}));
    has(&sandbox.takes_apart("best.pegr", ""), json!({"hash": solved["hash"]}));

    let rated = sandbox.run("rate ring.json --games 3 --json").exits(0).object();
    has(&rated["bots"][2]["arrivals"], json!({"p90": 2}));
    sandbox.run("rate ring.json --games 3").exits(0).prints("lasted until every enemy had come in");
}
