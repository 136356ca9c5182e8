//! How verdicts and scores look.

use bevy_egui::egui::Color32;
use xiangqi_coach::Verdict;
use xiangqi_engine::Score;
use xiangqi_rules::Side;

use super::theme::{AMBER_TEXT, GOOD_TEXT, HINT_TEXT, MUTED, RED_TEXT};

pub(super) fn colour(verdict: Verdict) -> Color32 {
    [GOOD_TEXT, MUTED, HINT_TEXT, AMBER_TEXT, RED_TEXT][verdict as usize]
}

pub(super) fn sign(verdict: Verdict) -> &'static str {
    ["", "", "?!", "?", "??"][verdict as usize]
}

/// From Red's side, with a chariot at about 10; `#3` is a mate in three.
pub(super) fn figure(score: Score, turn: Side) -> String {
    let for_red = i32::from(turn.forward());
    let text = match score.mate_in() {
        Some(moves) => format!("#{}", moves * for_red),
        None => format!("{:+.1}", ((score.points() * for_red) as f32 / 100.0).clamp(-99.0, 99.0)),
    };
    text.replace('-', "−")
}
