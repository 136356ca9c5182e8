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

/// The lock makes a new search wait the moment that it takes a cancelled one to unwind.
#[derive(Clone, Default)]
pub(crate) struct Mind {
    engines: Arc<Mutex<Engines>>,
    trouble: Arc<Mutex<Option<Trouble>>>,
}

#[derive(Default)]
struct Engines {
    own: Option<Engine>,
    /// What the engines were last used for: the game's number, and the outside engine that was asked for.
    occasion: Option<(u64, Option<Launch>)>,
    outside: Option<Outside>,
    /// One that has failed is left alone until the occasion changes.
    has_failed: bool,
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
        let mut engines = self.engines.lock().unwrap_or_else(PoisonError::into_inner);
        engines.begin((game_number, outside.as_ref().map(|(_, launch)| launch.clone())));
        if let Some((name, launch)) = outside.filter(|_| !engines.has_failed) {
            let running = engines.outside.take().map_or_else(|| Outside::start(&launch, stop), Ok);
            match running.and_then(|mut engine| Ok((work(&mut engine)?, engine))) {
                Ok((done, engine)) => {
                    engines.outside = Some(engine);
                    return done;
                }
                Err(_) if stop.load(Relaxed) => return T::default(),
                Err(fault) => {
                    engines.has_failed = true;
                    *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) =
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

    pub(crate) fn take_trouble(&self) -> Option<Trouble> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Engines {
    fn begin(&mut self, occasion: (u64, Option<Launch>)) {
        if self.occasion.as_ref() != Some(&occasion) {
            *self = Engines { own: self.own.take().map(seeded), occasion: Some(occasion), ..Engines::default() };
        }
    }
}

fn seeded(mut engine: Engine) -> Engine {
    engine.new_game(fastrand::u64(..));
    engine
}
