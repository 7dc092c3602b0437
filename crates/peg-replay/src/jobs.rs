//! The `--jobs` flag, and the threads that it asks for.

use clap::builder::RangedU64ValueParser;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than any machine has cores for, and few enough that any machine can start them.
const MAX_JOBS: u64 = 1024;

#[derive(clap::Args)]
pub(crate) struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_JOBS))]
    jobs: Option<usize>,
}

impl Jobs {
    /// Does `work` inside a rayon pool of that many threads.
    pub(crate) fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        // A system with no threads to spare can still do the work on this one.
        let alone = || ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok();
        match self.pool().or_else(alone) {
            Some(pool) => pool.install(work),
            // This thread is in a pool already.
            None => work(),
        }
    }

    /// A pool of that many threads, unless the system refuses them.
    pub(crate) fn pool(&self) -> Option<ThreadPool> {
        // To rayon, no threads means one for each core.
        ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0)).build().ok()
    }
}
