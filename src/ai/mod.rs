//! Searches on the async task pool, and the computer as an opponent who moves, resigns and answers offers of a draw.

mod draw;
mod lasting_engine;
mod opponent;
mod pause;
mod resigning;
mod search;

use bevy::prelude::*;
pub(crate) use lasting_engine::LastingEngine;
pub(crate) use opponent::{LastThought, allowed_moves};
pub use search::RunningSearches;
pub(crate) use search::{Search, Searches};

use crate::frame::Step;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RunningSearches>()
        .init_resource::<opponent::Opponent>()
        .init_resource::<LastThought>()
        .init_resource::<resigning::Outlook>()
        .add_observer(resigning::note_score)
        .add_systems(
            Update,
            (
                (opponent::play, draw::answer_offer).chain().in_set(Step::PlayForComputer),
                (resigning::offer, draw::suggest).chain().in_set(Step::SuggestDraw),
                opponent::think.in_set(Step::StartSearches),
            ),
        );
}
