//! `peg-corpus FILE...` prints a verdict on each replay, and fails unless all are verified.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use peg_corpus::{VERIFIED, verdict};

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    if paths.is_empty() {
        eprintln!("usage: peg-corpus FILE...");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        let verdict = fs::read(&path).map_or_else(|why| why.to_string(), |bytes| verdict(&bytes));
        println!("{}: {verdict}", path.display());
        if verdict != VERIFIED {
            status = ExitCode::FAILURE;
        }
    }
    status
}
