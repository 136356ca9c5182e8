//! The games of a file that has many.

use bevy::prelude::{Commands, DetectChanges, Local, Res};
use bevy_egui::egui::Align2;

use super::{
    game_list::{self, GameList},
    sheet::Sheet,
};
use crate::{
    modes::EnterMode,
    storage::{Collection, LibraryOrder},
    ui::{
        phrases::description::Description,
        theme::{GOLD, bold},
        vocabulary::Vocabulary,
        widgets::{Button, fitted, label, row},
    },
};

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    collection: Res<Collection>,
    mut list: Local<GameList<Description>>,
    mut commands: Commands,
) {
    if collection.is_changed() || words.is_changed() {
        list.forget();
    }
    sheet.show_fixed("page-collection", |ui| {
        let area = row(ui, 36.0);
        let file_name = collection.file.as_ref().and_then(|file| file.file_name());
        let name = file_name.map_or_else(|| words.get("trouble-pasted"), |name| name.display().to_string());
        let heading = format!("{name} · {}", words.with("library-count", [("count", collection.count().into())]));
        label(
            ui,
            area.left_center(),
            Align2::LEFT_CENTER,
            fitted(ui.painter(), &heading, bold(15.0), GOLD, area.width() - 230.0),
        );
        if let Some(file) = &collection.file
            && Button::answer(words.get("library-add-all"))
                .primary(true)
                .show(ui, area.with_min_x(area.right() - 220.0))
        {
            commands.write_message(LibraryOrder::Import(vec![file.clone()]));
        }
        if collection.flaw_count > 0 {
            let heading = words.with("library-flaws", [("count", collection.flaw_count.into())]);
            game_list::flaws(ui, heading, collection.flaws.iter().map(|flaw| words.flaw(flaw)));
        }
        let describe = |place: usize| Some(Description::of(&words, &collection.game(place)?));
        list.show(ui, collection.count(), describe, |ui, area, place, game| {
            if game_list::entry(ui, area, place, game, Some(&(place + 1).to_string()))
                && let Some(record) = collection.game(place)
            {
                commands.write_message(EnterMode::study(record));
            }
        });
    });
}
