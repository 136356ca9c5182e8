//! The computer: as the opponent, as the giver of hints, and when it is offered a draw.

mod draw;
mod hint;
mod job;
mod mind;
mod opponent;
mod pause;

use bevy::prelude::*;
pub(crate) use job::{Feed, Job};
pub(crate) use mind::Mind;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, hint::plugin, draw::plugin));
}
