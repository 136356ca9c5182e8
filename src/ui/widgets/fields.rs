//! Lines to type in.

use bevy_egui::egui::{Align, Frame, Key, Margin, Rect, Response, RichText, TextEdit, Ui};

use super::{areas::region, control::focus_ring, text::excerpt};
use crate::ui::theme::{CORNER, MUTED, RAISED, plain};

/// `name` is for screen readers, and `hint` shows while the field is empty.
/// A text that a file has made too long is shown in part, and cannot be edited, which would lose the rest.
pub(in crate::ui) fn text_field(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    hint: &str,
    text: &mut String,
    longest: usize,
) -> Response {
    let mut shown = excerpt(text, longest).into_owned();
    let is_whole = shown == *text;
    let edit = TextEdit::singleline(&mut shown)
        .interactive(is_whole)
        .hint_text(RichText::new(hint).color(MUTED))
        .char_limit(longest)
        .font(plain(15.0))
        .frame(Frame::new().fill(RAISED).corner_radius(CORNER).inner_margin(Margin::symmetric(12, 0)))
        .vertical_align(Align::Center);
    let response = region(ui, name, area).add_sized(area.size(), edit);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    focus_ring(ui, &response, CORNER);
    if response.changed() {
        *text = shown;
    }
    response
}

/// Keeps what is typed to itself, and returns it when the field is left, unless by Escape.
pub(in crate::ui) fn committed_field(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    text: &str,
    longest: usize,
) -> Option<String> {
    let memory = ui.id().with(("typed", name));
    let mut typed = ui.data_mut(|data| data.remove_temp::<String>(memory)).unwrap_or_else(|| text.into());
    let response = text_field(ui, area, name, name, &mut typed, longest);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(memory, typed));
        return None;
    }
    (typed.trim() != text && !ui.input(|input| input.key_pressed(Key::Escape))).then_some(typed)
}
