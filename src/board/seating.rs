//! Seats two people: across the board from each other, or with the board turning to each in turn.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    frame::{BoardOrientation, Pacing},
    play::{Clocks, CurrentGame},
    settings::{Seating, Settings},
};

/// The mover sees their piece at rest before the board is taken from them.
const PAUSE_BEFORE_TURNING: Duration = Duration::from_millis(450);

pub(super) fn arrange(
    game: CurrentGame,
    settings: Res<Settings>,
    mut orientation: ResMut<BoardOrientation>,
    mut clocks: ResMut<Clocks>,
    mut pacing: ResMut<Pacing>,
    mut turned_for_revision: Local<Option<u64>>,
) {
    let is_between_people = game.permissions.compete && game.seats.are_both_people();
    let seating = if is_between_people { settings.friends.seating } else { Seating::SideBySide };
    let mut wanted = BoardOrientation { is_face_to_face: seating == Seating::FaceToFace, ..*orientation };

    // The board turns once for each move, so that a flip by hand is not undone.
    let revision = Some(game.rules.revision());
    if seating == Seating::Turning && game.rules.outcome().is_none() && *turned_for_revision != revision {
        clocks.hold();
        if pacing.settled_since().is_some_and(|landing| pacing.has_reached(landing + PAUSE_BEFORE_TURNING)) {
            *turned_for_revision = revision;
            wanted.near_side = game.rules.position().turn();
            pacing.keep_animating();
        }
    }
    if orientation.set_if_neq(wanted) {
        pacing.keep_animating();
    }
}
