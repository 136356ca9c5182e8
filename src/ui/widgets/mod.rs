//! The game's own controls, all drawn from the theme.

mod buttons;
mod choices;
mod disc;
mod icons;
mod turned;

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Frame, Galley, Id, Layout, Margin, Painter, Pos2, Rect, Response,
    RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
pub(super) use buttons::{Button, icon_button, tool_button};
pub(super) use choices::{chips, choice_row, segmented, slider, stepper, switch, tile};
pub(super) use disc::Disc;
pub(super) use icons::Icon;
pub(super) use turned::upside_down;

use super::theme::{self, CORNER, GOLD, IVORY, RAISED};

/// Takes a whole row of this height.
pub(super) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Equal columns of an area.
pub(super) fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (area.width() + gap) / count as f32;
    (0..count).map(move |column| {
        Rect::from_min_size(area.min + vec2(width * column as f32, 0.0), vec2(width - gap, area.height()))
    })
}

/// A place to lay things out from the top down.
pub(super) fn region(ui: &mut Ui, name: &str, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(area).layout(Layout::top_down(Align::Min)))
}

pub(super) fn paragraph(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) {
    let line_height = (1.38 * font.size).round();
    ui.label(RichText::new(text).font(font).color(colour).line_height(Some(line_height)));
}

/// Small print under the control that it explains.
pub(super) fn note(ui: &mut Ui, text: String) {
    ui.add_space(-4.0);
    paragraph(ui, text, theme::plain(12.5), theme::MUTED);
    ui.add_space(4.0);
}

pub(super) fn card(ui: &mut Ui, outline: Color32, contents: impl FnOnce(&mut Ui)) -> Rect {
    let frame = Frame::new().fill(RAISED).corner_radius(CORNER).inner_margin(13.0).stroke(Stroke::new(1.0, outline));
    let show = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), contents);
    };
    frame.show(ui, show).response.rect
}

pub(super) fn progress_bar(painter: &Painter, area: Rect, share: f32, colour: Color32) {
    painter.rect_filled(area, area.height() / 2.0, theme::HOVERED);
    if share > 0.0 {
        painter.rect_filled(
            area.with_max_x(area.left() + (share * area.width()).max(area.height())),
            area.height() / 2.0,
            colour,
        );
    }
}

/// One line to type in.
pub(super) fn text_field(ui: &mut Ui, area: Rect, text: &mut String, hint: String, longest: usize) -> Response {
    let ground = Frame::new().fill(RAISED).corner_radius(CORNER).inner_margin(Margin::symmetric(12, 0));
    let mut place = region(ui, &hint, area);
    let edit = TextEdit::singleline(text)
        .hint_text(RichText::new(hint).color(theme::MUTED))
        .char_limit(longest)
        .font(theme::plain(15.0));
    let response = place.add_sized(area.size(), edit.frame(ground).vertical_align(Align::Center));
    focus_ring(ui, &response, CORNER);
    response
}

/// One line that shrinks a little to fit its width, and is then cut short.
pub(super) fn fitted(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), colour).size().x;
    let size = ((font.size * (width / natural).clamp(0.82, 1.0)) * 2.0).floor() / 2.0;
    let mut job = LayoutJob::simple_singleline(text.into(), FontId { size, ..font }, colour);
    job.wrap = TextWrapping::truncate_at_width(width + 1.0);
    painter.layout_job(job)
}

pub(super) fn write(painter: &Painter, at: Pos2, anchor: Align2, text: Arc<Galley>) -> Rect {
    let area = anchor.anchor_size(at, text.size());
    painter.galley(area.min, text, Color32::PLACEHOLDER);
    area
}

/// A character stamped in cinnabar.
pub(super) fn seal(painter: &Painter, centre: Pos2, size: f32, character: &str) {
    seal_in(painter, centre, size, character, theme::ACCENT);
}

pub(super) fn seal_in(painter: &Painter, centre: Pos2, size: f32, character: &str, ink: Color32) {
    let area = Rect::from_center_size(centre, Vec2::splat(size));
    painter.rect_filled(area, size * 0.12, ink);
    painter.rect_stroke(
        area.shrink(size * 0.07),
        size * 0.07,
        Stroke::new(1.0, IVORY.gamma_multiply(0.55)),
        StrokeKind::Inside,
    );
    painter.text(centre, Align2::CENTER_CENTER, character, theme::brush(size * 0.68), IVORY);
}

/// Makes an area clickable, and says how far its hover has faded in.
fn clickable(ui: &Ui, area: Rect, id: Id, is_enabled: bool) -> (Response, f32) {
    let response = ui.interact(area, id, if is_enabled { Sense::click() } else { Sense::hover() });
    let warmth = ui.ctx().animate_bool_with_time(id, is_enabled && response.hovered(), 0.09);
    (if is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }, warmth)
}

fn focus_ring(ui: &Ui, response: &Response, corner: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, corner, Stroke::new(2.0, GOLD), StrokeKind::Inside);
    }
}
