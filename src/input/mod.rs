//! The pointer and the keyboard, turned into requests.

mod editing;
mod handling;
mod keyboard;
mod orbit;
mod picking;
mod sketching;

use bevy::prelude::*;
pub use handling::BoardPointer;
pub(crate) use keyboard::{KeyboardOwner, Shortcut};
pub use sketching::Sketch;

/// All that needs no window.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((editing::plugin, handling::plugin, keyboard::plugin, sketching::plugin));
}

pub(crate) fn pointer_plugin(app: &mut App) {
    app.add_plugins((picking::plugin, orbit::plugin));
}
