//! A search on a thread of its own, so that commands are still heard.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use xiangqi_rules::Arbiter;

use super::{Dialect, go::Go};
use crate::{Engine, draw};

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    pondering: Arc<AtomicBool>,
    draw_offered: AtomicBool,
}

pub(super) struct Thinking {
    thread: JoinHandle<()>,
    signals: Arc<Signals>,
    ends_by_itself: bool,
}

impl Thinking {
    pub(super) fn start(
        engine: Arc<Mutex<Engine>>,
        game: Arbiter,
        mut go: Go,
        dialect: Dialect,
        say: fn(&str),
    ) -> Thinking {
        let (signals, ends_by_itself) = (Arc::<Signals>::default(), go.ends_by_itself());
        signals.pondering.store(go.is_pondering, Relaxed);
        signals.draw_offered.store(go.offers_draw, Relaxed);
        go.limits.pondering = Some(signals.pondering.clone());
        let heard = signals.clone();
        let thread = thread::spawn(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let best =
                engine.search(&game, &go.limits, &heard.stop, |report| say(&dialect.progress(report).join("\n")));
            while (go.is_infinite || go.limits.is_pondering()) && !heard.stop.load(Relaxed) {
                thread::park();
            }
            let wants_draw = best.as_ref().map(|line| line.score.points()).is_some_and(|lead| {
                draw::is_dead(game.position(), lead)
                    || (heard.draw_offered.load(Relaxed) && draw::is_welcome(&game, lead))
            });
            say(&dialect.answer(best.as_ref(), wants_draw));
        });
        Thinking { thread, signals, ends_by_itself }
    }

    /// The opponent has played the move that was pondered on, and the engine's own clock runs.
    pub(super) fn ponder_hit(&self, offers_draw: bool) {
        self.signals.draw_offered.fetch_or(offers_draw, Relaxed);
        self.signals.pondering.store(false, Relaxed);
        self.thread.thread().unpark();
    }

    pub(super) fn stop(&self) {
        self.signals.stop.store(true, Relaxed);
        self.thread.thread().unpark();
    }

    /// Lets a limited search finish, so that commands can be piped in; stops any other.
    pub(super) fn await_answer(self) {
        if !self.ends_by_itself || self.signals.pondering.load(Relaxed) {
            self.stop();
        }
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
}
