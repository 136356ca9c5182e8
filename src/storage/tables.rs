//! Loads and saves the settings and the progress, as TOML. Only what changes is rewritten, so unknown keys survive.

use std::path::PathBuf;

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};

use super::{
    disk::Disk,
    folder::{Flaw, load},
};
use crate::{
    coach::Progress,
    game::{Notices, Settings},
};

const VERSION_KEY: &str = "version";
const VERSION: i64 = 1;

pub(super) trait Stored: Resource<Mutability = Mutable> + Default + Serialize + DeserializeOwned {}

impl Stored for Settings {}
impl Stored for Progress {}

/// `adjust` makes changes that are for this run alone.
pub(super) fn add<T: Stored>(app: &mut App, path: PathBuf, adjust: impl FnOnce(&mut T)) {
    let loaded = load(&path, parse::<T>);
    loaded.trouble.into_iter().for_each(|trouble| app.world_mut().resource_mut::<Notices>().report(trouble));
    let (stored, mut value) = loaded.value.unwrap_or_default();
    adjust(&mut value);
    if loaded.may_write {
        let mut file = TableFile { path, stored, in_use: to_table(&value) };
        let save = move |value: Res<T>, disk: Res<Disk>| save_changes(&*value, &mut file, &disk);
        app.add_systems(Last, save.run_if(resource_changed::<T>).before(super::finish_writing));
    }
    app.insert_resource(value);
}

struct TableFile {
    path: PathBuf,
    /// What this copy would have stored alone, for a file that has gone missing or bad.
    stored: Table,
    /// As it last was in the game, overrides included.
    in_use: Table,
}

fn parse<T: Stored>(text: &str) -> Result<(Table, T), Flaw> {
    let damaged = |error: toml::de::Error| Flaw::Damaged(error.message().into());
    let table: Table = text.parse().map_err(damaged)?;
    if table.get(VERSION_KEY).and_then(Value::as_integer).is_some_and(|version| version > VERSION) {
        return Err(Flaw::Newer);
    }
    let value = table.clone().try_into().map_err(damaged)?;
    Ok((table, value))
}

fn to_table(value: &impl Stored) -> Table {
    Table::try_from(value).expect("these are plain keys and values")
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
fn save_changes<T: Stored>(value: &T, file: &mut TableFile, disk: &Disk) {
    let now = to_table(value);
    if now == file.in_use {
        return;
    }
    let before = std::mem::replace(&mut file.in_use, now.clone());
    apply_changes(&mut file.stored, &before, &now);
    let own = file.stored.clone();
    disk.amend(file.path.clone(), move |text| {
        let mut table = match parse::<T>(text) {
            Err(Flaw::Newer) => return None,
            Ok((table, _)) if !table.is_empty() => table,
            _ => own,
        };
        apply_changes(&mut table, &before, &now);
        table.insert(VERSION_KEY.into(), VERSION.into());
        Some(table.to_string())
    });
}
