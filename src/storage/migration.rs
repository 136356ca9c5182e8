//! Moves into profiles what version 1 kept in the settings and in `progress.toml`.
//!
//! It only fills in what the profiles lack, so a migration that was cut short can simply run again.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Table;
use xiangqi_coach::Progress;

use super::{
    names::{self, SETTINGS},
    settings_file,
    toml_file::{TomlFile, edit_document, usable_values},
    writer::{Change, Writer},
};
use crate::{
    notices::{Problem, Problems},
    profile::{Profile, ProfileId, Series, Standing},
};

const PROGRESS: &str = "progress.toml";
const PROGRESS_VERSION: i64 = 1;
const BACKUP: &str = "version-1";

/// The part of the settings that was earned and not chosen.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct Earned {
    name: Option<String>,
    standings: BTreeMap<String, Standing>,
    friends: OldFriends,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct OldFriends {
    series: Option<OldSeries>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "kebab-case")]
struct OldSeries {
    names: [String; 2],
    half_points: [u32; 2],
}

pub(super) struct Version1 {
    earned: Earned,
    progress: Option<Progress>,
}

type AllProfiles = BTreeMap<ProfileId, Profile>;

impl Version1 {
    /// Returns `None` if there is nothing to migrate.
    pub(super) fn find(settings: &Table, writer: &Writer, problems: &mut Problems) -> Option<Version1> {
        let (earned, refused) = usable_values::<Earned>(settings);
        // The settings have reported what they cannot use themselves.
        let is_earned =
            |value: &String| ["name ", "standings", "friends.series"].iter().any(|key| value.starts_with(key));
        let values: Vec<String> = refused.into_iter().filter(is_earned).collect();
        if !values.is_empty() {
            problems.report(Problem::BadValues { file: writer.store.locate(SETTINGS), values });
        }
        let (_, progress) = TomlFile::load::<Progress>(PROGRESS, PROGRESS_VERSION, writer, problems);
        (earned != Earned::default() || progress.is_some()).then_some(Version1 { earned, progress })
    }

    pub(super) fn merge_into(&self, all: &mut AllProfiles, active: &mut Option<ProfileId>, series: &mut Series) {
        // Version 1 kept one progress for the whole machine. It goes to the player whom the settings named.
        let only_player = all.keys().next().filter(|_| all.len() == 1 && self.earned == Earned::default());
        let own_id = match (&self.earned.name, active.as_ref().or(only_player).cloned()) {
            (None, Some(present_player)) => present_player,
            (name, _) => id_for(name.as_deref().unwrap_or_default(), all),
        };
        if let Some(progress) = &self.progress {
            fill_in(&mut all.entry(own_id.clone()).or_default().progress, progress.clone());
        }
        active.get_or_insert(own_id);

        for (name, standing) in &self.earned.standings {
            let id = id_for(name, all);
            if let Some(profile) = all.get_mut(&id).filter(|profile| profile.standing == Standing::default()) {
                profile.standing = standing.clone();
            }
        }
        if let Some(OldSeries { names, half_points }) = &self.earned.friends.series {
            let ids = names.each_ref().map(|name| (!name.trim().is_empty()).then(|| id_for(name, all)));
            let pair = ids.each_ref().map(|id| id.as_deref().map(String::as_str));
            if series.get(pair) == [0, 0] {
                series.set(pair, *half_points);
            }
        }
    }

    /// Once the new files are written, the old ones are kept as backups, and the settings lose what has moved.
    pub(super) fn retire(self, writer: &Writer, new_files: Vec<String>) {
        if self.progress.is_some() {
            writer.make(Change::rename(PROGRESS, &names::set_aside(PROGRESS, BACKUP)).after(new_files.clone()));
        }
        if self.earned == Earned::default() {
            return;
        }
        let backup = names::set_aside(SETTINGS, BACKUP);
        let strip = Change::new(SETTINGS, move |store, name| {
            let Some(original) = store.read(name)? else { return Ok(()) };
            store.write(&backup, &original)?;
            edit_document(store, name, settings_file::VERSION, |settings| {
                settings.remove("name");
                settings.remove("standings");
                if let Some(friends) = settings.get_mut("friends").and_then(|friends| friends.as_table_like_mut()) {
                    friends.remove("series");
                }
            })
        });
        // The name must stay for as long as there is an old progress that needs an owner.
        writer.make(strip.after(new_files).after([PROGRESS.into()]));
    }
}

/// The id of the profile with this name, which is added if there is none.
fn id_for(name: &str, all: &mut AllProfiles) -> ProfileId {
    let name = name.trim();
    let known = all.iter().find(|(_, profile)| profile.name == name).map(|(id, _)| id.clone());
    let id = known.unwrap_or_else(|| ProfileId::for_name(name));
    all.entry(id.clone()).or_insert_with(|| Profile { name: name.into(), ..Profile::default() });
    id
}

fn fill_in(progress: &mut Progress, mut old: Progress) {
    if progress.bookmark.is_empty() {
        progress.bookmark = old.bookmark;
    }
    progress.puzzle_rating = progress.puzzle_rating.or(old.puzzle_rating);
    progress.daily = progress.daily.max(old.daily);
    for (lesson, steps) in old.lessons {
        let done = progress.lessons.entry(lesson).or_default();
        *done = steps.max(*done);
    }
    old.puzzles.append(&mut progress.puzzles);
    old.mistakes.append(&mut progress.mistakes);
    progress.puzzles = old.puzzles;
    progress.mistakes = old.mistakes;
}
