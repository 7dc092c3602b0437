//! The solver, the hint and the rating, on Pegs.

mod boards;
mod daily;
mod hints;
mod ratings;
mod searches;

/// Does `work` on a pool of so many threads.
fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
