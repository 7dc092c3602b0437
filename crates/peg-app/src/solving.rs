//! The solver's work, kept off the frame's thread and called off when nobody wants it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use peg_solver::Watch;
use rayon::ThreadPoolBuilder;

/// A job that sends results as it gets them. Dropping it cancels the job.
pub(crate) struct Solving<T> {
    watch: Watch,
    results: Receiver<T>,
    is_working: bool,
}

impl<T: Send + 'static> Solving<T> {
    /// Starts `job` on every core but one, which is left for drawing and sound.
    pub(crate) fn start(job: impl FnOnce(&Watch, &dyn Fn(T)) + Send + 'static) -> Self {
        let (watch, (sender, results)) = (Watch::default(), mpsc::channel());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // If there are no threads to be had, the job is dropped and its channel closes.
        if let Ok(pool) = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build() {
            let watch = watch.clone();
            // The pool's threads outlive this handle until the job is done.
            pool.spawn(move || job(&watch, &|result| drop(sender.send(result))));
        }
        Self { watch, results, is_working: true }
    }

    /// The next result that is ready.
    pub(crate) fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.is_working = !matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// Whether [`poll`](Self::poll) should be called again.
    pub(crate) fn is_working(&self) -> bool {
        self.is_working
    }

    /// From 0 to 1, for the search or rating that it is at.
    pub(crate) fn progress(&self) -> f32 {
        self.watch.progress() as f32
    }
}

impl<T> Drop for Solving<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
