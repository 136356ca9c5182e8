//! Everything that takes the game on the board elsewhere: to a file, the clipboard, a replay or the editor.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res, ResMut},
};
use bevy_egui::egui::{Context, Ui};
use xiangqi_library::Query;
use xiangqi_record::write_message;
use xiangqi_rules::{Setup, Variant};

use super::sheet::Sheet;
use crate::{
    modes::{Draft, EnterMode},
    notices::{Notice, Notices},
    platform::{IN_BROWSER, WebPage},
    play::{CurrentGame, without_secrets},
    storage::{Catalogue, Export, Open, Product, RECORD_EXTENSIONS, Worksheet, link_to_game, link_to_position},
    ui::{
        navigation::{Navigate, Page, Tab},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, answers, note, row},
    },
};

/// Copies what is on the board to the clipboard, and says so.
#[derive(SystemParam)]
pub(in crate::ui) struct Sharing<'w> {
    game: CurrentGame<'w>,
    draft: Res<'w, Draft>,
    words: Res<'w, Vocabulary>,
    notices: ResMut<'w, Notices>,
}

impl Sharing<'_> {
    pub(in crate::ui) fn copy_fen(&mut self, ctx: &Context) {
        self.copy(ctx, self.shown_setup().to_string());
    }

    fn copy(&mut self, ctx: &Context, text: String) {
        ctx.copy_text(text);
        self.notices.say(Notice::Copied);
    }

    fn copy_moves(&mut self, ctx: &Context) {
        let (rules, record) = (&self.game.rules, &without_secrets(self.game.rules.record()));
        let write = |node| record.arrival(node).map(|(parent, mv)| self.words.move_text(record.setup(parent), mv));
        let text = write_message(record, rules.line()[rules.last_ply()], |node| write(node).unwrap_or_default());
        self.copy(ctx, text);
    }

    fn shown_setup(&self) -> Setup {
        if self.game.permissions.set_up { self.draft.setup } else { **self.game.rules.shown_position() }
    }
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    mut sharing: Sharing,
    mut worksheet: ResMut<Worksheet>,
    mut catalogue: ResMut<Catalogue>,
    mut commands: Commands,
) {
    let permissions = *sharing.game.permissions;
    let has_game = !permissions.set_up;
    let export = |product: Product| Export { product, to: None };
    let offer = |ui: &mut Ui, icon: Icon, name: &str| {
        let area = row(ui, 42.0);
        Button::new(words.get(name)).icon(icon).show(ui, area)
    };
    sheet.show("page-share", |ui| {
        if permissions.compete && offer(ui, Icon::Magnifier, "share-replay") {
            commands.write_message(Navigate::Study(Tab::Moves));
        }
        // The editor has no way to lay a piece face down.
        let is_editable = has_game && sharing.shown_setup().variant() == Variant::Xiangqi;
        if is_editable && offer(ui, Icon::Pencil, "share-edit") {
            commands.write_message(EnterMode::Editor(sharing.shown_setup().into()));
        }
        if permissions.analyse && offer(ui, Icon::Library, "share-find") {
            catalogue.filter = Some(Query { position: Some(sharing.shown_setup()), ..Query::default() }.into());
            commands.write_message(Navigate::ToMenu(Page::Library));
        }
        if let Some(address) = WebPage::address() {
            if has_game && offer(ui, Icon::Share, "share-link-game") {
                sharing.copy(ui.ctx(), link_to_game(&address, sharing.game.rules.record()));
            }
            if offer(ui, Icon::Share, "share-link-position") {
                sharing.copy(ui.ctx(), link_to_position(&address, &sharing.shown_setup()));
            }
        }
        if offer(ui, Icon::Copy, "share-copy-fen") {
            sharing.copy_fen(ui.ctx());
        }
        if has_game && offer(ui, Icon::Copy, "share-copy-moves") {
            sharing.copy_moves(ui.ctx());
        }
        if offer(ui, Icon::Picture, "share-diagram") {
            commands.write_message(export(Product::Diagram));
        }
        if has_game && offer(ui, Icon::Picture, "share-animation") {
            commands.write_message(export(Product::Animation));
        }
        if offer(ui, Icon::Folder, "menu-open") {
            commands.write_message(Open::ByDialog);
        }
        if offer(ui, Icon::Save, "share-save") {
            commands.write_message(export(Product::Record));
        }
        ui.add_space(4.0);
        if IN_BROWSER {
            note(ui, words.get("share-save-formats"));
            let formats = RECORD_EXTENSIONS[1..].iter().map(|&extension| (format!(".{extension}"), extension));
            let area = row(ui, 42.0);
            if let Some(extension) = answers(ui, area, formats.collect(), false) {
                commands.write_message(export(Product::RecordAs(extension)));
            }
        } else {
            note(ui, words.get("share-save-detail"));
        }
        if permissions.annotate {
            let (rules, count) = (&sharing.game.rules, worksheet.problems().len());
            match worksheet.has_shown_position(rules) {
                true if offer(ui, Icon::Printer, "share-worksheet-remove") => worksheet.remove_shown_position(rules),
                false if offer(ui, Icon::Printer, "share-worksheet-add") => worksheet.add_shown_position(rules),
                _ => {}
            }
            if count > 0 {
                let (area, name) = (row(ui, 42.0), words.with("share-worksheet-save", [("count", count.into())]));
                if Button::new(name).icon(Icon::Save).show(ui, area) {
                    commands.write_message(export(Product::Worksheet));
                }
                if offer(ui, Icon::Bin, "share-worksheet-clear") {
                    worksheet.clear();
                }
            }
        }
    });
}
