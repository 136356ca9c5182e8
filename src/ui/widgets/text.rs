//! Text that fits its place, however long a record or a name has made it.

use std::{borrow::Cow, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Ui, Vec2,
    accesskit::Role,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{control::describe, whole_moves::with_whole_moves};
use crate::ui::theme::{MUTED, plain};

/// Laying out more characters than this would stall a frame.
pub(in crate::ui) const LONGEST_TEXT: usize = 20_000;
/// No line of the screens has room for more characters than this.
const LONGEST_LINE: usize = 240;

/// The text, or its first characters and an ellipsis.
pub(in crate::ui) fn excerpt(text: &str, longest: usize) -> Cow<'_, str> {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

pub(in crate::ui) fn paragraph(ui: &mut Ui, text: impl AsRef<str>, font: FontId, colour: Color32) {
    let line_height = (1.38 * font.size).round();
    let mut job = LayoutJob::simple(excerpt(text.as_ref(), LONGEST_TEXT).into(), font, colour, ui.available_width());
    job.sections.iter_mut().for_each(|section| section.format.line_height = Some(line_height));
    ui.label(with_whole_moves(ui.painter(), job));
}

/// Small print under the control that it explains.
pub(in crate::ui) fn note(ui: &mut Ui, text: String) {
    // With nothing above it, moving up would cut off the top of its letters.
    if ui.cursor().top() > ui.max_rect().top() {
        ui.add_space(-4.0);
    }
    paragraph(ui, text, plain(12.5), MUTED);
    ui.add_space(4.0);
}

/// One line that shrinks a little to fit its width, and is then cut short.
pub(in crate::ui) fn fitted(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let text = excerpt(text, LONGEST_LINE).into_owned();
    let natural_width = painter.layout_no_wrap(text.clone(), font.clone(), colour).size().x;
    let size = font.size * (width / natural_width.max(1.0)).clamp(0.82, 1.0);
    let mut job = LayoutJob::simple_singleline(text, FontId { size: (2.0 * size).floor() / 2.0, ..font }, colour);
    job.wrap = TextWrapping::truncate_at_width(width + 1.0);
    painter.layout_job(job)
}

pub(in crate::ui) fn two_lines(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    painter.layout_job(two_line_job(text, font, colour, width))
}

fn two_line_job(text: &str, font: FontId, colour: Color32, width: f32) -> LayoutJob {
    let wrap = TextWrapping { max_width: width, max_rows: 2, ..TextWrapping::default() };
    LayoutJob { wrap, ..LayoutJob::simple_singleline(text.into(), font, colour) }
}

/// A name in one line, or in two smaller ones if it would be cut short and there is the height.
pub(in crate::ui) fn name_in(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    room: Vec2,
    halign: Align,
) -> Arc<Galley> {
    let line = fitted(painter, text, font.clone(), colour, room.x);
    let size = (0.8 * font.size).round().max(11.0);
    if !line.elided || room.y < 2.5 * size {
        return line;
    }
    let job = two_line_job(&excerpt(text, LONGEST_LINE), FontId { size, ..font }, colour, room.x);
    painter.layout_job(LayoutJob { halign, ..job })
}

/// Lines that shrink by up to three points to fit their room.
pub(in crate::ui) fn shrunk(painter: &Painter, text: &str, font: FontId, colour: Color32, room: Vec2) -> Arc<Galley> {
    fit(painter, LayoutJob::simple(text.into(), font, colour, room.x), room.y)
}

/// Paints such lines in the middle of an area.
pub(in crate::ui) fn centred(painter: &Painter, area: Rect, text: &str, font: FontId, colour: Color32) {
    let job = LayoutJob { halign: Align::Center, ..LayoutJob::simple(text.into(), font, colour, area.width()) };
    let lines = fit(painter, job, area.height());
    painter.galley(area.center() - vec2(0.0, lines.size().y / 2.0), lines, colour);
}

fn fit(painter: &Painter, mut job: LayoutJob, height: f32) -> Arc<Galley> {
    for _ in 0..3 {
        let lines = painter.layout_job(with_whole_moves(painter, job.clone()));
        if lines.size().y <= height + 1.0 {
            return lines;
        }
        job.sections.iter_mut().for_each(|section| section.format.font_id.size -= 1.0);
    }
    painter.layout_job(with_whole_moves(painter, job))
}

/// Paints text that belongs to a control, whose name already says it.
pub(in crate::ui) fn write(painter: &Painter, at: Pos2, anchor: Align2, text: Arc<Galley>) -> Rect {
    let area = anchor.anchor_size(at, text.size());
    painter.galley(area.min - text.rect.min.to_vec2(), text, Color32::PLACEHOLDER);
    area
}

/// Paints text that stands by itself, and gives it to a screen reader.
pub(in crate::ui) fn label(ui: &Ui, at: Pos2, anchor: Align2, text: Arc<Galley>) -> Rect {
    let area = write(ui.painter(), at, anchor, text.clone());
    describe(ui, area, ui.id().with(("label", at.x as i32, at.y as i32)), Role::Label, |node| {
        node.set_value(text.text())
    });
    area
}
