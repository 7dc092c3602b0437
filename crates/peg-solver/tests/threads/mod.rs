//! Pools of a chosen size and cancelling from another thread, for every game's tests.

use peg_core::Seed;
use peg_solver::{Effort, Solvable, Watch, solve};

/// Does `work` on a pool of so many threads.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// Searches a level that cannot be won with an all but endless effort, and cancels that as soon as
/// it shows progress.
pub(crate) fn assert_stops_when_cancelled<G: Solvable>(level: &G::Level, options: &G::Options) {
    let (watch, effort) = (Watch::default(), Effort(1 << 40));
    let search = std::thread::scope(|scope| {
        scope.spawn(|| {
            while watch.progress() == 0.0 {
                std::thread::yield_now();
            }
            watch.cancel();
        });
        solve::<G>(level, options, Seed(0), effort, &watch).unwrap()
    });
    assert!(search.win.is_none() && search.tried < effort.0);
    assert_eq!(watch.progress(), search.tried as f64 / effort.0 as f64);
}
