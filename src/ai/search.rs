//! Runs a request on the async task pool, and stops it when nobody wants it any more.

use std::sync::{
    Arc, Mutex, OnceLock, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
use xiangqi_coach::Tactic;
use xiangqi_engine::Line;
use xiangqi_jobs::{Answer, Request, Update as News};

use super::lasting_engine::LastingEngine;
use crate::{
    frame::Waker,
    notices::{Problem, Problems},
    play::Rules,
};

/// Each search holds a share of this until its work has ended.
#[derive(Resource, Default)]
pub struct RunningSearches(Arc<()>);

impl RunningSearches {
    /// A cancelled search counts until it has really stopped.
    pub fn count(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

/// A search for one revision of the game. Dropping it stops the search.
pub(crate) struct Search {
    revision: u64,
    shared: Arc<Shared>,
    _task: Task<()>,
}

#[derive(Default)]
struct Shared {
    stop: AtomicBool,
    is_delayed: AtomicBool,
    news: Mutex<Vec<News>>,
    /// The task's own result would not do, since it appears only after the app has been woken.
    answer: OnceLock<Answer>,
}

impl Search {
    pub(crate) fn is_for(&self, rules: &Rules) -> bool {
        self.revision == rules.revision()
    }

    pub(crate) fn answer(&self) -> Option<&Answer> {
        self.shared.answer.get()
    }

    /// The answer to `Request::WeighMoves`. It is empty if the search failed.
    pub(crate) fn lines(&self) -> Option<&[Line]> {
        Some(if let Answer::Lines(lines) = self.answer()? { lines } else { &[] })
    }

    /// The answer to `Request::Threat`.
    pub(crate) fn threat(&self) -> Option<(&Line, Option<&Tactic>)> {
        let Answer::Threat { line, tactic } = self.answer()? else { return None };
        Some((line, tactic.as_ref()))
    }

    /// The lines and the progress that have come since the last call.
    pub(crate) fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut self.shared.news.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether an outside engine is starting, or its failed work is being done again.
    pub(super) fn is_delayed(&self) -> bool {
        self.shared.is_delayed.load(Relaxed)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.shared.stop.store(true, Relaxed);
    }
}

/// Starts searches for the game on the board.
#[derive(SystemParam)]
pub(crate) struct Searches<'w> {
    rules: Res<'w, Rules>,
    waker: Res<'w, Waker>,
    problems: Res<'w, Problems>,
    running: Res<'w, RunningSearches>,
}

impl Searches<'_> {
    pub(crate) fn start(&self, request: Request) -> Search {
        self.start_on(&LastingEngine::default(), request)
    }

    pub(crate) fn start_on(&self, engine: &LastingEngine, request: Request) -> Search {
        let shared = Arc::<Shared>::default();
        let (search, worker, has_failed) = (shared.clone(), engine.worker.clone(), engine.outside_has_failed.clone());
        let (waker, problems, running) = (self.waker.clone(), self.problems.sender(), self.running.0.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let (listener, complaints, alarm) = (search.clone(), problems.clone(), waker.clone());
            let receive = move |news: News| {
                match news {
                    News::Delayed(is_delayed) => listener.is_delayed.store(is_delayed, Relaxed),
                    News::OutsideFailed { name, fault } => {
                        has_failed.store(true, Relaxed);
                        complaints.report(Problem::Engine { name, fault });
                    }
                    progress => listener.news.lock().unwrap_or_else(PoisonError::into_inner).push(progress),
                }
                alarm.wake();
            };
            let answer = problems.awaiting_panics(worker.run(request, &search.stop, receive)).await;
            if answer == Some(None) {
                problems.report(Problem::Internal);
            }
            search.answer.get_or_init(|| answer.flatten().unwrap_or(Answer::Nothing));
            drop(running);
            waker.wake();
        });
        Search { revision: self.rules.revision(), shared, _task: task }
    }
}

#[cfg(test)]
mod tests {
    use bevy::{ecs::system::RunSystemOnce, tasks::TaskPool};
    use xiangqi_jobs::EngineChoice;

    use super::*;

    #[test]
    fn a_search_that_is_dropped_stops_with_no_result() {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let mut app = App::new();
        app.init_resource::<Rules>().init_resource::<Waker>().init_resource::<Problems>();
        app.init_resource::<RunningSearches>();
        let review = |searches: Searches| {
            let mut game = searches.rules.arbiter().clone();
            for mv in "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8".split(' ') {
                game.play(mv.parse().unwrap()).unwrap();
            }
            searches.start(Request::Review { game, engine: EngineChoice::default(), learner: None })
        };
        let search = app.world_mut().run_system_once(review).unwrap();
        while search.take_news().is_empty() {
            std::thread::yield_now();
        }
        let shared = search.shared.clone();
        drop(search);
        assert_eq!(*shared.answer.wait(), Answer::Nothing);
    }
}
