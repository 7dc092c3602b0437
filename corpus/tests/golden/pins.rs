//! `pins.txt` holds a line for each golden replay, so none can change or go unnoticed.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use peg_core::Summary;
use xxhash_rust::xxh64::xxh64;

use crate::{files_in, in_corpus};

/// The line that pins a file: what its bytes are, and what playing them gives.
fn pin(path: &Path) -> String {
    let name = path.strip_prefix(in_corpus("replays")).unwrap().to_str().unwrap();
    let (name, bytes) = (name.replace('\\', "/"), fs::read(path).unwrap());
    let Summary { outcome, ticks, score, hash, .. } =
        peg_corpus::verify(&bytes).unwrap_or_else(|why| panic!("{name}: {why}"));
    format!("{name} {:016x} {outcome} {} {} {hash}", xxh64(&bytes, 0), ticks.0, score.0)
}

#[test]
fn every_golden_replay_has_its_pinned_bytes_and_result() {
    let pins = fs::read_to_string(in_corpus("pins.txt")).unwrap();
    let pinned: BTreeSet<_> =
        pins.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect();
    let found: BTreeSet<_> = files_in(&in_corpus("replays")).map(|path| pin(&path)).collect();

    let lost = Vec::from_iter(pinned.difference(&found).cloned()).join("\n");
    assert!(lost.is_empty(), "these have changed or gone, and must be put back:\n{lost}");
    let new = Vec::from_iter(found.difference(&pinned).cloned()).join("\n");
    assert!(new.is_empty(), "add these lines to corpus/pins.txt:\n{new}");
}
