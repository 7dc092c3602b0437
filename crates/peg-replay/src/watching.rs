//! A progress bar for the solver's work, and Ctrl-C to call it off.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use peg_solver::Watch;
use signal_hook::consts::SIGINT;

/// How often the bar moves, and Ctrl-C is noticed.
const PULSE: Duration = Duration::from_millis(40);

const STEPS: u64 = 1000;

/// Set by the first Ctrl-C. A second ends the program at once.
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::<AtomicBool>::default();
    // Where a handler cannot be set, Ctrl-C keeps its usual meaning.
    let _ = signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&flag))
        .and_then(|_| signal_hook::flag::register(SIGINT, Arc::clone(&flag)));
    flag
});

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Does `work`, with a bar on standard error if that is a terminal.
pub(crate) fn watched<T>(doing: &'static str, work: impl FnOnce(&Watch) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%  Ctrl-C stops");
    let bar = ProgressBar::new(STEPS).with_style(style.expect("it is well formed"));
    bar.set_message(doing);
    let (watch, (working, finished)) = (Watch::default(), mpsc::channel::<()>());
    let pulse = || {
        if is_interrupted() {
            watch.cancel();
        }
        bar.set_position((watch.progress() * STEPS as f64) as u64);
    };
    pulse();
    let result = std::thread::scope(|scope| {
        // With no thread to spare, the work goes on unwatched.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while finished.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout) {
                pulse();
            }
        });
        let _working = working;
        work(&watch)
    });
    bar.finish_and_clear();
    result
}
