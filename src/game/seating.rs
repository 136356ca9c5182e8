//! Seats two people: across the board from each other, or with the board turning to each in turn.

use std::time::Duration;

use bevy::prelude::*;

use super::{Clocks, GameSystems, Mode, Pacing, Rules, Seating, Seats, Settings, Stage};

/// The mover sees their piece at rest before the board is taken from them.
const PAUSE_BEFORE_TURNING: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.after(GameSystems::React));
}

fn arrange(
    rules: Res<Rules>,
    seats: Res<Seats>,
    mode: Res<Mode>,
    settings: Res<Settings>,
    mut stage: ResMut<Stage>,
    mut clocks: ResMut<Clocks>,
    mut pacing: ResMut<Pacing>,
    mut turned_for: Local<Option<u64>>,
) {
    let seating =
        if seats.are_both_human() && *mode == Mode::Play { settings.friends.seating } else { Seating::SideBySide };
    let is_face_to_face = seating == Seating::FaceToFace;
    let mut has_changed = std::mem::replace(&mut stage.is_face_to_face, is_face_to_face) != is_face_to_face;

    // Once for each move, so that a flip by hand is not undone.
    if seating == Seating::Turning && rules.outcome().is_none() && *turned_for != Some(rules.revision()) {
        clocks.hold();
        if pacing.settled_since().is_some_and(|landed| pacing.has_reached(landed + PAUSE_BEFORE_TURNING)) {
            (*turned_for, stage.near_side, has_changed) = (Some(rules.revision()), rules.position().turn(), true);
        }
    }
    if has_changed {
        pacing.keep_animating();
    }
}
