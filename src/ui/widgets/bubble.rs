//! A speech bubble.

use bevy_egui::egui::{
    Align, Align2, Pos2, Rect, Shape, Stroke, Ui,
    accesskit::{Live, Role},
    text::LayoutJob,
    vec2,
};

use super::control::describe;
use crate::ui::theme::{GROUND, IVORY, bold};

const PADDING: bevy_egui::egui::Vec2 = vec2(11.0, 7.0);
const TAIL: f32 = 9.0;

/// The bubble lies in `room` where `anchor` says, and its tail points at the speaker. Its text shrinks to fit.
pub(in crate::ui) fn bubble(ui: &Ui, room: Rect, anchor: Align2, speaker: Pos2, text: &str) {
    let painter = ui.painter();
    let lay_out = |size: f32| {
        let job = LayoutJob::simple(text.into(), bold(size), GROUND, room.width() - 2.0 * PADDING.x);
        painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let mut sizes = [14.5, 13.5, 12.5].into_iter().map(lay_out);
    let galley = sizes.find(|text| text.size().y + 2.0 * PADDING.y <= room.height()).unwrap_or_else(|| lay_out(11.5));
    let area = anchor.align_size_within_rect(galley.size() + 2.0 * PADDING, room);

    let is_beside = speaker.x < area.left();
    let root = if is_beside { area.left_center() } else { area.center_bottom() };
    let (outwards, across) =
        if is_beside { (vec2(-1.0, 0.0), vec2(0.0, 6.0)) } else { (vec2(0.0, 1.0), vec2(7.0, 0.0)) };
    let tip = root + TAIL * (outwards + (speaker - root).normalized()).normalized();
    let base = root - 2.0 * outwards;
    painter.add(Shape::convex_polygon(vec![base - across, tip, base + across], IVORY, Stroke::NONE));
    painter.rect_filled(area, 13.0, IVORY);
    painter.galley(area.center_top() + vec2(0.0, PADDING.y), galley, GROUND);
    describe(ui, area, ui.id().with("bubble"), Role::Label, |node| {
        node.set_value(text);
        node.set_live(Live::Polite);
    });
}
