//! Lines to type in.

use bevy_egui::egui::{Align, Context, Frame, Id, Key, Margin, Rect, Response, RichText, TextEdit, Ui};

use super::{areas::region, control::focus_ring, text::excerpt};
use crate::{
    platform::{Field, IN_BROWSER},
    ui::theme::{CORNER, MUTED, RAISED, plain},
};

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
    announce_field(ui, &response, name, &shown, longest, false);
    focus_ring(ui, &response, CORNER);
    if response.changed() {
        *text = shown;
    }
    response
}

/// Tells a screen reader and a web page of a text field.
pub(in crate::ui) fn announce_field(
    ui: &Ui,
    field: &Response,
    name: &str,
    text: &str,
    longest: usize,
    has_lines: bool,
) {
    ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name));
    let area = field.rect.intersect(ui.clip_rect()) * ui.ctx().zoom_factor();
    if IN_BROWSER && area.is_positive() && field.sense.senses_click() {
        let area = [area.left(), area.top(), area.width(), area.height()];
        let field =
            Field { area, name: name.into(), text: text.into(), longest, has_lines, has_focus: field.has_focus() };
        ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<Field>>(Id::NULL).push(field));
    }
}

/// The fields that have been announced to the page since the last call.
pub(in crate::ui) fn take_fields(ctx: &Context) -> Vec<Field> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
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
