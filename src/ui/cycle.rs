//! A repetition's moves, each with what it does.

use bevy_egui::egui::{Sense, TextFormat, Ui, text::LayoutJob, vec2};
use xiangqi_rules::{Repetition, Side};

use super::{
    phrases::explanations,
    theme::{HOVERED, MUTED, RED_TEXT, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{Control, control_height},
};

/// Returns the place in the cycle of a move that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    words: &Vocabulary,
    repetition: &Repetition,
    highlighted: Option<usize>,
) -> Option<usize> {
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, conduct) in repetition.cycle().iter().enumerate() {
            let colour = if conduct.before().turn() == Side::Red { RED_TEXT } else { TEXT };
            let mut job = LayoutJob::default();
            job.wrap.max_width = ui.available_width() - 12.0;
            let (mover, deed) = explanations::of_conduct(words, repetition, conduct);
            job.append(&mover, 0.0, TextFormat::simple(bold(13.0), colour));
            job.append(&deed, 7.0, TextFormat::simple(plain(13.0), if conduct.is_attack() { TEXT } else { MUTED }));
            let text = ui.painter().layout_job(job);
            let (id, area) = ui.allocate_space(vec2(ui.available_width(), control_height(ui, text.size().y + 8.0)));
            let name = format!("{mover}, {deed}");
            let response = Control::option(&name, highlighted == Some(place)).interact(ui, area, id, Sense::click());
            if highlighted == Some(place) || response.hovered() || response.has_focus() {
                ui.painter().rect_filled(area, 6.0, HOVERED);
            }
            ui.painter().galley(area.left_center() + vec2(6.0, -text.size().y / 2.0), text, TEXT);
            if response.clicked() {
                clicked = Some(place);
            }
        }
    });
    clicked
}
