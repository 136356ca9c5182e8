//! Keeps each player's record against each animal.

use bevy::prelude::*;
use xiangqi_cast::{Finish, Rivalry, animal_of};
use xiangqi_rules::Side;

use super::profiles::Profiles;
use crate::play::{GameEnded, GameReopened};

/// The record that this game counts for, and the player's side. Help does not matter, but a set position does.
fn rivalry_in<'a>(ended: &GameEnded, profiles: &'a mut Profiles) -> Option<(&'a mut Rivalry, Side)> {
    let counts = ended.was_played && ended.began_as_usual && !ended.was_opened_finished;
    let (side, strength) = ended.header.seats.lone_engine().filter(|_| counts && ended.header.engine.is_none())?;
    let profile = profiles.get_mut(&ended.header.profiles[(!side).index()].as_deref()?.into())?;
    Some((profile.rivals.entry(animal_of(strength.level()).id().into()).or_default(), !side))
}

pub(super) fn count_result(ended: On<GameEnded>, mut profiles: ResMut<Profiles>) {
    if let Some((rivalry, side)) = rivalry_in(&ended, &mut profiles) {
        rivalry.add(Finish::of(ended.outcome, side));
    }
}

pub(super) fn withdraw_result(reopened: On<GameReopened>, mut profiles: ResMut<Profiles>) {
    if let Some((rivalry, _)) = rivalry_in(&reopened.0, &mut profiles) {
        rivalry.withdraw();
    }
}
