//! The keys that work on every screen, outside a text field. The board's own are in `input`.

use bevy_egui::egui::{Context, Event, Key};

use super::{
    Desk,
    pages::{Page, share},
};
use crate::{
    game::Screen,
    storage::{Export, Open, Product},
};

pub(super) fn read(ctx: &Context, desk: &mut Desk) {
    if ctx.text_edit_focused() {
        return;
    }
    let has_board = *desk.screen == Screen::Game;
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Text(text) if text == "?" => desk.open_over_game(Page::Shortcuts),
            Event::Paste(text) => _ = desk.send.open.write(Open::Pasted(text)),
            Event::Copy if has_board => share::copy_fen(ctx, desk),
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } if modifiers.command => match key {
                Key::O => _ = desk.send.open.write(Open::ByDialog),
                Key::S if has_board => _ = desk.send.export.write(Export { product: Product::Record, to: None }),
                _ => {}
            },
            _ => {}
        }
    }
}
