//! What the screens do for a web page: its back button, its keyboard and its screen reader.

mod history;
mod labels;
mod typing;

use bevy::prelude::*;
pub(super) use history::plugin as history_plugin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((labels::plugin, typing::plugin));
}
