//! Working on many things at once, with the results in order and in bounded memory.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use rayon::ThreadPool;

/// How much may have been started and not yet delivered.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) items: usize,
    /// Their total weight. An item that is heavier than this by itself goes alone.
    pub(crate) weight: u64,
}

/// Does `work` on each item in `pool`, or on this thread without one. Each result is delivered here
/// as soon as all before it have been. An item comes with its weight.
pub(crate) fn for_each<T: Send, R: Send>(
    pool: Option<&ThreadPool>,
    window: Window,
    items: impl Iterator<Item = (T, u64)>,
    work: impl Fn(T) -> R + Sync,
    mut deliver: impl FnMut(R),
) {
    let Some(pool) = pool else { return items.for_each(|(item, _)| deliver(work(item))) };
    let (mut items, work) = (items.peekable(), &work);
    let (mut started, mut load) = (VecDeque::<(Receiver<R>, u64)>::new(), 0u64);
    pool.in_place_scope_fifo(|scope| {
        loop {
            while let Some((item, weight)) = items.next_if(|&(_, weight)| {
                let fits = load.saturating_add(weight) <= window.weight;
                started.is_empty() || (fits && started.len() < window.items)
            }) {
                let (sender, result) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| drop(sender.send(work(item))));
                started.push_back((result, weight));
                load += weight;
            }
            let Some((oldest, weight)) = started.pop_front() else { return };
            // There is no result only after a panic, which the scope passes on.
            let Ok(result) = oldest.recv() else { return };
            deliver(result);
            load -= weight;
        }
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::time::Duration;

    use rayon::ThreadPoolBuilder;

    use super::*;

    fn pool() -> ThreadPool {
        ThreadPoolBuilder::new().num_threads(4).build().unwrap()
    }

    #[test]
    fn a_result_waits_for_an_earlier_one_that_finishes_after_it() {
        let (last_is_done, wait) = mpsc::channel();
        let wait = Mutex::new(wait);
        let work = |item| {
            match item {
                0 => wait.lock().unwrap().recv_timeout(Duration::from_secs(60)).unwrap(),
                9 => last_is_done.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let (window, mut results) = (Window { items: 10, weight: 10 }, Vec::new());
        let items = (0..10).map(|item| (item, 1));
        for_each(Some(&pool()), window, items, work, |result| results.push(result));
        assert_eq!(results, Vec::from_iter(0..10));
    }

    #[test]
    fn what_is_under_way_fits_the_window_or_is_alone() {
        let window = Window { items: 8, weight: 100 };
        let weights: Vec<u64> = [[1; 20], [40; 20], [500; 20], [0; 20]].concat().repeat(10);
        for pool in [Some(&pool()), None] {
            let (under_way, mut delivered) = (Mutex::new(Vec::new()), Vec::new());
            let work = |index: usize| {
                let mut under_way = under_way.lock().unwrap();
                under_way.push(index);
                let load: u64 = under_way.iter().map(|&index| weights[index]).sum();
                let fits = under_way.len() <= window.items && load <= window.weight;
                assert!(fits || under_way.len() == 1, "{under_way:?}");
                index
            };
            for_each(pool, window, (0..).zip(weights.iter().copied()), work, |index| {
                under_way.lock().unwrap().retain(|&other| other != index);
                delivered.push(index);
            });
            assert_eq!(delivered, Vec::from_iter(0..weights.len()));
        }
    }
}
