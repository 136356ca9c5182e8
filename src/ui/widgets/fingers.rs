//! On a phone, every control is large enough for a finger.

use bevy_egui::egui::{Context, Id, Rect, Ui, Vec2};

pub(in crate::ui) const FINGERTIP: f32 = 44.0;

pub(in crate::ui) fn set_for_fingers(ctx: &Context, is_for_fingers: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::new("fingers"), is_for_fingers));
}

/// The height of a control that would have this one under a mouse.
pub(in crate::ui) fn control_height(ui: &Ui, usual: f32) -> f32 {
    let is_for_fingers = ui.data(|data| data.get_temp(Id::new("fingers"))) == Some(true);
    if is_for_fingers { usual.max(FINGERTIP) } else { usual }
}

/// A control that is drawn smaller also takes the touches in the margin around it.
pub(super) fn within_reach(ui: &Ui, area: Rect) -> Rect {
    Rect::from_center_size(area.center(), area.size().max(Vec2::splat(control_height(ui, 0.0))))
}
