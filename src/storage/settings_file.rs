//! Loads and saves the settings.

use bevy::prelude::*;
use toml::Table;

use super::{names::SETTINGS, toml_file::TomlFile, writer::Writer};
use crate::{
    notices::Problems,
    settings::{Overrides, Settings},
};

pub(super) const VERSION: i64 = 2;

#[derive(Resource)]
pub(super) struct SettingsFile(TomlFile);

/// Returns all that the file holds, because one of version 1 also has what now belongs to profiles.
pub(super) fn load(world: &mut World, overrides: Overrides) -> Table {
    let (mut file, stored) = world.resource_scope(|world, mut problems: Mut<Problems>| {
        TomlFile::load::<Settings>(SETTINGS, VERSION, world.resource(), &mut problems)
    });
    let mut settings = stored.unwrap_or_default();
    overrides.apply(&mut settings);
    file.take_as_saved(&settings);
    let table = file.table();
    world.insert_resource(settings);
    world.insert_resource(SettingsFile(file));
    table
}

pub(super) fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, writer: Res<Writer>) {
    if settings.is_changed() {
        file.0.save_changes(&*settings, &writer);
    }
}
