//! Keeps a study in a file of its own from its first change on, so that no edit is ever unsaved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    DataFolder,
    disk::Disk,
    folder::{Shelf, new_place},
    saved_game,
};
use crate::game::Rules;

pub(super) fn add(app: &mut App) {
    app.add_systems(Last, keep_edits.run_if(resource_changed::<Rules>).before(super::finish_writing));
}

#[derive(Default)]
struct Kept {
    game_number: u64,
    file: Option<PathBuf>,
    edits: u64,
}

fn keep_edits(mut kept: Local<Kept>, rules: Res<Rules>, folder: Res<DataFolder>, disk: Res<Disk>) {
    if kept.game_number != rules.game_number() {
        *kept = Kept { game_number: rules.game_number(), file: None, edits: 0 };
    }
    if std::mem::replace(&mut kept.edits, rules.edits()) < rules.edits() {
        // Always into a file that is this copy's own, since another may have the earlier one open too.
        let earlier = rules.kept_in().filter(|_| kept.file.is_none()).cloned();
        let file = kept.file.get_or_insert_with(|| new_place(&folder.0, Shelf::Studies));
        disk.write(file.clone(), saved_game::study_to_text(rules.record()));
        earlier.into_iter().for_each(|earlier| disk.remove_unchanged(earlier));
    }
}
