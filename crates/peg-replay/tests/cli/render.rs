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
fn a_gif_is_of_the_whole_replay_and_its_report_describes_the_file() {
    let sandbox = Sandbox::with_replay();
    let end = sandbox.run("info won.pegr --json").object()["ticks"].take();
    let report = sandbox.run("render won.pegr -o a.gif --json").exits(0).object();
    let bytes = sandbox.read("a.gif");
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (640, 360));
    let delays: Vec<_> = decoder.into_iter().map(|frame| frame.unwrap().delay).collect();
    let seconds = f64::from(delays.iter().sum::<u16>()) / 100.0;
    has(&report, json!({"output": "a.gif", "from": 0, "to": end, "width": 640, "height": 360}));
    has(&report, json!({"frames": delays.len(), "seconds": seconds, "bytes": bytes.len()}));
}

#[test]
fn from_and_to_pick_a_stretch_which_may_be_one_frame() {
    // A shot that is about to win would be in slow motion.
    let sandbox = Sandbox::new();
    sandbox.run("run miss.json --shots 0 --record missed.pegr").exits(0);
    let film = |ticks: &str| {
        sandbox.run(&format!("render missed.pegr -o a.gif --size 320x180 {ticks} --json")).object()
    };
    // A frame lasts 4.8 ticks, and the last picture is followed by its finishing touches.
    has(&film("--from 10 --to 45"), json!({"from": 10, "to": 45, "frames": 10}));
    has(&film("--from 20 --to 20"), json!({"frames": 1}));
}

#[test]
fn a_bad_call_is_explained_and_draws_nothing() {
    let sandbox = Sandbox::with_replay();
    for (arguments, phrase) in [
        ("won.pegr -o a.png --tick 99999", "--tick 99999 is past the end"),
        ("hit.json -o a.png --tick 36001", "from 0 to 36000"),
        ("hit.json -o a.jpg", "must end in .png or .gif"),
        ("won.pegr -o a.png --to 5", "--from and --to are for a GIF"),
        ("won.pegr -o a.gif --tick 5", "--tick is for a PNG"),
        ("won.pegr -o a.gif --from 99999", "--from 99999 is past the end"),
        ("won.pegr -o a.gif --to 99999", "--to 99999 is past the end"),
        ("won.pegr -o a.gif --from 9 --to 8", "--from 9 is after --to 8"),
        ("won.pegr -o a.gif --from -1", "--from"),
        ("hit.json -o a.gif", "a GIF needs a replay"),
        ("hit.json -o a.png --size 0x0", "from 16 to 8192"),
        ("hit.json -o absent/a.png --size 16x16", "no folder absent"),
        ("hit.json", "--output"),
    ] {
        sandbox.run(&format!("render {arguments}")).exits(2).complains(phrase);
    }
    sandbox.write("draft.json", level(""));
    sandbox.run("render draft.json -o a.png").exits(1).complains("no orange peg");
    assert!(!sandbox.path("a.png").exists() && !sandbox.path("a.gif").exists());
}

#[test]
fn the_file_being_drawn_is_never_overwritten() {
    let sandbox = Sandbox::with_replay();
    sandbox.write("odd.png", sandbox.read("won.pegr"));
    sandbox.run("render odd.png -o odd.png").exits(2).complains("will not overwrite");
    assert_eq!(sandbox.read("odd.png"), sandbox.read("won.pegr"));
}
