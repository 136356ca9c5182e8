//! The pointer and the keyboard, turned into requests.

mod board_pointer;
mod editing;
mod gestures;
mod handling;
mod keyboard;
mod picking;
mod sketching;
mod typed_move;
mod wheel;

use bevy::{
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
pub use board_pointer::BoardPointer;
pub use gestures::{PointerAction, RawPointer};
pub(crate) use keyboard::{KeyboardOwner, Shortcut};
pub use sketching::Sketch;
pub use typed_move::TypedMove;

use crate::frame::{Screen, Step};

/// All that needs no window.
pub(crate) fn plugin(app: &mut App) {
    let read = (gestures::follow, keyboard::read_keys, sketching::sketch, handling::handle_pieces, editing::edit);
    app.init_resource::<gestures::Gesture>()
        .init_resource::<ButtonInput<KeyCode>>()
        .init_resource::<KeyboardOwner>()
        .init_resource::<TypedMove>()
        .add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_message::<RawPointer>()
        .add_message::<BoardPointer>()
        .add_message::<Shortcut>()
        .add_message::<Sketch>()
        .add_systems(OnExit(Screen::Game), typed_move::clear)
        .add_systems(Update, read.chain().in_set(Step::ReadInput));
}

pub(crate) fn pointer_plugin(app: &mut App) {
    let read = (wheel::scroll.run_if(in_state(Screen::Game)), picking::notice_lost_pointer);
    app.add_plugins(picking::plugin).add_systems(Update, read.chain().before(gestures::follow).in_set(Step::ReadInput));
}
