//! `verify`.

use peg_core::pegs::PegShape;
use peg_core::{Score, StateHash};
use serde_json::json;

use crate::sandbox::{Sandbox, has};

#[test]
fn a_recorded_run_reproduces_its_score() {
    let sandbox = Sandbox::new();
    let mut played = sandbox.run("run hit.json --shots 0 --record a.pegr --json").object();
    played.as_object_mut().unwrap().retain(|key, _| key != "replay");
    played["file"] = json!("a.pegr");
    assert_eq!(sandbox.run("verify a.pegr --json").exits(0).object(), played);
    assert_eq!(sandbox.run("verify a.pegr").prints("a.pegr: reproduces its score").err, "");
}

#[test]
fn a_divergence_is_placed_between_two_checkpoints() {
    let sandbox = Sandbox::with_replay();
    sandbox.forge("a.pegr", |replay, _| replay.checkpoints[1] = StateHash(0));
    let ran = sandbox.run("verify a.pegr --json").exits(1);
    has(&ran.object(), json!({"ok": false, "diverged_after": 120, "diverged_by": 240}));
    ran.complains("a.pegr: diverged between ticks 120 and 240");
}

#[test]
fn an_inflated_score_is_shown_beside_the_true_one() {
    let sandbox = Sandbox::with_replay();
    sandbox.forge("a.pegr", |replay, _| replay.result.score = Score(99_999));
    let report = sandbox.run("verify a.pegr --json").exits(1).object();
    assert_eq!((&report["score"], &report["claimed"]["score"]), (&json!(10_000), &json!(99_999)));
    sandbox.run("verify a.pegr").prints("score 99999").prints("score 10000");
}

#[test]
fn a_replay_of_an_unplayable_level_is_a_no() {
    let sandbox = Sandbox::with_replay();
    sandbox
        .forge("a.pegr", |replay, _| replay.level.pegs[0].shape = PegShape::Round { radius: 50.0 });
    sandbox.run("verify a.pegr").exits(1).complains("pegs[0].radius");
}

#[test]
fn each_kind_of_unreadable_file_has_its_own_message() {
    let sandbox = Sandbox::with_replay();
    let whole = sandbox.read("won.pegr");
    sandbox.write("text.pegr", "hello");
    sandbox.write("short.pegr", &whole[..whole.len() / 2]);
    sandbox.write("newer.pegr", [b"PEGR\x02", &whole[5..]].concat());
    for (file, phrase) in [
        ("text.pegr", "not a replay"),
        ("hit.json", "not a replay"),
        ("short.pegr", "the replay is corrupt or cut short"),
        ("newer.pegr", "made by a newer version"),
        ("absent.pegr", "cannot read it"),
    ] {
        sandbox.run(&format!("verify {file}")).exits(2).complains(&format!("{file}: {phrase}"));
    }
}

#[test]
fn a_search_carries_on_in_order_and_exits_with_the_worst_status() {
    let sandbox = Sandbox::with_replay();
    sandbox.write("runs/c/deep.PEGR", sandbox.read("won.pegr"));
    sandbox.forge("runs/b.pegr", |replay, _| replay.result.score = Score(1));
    sandbox.write("runs/notes.txt", "not searched for");
    sandbox.write("runs/._b.pegr", "not searched for");
    sandbox.run("verify runs").exits(1).prints("1 verified, 1 failed, 0 unreadable");

    sandbox.write("runs/a.pegr", "junk");
    let ran = sandbox.run("verify won.pegr runs --json --jobs 4").exits(2);
    assert_eq!(ran, sandbox.run("verify won.pegr runs --json --jobs 1"));
    let reports = ran.objects();
    let expected = [("won.pegr", true), ("a.pegr", false), ("b.pegr", false), ("deep.PEGR", true)];
    assert_eq!(reports.len(), expected.len());
    for (report, (name, ok)) in reports.iter().zip(expected) {
        assert!(report["file"].as_str().unwrap().ends_with(name), "{report}");
        assert_eq!((&report["ok"], report["error"].is_null()), (&json!(ok), ok));
    }
}

#[test]
fn thousands_of_files_good_and_bad_give_the_same_output_on_any_number_of_threads() {
    let sandbox = Sandbox::with_replay();
    sandbox.forge("forged.pegr", |replay, _| replay.result.score = Score(1));
    let (won, forged) = (sandbox.read("won.pegr"), sandbox.read("forged.pegr"));
    let name = |n: usize| format!("{n:04}.pegr");
    for n in 0..2_500 {
        let contents = [&won[..], &forged, &won, &won[..20], &won][n % 5];
        sandbox.write(&format!("runs/{}", name(n)), contents);
    }
    let alone = sandbox.run("verify runs --jobs 1").exits(2);
    assert_eq!(alone, sandbox.run("verify runs --jobs 7"));
    alone.prints("1500 verified, 500 failed, 500 unreadable");

    let reports = sandbox.run("verify runs --json").objects();
    assert_eq!(reports.len(), 2_500);
    for (n, report) in reports.iter().enumerate() {
        assert!(report["file"].as_str().unwrap().ends_with(&name(n)), "{report}");
        assert_eq!(report["ok"], n % 5 % 2 == 0, "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_report_is_printed_while_a_later_file_is_still_being_read() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    use std::time::Duration;

    let sandbox = Sandbox::with_replay();
    let mut command = sandbox.command("verify won.pegr /dev/stdin");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (out, (sender, lines)) = (child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || BufReader::new(out).lines().try_for_each(|line| sender.send(line)));

    let first = lines.recv_timeout(Duration::from_secs(60));
    child.stdin.take().unwrap().write_all(&sandbox.read("won.pegr")).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(first.unwrap().unwrap().starts_with("won.pegr: reproduces its score"));
}

#[test]
fn a_folder_without_replays_or_no_jobs_is_a_wrong_call() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("verify . --json").exits(2).complains("no replays");
    has(&ran.object(), json!({"file": ".", "ok": false}));
    sandbox.run("verify . --jobs 0").exits(2).complains("--jobs");
}

#[cfg(unix)]
#[test]
fn a_search_takes_linked_files_but_does_not_loop() {
    let sandbox = Sandbox::with_replay();
    std::os::unix::fs::symlink(".", sandbox.path("loop")).unwrap();
    std::os::unix::fs::symlink("won.pegr", sandbox.path("link.pegr")).unwrap();
    assert_eq!(sandbox.run("verify . --json").exits(0).objects().len(), 2);
}
