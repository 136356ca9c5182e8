//! The game's plugins. They are public for the binary and the tests, and are no stable interface.
#![doc(hidden)]

mod ai;
pub mod audio;
pub mod board;
pub mod coach;
pub mod game;
pub mod input;
pub mod storage;
pub mod ui;
pub mod window;

use bevy::prelude::*;

/// The whole game but its picture, its sound and its files. It runs with no window.
pub fn logic(app: &mut App) {
    app.add_plugins((
        game::plugin,
        ai::plugin,
        board::plugin,
        input::plugin,
        coach::plugin,
        audio::cues_plugin,
        storage::requests_plugin,
    ));
}

/// Shows and sounds what [`logic`] does.
pub fn presentation(app: &mut App) {
    app.add_plugins((board::drawing_plugin, input::pointer_plugin, audio::playback_plugin, ui::plugin));
}
