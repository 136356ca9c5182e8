//! Buttons.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::{Icon, clickable, fitted, focus_ring, write};
use crate::ui::theme::{ACCENT, ACCENT_HOVERED, CORNER, DISABLED, HOVERED, MUTED, RAISED, TEXT, bold, plain};

pub(in crate::ui) struct Button {
    label: String,
    detail: Option<String>,
    icon: Option<Icon>,
    /// At rest, and under the pointer.
    fills: [Color32; 2],
    is_centred: bool,
}

impl Button {
    pub(in crate::ui) fn new(label: String) -> Button {
        Button { label, detail: None, icon: None, fills: [RAISED, HOVERED], is_centred: false }
    }

    /// With no fill until it is pointed at.
    pub(in crate::ui) fn quiet(label: String) -> Button {
        Button { fills: [Color32::TRANSPARENT, RAISED], ..Button::new(label) }
    }

    /// For a card, on which the usual fill would not show.
    pub(in crate::ui) fn answer(label: String) -> Button {
        Button { fills: [HOVERED, DISABLED], is_centred: true, ..Button::new(label) }
    }

    /// The one thing that most players will want here.
    pub(in crate::ui) fn primary(self, is_primary: bool) -> Button {
        Button { fills: if is_primary { [ACCENT, ACCENT_HOVERED] } else { self.fills }, ..self }
    }

    pub(in crate::ui) fn detail(self, detail: String) -> Button {
        Button { detail: Some(detail), ..self }
    }

    pub(in crate::ui) fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    /// Whether it was clicked.
    pub(in crate::ui) fn show(self, ui: &Ui, area: Rect) -> bool {
        let (response, warmth) =
            clickable(ui, area, ui.id().with((&self.label, area.min.x as i32, area.min.y as i32)), true);
        let painter = ui.painter();
        let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        painter.rect_filled(area.shrink(pressed), CORNER, self.fills[0].lerp_to_gamma(self.fills[1], warmth));
        focus_ring(ui, &response, CORNER);

        let mut text =
            area.shrink2(vec2(if self.is_centred { 4.0 } else { (0.45 * area.height()).clamp(8.0, 18.0) }, 0.0));
        if let Some(icon) = self.icon {
            let centre = if self.label.is_empty() { area.center() } else { text.left_center() + vec2(9.0, 0.0) };
            icon.paint(painter, centre, 20.0, if self.label.is_empty() { TEXT } else { MUTED });
            text.min.x += (0.7 * area.height()).min(32.0);
        }
        let size = (0.2 * area.height() + 7.0).clamp(14.0, 18.0).round();
        let font = if self.fills[0] == Color32::TRANSPARENT { plain(size) } else { bold(size) };
        let label = fitted(painter, &self.label, font, TEXT, text.width());
        match &self.detail {
            None if self.is_centred => write(painter, text.center(), Align2::CENTER_CENTER, label),
            None => write(painter, text.left_center(), Align2::LEFT_CENTER, label),
            Some(detail) => {
                write(painter, text.left_center() + vec2(0.0, 1.0), Align2::LEFT_BOTTOM, label);
                let colour = if self.fills[0] == ACCENT { TEXT } else { MUTED };
                write(
                    painter,
                    text.left_center() + vec2(0.0, 5.0),
                    Align2::LEFT_TOP,
                    fitted(painter, detail, plain(12.5), colour, text.width()),
                )
            }
        };
        response.clicked()
    }
}

/// Its name shows when it is pointed at.
pub(in crate::ui) fn icon_button(ui: &Ui, area: Rect, icon: Icon, name: String, is_enabled: bool) -> bool {
    let (response, warmth) = clickable(ui, area, ui.id().with(&name), is_enabled);
    ui.painter().rect_filled(area, 9.0, RAISED.gamma_multiply(warmth));
    focus_ring(ui, &response, 9.0);
    icon.paint(
        ui.painter(),
        area.center(),
        20.0,
        if is_enabled { MUTED.lerp_to_gamma(TEXT, warmth) } else { DISABLED },
    );
    response.on_hover_text(name).clicked()
}

/// An icon with its name under it.
pub(in crate::ui) fn tool_button(ui: &Ui, area: Rect, icon: Icon, name: String, is_enabled: bool) -> bool {
    let (response, warmth) = clickable(ui, area, ui.id().with(&name), is_enabled);
    let painter = ui.painter();
    painter.rect_filled(area, 9.0, RAISED.gamma_multiply(warmth));
    focus_ring(ui, &response, 9.0);
    let (icon_colour, name_colour) =
        if is_enabled { (TEXT, MUTED.lerp_to_gamma(TEXT, warmth)) } else { (DISABLED, DISABLED) };
    icon.paint(painter, area.center() - vec2(0.0, 9.0), 22.0, icon_colour);
    let name = fitted(painter, &name, plain(12.0), name_colour, area.width() - 5.0);
    write(painter, pos2(area.center().x, area.center().y + 15.0), Align2::CENTER_CENTER, name);
    response.clicked()
}
