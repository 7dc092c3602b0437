//! Every command, on Unicorns.

use peg_core::GameId;
use peg_levels::BuiltIn;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, has};

/// Two unicorns, who pass the turning to the coin and the goal unless an arrow is at x 2. From the
/// start to the goal is 6 tiles, and the second is a tile behind: 7 half seconds in all.
fn level(tiles: &str, more: &str) -> String {
    format!(
        r#"{{"format": 1, "game": "unicorns", "name": "Fork", "tiles": [{tiles}], {more}
            "facing": "right", "unicorns": 2, "quota_percent": 50, "time_limit": 20}}"#
    )
}

const FORK: &str = r###""S....", "##.", "##c.G""###;
const DOWN: &str = r#"{"tick": 0, "x": 2, "y": 0, "arrow": "down"}"#;

/// Has `fork.json`, `down.json` with the arrow that wins it, and `won.pegr`, a run of those.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("fork.json", level(FORK, ""));
    sandbox.write("down.json", format!("[{DOWN}]"));
    sandbox.run("run fork.json --inputs down.json --record won.pegr").exits(0);
    sandbox
}

#[test]
fn without_input_run_plays_to_the_end_at_1x() {
    let result = sandbox().run("run fork.json --json").exits(0).object();
    has(&result, json!({"game": "unicorns", "outcome": "lost", "ticks": 2400, "score": 0}));
    has(&result, json!({"loss": "out_of_time", "speed": 1.0, "coins_left": 1, "alive": 2}));
}

#[test]
fn run_obeys_arrows_speeds_and_finish() {
    let sandbox = sandbox();
    for (more, ticks, home) in [
        ("", 420, 2),
        (r#", {"tick": 0, "speed": 3}"#, 140, 2),
        (r#", {"tick": 370, "finish": true}"#, 371, 1),
    ] {
        sandbox.write("inputs.json", format!("[{DOWN}{more}]"));
        let result = sandbox.run("run fork.json --inputs inputs.json --json").exits(0).object();
        has(&result, json!({"outcome": "won", "ticks": ticks, "score": home, "home": home}));
        has(&result, json!({"ticks_left": 2400 - ticks, "arrows_left": 19, "loss": null}));
    }
    let ran = sandbox.run("run fork.json --inputs down.json").exits(0);
    ran.prints("won at tick 420 (3.5 s), score 2")
        .prints("; home 2, needed 1, alive 2, coins left 0");
}

/// Each event but the turns, with its tick.
fn events(lines: &[Value]) -> Vec<(u64, &Value)> {
    let lines =
        lines.iter().filter_map(|it| Some((it["tick"].as_u64()?, it["events"].as_array()?)));
    let events = lines.flat_map(|(tick, events)| events.iter().map(move |event| (tick, event)));
    events.filter(|(_, event)| event["type"] != "steered").collect()
}

#[test]
fn a_trace_shows_the_herd_the_arrows_and_each_event() {
    let lines = sandbox().run("run fork.json --inputs down.json --trace").exits(0).objects();
    let first = &lines[0]["state"];
    has(first, json!({"waiting": 1, "fire": null, "arrows": [{"x": 2, "y": 0, "arrow": "down"}]}));
    has(&first["unicorns"][0], json!({"unicorn": 0, "x": 0, "facing": "right", "along": 2}));
    has(&lines[120]["events"][0], json!({"type": "steered", "facing": "down", "by_arrow": true}));

    let story: Vec<_> =
        events(&lines).into_iter().map(|(at, it)| json!([at, it["type"]])).collect();
    let expected = json!([
        [1, "placed"],
        [60, "emerged"],
        [240, "collected"],
        [240, "opened"],
        [360, "arrived"],
        [360, "quota_met"],
        [420, "arrived"],
        [420, "won"],
    ]);
    assert_eq!(json!(story), expected);
}

#[test]
fn a_trace_names_who_met_whom() {
    let sandbox = sandbox();
    let cloud = r#""clouds": [{"x": 5, "y": 0, "facing": "left"}],"#;
    for (tiles, meeting, end) in [
        (r#""S.....G""#, "fainted", json!({"outcome": "lost", "loss": "too_few", "alive": 0})),
        (r#""Sr....G""#, "burst", json!({"outcome": "won", "alive": 2})),
    ] {
        sandbox.write("cloudy.json", level(tiles, cloud));
        let lines = sandbox.run("run cloudy.json --trace").exits(0).objects();
        let (_, met) = events(&lines).into_iter().find(|it| it.1["type"] == meeting).unwrap();
        has(met, json!({"unicorn": 0, "cloud": 0}));
        has(lines.last().unwrap(), end);
    }
}

#[test]
fn a_replay_verifies_and_its_parts_play_to_the_same_hash() {
    let described = sandbox().takes_apart("won.pegr", "");
    has(&described, json!({"level": "Fork", "inputs": 1, "reproduces": true}));
    has(&described, json!({"outcome": "won", "home": 2}));
}

#[test]
fn a_broken_rule_exits_with_1_and_an_unknown_tile_with_2() {
    let sandbox = sandbox();
    has(&sandbox.run("check fork.json --json").exits(0).object(), json!({"errors": []}));
    sandbox.write("island.json", level(r#""S.G#c""#, ""));
    sandbox.write("typo.json", level(r#""S.G", ".x""#, ""));
    for command in ["check", "run", "solve", "rate"] {
        let ran = sandbox.run(&format!("{command} island.json")).exits(1);
        ran.complains("no unicorn can reach the coin at row 1, column 5");
        let ran = sandbox.run(&format!("{command} typo.json")).exits(2);
        ran.complains("unknown tile \"x\" at row 2, column 2");
    }
}

#[test]
fn render_draws_a_level_a_moment_of_a_replay_and_a_gif() {
    sandbox().draws("fork.json", "won.pegr");
}

#[test]
fn solve_finds_the_one_arrow_and_without_it_names_what_it_never_reached() {
    let sandbox = sandbox();
    let solved = sandbox.run("solve fork.json -o proof.pegr --json").exits(0).object();
    has(&solved, json!({"found": true, "ticks": 420, "home": 2}));
    has(
        &sandbox.run("verify proof.pegr --json").exits(0).object(),
        json!({"hash": solved["hash"]}),
    );
    sandbox.run("info proof.pegr --inputs").exits(0).prints(DOWN);

    sandbox.write("bare.json", level(FORK, r#""arrows": 0,"#));
    sandbox.run("solve bare.json").exits(1).prints("never reached: the coin at row 3, column 3");
    let unreached = json!([{"kind": "coin", "x": 2, "y": 2}, {"kind": "goal", "x": 4, "y": 2}]);
    has(&sandbox.run("solve bare.json --json").exits(1).object(), json!({"unreached": unreached}));
}

#[test]
fn solve_wins_every_level_of_the_story_on_a_small_share_of_its_usual_effort() {
    let sandbox = Sandbox::new();
    for BuiltIn { id, .. } in BuiltIn::of(GameId::Unicorns) {
        let ran = sandbox.run(&format!("solve {id} --effort 1000000 --json"));
        has(&ran.exits(0).object(), json!({"outcome": "won"}));
    }
}

#[test]
fn rate_gives_the_best_run_at_each_speed_and_the_limit_that_suits_it() {
    let sandbox = sandbox();
    let rated = sandbox.run("rate fork.json --games 4 --json").exits(0).object();
    has(&rated, json!({"wins": 4, "grade": "very_easy", "time_limit": 20.0}));
    has(&rated["runs"][0], json!({"speed": 1.0, "ticks": 420, "suggested_time_limit": 10.0}));
    has(&rated["runs"][2], json!({"ticks": 140, "arrows": 1, "changes": 0, "in_time": true}));
    sandbox.run("rate fork.json --games 4").exits(0).prints("3.5 s").prints("2 of 2");

    sandbox.write("bare.json", level(FORK, r#""arrows": 0,"#));
    let ran = sandbox.run("rate bare.json --games 4").exits(0);
    ran.prints("won 0 of 4").prints("no win was found at any speed");
}

#[test]
fn what_belongs_to_other_games_is_refused() {
    let sandbox = sandbox();
    sandbox.run("run fork.json --shots 0").exits(2).complains("has no shots; use --inputs");
    sandbox.run("solve fork.json --mode time").exits(2).complains("unknown mode \"time\"");
    sandbox.write("aims.json", r#"[{"tick": 0, "aim": 5}]"#);
    sandbox.run("run fork.json --inputs aims.json").exits(2).complains("aim");
}
