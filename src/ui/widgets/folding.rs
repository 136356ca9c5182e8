//! An option as one line, which opens to show its choices.

use bevy_egui::egui::{Align2, Frame, Margin, Ui, vec2};

use super::{
    areas::row,
    control::{Control, focus_ring},
    icons::Icon,
    text::{fitted, write},
};
use crate::ui::theme::{CORNER, GOLD, HOVERED, MUTED, RAISED, TEXT, bold, plain};

/// Only one of a page's options is open at a time. `summary` is the present choice.
pub(in crate::ui) fn folding(ui: &mut Ui, title: &str, summary: &str, choices: impl FnOnce(&mut Ui)) {
    let (memory, id) = (ui.id().with("open option"), ui.id().with(title));
    let is_open = ui.data(|data| data.get_temp(memory)) == Some(id);
    let area = row(ui, 46.0);
    let (response, glow) = Control::button(title).clickable(ui, area, id);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_description(summary);
        node.set_expanded(is_open);
    });
    if response.clicked() {
        ui.data_mut(|data| data.insert_temp(memory, if is_open { memory } else { id }));
    }
    let (painter, text) = (ui.painter(), area.shrink2(vec2(14.0, 0.0)));
    painter.rect_filled(area, CORNER, RAISED.lerp_to_gamma(HOVERED, if is_open { 1.0 } else { glow }));
    focus_ring(ui, &response, CORNER);
    let title = fitted(painter, title, bold(14.5), TEXT, 0.5 * text.width());
    let title = write(painter, text.left_center(), Align2::LEFT_CENTER, title);
    let summary = fitted(painter, summary, plain(14.0), GOLD, text.right() - title.right() - 38.0);
    write(painter, text.right_center() - vec2(26.0, 0.0), Align2::RIGHT_CENTER, summary);
    let chevron = if is_open { Icon::Up } else { Icon::Down };
    chevron.paint(painter, text.right_center() - vec2(8.0, 0.0), 18.0, MUTED);
    if is_open {
        Frame::new().inner_margin(Margin::symmetric(4, 6)).show(ui, |ui| ui.push_id(id, choices));
    }
}
