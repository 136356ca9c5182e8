//! The keys that work on every screen, outside a text field. The board's own are in `input`.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageReader, ResMut},
};
use bevy_egui::{
    EguiClipboard,
    egui::{Context, Event, Key, Ui, vec2},
};

use super::{
    Desk,
    pages::{Page, share},
    panel,
};
use crate::{
    game::{Action, Screen},
    input::Shortcut,
    storage::{Export, Open, Product},
};

const SCROLLED_LINE: f32 = 60.0;

#[derive(SystemParam)]
pub(super) struct Hotkeys<'w, 's> {
    shortcuts: MessageReader<'w, 's, Shortcut>,
    clipboard: ResMut<'w, EguiClipboard>,
}

impl Hotkeys<'_, '_> {
    pub(super) fn read(&mut self, ctx: &Context, desk: &mut Desk) {
        if ctx.text_edit_focused() {
            return self.shortcuts.clear();
        }
        if ctx.input(|input| input.events.contains(&Event::Text("?".into()))) {
            desk.open_over_game(Page::Shortcuts);
        }
        let has_board = *desk.screen == Screen::Game;
        for Shortcut(letter) in self.shortcuts.read() {
            // A dialog hides the clocks.
            if matches!(letter.as_str(), "o" | "s") && has_board {
                desk.act(Action::Pause);
            }
            match letter.as_str() {
                "o" => _ = desk.send.open.write(Open::ByDialog),
                "n" if has_board => panel::go_on(desk),
                "v" => _ = desk.send.open.write(Open::Pasted(self.clipboard.get_text().unwrap_or_default())),
                "c" if has_board => share::copy_fen(ctx, desk),
                "s" if has_board => _ = desk.send.export.write(Export { product: Product::Record, to: None }),
                _ => {}
            }
        }
    }
}

/// For the inside of a scrolling area. While a control has the focus, the arrows are for moving that.
pub(super) fn scroll(ui: &Ui) {
    let (page, has_focus) = (0.85 * ui.clip_rect().height(), ui.memory(|memory| memory.focused().is_some()));
    let line = if has_focus { 0.0 } else { SCROLLED_LINE };
    let keys = [(Key::PageUp, page), (Key::PageDown, -page), (Key::ArrowUp, line), (Key::ArrowDown, -line)];
    let distance: f32 =
        keys.into_iter().map(|(key, distance)| distance * ui.input(|input| input.num_presses(key)) as f32).sum();
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
