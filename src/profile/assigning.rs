//! Writes into a game's record, as it starts, whose profiles it counts for.

use bevy::prelude::*;
use xiangqi_record::Game;
use xiangqi_rules::Side;

use super::{player::ProfileId, profiles::Profiles};
use crate::{
    play::{StartGame, tags},
    settings::{Player, Settings},
};

pub(super) fn assign_to_starting_games(
    mut starts: MessageMutator<StartGame>,
    mut profiles: ResMut<Profiles>,
    settings: Res<Settings>,
) {
    for StartGame(record) in starts.read() {
        assign_players(record, &mut profiles);
        // A friend who has no emblem yet keeps the one that they were shown with.
        for player in Player::BOTH.into_iter().filter(|_| tags::first_player(record).is_some()) {
            let id = settings.friends.name(player).and_then(|name| profiles.find(name)).cloned();
            if let Some(profile) = id.and_then(|id| profiles.get_mut(&id)) {
                profile.emblem.get_or_insert(settings.friends.emblem(player));
            }
        }
    }
}

/// A side that has a profile already keeps it, so a resumed game or a rematch stays with whoever began it.
pub(crate) fn assign_players(record: &mut Game, profiles: &mut Profiles) {
    for side in Side::ALL {
        if tags::profile(record, side).is_some() {
            continue;
        }
        let Some(id) = owner(record, side, profiles) else { continue };
        tags::set_profile(record, side, Some(&id));
        let name = profiles.get(&id).map(|profile| profile.name.as_str()).filter(|name| !name.is_empty());
        if tags::name(record, side).is_none() {
            tags::set_name(record, side, name);
        }
    }
}

fn owner(record: &Game, side: Side, profiles: &mut Profiles) -> Option<ProfileId> {
    let name = tags::name(record, side);
    if tags::first_player(record).is_some() {
        // A friend who gives no name is a guest, and has no profile.
        return name.map(|name| profiles.find_or_add(name));
    }
    if tags::seats(record).lone_person() != Some(side) {
        return None;
    }
    // A game that was saved before there were profiles has only its player's name, if that.
    let is_older_save = tags::has_moves(record) && tags::is_saved_here(record);
    let earlier_owner = match name {
        Some(name) if is_older_save => Some(profiles.find_or_add(name)),
        None if is_older_save => profiles.find("").cloned(),
        _ => None,
    };
    Some(earlier_owner.unwrap_or_else(|| profiles.active_id().clone()))
}

/// Whose mistakes a review of this record should keep, and which side they played. The active player comes first.
pub(crate) fn learner_in(record: &Game, profiles: &Profiles) -> Option<(ProfileId, Side)> {
    let active = profiles.active_id();
    let player_of = |side: Side| match tags::profile(record, side) {
        Some(id) => Some(ProfileId::from(id)),
        None => profiles.find(tags::name(record, side)?).cloned(),
    };
    if let Some(side) = tags::seats(record).lone_person() {
        return Some((player_of(side).unwrap_or_else(|| active.clone()), side));
    }
    let side = Side::ALL.into_iter().find(|&side| player_of(side).as_ref() == Some(active))?;
    Some((active.clone(), side))
}
