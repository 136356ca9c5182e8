//! Searching and painting, on the thread that asks for it.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, TryLockError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use xiangqi_jobs::{Answer, Request, Update, Worker};

/// Its copies share one set of engines. The lock makes a new search wait the moment that a cancelled one takes to end.
#[derive(Clone, Default)]
pub(crate) struct SearchWorker(Arc<Mutex<Worker>>);

impl SearchWorker {
    /// Returns `None` if the worker has broken down.
    pub(crate) async fn run(
        &self,
        request: Request,
        stop: &AtomicBool,
        mut receive: impl FnMut(Update),
    ) -> Option<Answer> {
        Some(await_turn(&self.0, stop).map_or(Answer::Nothing, |mut worker| worker.run(request, stop, &mut receive)))
    }
}

/// A later search may get the worker first. One that is cancelled must not hold its thread until that has ended.
fn await_turn<'a>(worker: &'a Mutex<Worker>, stop: &AtomicBool) -> Option<MutexGuard<'a, Worker>> {
    while !stop.load(Relaxed) {
        match worker.try_lock() {
            Ok(worker) => return Some(worker),
            Err(TryLockError::Poisoned(poisoned)) => return Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
    None
}

/// Returns the pixels of a stretch in ink, and in colour.
pub(crate) async fn paint_scroll(stretch: usize, height: u32) -> Option<[Vec<u8>; 2]> {
    let painting = xiangqi_scroll::paint(stretch, height);
    Some([painting.ink().into(), painting.colour().into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancelled_search_does_not_wait_for_a_busy_worker() {
        let worker = Mutex::default();
        let _busy = await_turn(&worker, &AtomicBool::new(false)).unwrap();
        assert!(await_turn(&worker, &AtomicBool::new(true)).is_none());
    }
}
