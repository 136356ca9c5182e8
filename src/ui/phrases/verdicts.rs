//! How verdicts and scores look.

use bevy_egui::egui::Color32;
use xiangqi_coach::Verdict;
use xiangqi_engine::Score;
use xiangqi_rules::{Setup, Side};

use crate::ui::theme::{AMBER_TEXT, GOOD_TEXT, HINT_TEXT, MUTED, RED_TEXT};

pub(in crate::ui) fn colour(verdict: Verdict) -> Color32 {
    [GOOD_TEXT, MUTED, HINT_TEXT, AMBER_TEXT, RED_TEXT][verdict as usize]
}

pub(in crate::ui) fn sign(verdict: Verdict) -> &'static str {
    ["", "", "?!", "?", "??"][verdict as usize]
}

/// Gives "12… H8+7" for a move that is written as "H8+7".
pub(in crate::ui) fn numbered(before: &Setup, written: &str) -> String {
    let dots = if before.turn() == Side::Red { '.' } else { '…' };
    format!("{}{dots} {written}", before.move_number())
}

/// The figure is from Red's side, with a chariot at about 10. `#3` is a mate in three.
pub(in crate::ui) fn figure(score: Score, turn: Side) -> String {
    let for_red = i32::from(turn.forward());
    let text = match score.mate_in() {
        Some(moves) => format!("#{}", moves * for_red),
        None => format!("{:+.1}", ((score.points() * for_red) as f32 / 100.0).clamp(-99.0, 99.0)),
    };
    text.replace('-', "−")
}
