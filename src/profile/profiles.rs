//! All the players, and which of them is at the machine.

use std::collections::BTreeMap;

use bevy::prelude::*;
use xiangqi_record::Game;
use xiangqi_rules::Side;

use super::player::{Profile, ProfileId};
use crate::play::tags;

/// The most characters that a name can be given.
pub const LONGEST_NAME: usize = 24;

/// There is always at least one profile, and no two are given the same name.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Profiles {
    all: BTreeMap<ProfileId, Profile>,
    active: ProfileId,
}

impl Default for Profiles {
    fn default() -> Profiles {
        Profiles::new(BTreeMap::new(), None)
    }
}

impl Profiles {
    /// If `active` is not among them, the nameless profile is active, or else the first.
    pub(crate) fn new(mut all: BTreeMap<ProfileId, Profile>, active: Option<ProfileId>) -> Profiles {
        let nameless = ProfileId::for_name("");
        let preferred = active.iter().chain([&nameless]).find(|id| all.contains_key(id));
        let active = preferred.or(all.keys().next()).unwrap_or(&nameless).clone();
        all.entry(active.clone()).or_default();
        Profiles { all, active }
    }

    pub fn active_id(&self) -> &ProfileId {
        &self.active
    }

    pub fn active(&self) -> &Profile {
        &self.all[&self.active]
    }

    pub fn active_mut(&mut self) -> &mut Profile {
        self.all.entry(self.active.clone()).or_default()
    }

    pub fn get(&self, id: &ProfileId) -> Option<&Profile> {
        self.all.get(id)
    }

    pub(crate) fn get_mut(&mut self, id: &ProfileId) -> Option<&mut Profile> {
        self.all.get_mut(id)
    }

    /// The profile that this side of a game counts for.
    pub(crate) fn playing(&self, record: &Game, side: Side) -> Option<&Profile> {
        self.get(&tags::profile(record, side)?.into())
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The profiles in the order of their names.
    pub fn by_name(&self) -> Vec<(&ProfileId, &Profile)> {
        let mut all: Vec<_> = self.all.iter().collect();
        all.sort_by_cached_key(|(_, profile)| profile.name.to_lowercase());
        all
    }

    pub fn find(&self, name: &str) -> Option<&ProfileId> {
        self.all.iter().find(|(_, profile)| profile.name == name.trim()).map(|(id, _)| id)
    }

    pub fn find_or_add(&mut self, name: &str) -> ProfileId {
        if let Some(id) = self.find(name) {
            return id.clone();
        }
        let name = name.trim();
        let usual = ProfileId::for_name(name);
        let mut id = usual.clone();
        // The usual id may belong to someone who has changed their name since.
        for number in 2.. {
            if !self.all.contains_key(&id) {
                break;
            }
            id = format!("{}-{number}", *usual).as_str().into();
        }
        self.all.insert(id.clone(), Profile { name: name.into(), ..default() });
        id
    }

    /// A namesake who has earned anything else stays, and the newcomer gets a number.
    pub(super) fn adopt(&mut self, mut newcomer: Profile) {
        let given: String = newcomer.name.trim().chars().take(LONGEST_NAME).collect();
        let stem: String = given.chars().take(LONGEST_NAME - 3).collect();
        for name in [given].into_iter().chain((2..).map(|number| format!("{stem} {number}"))) {
            self.active = self.find_or_add(&name);
            let known = self.active_mut();
            newcomer.name.clone_from(&known.name);
            if *known == newcomer || *known == (Profile { name: known.name.clone(), emblem: known.emblem, ..default() })
            {
                *known = newcomer;
                return;
            }
        }
    }

    pub fn switch_to(&mut self, id: &ProfileId) {
        if self.all.contains_key(id) {
            self.active = id.clone();
        }
    }

    /// Returns false, and changes nothing, if another player has that name.
    pub fn rename(&mut self, id: &ProfileId, name: &str) -> bool {
        let is_free = self.find(name).is_none_or(|owner| owner == id);
        if is_free && let Some(profile) = self.all.get_mut(id) {
            profile.name = name.trim().into();
        }
        is_free
    }

    /// The active profile cannot be removed.
    pub fn remove(&mut self, id: &ProfileId) -> Option<Profile> {
        if *id == self.active { None } else { self.all.remove(id) }
    }
}
