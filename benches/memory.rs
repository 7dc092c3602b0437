//! Peak resident memory, of `peg-replay` and of an hour of play. It needs Linux and GNU `time`.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use egui::{Event, pos2};
use peg_benches::board::Board;
use peg_benches::window::{SIZE, Window, button, save};
use peg_benches::{PegCore, Replays, peg_replay};
use peg_core::Seconds;
use peg_core::pegs::Setting;

/// The longest frame that the app does not slow down for, so that an hour takes the fewest.
const FRAME: Seconds = Seconds(0.1);
const FRAMES_A_MINUTE: u32 = 600;

/// The player clicks once in so many frames.
const CLICK_INTERVAL: u32 = 7;

fn main() {
    println!("| Work | Peak memory |\n|---|---|");
    // It goes first, while this process has done nothing else.
    play_for_an_hour();

    let verify = |name, replays: Replays| run(name, "verify", replays.folder().as_os_str());
    verify("`verify`, one ordinary replay", Replays::ordinary(1));
    verify("`verify`, 2,000 of them", Replays::ordinary(2_000));
    verify("`verify`, 20,000 of them", Replays::ordinary(20_000));
    let mut largest = PegCore::level(&Board::new(100_000));
    largest.tuning[Setting::Balls] = 1.0;
    verify("`verify`, one replay of 100,000 pegs", Replays::of(&largest, 1));
    verify("`verify`, 40 of them", Replays::of(&largest, 40));

    let folder = tempfile::tempdir().unwrap();
    let level = save(&PegCore::level(&Board::standard()), folder.path());
    run("`solve`, the standard board", "solve", level.as_os_str());
}

/// Starts a game each minute, and fires all over the board.
fn play_for_an_hour() {
    let mut window = Window::open();
    let level = save(&PegCore::level_with_powers(&Board::standard()), window.folder());
    for minute in 1..=60 {
        window.app.open(&level).unwrap();
        for frame in 0..FRAMES_A_MINUTE {
            let across = 0.3 + 0.4 * ((minute + frame) % 100) as f32 / 100.0;
            let at = pos2(across * SIZE.vector().x, SIZE.vector().y / 4.0);
            let mut events = vec![Event::PointerMoved(at)];
            if frame % CLICK_INTERVAL == 0 {
                events.extend([button(at, true), button(at, false)]);
            }
            window.frame(FRAME, events);
        }
        if [10, 30, 60].contains(&minute) {
            report(&format!("Play at 1080p, after {minute} minutes"), &own_peak());
        }
    }
    let saved = std::fs::read_dir(window.folder().join("replays")).map_or(0, Iterator::count);
    assert!(saved > 0, "no game was played");
}

fn own_peak() -> String {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.expect("Linux gives the peak").to_owned()
}

/// Runs one of `peg-replay`'s commands on a file or a folder.
fn run(name: &str, command: &str, path: &OsStr) {
    let ran = Command::new("time")
        .args(["--format=%M".as_ref(), peg_replay().get_program(), command.as_ref(), path])
        .stdout(Stdio::null())
        .output()
        .expect("GNU time is installed");
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{name}: {said}");
    report(name, said.lines().last().expect("time gives the peak"));
}

fn report(name: &str, kibibytes: &str) {
    let bytes = 1024.0 * kibibytes.trim().parse::<f64>().expect("a number");
    println!("| {name} | {:.1} MB |", bytes / 1e6);
}
