//! The engine that analysis and review take turns with.

use bevy::prelude::*;
use xiangqi_jobs::EngineChoice;

use crate::{ai::LastingEngine, play::Rules, settings::Settings};

#[derive(Resource, Default, Deref)]
pub(super) struct Analyst(LastingEngine);

impl Analyst {
    pub(super) fn choose(&mut self, settings: &Settings, rules: &Rules) -> EngineChoice {
        self.0.choose(settings.engines.named(settings.engines.analyst.as_deref()), rules)
    }
}
