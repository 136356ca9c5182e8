//! Everything that takes the game on the board elsewhere: to a file, the clipboard, a replay or the editor.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res, ResMut},
};
use bevy_egui::egui::{Context, Ui};
use xiangqi_record::Format;
use xiangqi_rules::Setup;

use super::sheet::Sheet;
use crate::{
    modes::{Draft, EnterMode},
    notices::{Notice, Notices},
    play::CurrentGame,
    storage::{Export, Open, Product, for_sharing},
    ui::{
        navigation::{Navigate, Tab},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, note, row},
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
        ctx.copy_text(self.shown_setup().to_string());
        self.notices.say(Notice::Copied);
    }

    fn copy_moves(&mut self, ctx: &Context) {
        ctx.copy_text(Format::Text(self.words.notation).write(&for_sharing(self.game.rules.record())));
        self.notices.say(Notice::Copied);
    }

    fn shown_setup(&self) -> Setup {
        if self.game.permissions.set_up { self.draft.setup } else { **self.game.rules.shown_position() }
    }
}

pub(super) fn show(mut sheet: Sheet, words: Res<Vocabulary>, mut sharing: Sharing, mut commands: Commands) {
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
        if has_game && offer(ui, Icon::Pencil, "share-edit") {
            commands.write_message(EnterMode::Editor(sharing.shown_setup().into()));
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
        note(ui, words.get("share-save-detail"));
    });
}
