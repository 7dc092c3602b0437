//! `levels`, and built-in levels by name in the other commands.

use peg_core::GameId;
use peg_levels::{ALL, BuiltIn};
use serde_json::json;

use crate::sandbox::{HIT, Ran, Sandbox, has, level};

#[test]
fn the_list_gives_each_level_its_game_its_place_and_its_title() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run("levels --json").exits(0).objects();
    assert!(listed.iter().map(|it| &it["file"]).eq(ALL.iter().map(|it| it.id)));
    has(&listed[1], json!({"game": "pegs", "number": 2, "modes": ["solo", "duel"]}));
    let marbles = sandbox.run("levels --game Marbles").exits(0).out;
    assert_eq!(marbles.lines().count(), 12);
    assert!(marbles.starts_with("mixing-bowl         marbles    1  Mixing Bowl\n"), "{marbles}");
    sandbox.run("levels --game marbels").exits(2).complains("similar value exists: 'marbles'");
}

#[test]
fn every_level_answers_to_its_title_and_with_the_prefix() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run("levels --json").objects();
    for prefix in ["", "builtin:"] {
        let titles = listed.iter().map(|it| format!("{prefix}{}", it["name"].as_str().unwrap()));
        assert_eq!(Ran::of(sandbox.command("levels --json").args(titles)).objects(), listed);
    }
}

#[test]
fn a_name_does_what_its_exported_file_does() {
    let sandbox = Sandbox::new();
    sandbox.run("levels first-light -o .").exits(0);
    for (call, extension) in [
        ("check {}", "json"),
        ("run {} --shots 10,-25", "json"),
        ("solve {} --effort 3", "json"),
        ("rate {} --games 1", "json"),
        ("render {} -o a.png --size 64x36", "json"),
        ("render {} -o a.gif --size 64x36 --to 30", "pegr"),
        ("verify {}", "pegr"),
        ("info {}", "pegr"),
    ] {
        let [by_name, by_file] =
            ["first-light".into(), format!("first-light.{extension}")].map(|it| {
                let printed = sandbox.run(&format!("{} --json", call.replace("{}", &it))).out;
                printed.replace(&it, "LEVEL")
            });
        assert!(by_name.contains(r#""game":"pegs""#), "{by_name}");
        assert_eq!(by_name, by_file);
    }
}

#[test]
fn every_game_reports_the_same_common_fields() {
    let sandbox = Sandbox::new();
    for &game in GameId::ALL {
        let id = BuiltIn::of(game).next().unwrap().id;
        let traced = sandbox.run(&format!("run {id} --ticks 1 --trace -o a.pegr")).exits(0);
        let [tick, ran] = traced.objects().try_into().unwrap();
        assert_eq!(tick["state"]["score"], ran["score"]);
        for command in ["verify", "info"] {
            let said = sandbox.run(&format!("{command} a.pegr --json")).exits(0).object();
            for key in ["game", "mode", "seed", "outcome", "ticks", "score", "hash", "loss"] {
                assert!(ran.get(key).is_some() && ran.get(key) == said.get(key), "{key}: {said}");
            }
        }
    }
}

#[test]
fn a_wrong_name_is_trouble_and_the_nearest_is_suggested() {
    let sandbox = Sandbox::new();
    for command in ["verify", "run", "info", "check", "solve", "rate", "levels", "render -o a.png"]
    {
        let ran = sandbox.run(&format!("{command} frist-light --json")).exits(2);
        let failed = ran.complains(r#"did you mean "first-light"?"#).object();
        has(&failed, json!({"file": "frist-light", "ok": false}));
    }
    sandbox.run("run teapot").complains(r#"did you mean "storm-in-a-teapot"?"#);
    let ran = sandbox.run("run zzzz").exits(2).complains("no such file or built-in level");
    assert!(!ran.complains("`peg-replay levels`").err.contains("did you mean"));
}

#[test]
fn a_file_comes_before_a_level_of_its_name_unless_the_prefix_is_given() {
    let sandbox = Sandbox::new();
    sandbox.write("igloo", level(HIT));
    has(&sandbox.run("check igloo --json").object(), json!({"name": "Sample"}));
    has(&sandbox.run("check builtin:igloo --json").object(), json!({"name": "Igloo"}));
}

#[test]
fn a_missing_file_never_passes_by_way_of_a_built_in_level() {
    for path in ["igloo.pegr", "./igloo", "pegs/igloo"] {
        Sandbox::new().run(&format!("verify {path}")).exits(2).complains("cannot read it");
    }
}

#[test]
fn exporting_can_be_repeated_and_leaves_an_edited_level_alone() {
    let sandbox = Sandbox::new();
    for _ in 0..2 {
        sandbox.run("levels igloo tulip -o new/folder").exits(0).prints("tulip.pegr");
    }
    sandbox.run("verify new").exits(0).prints("2 verified");
    sandbox.write("new/folder/igloo.json", "mine");
    sandbox.run("levels igloo -o new/folder").exits(2).complains("igloo.json");
    assert_eq!(sandbox.read("new/folder/igloo.json"), b"mine");
    sandbox.run("levels igloo -o hit.json").exits(2).complains("cannot make this folder");
}
