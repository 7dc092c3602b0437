//! `check`.

use serde_json::json;

use crate::sandbox::{HIT, Sandbox, has, level};

#[test]
fn the_levels_in_a_folder_are_checked_and_its_replays_passed_over() {
    let reports = Sandbox::with_replay().run("check . --json").exits(0).objects();
    assert_eq!(reports.len(), 2);
    let sound = json!({"ok": true, "game": "pegs", "name": "Sample", "errors": [], "warnings": []});
    has(&reports[0], sound);
}

#[test]
fn an_overlap_is_only_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", level(&[HIT; 2].join(",")));
    let ran = sandbox.run("check a.json").exits(0).prints("a.json: ok, with 1 warning");
    ran.complains("warning: a.json: pegs[1]: it overlaps pegs[0]");
    let warnings = json!([{"place": "pegs[1]", "message": "it overlaps pegs[0]"}]);
    has(&sandbox.run("check a.json --json").object(), json!({"ok": true, "warnings": warnings}));
}

#[test]
fn a_broken_rule_is_a_no() {
    let sandbox = Sandbox::new();
    for (from, to, place) in [
        ("300", "300, \"radius\": 50", "pegs[0].radius"),
        ("400", "900", "pegs[0].x"),
        ("orange", "blue", "pegs"),
    ] {
        sandbox.write("a.json", level(&HIT.replace(from, to)));
        let ran = sandbox.run("check a.json hit.json").exits(1).prints("cannot be played: 1 error");
        ran.prints("hit.json: ok").complains(&format!("error: a.json: {place}: "));
        let report = sandbox.run("check a.json --json").exits(1).object();
        assert_eq!((&report["ok"], &report["errors"][0]["place"]), (&json!(false), &json!(place)));
        has(&report, json!({"kind": "level", "error": "a.json: cannot be played: 1 error"}));
    }
}

#[test]
fn an_unreadable_level_is_worse_than_a_broken_rule() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.json", level(&HIT.replace("orange", "ornage")));
    sandbox.write("draft.json", level(""));
    let ran = sandbox.run("check typo.json draft.json --json").exits(2);
    assert_eq!(ran.complains("did you mean \"orange\"?").objects().len(), 2);
}

#[test]
fn a_flood_of_problems_is_cut_short_except_in_json() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", level(&[HIT; 61].join(",")));
    let ran = sandbox.run("check a.json --json").complains("and 10 more");
    assert_eq!(ran.object()["warnings"].as_array().unwrap().len(), 60);
}

#[test]
fn profiles_and_settings_are_read_and_their_mistakes_named() {
    let sandbox = Sandbox::new();
    sandbox.write("p.json", r#"{"format": 1, "kind": "profile", "name": "A", /* none */}"#);
    sandbox.write("s.json", r#"{"format": 1, "kind": "settings", "music": 5.0}"#);
    sandbox.write("bad.json", r#"{"format": 1, "kind": "settings", "musik": 5}"#);
    sandbox.run("check p.json").exits(0).prints("p.json: ok, a profile with 0 levels played");
    assert_eq!(sandbox.run("check s.json --json").exits(0).object()["contents"]["music"], 5);
    has(&sandbox.run("check p.json --json").object(), json!({"ok": true, "kind": "profile"}));
    sandbox.run("check bad.json").exits(2).complains("did you mean \"music\"?");
}
