//! Loads and saves each player's profile in a file of its own, and what the players share in `players.toml`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::{
    migration::Version1,
    names::{self, PLAYERS, PROFILES},
    toml_file::TomlFile,
    writer::{Change, Writer},
};
use crate::{
    notices::Problems,
    profile::{Profile, ProfileId, Profiles, Series},
};

pub(super) const PROFILE_VERSION: i64 = 1;
const PLAYERS_VERSION: i64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Players {
    /// A player who is alone is not named here.
    active: Option<ProfileId>,
    series: Series,
}

#[derive(Resource)]
pub(super) struct ProfileFiles {
    players: TomlFile,
    by_id: BTreeMap<ProfileId, TomlFile>,
}

fn file_name(id: &ProfileId) -> String {
    format!("{PROFILES}/{}.toml", **id)
}

fn id_in(file_name: &str) -> Option<ProfileId> {
    Some(file_name.split_once('/')?.1.strip_suffix(".toml")?.into())
}

pub(super) fn load(world: &mut World, old_settings: &Table) {
    let (files, profiles, series) = world.resource_scope(|world, mut problems: Mut<Problems>| {
        let writer = world.resource::<Writer>();
        let (players_file, players) = TomlFile::load::<Players>(PLAYERS, PLAYERS_VERSION, writer, &mut problems);
        let Players { mut active, mut series } = players.unwrap_or_default();
        let mut files = ProfileFiles { players: players_file, by_id: BTreeMap::new() };
        let mut all = BTreeMap::new();
        for entry in writer.store.list(PROFILES) {
            let Some(id) = id_in(&entry.name) else { continue };
            let (file, profile) = TomlFile::load::<Profile>(&entry.name, PROFILE_VERSION, writer, &mut problems);
            all.extend(profile.map(|profile| (id.clone(), profile)));
            files.by_id.insert(id, file);
        }

        let version_1 = Version1::find(old_settings, writer, &mut problems);
        if let Some(old) = &version_1 {
            old.merge_into(&mut all, &mut active, &mut series);
        }
        let profiles = Profiles::new(all, active);
        if let Some(old) = version_1.filter(|_| files.all().all(TomlFile::may_write)) {
            files.save(&profiles, &series, writer);
            old.retire(writer, files.all().map(|file| file.name.clone()).collect());
        }
        (files, profiles, series)
    });
    world.insert_resource(files);
    world.insert_resource(profiles);
    world.insert_resource(series);
}

pub(super) fn save(profiles: Res<Profiles>, series: Res<Series>, mut files: ResMut<ProfileFiles>, writer: Res<Writer>) {
    if profiles.is_changed() || series.is_changed() {
        files.save(&profiles, &series, &writer);
    }
}

impl ProfileFiles {
    fn all(&self) -> impl Iterator<Item = &TomlFile> {
        self.by_id.values().chain([&self.players])
    }

    fn save(&mut self, profiles: &Profiles, series: &Series, writer: &Writer) {
        let are_several = profiles.count() > 1;
        for (id, profile) in profiles.by_name() {
            let new_file = || TomlFile::new(&file_name(id), PROFILE_VERSION, &Profile::default());
            let file = self.by_id.entry(id.clone()).or_insert_with(new_file);
            file.save_changes(profile, writer);
            if are_several {
                file.create(writer);
            }
        }
        // A removed player's file is only renamed, so that a child's slip can be undone.
        for (_, file) in self.by_id.extract_if(.., |id, file| file.may_write() && profiles.get(id).is_none()) {
            writer.make(Change::rename(&file.name, &names::set_aside(&file.name, "removed")));
        }
        let active = are_several.then(|| profiles.active_id().clone());
        self.players.save_changes(&Players { active, series: series.clone() }, writer);
    }
}
