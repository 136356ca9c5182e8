//! The games that were left for another.

use bevy::prelude::{Commands, Res};

use super::sheet::Sheet;
use crate::{
    play::tags,
    profile::Profiles,
    storage::{Resume, UnfinishedGames},
    ui::{
        phrases::players::game_summary,
        vocabulary::Vocabulary,
        widgets::{Button, row},
    },
};

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    games: Res<UnfinishedGames>,
    profiles: Res<Profiles>,
    mut commands: Commands,
) {
    sheet.show("page-unfinished", |ui| {
        for game in &games.0 {
            let area = row(ui, 54.0);
            if !ui.is_rect_visible(area) {
                continue;
            }
            let date = game.record.tag(tags::DATE).map_or_else(|| words.get("library-unfinished"), String::from);
            if Button::new(date).detail(game_summary(&words, &game.record, profiles.count() > 1)).show(ui, area) {
                commands.write_message(Resume(game.clone()));
            }
        }
    });
}
