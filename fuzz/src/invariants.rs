//! What holds for any bytes. Each function panics if it does not.

use peg_core::{Replay, Severity};
use peg_format::{Document, Error, Notes, Stored, level_to_json, replay_to_bytes};

/// What errors call the file.
pub const FILE: &str = "fuzzed";

/// Reading may hold this many bytes at once, and this many more for each byte of the file.
const MEMORY: (u64, u64) = (1 << 18, 64);

/// However long a value is, its error quotes only the start.
const LONGEST_MESSAGE: usize = 1000;

/// Reads `bytes` with little memory, or refuses them with a short, printable error that names the
/// file.
pub fn read<T>(bytes: &[u8], reader: impl FnOnce(&str, &[u8]) -> Result<T, Error>) -> Option<T> {
    let mut result = None;
    let held = allocation_counter::measure(|| result = Some(reader(FILE, bytes))).bytes_max;
    let size = bytes.len() as u64;
    assert!(held <= MEMORY.0 + MEMORY.1 * size, "reading {size} bytes held {held}");
    let check = |error: &Error| {
        let message = error.to_string();
        assert!(message.starts_with(FILE), "{message:?} does not name the file");
        assert_fit_to_print(&message);
    };
    result?.inspect_err(check).ok()
}

fn assert_fit_to_print(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?} has a control character");
    assert!(message.chars().count() <= LONGEST_MESSAGE, "{message:?} is too long");
}

/// Whether to spend time on the rules as well. They are far slower than reading, so one file in
/// sixteen gets them, and always the same ones.
pub fn is_sampled(bytes: &[u8]) -> bool {
    bytes.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte)).is_multiple_of(16)
}

/// A level that was read is written as strict JSON, which reads the same and is written the same.
pub fn level_survives<G: Stored>(level: &G::Level) {
    let json = level_to_json::<G>(level).expect("what was read can be written");
    assert_strict(&json);
    let again = Document::from_bytes(FILE, json.as_bytes()).and_then(|it| it.level::<G>());
    assert_eq!(&again.expect("what was written can be read"), level);
}

/// Panics unless `json` needs no lenient reader.
pub fn assert_strict(json: &str) {
    serde_json::from_str::<serde_json::Value>(json).expect("what is written is strict JSON");
}

/// A replay is written, and read as it was. Returns what was read.
pub fn replay_survives<G: Stored>(replay: &Replay<G>, notes: &Notes) -> Replay<G> {
    let bytes = replay_to_bytes(replay, notes).expect("a replay can be written");
    let again = Document::from_bytes(FILE, &bytes).and_then(|it| it.replay::<G>());
    let again = again.expect("what was written can be read");
    assert_eq!((&again.0, &again.1), (replay, notes));
    again.0
}

/// `check` lists the errors first and in print, and finds one exactly if the game refuses to start.
pub fn check_agrees<G: Stored>(level: &G::Level, has_started: bool) {
    let problems = G::check(level);
    problems.iter().for_each(|problem| assert_fit_to_print(&problem.to_string()));
    assert!(problems.is_sorted_by_key(|problem| problem.severity), "{problems:?}");
    let has_error = problems.iter().any(|problem| problem.severity == Severity::Error);
    assert_ne!(has_error, has_started, "{problems:?}");
}
