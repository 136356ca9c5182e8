//! Work on the async task pool that stops when nobody wants it any more.

use std::sync::{
    Arc, Mutex, OnceLock, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::tasks::{AsyncComputeTaskPool, Task};
use xiangqi_rules::Move;

use crate::game::{Alarm, Rules};

/// For the search's limits: the moves that odds allow, or none if every legal move will do.
pub(super) fn allowed_moves(rules: &Rules) -> Vec<Move> {
    let (position, Some(odds)) = (rules.position(), rules.odds()) else { return Vec::new() };
    position.legal_moves().iter().copied().filter(|&mv| odds.check(position, mv).is_ok()).collect()
}

/// A search for one revision of the game. Dropping it stops the search.
pub(crate) struct Job<T> {
    revision: u64,
    stop: Arc<AtomicBool>,
    // Not the task's own result, which would appear only after the alarm had rung.
    answer: Arc<OnceLock<T>>,
    _task: Task<()>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub(crate) fn start(rules: &Rules, alarm: &Alarm, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Job<T> {
        let (stop, answer) = (Arc::<AtomicBool>::default(), Arc::<OnceLock<T>>::default());
        let (stopped, answered, Alarm(wake)) = (stop.clone(), answer.clone(), alarm.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            answered.get_or_init(|| work(&stopped));
            wake();
        });
        Job { revision: rules.revision(), stop, answer, _task: task }
    }

    pub(crate) fn is_for(&self, rules: &Rules) -> bool {
        self.revision == rules.revision()
    }

    pub(crate) fn answer(&self) -> Option<&T> {
        self.answer.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

/// The latest news from a job that is still running.
#[derive(Clone)]
pub(crate) struct Feed<T> {
    latest: Arc<Mutex<Option<T>>>,
    alarm: Alarm,
}

impl<T> Feed<T> {
    pub(crate) fn new(alarm: &Alarm) -> Feed<T> {
        Feed { latest: Arc::default(), alarm: alarm.clone() }
    }

    pub(crate) fn send(&self, news: T) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
        self.alarm.0();
    }

    pub(crate) fn take(&self) -> Option<T> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
