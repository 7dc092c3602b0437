//! `render`. The pictures are small, since how they look is the renderer's to test.

use std::io::Cursor;

use serde_json::json;

use crate::sandbox::{Sandbox, has, level};

fn size_of_png(png: Vec<u8>) -> (u32, u32) {
    png::Decoder::new(Cursor::new(png)).read_info().unwrap().info().size()
}

#[test]
fn a_level_is_drawn_at_its_start_and_at_the_default_size() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("render hit.json -o a.png --json").exits(0).object();
    has(&report, json!({"file": "hit.json", "ok": true, "game": "pegs", "output": "a.png"}));
    has(&report, json!({"tick": 0, "width": 1280, "height": 720}));
    assert_eq!(size_of_png(sandbox.read("a.png")), (1280, 720));
}

#[test]
fn the_tick_picks_the_moment_and_defaults_to_the_end_of_a_replay() {
    let sandbox = Sandbox::with_replay();
    let picture = |arguments: &str| {
        sandbox.run(&format!("render {arguments} --size 321x200 --output a.PNG")).exits(0);
        sandbox.read("a.PNG")
    };
    let end = sandbox.run("info won.pegr --json").object()["ticks"].take();
    let last = picture("won.pegr");
    assert!(last == picture(&format!("won.pegr --tick {end}")));
    assert!(last != picture("won.pegr --tick 20"));
    assert!(picture("hit.json") != picture("hit.json --tick 600"));
    assert_eq!(size_of_png(last), (321, 200));
}

#[test]
fn a_bad_call_is_explained_and_draws_nothing() {
    let sandbox = Sandbox::with_replay();
    for (arguments, phrase) in [
        ("won.pegr -o a.png --tick 99999", "--tick 99999 is past the end"),
        ("hit.json -o a.png --tick 36001", "from 0 to 36000"),
        ("hit.json -o a.jpg", "must end in .png"),
        ("hit.json -o a.png --size 0x0", "from 16 to 8192"),
        ("hit.json -o absent/a.png --size 16x16", "no folder absent"),
        ("hit.json", "--output"),
    ] {
        sandbox.run(&format!("render {arguments}")).exits(2).complains(phrase);
    }
    sandbox.write("draft.json", level(""));
    sandbox.run("render draft.json -o a.png").exits(1).complains("no orange peg");
    assert!(!sandbox.path("a.png").exists());
}

#[test]
fn the_file_being_drawn_is_never_overwritten() {
    let sandbox = Sandbox::with_replay();
    sandbox.write("odd.png", sandbox.read("won.pegr"));
    sandbox.run("render odd.png -o odd.png").exits(2).complains("will not overwrite");
    assert_eq!(sandbox.read("odd.png"), sandbox.read("won.pegr"));
}
