//! The program that `scripts/cross-check` builds for each platform.

use std::process::Command;

use crate::in_corpus;

fn run(files: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peg-corpus"));
    let output = command.current_dir(in_corpus("")).args(files).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

const GOLDEN: &str = "replays/pegs/powers.pegr";

#[test]
fn a_replay_that_reproduces_its_result_is_verified() {
    assert_eq!(run(&[GOLDEN]), (Some(0), format!("{GOLDEN}: verified\n")));
}

/// The control is a sound replay with one bit of its second checkpoint flipped.
#[test]
fn one_wrong_bit_fails_the_run_and_the_rest_are_still_played() {
    let said = format!("control.pegr: diverged between ticks 120 and 240\n{GOLDEN}: verified\n");
    assert_eq!(run(&["control.pegr", GOLDEN]), (Some(1), said));
}

#[test]
fn a_missing_file_or_no_file_at_all_is_no_pass() {
    assert_eq!(run(&["missing.pegr"]).0, Some(1));
    assert_eq!(run(&[]).0, Some(2));
}
