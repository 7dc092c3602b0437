//! The thread that writes one level's autosave, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use peg_format::Stored;

use super::autosave::{Home, Slot};

/// How long a change waits for others to join it in one write.
const GATHERING: Duration = Duration::from_millis(700);

/// How long after a failed write the next is tried.
const RETRY: Duration = Duration::from_secs(3);

type Snapshot<G> = Box<dyn FnOnce() -> <G as peg_core::Game>::Level + Send>;

enum Order<G: Stored> {
    Keep(Snapshot<G>, Home),
    Clear,
}

pub(crate) struct Autosaver<G: Stored> {
    running: Option<(Sender<Order<G>>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl<G: Stored> Autosaver<G> {
    /// `wake` is called when there is a failure to be fetched.
    pub(crate) fn start(slot: Slot, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (complaints, failures)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            serve(slot, &inbox, |failure| {
                let _ = complaints.send(failure);
                wake();
            });
        });
        Self { running: Some((orders, thread)), failures }
    }

    pub(crate) fn keep(&self, snapshot: Snapshot<G>, home: Home) {
        self.send(Order::Keep(snapshot, home));
    }

    /// Removes the autosave, because its work is saved or not wanted.
    pub(crate) fn clear(&self) {
        self.send(Order::Clear);
    }

    /// Why autosaving has stopped working. It is told once, until it has worked again.
    pub(crate) fn failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    /// Waits until the last order is carried out, and takes no more.
    pub(crate) fn finish(&mut self) {
        if let Some((orders, thread)) = self.running.take() {
            drop(orders);
            // A thread that panicked has said so, and has left its last good file in place.
            let _ = thread.join();
        }
    }

    fn send(&self, order: Order<G>) {
        if let Some((orders, _)) = &self.running {
            let _ = orders.send(order);
        }
    }
}

impl<G: Stored> Drop for Autosaver<G> {
    fn drop(&mut self) {
        self.finish();
    }
}

fn serve<G: Stored>(mut slot: Slot, inbox: &Receiver<Order<G>>, complain: impl Fn(String)) {
    let (mut unwritten, mut is_failing) = (None, false);
    loop {
        let received = inbox.recv_timeout(if is_failing { RETRY } else { Duration::MAX });
        let is_last = matches!(received, Err(RecvTimeoutError::Disconnected));
        match received.map(|order| gather(order, inbox)) {
            Ok(Order::Keep(snapshot, home)) => unwritten = Some((snapshot(), home)),
            Ok(Order::Clear) => {
                unwritten = None;
                slot.clear();
            }
            Err(_) => {}
        }
        match unwritten.as_ref().map_or(Ok(()), |(level, home)| slot.write::<G>(level, home)) {
            Ok(()) => unwritten = None,
            Err(failure) if !is_failing => complain(failure.to_string()),
            Err(_) => {}
        }
        is_failing = unwritten.is_some();
        if is_last {
            return;
        }
    }
}

/// The last of the orders that follow close on this one.
fn gather<G: Stored>(mut order: Order<G>, inbox: &Receiver<Order<G>>) -> Order<G> {
    let deadline = Instant::now() + GATHERING;
    while matches!(order, Order::Keep(..))
        && let Ok(later) = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        order = later;
    }
    order
}
