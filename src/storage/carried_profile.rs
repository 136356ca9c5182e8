//! A player's profile as a file that any other copy of the game opens. It has the format of those in `profiles`.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use toml::Table;

use super::{
    profile_files::PROFILE_VERSION,
    toml_file::{bad_line, stated_version, usable_values},
};
use crate::{
    notices::{Cause, Problem, Problems},
    platform::open_file,
    profile::{Profile, ProfileOrder},
};

const MOST_MEGABYTES: usize = 4;

/// A phone may have added an extension of its own.
pub fn is_named_as_a_player(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.trim_end_matches(".txt").ends_with(".toml")
}

pub(super) fn to_text(profile: &Profile) -> String {
    let values = toml::to_string(profile).expect("these are plain keys and values");
    format!("# A player of Xiangqi. Open this file in the game.\nversion = {PROFILE_VERSION}\n{values}")
}

pub(super) struct Carried {
    file: PathBuf,
    profile: Profile,
    refused: Vec<String>,
}

impl Carried {
    pub(super) fn read(file: PathBuf) -> Result<Carried, Problem> {
        let table = match read_table(&file) {
            Ok(table) => table,
            Err(cause) => return Err(Problem::CannotRead { file, cause }),
        };
        let version = stated_version(&table);
        if version.is_some_and(|version| version > PROFILE_VERSION) {
            return Err(Problem::Newer { file });
        }
        let (profile, refused) = usable_values::<Profile>(&table);
        if version.is_none() || (profile == default() && !table.contains_key("name")) {
            return Err(Problem::CannotRead { file, cause: Cause::NoProfile });
        }
        Ok(Carried { file, profile, refused })
    }

    pub(super) fn adopt(self, world: &mut World) {
        if !self.refused.is_empty() {
            world.resource_mut::<Problems>().report(Problem::BadValues { file: self.file, values: self.refused });
        }
        world.write_message(ProfileOrder::Adopt(self.profile.into()));
    }
}

fn read_table(file: &Path) -> Result<Table, Cause> {
    let mut bytes = Vec::new();
    if open_file(file)?.take((MOST_MEGABYTES as u64) << 20).read_to_end(&mut bytes)? == MOST_MEGABYTES << 20 {
        return Err(Cause::TooLarge { megabytes: MOST_MEGABYTES });
    }
    let text = xiangqi_record::read_text(bytes.as_slice())?;
    text.parse().map_err(|error| bad_line(&text, &error))
}
