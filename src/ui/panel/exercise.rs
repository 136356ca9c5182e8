//! What the panels of a lesson, a puzzle, a stop and a problem have in common.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use xiangqi_journey::Trial;
use xiangqi_words::Words;

use crate::ui::{
    theme::{GOLD, MUTED, TEXT, bold, plain},
    widgets::{Icon, fitted, label, paragraph, row},
};

pub(super) const HEADING_HEIGHT: f32 = 46.0;

pub(super) fn show_heading(ui: &Ui, area: Rect, above: &str, title: &str) {
    let painter = ui.painter();
    label(ui, area.left_top(), Align2::LEFT_TOP, fitted(painter, above, plain(13.0), MUTED, area.width()));
    label(ui, area.left_bottom(), Align2::LEFT_BOTTOM, fitted(painter, title, bold(20.0), TEXT, area.width()));
}

pub(super) fn signal(ui: &mut Ui, icon: Icon, text: String, colour: Color32) {
    let area = row(ui, 24.0);
    icon.paint(ui.painter(), area.left_center() + vec2(10.0, 0.0), 24.0, colour);
    let text = fitted(ui.painter(), &text, bold(17.0), colour, area.width() - 30.0);
    label(ui, area.left_center() + vec2(30.0, 0.0), Align2::LEFT_CENTER, text);
}

pub(super) fn tell_moves(ui: &mut Ui, words: &Words, trial: &Trial) {
    let made = ("made", trial.moves_made().into());
    let text = match trial.task().move_limit {
        Some(limit) => words.with("practice-moves", [made, ("count", limit.into())]),
        None => words.with("journey-moves", [made]),
    };
    paragraph(ui, text, plain(13.5), GOLD);
}
