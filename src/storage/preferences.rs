//! Loads and saves the settings. Only what the player changes is rewritten, so unknown keys survive.

use std::path::PathBuf;

use bevy::prelude::*;
use toml::{Table, Value};
use xiangqi_words::Language;

use super::{
    disk::Disk,
    folder::{Flaw, Folder, load},
};
use crate::game::{Notices, Quality, Settings, View};

const VERSION_KEY: &str = "version";
const VERSION: i64 = 1;

/// Settings from the command line, which last for one run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub view: Option<View>,
    pub language: Option<Language>,
    pub quality: Option<Quality>,
}

impl Overrides {
    pub(crate) fn apply(self, settings: &mut Settings) {
        settings.view = self.view.unwrap_or(settings.view);
        settings.quality = self.quality.or(settings.quality);
        settings.set_language(self.language.unwrap_or(settings.language));
    }
}

pub(super) fn add(app: &mut App, folder: &Folder, overrides: Overrides) {
    let loaded = load(&folder.settings(), parse);
    loaded.trouble.into_iter().for_each(|trouble| app.world_mut().resource_mut::<Notices>().report(trouble));
    let (stored, mut settings) = loaded.value.unwrap_or_default();
    overrides.apply(&mut settings);
    if loaded.may_write {
        app.insert_resource(SettingsFile { path: folder.settings(), stored, in_use: to_table(&settings) })
            .add_systems(Last, save_changes.run_if(resource_changed::<Settings>).before(super::finish_writing));
    }
    app.insert_resource(settings);
}

#[derive(Resource)]
struct SettingsFile {
    path: PathBuf,
    /// What this copy would have stored alone, for a file that has gone missing or bad.
    stored: Table,
    /// The settings as they last were in the game, overrides included.
    in_use: Table,
}

fn parse(text: &str) -> Result<(Table, Settings), Flaw> {
    let damaged = |error: toml::de::Error| Flaw::Damaged(error.message().into());
    let table: Table = text.parse().map_err(damaged)?;
    if table.get(VERSION_KEY).and_then(Value::as_integer).is_some_and(|version| version > VERSION) {
        return Err(Flaw::Newer);
    }
    let settings = table.clone().try_into().map_err(damaged)?;
    Ok((table, settings))
}

fn to_table(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings are plain keys and values")
}

fn apply_changes(stored: &mut Table, before: &Table, now: &Table) {
    stored.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
    for (key, value) in now.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match (stored.entry(key).or_insert_with(|| Table::new().into()), before.get(key), value) {
            (Value::Table(stored), Some(Value::Table(before)), Value::Table(now)) => apply_changes(stored, before, now),
            (stored, ..) => *stored = value.clone(),
        }
    }
}

/// Into the file as it is now, so that what another copy of the game has saved meanwhile stays.
fn save_changes(settings: Res<Settings>, mut file: ResMut<SettingsFile>, disk: Res<Disk>) {
    let now = to_table(&settings);
    if now == file.in_use {
        return;
    }
    let before = std::mem::replace(&mut file.in_use, now.clone());
    apply_changes(&mut file.stored, &before, &now);
    let own = file.stored.clone();
    disk.amend(file.path.clone(), move |text| {
        let mut table = match parse(text) {
            Err(Flaw::Newer) => return None,
            Ok((table, _)) if !table.is_empty() => table,
            _ => own,
        };
        apply_changes(&mut table, &before, &now);
        table.insert(VERSION_KEY.into(), VERSION.into());
        Some(table.to_string())
    });
}
