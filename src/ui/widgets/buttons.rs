//! Buttons.

use bevy_egui::egui::{Align, Align2, Color32, Painter, Rect, Ui, vec2};

use super::{
    areas::columns,
    control::{Control, focus_ring},
    icons::Icon,
    text::{fitted, name_in, write},
};
use crate::ui::theme::{ACCENT, ACCENT_HOVERED, CORNER, DISABLED, HOVERED, MUTED, RAISED, TEXT, bold, plain};

const SMALL_CORNER: f32 = 9.0;

pub(in crate::ui) struct Button {
    name: String,
    shows_name: bool,
    detail: Option<String>,
    icon: Option<Icon>,
    /// The first fill is for a button at rest, and the second for one under the pointer.
    fills: [Color32; 2],
    is_centred: bool,
}

impl Button {
    pub(in crate::ui) fn new(name: String) -> Button {
        Button { name, shows_name: true, detail: None, icon: None, fills: [RAISED, HOVERED], is_centred: false }
    }

    /// This button has no fill until it is pointed at.
    pub(in crate::ui) fn quiet(name: String) -> Button {
        Button { fills: [Color32::TRANSPARENT, RAISED], ..Button::new(name) }
    }

    /// This button is for a card, on which the usual fill would not show.
    pub(in crate::ui) fn answer(name: String) -> Button {
        Button { fills: [HOVERED, DISABLED], is_centred: true, ..Button::new(name) }
    }

    /// The primary button is the one that most players will want here.
    pub(in crate::ui) fn primary(self, is_primary: bool) -> Button {
        Button { fills: if is_primary { [ACCENT, ACCENT_HOVERED] } else { self.fills }, ..self }
    }

    pub(in crate::ui) fn detail(self, detail: String) -> Button {
        Button { detail: Some(detail), ..self }
    }

    pub(in crate::ui) fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    /// The name then shows only when the button is pointed at.
    pub(in crate::ui) fn only_icon(self, icon: Icon) -> Button {
        Button { shows_name: false, ..self.icon(icon) }
    }

    /// Returns whether it was clicked.
    pub(in crate::ui) fn show(self, ui: &Ui, area: Rect) -> bool {
        let id = ui.id().with((&self.name, area.min.x as i32, area.min.y as i32));
        let (response, glow) = Control::button(&self.name).clickable(ui, area, id);
        if let Some(detail) = &self.detail {
            ui.ctx().accesskit_node_builder(id, |node| node.set_description(detail.as_str()));
        }
        let pressed = f32::from(response.is_pointer_button_down_on());
        ui.painter().rect_filled(area.shrink(pressed), CORNER, self.fills[0].lerp_to_gamma(self.fills[1], glow));
        focus_ring(ui, &response, CORNER);
        match self.icon {
            Some(icon) if !self.shows_name => {
                icon.paint(ui.painter(), area.center(), 20.0, TEXT);
                response.on_hover_text(self.name).clicked()
            }
            _ => {
                self.paint_contents(ui.painter(), area);
                response.clicked()
            }
        }
    }

    fn paint_contents(&self, painter: &Painter, area: Rect) {
        let margin = if self.is_centred { 4.0 } else { (0.45 * area.height()).clamp(8.0, 18.0) };
        let mut text = area.shrink2(vec2(margin, 0.0));
        if let Some(icon) = self.icon {
            icon.paint(painter, text.left_center() + vec2(9.0, 0.0), 20.0, MUTED);
            text.min.x += (0.7 * area.height()).min(32.0);
        }
        let size = (0.2 * area.height() + 7.0).clamp(14.0, 18.0).round();
        let font = if self.fills[0] == Color32::TRANSPARENT { plain(size) } else { bold(size) };
        let room = vec2(text.width(), if self.detail.is_some() { 0.0 } else { text.height() });
        let name =
            name_in(painter, &self.name, font, TEXT, room, if self.is_centred { Align::Center } else { Align::Min });
        match &self.detail {
            None if self.is_centred => write(painter, text.center(), Align2::CENTER_CENTER, name),
            None => write(painter, text.left_center(), Align2::LEFT_CENTER, name),
            Some(detail) => {
                write(painter, text.left_center() + vec2(0.0, 1.0), Align2::LEFT_BOTTOM, name);
                let colour = if self.fills[0] == ACCENT { TEXT } else { MUTED };
                let detail = fitted(painter, detail, plain(12.5), colour, text.width());
                write(painter, text.left_center() + vec2(0.0, 5.0), Align2::LEFT_TOP, detail)
            }
        };
    }
}

/// Shows a button for each choice in a row, and returns the one that was clicked.
pub(in crate::ui) fn answers<T>(ui: &Ui, area: Rect, choices: Vec<(String, T)>, is_first_primary: bool) -> Option<T> {
    let mut chosen = None;
    for (place, (cell, (name, choice))) in columns(area, choices.len(), 6.0).zip(choices).enumerate() {
        if Button::answer(name).primary(is_first_primary && place == 0).show(ui, cell) {
            chosen = Some(choice);
        }
    }
    chosen
}

/// The name shows when the button is pointed at.
pub(in crate::ui) fn icon_button(ui: &Ui, area: Rect, icon: Icon, name: String, is_enabled: bool) -> bool {
    let (response, glow) = Control::button(&name).enabled(is_enabled).clickable(ui, area, ui.id().with(&name));
    ui.painter().rect_filled(area, SMALL_CORNER, RAISED.gamma_multiply(glow));
    focus_ring(ui, &response, SMALL_CORNER);
    icon.paint(ui.painter(), area.center(), 20.0, if is_enabled { MUTED.lerp_to_gamma(TEXT, glow) } else { DISABLED });
    response.on_hover_text(name).clicked()
}

/// Equal cells that are filled with buttons from the left. Each method returns whether its button was clicked.
pub(in crate::ui) struct ButtonRow<'a> {
    ui: &'a Ui,
    cells: std::vec::IntoIter<Rect>,
}

impl<'a> ButtonRow<'a> {
    pub(in crate::ui) fn new(ui: &'a Ui, area: Rect, count: usize, gap: f32) -> ButtonRow<'a> {
        ButtonRow { ui, cells: columns(area, count, gap).collect::<Vec<_>>().into_iter() }
    }

    pub(in crate::ui) fn height(&self) -> f32 {
        self.cells.as_slice().first().map_or(0.0, |cell| cell.height().round())
    }

    pub(in crate::ui) fn icon(&mut self, icon: Icon, name: String, is_enabled: bool) -> bool {
        self.cells.next().is_some_and(|cell| icon_button(self.ui, cell, icon, name, is_enabled))
    }

    /// A tool is an icon with its name under it.
    pub(in crate::ui) fn tool(&mut self, icon: Icon, name: String, is_enabled: bool) -> bool {
        let Some(area) = self.cells.next() else { return false };
        let (ui, painter) = (self.ui, self.ui.painter());
        let (response, glow) = Control::button(&name).enabled(is_enabled).clickable(ui, area, ui.id().with(&name));
        painter.rect_filled(area, SMALL_CORNER, RAISED.gamma_multiply(glow));
        focus_ring(ui, &response, SMALL_CORNER);
        icon.paint(painter, area.center() - vec2(0.0, 9.0), 22.0, if is_enabled { TEXT } else { DISABLED });
        let colour = if is_enabled { MUTED.lerp_to_gamma(TEXT, glow) } else { DISABLED };
        let name = fitted(painter, &name, plain(12.0), colour, area.width() - 5.0);
        write(painter, area.center() + vec2(0.0, 15.0), Align2::CENTER_CENTER, name);
        response.clicked()
    }
}
