//! The keys that work on every screen, outside a text field. The board's own are in `input`.

use bevy::prelude::{Commands, MessageReader, Res, ResMut, State};
use bevy_egui::{EguiClipboard, egui::Event};

use super::{
    canvas::Canvas,
    navigation::{Navigate, Page},
    pages::Sharing,
    panel::Onward,
};
use crate::{
    frame::Screen,
    input::Shortcut,
    platform::IN_BROWSER,
    play::Action,
    storage::{Export, Open, Product},
};

pub(super) fn read(
    mut shortcuts: MessageReader<Shortcut>,
    canvas: Res<Canvas>,
    screen: Res<State<Screen>>,
    onward: Onward,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut sharing: Sharing,
    mut commands: Commands,
) {
    if canvas.ctx.text_edit_focused() {
        return shortcuts.clear();
    }
    if canvas.ctx.input(|input| input.events.contains(&Event::Text("?".into()))) {
        commands.write_message(Navigate::OpenOverGame(Page::Shortcuts));
    }
    let has_board = *screen == Screen::Game;
    for Shortcut(letter) in shortcuts.read() {
        // A dialog hides the clocks.
        if matches!(letter.as_str(), "o" | "s") && has_board {
            commands.write_message(Action::Pause);
        }
        match letter.as_str() {
            "o" => _ = commands.write_message(Open::ByDialog),
            // A browser gives its clipboard only with its own event.
            "v" if !IN_BROWSER => {
                let text = clipboard.as_mut().and_then(|clipboard| clipboard.get_text());
                commands.write_message(Open::Pasted(text.unwrap_or_default()));
            }
            "n" if has_board => onward.go(&mut commands),
            "c" if has_board => sharing.copy_fen(&canvas.ctx),
            "s" if has_board => _ = commands.write_message(Export { product: Product::Record, to: None }),
            _ => {}
        }
    }
}
