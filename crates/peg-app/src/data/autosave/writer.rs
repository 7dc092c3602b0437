//! The thread that writes one autosave, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use peg_format::Error;

use super::Slot;
use crate::data::Failure;

/// How long a change waits for others to join it in one write.
const GATHERING: Duration = Duration::from_millis(700);

/// How long after a failed write the next is tried.
const RETRY: Duration = Duration::from_secs(3);

/// Makes a file's bytes, which is slow for a large level or a long run.
type Contents = Box<dyn FnOnce(&Slot) -> Result<Vec<u8>, Error> + Send>;

enum Order {
    Keep(Contents),
    Clear,
    Stop,
}

pub(crate) struct Autosaver {
    running: Option<(Sender<Order>, JoinHandle<Slot>)>,
    news: Receiver<Result<(), Failure>>,
}

impl Autosaver {
    /// `wake` is called when there is [`news`](Self::news).
    pub(crate) fn start(slot: Slot, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let (reports, path) = (outbox.clone(), slot.path.clone());
        let tell = move |report| {
            let _ = reports.send(report);
            wake();
        };
        let thread = thread::Builder::new().spawn(move || serve(slot, &inbox, tell));
        let thread = thread.map_err(|error| outbox.send(Err(Failure::Disk("save", path, error))));
        Self { running: thread.ok().map(|thread| (orders, thread)), news }
    }

    pub(crate) fn keep(
        &self,
        contents: impl FnOnce(&Slot) -> Result<Vec<u8>, Error> + Send + 'static,
    ) {
        self.send(Order::Keep(Box::new(contents)));
    }

    /// Removes the autosave, because its work is saved or not wanted.
    pub(crate) fn clear(&self) {
        self.send(Order::Clear);
    }

    /// Why autosaving has stopped working, or that it works again. Each is told once.
    pub(crate) fn news(&self) -> Option<Result<(), Failure>> {
        self.news.try_recv().ok()
    }

    /// Waits until the last order is carried out, and takes no more.
    pub(crate) fn finish(&mut self) -> Option<Slot> {
        let (orders, thread) = self.running.take()?;
        drop(orders);
        // A thread that panicked has said so, and has left its last good file in place.
        thread.join().ok()
    }

    /// Leaves the file as it is, and hands it over.
    pub(crate) fn stop(mut self) -> Option<Slot> {
        self.send(Order::Stop);
        self.finish()
    }

    fn send(&self, order: Order) {
        if let Some((orders, _)) = &self.running {
            let _ = orders.send(order);
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.finish();
    }
}

fn serve(mut slot: Slot, inbox: &Receiver<Order>, tell: impl Fn(Result<(), Failure>)) -> Slot {
    let mut unwritten = None;
    loop {
        let was_failing = unwritten.is_some();
        let received = inbox.recv_timeout(if was_failing { RETRY } else { Duration::MAX });
        let is_last = matches!(received, Err(RecvTimeoutError::Disconnected));
        match received.map(|order| gather(order, inbox)) {
            Ok(Order::Keep(contents)) => unwritten = Some(contents(&slot)),
            Ok(Order::Clear) => {
                unwritten = None;
                slot.clear();
            }
            Ok(Order::Stop) => return slot,
            Err(_) => {}
        }
        if let Some(contents) = &unwritten {
            let bytes = contents.as_ref().map_err(|error| error.clone().into());
            let written = bytes.and_then(|bytes| slot.write(bytes));
            unwritten.take_if(|_| written.is_ok());
            if written.is_err() != was_failing {
                tell(written);
            }
        }
        if is_last {
            return slot;
        }
    }
}

/// The last of the orders that follow close on this one.
fn gather(mut order: Order, inbox: &Receiver<Order>) -> Order {
    let deadline = Instant::now() + GATHERING;
    while matches!(order, Order::Keep(_))
        && let Ok(later) = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        order = later;
    }
    order
}
