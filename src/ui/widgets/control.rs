//! What all controls share: a name for screen readers, the glow under the pointer, and the ring of the focus.

use bevy_egui::egui::{
    CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    accesskit::{self, Node, Role},
};

use super::fingers::within_reach;
use crate::ui::theme::GOLD;

/// Something that can be clicked. It cannot be made without a name.
pub(in crate::ui) struct Control<'a> {
    kind: WidgetType,
    name: &'a str,
    is_chosen: Option<bool>,
    is_enabled: bool,
}

impl<'a> Control<'a> {
    pub(in crate::ui) fn button(name: &'a str) -> Control<'a> {
        Control { kind: WidgetType::Button, name, is_chosen: None, is_enabled: true }
    }

    /// One of several options.
    pub(in crate::ui) fn option(name: &'a str, is_chosen: bool) -> Control<'a> {
        Control { kind: WidgetType::RadioButton, is_chosen: Some(is_chosen), ..Control::button(name) }
    }

    pub(in crate::ui) fn switch(name: &'a str, is_on: bool) -> Control<'a> {
        Control { kind: WidgetType::Checkbox, is_chosen: Some(is_on), ..Control::button(name) }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Control<'a> {
        Control { is_enabled, ..self }
    }

    pub(super) fn is_chosen(&self) -> bool {
        self.is_chosen == Some(true)
    }

    pub(in crate::ui) fn interact(&self, ui: &Ui, area: Rect, id: Id, sense: Sense) -> Response {
        let response = ui.interact(within_reach(ui, area), id, if self.is_enabled { sense } else { Sense::hover() });
        response.widget_info(|| WidgetInfo {
            selected: self.is_chosen,
            ..WidgetInfo::labeled(self.kind, self.is_enabled, self.name)
        });
        if self.is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// Also returns how far its glow under the pointer has faded in.
    pub(in crate::ui) fn clickable(&self, ui: &Ui, area: Rect, id: Id) -> (Response, f32) {
        let response = self.interact(ui, area, id, Sense::click());
        let glow = ui.ctx().animate_bool_with_time(id, self.is_enabled && response.hovered(), 0.09);
        (response, glow)
    }
}

pub(in crate::ui) fn focus_ring(ui: &Ui, response: &Response, corner: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, corner, Stroke::new(2.0, GOLD), StrokeKind::Inside);
    }
}

/// Tells a screen reader of something that is only painted. `fill_in` is not called unless there is such a reader.
pub(in crate::ui) fn describe(ui: &Ui, area: Rect, id: Id, role: Role, fill_in: impl FnOnce(&mut Node)) {
    if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_none() {
        return;
    }
    // This puts the node under the `Ui`'s own, in the order of reading.
    ui.interact(area, id, Sense::hover());
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_bounds(accesskit::Rect::new(
            area.left().into(),
            area.top().into(),
            area.right().into(),
            area.bottom().into(),
        ));
        fill_in(node);
    });
}
