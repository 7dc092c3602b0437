//! The real command.

use std::path::Path;
use std::process::Command;

use peg_core::pegs::Pegs;
use peg_core::{Game, GameId, Tick};
use peg_format::Document;

/// The exit status, and what it printed.
fn soak(out: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peg-soak"));
    let output = command.args(arguments.split(' ')).arg("--out").arg(out).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_tiny_soak_plays_every_game_and_every_power_and_finds_nothing() {
    let out = tempfile::tempdir().unwrap();
    let (status, report) = soak(out.path(), "--shots 1000 --minutes 1");
    assert_eq!(status, 0, "{report}");
    assert_eq!(report.matches(": 0 failures in ").count(), GameId::ALL.len(), "{report}");
    for power in ["Exploded", "RainFire", "ShapeShifted", "Spooked", "Flashed"] {
        assert!(report.contains(power), "{report}");
    }
    assert_eq!(out.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_failure_names_its_seed_and_leaves_a_replay_that_ends_in_the_fault() {
    let out = tempfile::tempdir().unwrap();
    let (status, report) = soak(out.path(), "pegs --seed 41 --once --patience 0");
    assert_eq!(status, 1, "{report}");
    assert!(report.starts_with("pegs, seed 41: Endless: "), "{report}");

    let document = Document::open(&out.path().join("pegs-41.pegr")).unwrap();
    let (replay, _) = document.replay::<Pegs>().unwrap();
    let game = replay.verify().unwrap();
    assert!(!game.balls().is_empty());
    assert_eq!(game.tick(), replay.inputs.last_tick().unwrap() + Tick(2));
}

#[test]
fn a_seed_decides_its_run() {
    let out = tempfile::tempdir().unwrap();
    let figures = |seed: u8| {
        let (_, report) = soak(out.path(), &format!("pegs --once --seed {seed}"));
        report.split_once(':').unwrap().1.to_owned()
    };
    assert_eq!(figures(5), figures(5));
    assert_ne!(figures(5), figures(6));
}
