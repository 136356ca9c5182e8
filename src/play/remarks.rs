//! Keeps the passing notice about the position that is on show.

use bevy::prelude::*;

use super::{
    moves::MoveRefused,
    rules::{Change, PositionChanged},
    seats::Sender,
};
use crate::notices::{Notice, Notices};

pub(super) fn clear_overtaken(changed: On<PositionChanged>, mut notices: ResMut<Notices>) {
    let outlasts_change = matches!(
        (notices.current(), changed.0),
        // The computer moves right after it has declined a draw.
        (Some(Notice::DrawDeclined { .. }), Change::Moved { by: Sender::Engine, .. })
            // This notice is about the very change of game.
            | (Some(Notice::NoLongerRated), Change::Replaced)
    );
    if !outlasts_change {
        notices.clear();
    }
}

pub(super) fn tell_refusal(mut refusals: MessageReader<MoveRefused>, mut notices: ResMut<Notices>) {
    if let Some(&MoveRefused(refused)) = refusals.read().last() {
        notices.say(Notice::Refused(refused.into()));
    }
}
