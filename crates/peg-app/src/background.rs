//! Work that is too slow for a frame, of which only the latest matters.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// How long a frame waits for a job that it has just started. A quick job then shows no delay.
const GRACE: Duration = Duration::from_millis(2);

type Job<T> = Box<dyn FnOnce() -> T + Send>;

/// Runs one job at a time on another thread. Of those asked for meanwhile, it keeps the last.
pub(crate) struct Background<T> {
    running: Option<Receiver<T>>,
    next: Option<Job<T>>,
}

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self { running: None, next: None }
    }
}

impl<T: Send + 'static> Background<T> {
    pub(crate) fn ask(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        self.next = Some(Box::new(job));
    }

    /// Whether [`poll`](Self::poll) should be called again.
    pub(crate) fn is_working(&self) -> bool {
        self.running.is_some() || self.next.is_some()
    }

    /// The result of the last job asked for, once.
    pub(crate) fn poll(&mut self) -> Option<T> {
        let mut patience = Duration::ZERO;
        if self.running.is_none() {
            let (job, (done, result)) = (self.next.take()?, mpsc::channel());
            // If there is no thread to be had, the job is dropped and its channel closes.
            let _ = std::thread::Builder::new().spawn(move || done.send(job()).ok());
            (self.running, patience) = (Some(result), GRACE);
        }
        match self.running.as_ref()?.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => None,
            finished => {
                self.running = None;
                finished.ok().filter(|_| self.next.is_none())
            }
        }
    }
}
