//! The library as the game uses it. Every query runs in the background.

mod catalogue;
mod database;
mod deleting;
mod in_memory;
mod orders;
mod own_games;
mod queries;

use bevy::prelude::*;
pub use catalogue::{Catalogue, Explorer, Imported, Origin};
pub(super) use database::prepare;
pub use orders::LibraryOrder;
pub(super) use orders::take_orders;
pub(super) use own_games::follow_own_games;
pub(super) use queries::answer_queries;

use crate::play::{GameEnded, GameReopened, GameReplaced};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(own_games::note_change::<GameReplaced>)
        .add_observer(own_games::note_change::<GameEnded>)
        .add_observer(own_games::note_change::<GameReopened>);
}
