//! `solve` and `rate`.

use serde_json::json;

use crate::sandbox::{HIT, Sandbox, has, level};

/// A ball this slow drops almost straight, and never gets to the second peg.
fn with_one_out_of_reach() -> Sandbox {
    let sandbox = Sandbox::new();
    let pegs = format!(r#"{HIT}, {{"x": 20, "y": 120, "color": "orange"}}"#);
    sandbox.write("far.json", level(&pegs).replace(r#""balls": 2"#, r#""launch_speed": 50"#));
    sandbox
}

#[test]
fn a_win_is_written_as_a_replay_that_verifies_and_is_the_same_for_any_jobs() {
    let sandbox = Sandbox::new();
    let solved =
        sandbox.run("solve hit.json -o one.pegr --seed 4 --jobs 1 --json").exits(0).object();
    has(&solved, json!({"ok": true, "found": true, "outcome": "won", "orange_left": 0, "seed": 4}));
    has(&solved, json!({"mode": "solo", "cancelled": false}));
    let verified = sandbox.run("verify one.pegr --json").exits(0).object();
    for key in ["game", "outcome", "ticks", "score", "hash", "bonus", "balls_left"] {
        assert_eq!(solved[key], verified[key], "{key}");
    }

    sandbox.run("solve hit.json -o many.pegr --seed 4 --jobs 5").exits(0).prints("winnable");
    assert_eq!(sandbox.read("one.pegr"), sandbox.read("many.pegr"));
}

#[test]
fn with_no_win_it_says_so_names_the_pegs_never_reached_and_writes_nothing() {
    let sandbox = with_one_out_of_reach();
    let ran = sandbox.run("solve far.json --effort 900 -o proof.pegr").exits(1);
    let ran = ran.prints("no win found in 900 shots").prints("never reached: pegs[1] at (20, 120)");
    assert!(!ran.out.contains("impossible") && !ran.out.contains("pegs[0]"));
    assert!(!sandbox.path("proof.pegr").exists());

    let unreached = json!([{"peg": 1, "x": 20.0, "y": 120.0}]);
    has(
        &sandbox.run("solve far.json --effort 900 --json").exits(1).object(),
        json!({"ok": false, "found": false, "tried": 900, "cancelled": false, "unreached": unreached}),
    );
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_stops_a_search_and_still_reports() {
    use std::process::{Command, Stdio};

    let sandbox = with_one_out_of_reach();
    let mut search = sandbox.command("solve far.json --effort 999999999999 --json");
    let search = search.stdout(Stdio::piped()).spawn().unwrap();
    // Its handler is set before it starts any thread.
    while std::fs::read_dir(format!("/proc/{}/task", search.id())).unwrap().count() < 2 {
        std::thread::yield_now();
    }
    let interrupt = format!("kill -INT {}", search.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());

    let output = search.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    has(&serde_json::from_slice(&output.stdout).unwrap(), json!({"cancelled": true}));
}

#[test]
fn wrong_calls_and_drafts_are_refused() {
    let sandbox = Sandbox::with_replay();
    sandbox.write("draft.json", level(""));
    sandbox.run("solve hit.json -o miss.json").exits(2).complains("will not overwrite a level");
    sandbox.forge("played.pegr", |_, notes| notes.set("date", "2026-12-25T10:00:00Z"));
    sandbox.run("solve hit.json -o played.pegr").exits(2).complains("a run that the game saved");
    sandbox.run("solve hit.json -o won.pegr").exits(0).prints("saved as won.pegr");
    sandbox.run("solve hit.json --effort 0").exits(2).complains("--effort");
    sandbox.run("rate hit.json --games 0").exits(2).complains("--games");
    for command in ["solve", "rate"] {
        sandbox.run(&format!("{command} draft.json")).exits(1).complains("orange");
        sandbox.run(&format!("{command} won.pegr")).exits(2).complains("replay");
        sandbox.run(&format!("{command} hit.json --mode duo")).exits(2).complains("unknown mode");
    }
}

#[test]
fn rate_gives_each_level_a_win_rate_a_range_and_a_grade_and_carries_on_past_bad_files() {
    let sandbox = with_one_out_of_reach();
    let ran = sandbox.run("rate far.json gone.json hit.json --games 16 --json").exits(2);
    let [far, gone, hit] = ran.objects().try_into().unwrap();
    has(&far, json!({"games": 16, "wins": 0, "win_rate": 0.0, "grade": "very_hard"}));
    has(&gone, json!({"ok": false}));
    has(&hit, json!({"wins": 16, "win_rate": 1.0, "win_rate_high": 1.0, "grade": "very_easy"}));
    // With every game won, Wilson's interval starts at n / (n + 1.96²).
    assert!((hit["win_rate_low"].as_f64().unwrap() - 16.0 / 19.8416).abs() < 1e-9);

    let ran = sandbox.run("rate hit.json --games 16 --jobs 3").exits(0);
    ran.prints("hit.json: very easy: won 16 of 16 games, 100% (80 to 100%)");
}
