//! An engine that lives from one search to the next, and so keeps its tables and its outside program.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use xiangqi_jobs::{EngineChoice, NamedEngine};

use crate::{platform::SearchWorker, play::Rules};

#[derive(Default)]
pub(crate) struct LastingEngine {
    pub(super) worker: SearchWorker,
    pub(super) outside_has_failed: Arc<AtomicBool>,
    choice: EngineChoice,
}

impl LastingEngine {
    /// An outside engine that has failed gets another chance when the game or the choice changes.
    pub(crate) fn choose(&mut self, outside: Option<NamedEngine>, rules: &Rules) -> EngineChoice {
        let choice = EngineChoice::new(rules.game_number(), outside);
        if choice != self.choice {
            self.outside_has_failed = Arc::default();
            self.choice = choice.clone();
        }
        choice
    }

    /// The name of the outside engine that was last chosen, unless the game's own has had to take its place.
    pub(crate) fn outside_name(&self) -> Option<&str> {
        let chosen = self.choice.outside.as_ref()?;
        (!self.outside_has_failed.load(Relaxed)).then_some(&chosen.name)
    }
}
