//! What the coach says of a move: in plain words to a beginner, and in notation to anyone else.

use xiangqi_coach::{Idea, Miss, Note, Reason, Tactic};
use xiangqi_rules::{Conduct, Move, Position, Repetition};
use xiangqi_words::capitalised;

use super::verdicts;
use crate::ui::vocabulary::Vocabulary;

/// The message `id` with this `move`, or its twin `id-plain`.
pub(in crate::ui) fn about_move(words: &Vocabulary, id: &str, position: &Position, mv: Move) -> String {
    let (id, spoken) = match words.is_plain {
        true => (format!("{id}-plain"), words.plain_move(position, mv)),
        false => (id.into(), words.move_text(position, mv)),
    };
    let piece = words.piece_on(position, mv.from());
    words.with(&id, [("side", words.side(position.turn()).into()), ("piece", piece.into()), ("move", spoken.into())])
}

pub(in crate::ui) fn allowed(words: &Vocabulary, tactic: &Tactic) -> String {
    if words.is_plain { words.plain_allowed(tactic) } else { words.tactic("note-allows", words.notation, tactic) }
}

pub(in crate::ui) fn threat(words: &Vocabulary, tactic: &Tactic) -> String {
    if !words.is_plain {
        return words.tactic("analysis-threatens", words.notation, tactic);
    }
    let side = words.side(tactic.position.turn());
    words.with("analysis-threatens-plain", [("side", side.into()), ("deed", words.plain_tactic(tactic).into())])
}

/// The better move is kept back where it can be, for the player to find.
pub(in crate::ui) fn of_note(words: &Vocabulary, note: &Note) -> String {
    match &note.reason {
        Some(Reason::Allows(tactic)) => allowed(words, tactic),
        _ if words.is_plain => words.plain_explanation(note),
        _ => words.explanation(words.notation, note),
    }
}

pub(in crate::ui) fn of_miss(words: &Vocabulary, position: &Position, miss: Miss) -> Option<String> {
    if words.is_plain { words.plain_miss(position, miss) } else { words.miss(words.notation, position, miss) }
}

/// Why a move that has been held back is a blunder. A missed chance is named by its kind, and left to be found.
pub(in crate::ui) fn of_blunder(words: &Vocabulary, note: &Note) -> String {
    match (&note.reason, note.played.rest.first()) {
        (Some(Reason::Allows(tactic)), _) => allowed(words, tactic),
        (Some(Reason::Misses(tactic)), _) => {
            let idea = words.idea(Idea::Tactic(tactic.theme()));
            words.with("ask-sure-misses", [("idea", idea.into())])
        }
        (None, Some(&answer)) => {
            about_move(words, "ask-blunder-answer", &note.position.play_unchecked(note.played.first), answer)
        }
        (None, None) => words.get("ask-blunder-costs"),
    }
}

/// A move of a repetition, or for a beginner the piece that makes it, and what it does.
pub(in crate::ui) fn of_conduct(words: &Vocabulary, repetition: &Repetition, conduct: &Conduct) -> (String, String) {
    let (before, mv) = (conduct.before(), conduct.played());
    match before.piece_at(mv.from()).filter(|_| words.is_plain) {
        Some(piece) => (capitalised(&words.piece_with_side(piece)), words.plain_conduct(repetition, conduct)),
        None => (words.move_text(before, mv), words.conduct(repetition, conduct, words.notation)),
    }
}

/// Gives "12… H8+7", or "Move 12: the horse leaps forward".
pub(in crate::ui) fn heading(words: &Vocabulary, note: &Note) -> String {
    match words.is_plain {
        true => words.plain_heading(&note.position, note.played.first),
        false => verdicts::numbered(&note.position, &words.move_text(&note.position, note.played.first)),
    }
}
