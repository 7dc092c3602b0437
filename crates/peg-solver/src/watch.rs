//! Following and cancelling work from another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A handle on a search, a rating or a hint. Its clones all watch the same work.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: Arc<AtomicBool>,
    done: AtomicU64,
    total: AtomicU64,
}

impl Watch {
    /// Stops the work within one simulated move, and any that is given this watch later.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    /// The share of the latest search's effort, or of the latest rating's games, that is used up.
    pub fn progress(&self) -> f64 {
        let (done, total) = (self.0.done.load(Relaxed), self.0.total.load(Relaxed));
        (done as f64 / total.max(1) as f64).min(1.0)
    }

    /// A watch that is cancelled with this one, and whose progress is its own.
    pub(crate) fn aside(&self) -> Self {
        Self(Arc::new(Shared { is_cancelled: self.0.is_cancelled.clone(), ..Shared::default() }))
    }

    pub(crate) fn begin(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    pub(crate) fn advance(&self, by: u64) {
        self.0.done.fetch_add(by, Relaxed);
    }
}
