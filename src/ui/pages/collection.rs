//! The games of a file that has many.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{Align2, Ui};

use super::game_list;
use crate::{
    game::Visit,
    storage::LibraryOrder,
    ui::{
        Desk,
        description::Description,
        theme::{GOLD, bold},
        widgets::{Button, fitted, row, write},
    },
};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (words, collection) = (&desk.words, &desk.collection);
    let area = row(ui, 36.0);
    let name = collection
        .file
        .as_ref()
        .and_then(|file| file.file_name())
        .map_or_else(|| words.get("trouble-pasted"), |name| name.display().to_string());
    let heading = format!("{name} · {}", words.with("library-count", [("count", collection.count().into())]));
    write(
        ui.painter(),
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(ui.painter(), &heading, bold(15.0), GOLD, area.width() - 230.0),
    );
    if let Some(file) = &collection.file
        && Button::answer(words.get("library-add-all")).primary(true).show(ui, area.with_min_x(area.right() - 220.0))
    {
        desk.send.library.write(LibraryOrder::Import(vec![file.clone()]));
    }
    if collection.flaw_count > 0 {
        game_list::flaws(
            ui,
            words.with("library-flaws", [("count", collection.flaw_count.into())]),
            collection.flaws.iter().map(|flaw| words.flaw(flaw)),
        );
    }
    let contents = (collection.last_changed().get(), desk.settings.language.own_name());
    let describe = |place| Some(Description::of(words, &collection.game(place)?));
    game_list::show(ui, collection.count(), contents, describe, |ui, area, place, game| {
        if game_list::entry(ui, area, place, game, Some(&(place + 1).to_string())) {
            desk.send.visit.write_batch(collection.game(place).map(Visit::study));
        }
    });
}
