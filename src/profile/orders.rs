//! Adds, renames, removes and switches players, and keeps what refers to them in line.

use bevy::prelude::*;
use xiangqi_portraits::Emblem;

use super::{
    player::{Profile, ProfileId},
    profiles::Profiles,
    series::Series,
};
use crate::settings::{Experience, Settings};

#[derive(Message, Clone, Debug)]
pub enum ProfileOrder {
    SwitchTo(ProfileId),
    /// Switches to the player with this name, who is added if there is none.
    Add(String),
    /// Takes in a player from another copy of the game, and switches to them.
    Adopt(Box<Profile>),
    /// Nothing happens if another player has the name.
    Rename(ProfileId, String),
    SetEmblem(ProfileId, Emblem),
    /// The active player cannot be removed.
    Remove(ProfileId),
    /// The active player, who has no name, says that it is this.
    Introduce(String),
    /// The active player's lessons and puzzles begin where they suit this experience.
    BeginAs(Experience),
    /// Resets the score of the two friends whom the settings name.
    NewSeries,
}

pub(super) fn take_orders(
    mut orders: MessageReader<ProfileOrder>,
    mut profiles: ResMut<Profiles>,
    mut series: ResMut<Series>,
    mut settings: ResMut<Settings>,
) {
    for order in orders.read() {
        match order {
            ProfileOrder::SwitchTo(id) => profiles.switch_to(id),
            ProfileOrder::Add(name) => {
                let id = profiles.find_or_add(name);
                profiles.switch_to(&id);
            }
            ProfileOrder::Adopt(profile) => profiles.adopt((**profile).clone()),
            ProfileOrder::Rename(id, name) => {
                let Some(old_name) = profiles.get(id).map(|profile| profile.name.clone()) else { continue };
                if profiles.rename(id, name) {
                    rename_friend(&mut settings, &old_name, name);
                }
            }
            ProfileOrder::SetEmblem(id, emblem) => {
                if let Some(profile) = profiles.get_mut(id) {
                    profile.emblem = Some(*emblem);
                }
            }
            ProfileOrder::Introduce(name) => introduce(&mut profiles, name),
            ProfileOrder::BeginAs(experience) => {
                let progress = &mut profiles.active_mut().progress;
                progress.bookmark = experience.first_lesson().unwrap_or_default().into();
                progress.puzzle_rating = progress.puzzle_rating.or(experience.first_puzzle_rating());
            }
            ProfileOrder::NewSeries => series.reset(&settings.friends, &profiles),
            ProfileOrder::Remove(id) => {
                if let Some(removed) = profiles.remove(id) {
                    rename_friend(&mut settings, &removed.name, "");
                }
            }
        }
    }
}

/// A game between friends may have made a profile of that name already. The player's lessons then follow them there.
fn introduce(profiles: &mut Profiles, name: &str) {
    let Some(known) = profiles.find(name).cloned() else {
        profiles.active_mut().name = name.trim().into();
        return;
    };
    let earlier = profiles.active().clone();
    profiles.switch_to(&known);
    let profile = profiles.active_mut();
    if profile.progress == default() {
        profile.progress = earlier.progress;
    }
    if profile.journey == default() {
        profile.journey = earlier.journey;
    }
    profile.album.mates.extend(earlier.album.mates);
    profile.album.openings.extend(earlier.album.openings);
    profile.problems.extend(earlier.problems);
}

/// The settings know the two friends by their names.
fn rename_friend(settings: &mut Settings, old_name: &str, new_name: &str) {
    for name in settings.friends.names.iter_mut().filter(|name| !old_name.is_empty() && name.trim() == old_name) {
        *name = new_name.trim().into();
    }
}
