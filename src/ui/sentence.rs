//! Chooses the one sentence that stands under the board.

use bevy_egui::egui::Color32;
use xiangqi_rules::{OddsRefusal, Verdict};

use super::{
    Desk,
    theme::{ACCENT, GOLD, HINT_TEXT, MUTED},
};
use crate::game::{Advice, Hint, HintStep, Mode, Notice};

/// How many plies before the move limit the players are told of it.
const MOVE_LIMIT_NOTICE: usize = 20;

/// The most pressing thing that there is to say, and the colour of its outline.
pub(super) fn choose(desk: &Desk) -> Option<(String, Color32)> {
    let (words, rules) = (&desk.words, &desk.rules);
    if !desk.selection.typed.is_empty() {
        return Some((words.with("board-typing", [("text", desk.selection.typed.as_str().into())]), GOLD));
    }
    match desk.notices.passing() {
        Some(Notice::Refused(refused)) => {
            return Some((words.refusal(&refused.position, refused.mv, refused.refusal), ACCENT));
        }
        Some(Notice::BadTypedMove(text, error)) => {
            return Some((words.move_error(rules.position(), text, *error), ACCENT));
        }
        Some(Notice::DrawDeclined { by }) => {
            return Some((words.with("board-draw-declined", [("name", desk.player_name(*by).into())]), GOLD));
        }
        Some(Notice::TakeBackDeclined { by }) => {
            return Some((words.with("board-take-back-declined", [("name", desk.player_name(*by).into())]), GOLD));
        }
        Some(Notice::OddsRefused(refusal)) => return Some((words.get(odds_refusal_id(*refusal)), ACCENT)),
        Some(Notice::Copied) => return Some((words.get("board-copied"), GOLD)),
        Some(Notice::Saved(file)) => {
            return Some((words.with("board-saved", [("file", file.display().to_string().into())]), GOLD));
        }
        None => {}
    }
    if *desk.mode == Mode::Edit {
        return desk.draft.position().err().map(|cause| (words.impossibility(cause), ACCENT));
    }
    match *desk.hint {
        Hint::Wanted(_) => return Some((words.get("board-hint-wanted"), HINT_TEXT)),
        Hint::Given(Advice { idea: Some(idea), .. }, HintStep::Idea) => {
            return Some((words.with("board-hint-idea", [("idea", words.idea(idea).into())]), HINT_TEXT));
        }
        Hint::Given(Advice { mv, .. }, step) => {
            let piece = rules.position().piece_at(mv.from()).map(|piece| words.piece(piece));
            let id = if step == HintStep::Move { "board-hint" } else { "board-hint-piece" };
            let written = desk.words.written(desk.settings.notation, rules.position(), mv);
            return Some((words.with(id, [("piece", piece.into()), ("move", written.into())]), HINT_TEXT));
        }
        Hint::None => {}
    }
    if *desk.mode == Mode::Practice {
        return None;
    }
    if rules.is_study() {
        let end = rules.arbiter().outcome().filter(|_| !rules.position().has_legal_move())?;
        return Some((desk.mate_name().unwrap_or_else(|| words.reason(end)), GOLD));
    }
    if desk.question.get().is_some_and(|question| question.for_computer(*desk.seats).is_some()) {
        return Some((words.get("board-draw-considered"), GOLD));
    }
    if !rules.is_showing_latest() && rules.outcome().is_none() {
        return Some((words.get("board-looking-back"), MUTED));
    }
    if let Some(repetition) = desk.caution.repetition.as_ref().filter(|_| rules.outcome().is_none()) {
        let is_drawn = repetition.verdict() == Verdict::Draw;
        return Some((words.warning(repetition, desk.seats.acting_side(rules)), if is_drawn { GOLD } else { ACCENT }));
    }
    if let Some(odds) = rules.odds().filter(|_| desk.seats.awaits_person(rules)) {
        return Some((words.with("board-odds", [("count", odds.moves_left().into())]), GOLD));
    }
    let plies_left = rules.arbiter().plies_to_move_limit();
    if plies_left <= MOVE_LIMIT_NOTICE && rules.outcome().is_none() {
        return Some((words.with("board-move-limit", [("count", plies_left.div_ceil(2).into())]), GOLD));
    }
    let must_answer_check =
        desk.seats.awaits_person(rules) && rules.position().in_check() && desk.pacing.settled_since().is_some();
    must_answer_check.then(|| (words.get("board-check"), ACCENT))
}

fn odds_refusal_id(refusal: OddsRefusal) -> &'static str {
    match refusal {
        OddsRefusal::SamePiece => "odds-same-piece",
        OddsRefusal::CrossesRiver => "odds-crosses-river",
        _ => "odds-attack",
    }
}
