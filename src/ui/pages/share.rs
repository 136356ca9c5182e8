//! Everything that takes the game on the board elsewhere: to a file, the clipboard, a replay or the editor.

use bevy_egui::egui::{Context, Ui};
use xiangqi_record::Format;

use crate::{
    game::{Mode, Notice, Visit},
    storage::{Export, Open, Product, for_sharing},
    ui::{
        Desk,
        panel::Tab,
        widgets::{Button, Icon, note, row},
    },
};

pub(in crate::ui) fn copy_fen(ctx: &Context, desk: &mut Desk) {
    ctx.copy_text(desk.shown_setup().to_string());
    desk.notices.say(Notice::Copied);
}

fn copy_moves(ctx: &Context, desk: &mut Desk) {
    ctx.copy_text(Format::Text(desk.settings.notation).write(&for_sharing(desk.rules.record())));
    desk.notices.say(Notice::Copied);
}

fn export(desk: &mut Desk, product: Product) {
    desk.send.export.write(Export { product, to: None });
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let has_game = *desk.mode != Mode::Edit;
    let choices: [(bool, Icon, &str, fn(&Context, &mut Desk)); 8] = [
        (*desk.mode == Mode::Play, Icon::Magnifier, "share-replay", |_, desk| desk.study_in(Tab::Moves)),
        (has_game, Icon::Pencil, "share-edit", |_, desk| {
            _ = desk.send.visit.write(Visit::Edit((**desk.rules.shown_position()).into()))
        }),
        (true, Icon::Copy, "share-copy-fen", copy_fen),
        (has_game, Icon::Copy, "share-copy-moves", copy_moves),
        (true, Icon::Picture, "share-diagram", |_, desk| export(desk, Product::Diagram)),
        (has_game, Icon::Picture, "share-animation", |_, desk| export(desk, Product::Animation)),
        (true, Icon::Folder, "menu-open", |_, desk| _ = desk.send.open.write(Open::ByDialog)),
        (true, Icon::Save, "share-save", |_, desk| export(desk, Product::Record)),
    ];
    for (_, icon, name, act) in choices.into_iter().filter(|choice| choice.0) {
        let area = row(ui, 42.0);
        if Button::new(desk.words.get(name)).icon(icon).show(ui, area) {
            act(ui.ctx(), desk);
        }
    }
    ui.add_space(4.0);
    note(ui, desk.words.get("share-save-detail"));
}
