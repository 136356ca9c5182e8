//! The animal across the table: its mood, where it looks, and what it says. crates/cast decides them.

mod events;
mod presence;

use bevy::prelude::*;
pub use presence::Presence;

use crate::frame::Step;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .init_resource::<events::Unseen>()
        .add_observer(events::note_new_game)
        .add_observer(events::note_change)
        .add_observer(events::note_end)
        .add_observer(events::note_refusal)
        .add_systems(
            Update,
            (events::watch_clocks_and_questions, presence::react, presence::compose).chain().in_set(Step::React),
        );
}
