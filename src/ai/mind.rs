//! An engine that lives from one search to the next: another program while that works, and the game's own otherwise.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use xiangqi_engine::{
    Analyst, Engine,
    outside::{Fault, Launch, Outside},
};

use crate::game::Trouble;

#[derive(Clone, Default)]
pub(crate) struct Mind {
    /// The lock makes a new search wait the moment that it takes a cancelled one to unwind.
    engines: Arc<Mutex<Engines>>,
    state: Arc<OutsideState>,
}

#[derive(Default)]
struct Engines {
    own: Option<Engine>,
    outside: Option<Outside>,
    /// What they were last used for: the game's number, and the outside engine that was asked for.
    occasion: Option<(u64, Option<Launch>)>,
}

#[derive(Default)]
struct OutsideState {
    /// It is then left alone until the occasion changes.
    has_failed: AtomicBool,
    is_delaying: AtomicBool,
    trouble: Mutex<Option<Trouble>>,
}

impl Mind {
    /// If the outside engine fails, `work` is done again with the game's own, as `prepare` leaves it.
    pub(crate) fn consult<T: Default>(
        &self,
        game_number: u64,
        outside: Option<(String, Launch)>,
        stop: &AtomicBool,
        prepare: impl FnOnce(&mut Engine),
        mut work: impl FnMut(&mut dyn Analyst) -> Result<T, Fault>,
    ) -> T {
        let (mut engines, state) = (self.engines.lock().unwrap_or_else(PoisonError::into_inner), &self.state);
        let occasion = Some((game_number, outside.as_ref().map(|(_, launch)| launch.clone())));
        if engines.occasion != occasion {
            *engines = Engines { own: engines.own.take().map(seeded), outside: None, occasion };
            state.has_failed.store(false, Relaxed);
        }
        state.is_delaying.store(false, Relaxed);
        if let Some((name, launch)) = outside.filter(|_| !self.has_failed()) {
            state.is_delaying.store(true, Relaxed);
            let running = engines.outside.take().map_or_else(|| Outside::start(&launch, stop), Ok);
            state.is_delaying.store(false, Relaxed);
            match running.and_then(|mut engine| Ok((work(&mut engine)?, engine))) {
                Ok((done, engine)) => {
                    engines.outside = Some(engine);
                    return done;
                }
                Err(_) if stop.load(Relaxed) => return T::default(),
                Err(fault) => {
                    [&state.has_failed, &state.is_delaying].into_iter().for_each(|flag| flag.store(true, Relaxed));
                    *state.trouble.lock().unwrap_or_else(PoisonError::into_inner) =
                        Some(Trouble::Engine { name, fault });
                }
            }
        }
        let own = engines.own.get_or_insert_with(|| seeded(Engine::default()));
        // One core is left to the window.
        own.set_threads(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).min(8)));
        prepare(own);
        work(own).unwrap_or_default()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.state.has_failed.load(Relaxed)
    }

    /// Whether the outside engine is starting, or its failed work is being done again.
    pub(super) fn is_delayed(&self) -> bool {
        self.state.is_delaying.load(Relaxed)
    }

    pub(crate) fn take_trouble(&self) -> Option<Trouble> {
        self.state.trouble.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

fn seeded(mut engine: Engine) -> Engine {
    engine.new_game(fastrand::u64(..));
    engine
}
