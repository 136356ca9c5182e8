//! The coach at the board: exercises, analysis, reviews, and the watch for blunders. The judging is in crates/coach.

mod analysis;
mod chalk;
mod course;
mod engines;
mod guard;
mod practice;
mod review;

pub use analysis::Analysis;
use bevy::prelude::*;
pub use course::{Course, today};
pub use engines::{EngineOrder, Inspection};
pub use guard::Guard;
pub use practice::{Lead, Phase, Practice, Session};
pub use review::{Retry, ReviewOrder, Reviewing};
use serde::{Deserialize, Serialize};

use crate::ai::Mind;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().init_resource::<AnalystMind>().add_plugins((
        practice::plugin,
        analysis::plugin,
        review::plugin,
        guard::plugin,
        engines::plugin,
        chalk::plugin,
    ));
}

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(pub xiangqi_coach::Progress);

/// Analysis and review take turns with it.
#[derive(Resource, Default)]
struct AnalystMind(Mind);
