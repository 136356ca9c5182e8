//! Adds, renames, removes and switches players, and keeps what refers to them in line.

use bevy::prelude::*;
use xiangqi_portraits::Emblem;

use super::{player::ProfileId, profiles::Profiles, series::Series};
use crate::settings::Settings;

#[derive(Message, Clone, Debug)]
pub enum ProfileOrder {
    SwitchTo(ProfileId),
    /// Switches to the player with this name, who is added if there is none.
    Add(String),
    /// Nothing happens if another player has the name.
    Rename(ProfileId, String),
    SetEmblem(ProfileId, Emblem),
    /// The active player cannot be removed.
    Remove(ProfileId),
    /// The active player, who has no name, says that it is this.
    Introduce(String),
    /// The active player's lessons go on from the one with this id.
    Bookmark(&'static str),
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
            ProfileOrder::Bookmark(lesson) => profiles.active_mut().progress.bookmark = (*lesson).into(),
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
    let progress = profiles.active().progress.clone();
    profiles.switch_to(&known);
    if profiles.active().progress == default() {
        profiles.active_mut().progress = progress;
    }
}

/// The settings know the two friends by their names.
fn rename_friend(settings: &mut Settings, old_name: &str, new_name: &str) {
    for name in settings.friends.names.iter_mut().filter(|name| !old_name.is_empty() && name.trim() == old_name) {
        *name = new_name.trim().into();
    }
}
