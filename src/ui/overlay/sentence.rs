//! The one sentence that stands under the board.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{
    Align, Color32, Stroke, StrokeKind,
    accesskit::{Live, Role},
    text::LayoutJob,
    vec2,
};
use xiangqi_rules::{OddsRefusal, Side, Verdict};

use super::legend::Meanings;
use crate::{
    coach::{Advice, Hint, HintStep},
    frame::Pacing,
    input::TypedMove,
    modes::Draft,
    notices::{Notice, Notices},
    play::{CurrentGame, OpenQuestion, RepetitionWarning},
    ui::{
        canvas::Canvas,
        phrases::{explanations, players},
        theme::{ACCENT, CORNER, GOLD, HINT_TEXT, MUTED, RAISED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{describe, with_whole_moves},
    },
};

/// How many plies before the move limit the players are told of it.
const MOVE_LIMIT_NOTICE: usize = 20;

/// A sentence, and the colour of its outline.
type Sentence = (String, Color32);

/// All that there may be something to say about.
#[derive(SystemParam)]
pub(super) struct Topics<'w> {
    words: Res<'w, Vocabulary>,
    game: CurrentGame<'w>,
    typed: Res<'w, TypedMove>,
    notices: Res<'w, Notices>,
    draft: Res<'w, Draft>,
    hint: Res<'w, Hint>,
    question: Res<'w, OpenQuestion>,
    warning: Res<'w, RepetitionWarning>,
    pacing: Res<'w, Pacing>,
}

pub(super) fn show(canvas: Res<Canvas>, topics: Topics, meanings: Meanings) {
    let Some((text, colour)) = topics.most_pressing() else { return meanings.show(&canvas, None) };
    let room = canvas.layout.message_room();
    let ui = canvas.ui("sentence", room);
    let job = with_whole_moves(ui.painter(), LayoutJob::simple(text.clone(), plain(14.5), TEXT, room.width() - 64.0));
    let galley = ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job });
    let pill = canvas.layout.message_place(galley.size() + vec2(40.0, 17.0));
    ui.painter().rect(
        pill,
        if canvas.layout.is_slim() { CORNER } else { 18.0 },
        RAISED,
        Stroke::new(1.2, colour),
        StrokeKind::Inside,
    );
    ui.painter().galley(pill.center() - vec2(0.0, galley.size().y / 2.0), galley, TEXT);
    meanings.show(&canvas, Some(pill));
    describe(&ui, pill, ui.id().with("text"), Role::Label, |node| {
        node.set_value(text);
        node.set_live(Live::Polite);
    });
}

impl Topics<'_> {
    fn most_pressing(&self) -> Option<Sentence> {
        if !self.typed.is_empty() {
            return Some((self.words.with("board-typing", [("text", self.typed.as_str().into())]), GOLD));
        }
        if let Some(notice) = self.notices.current() {
            return Some(self.on_notice(notice));
        }
        let permissions = &self.game.permissions;
        if permissions.set_up {
            return self.draft.position().err().map(|cause| (self.words.impossibility(cause), ACCENT));
        }
        match self.on_hint() {
            Some(hint) => Some((hint, HINT_TEXT)),
            None if permissions.annotate => self.on_end_of_line(),
            None if permissions.compete && self.game.rules.outcome().is_none() => self.on_game_in_play(),
            None => None,
        }
    }

    fn on_notice(&self, notice: &Notice) -> Sentence {
        let (words, rules) = (&self.words, &self.game.rules);
        let naming =
            |id: &str, side: Side| words.with(id, [("name", players::name(words, rules.record(), side).into())]);
        let with_file = |id: &str, file: &Path| words.with(id, [("file", file.display().to_string().into())]);
        match notice {
            Notice::Refused(refused) => (words.refusal(&refused.position, refused.mv, refused.refusal), ACCENT),
            Notice::BadTypedMove(text, error) => (words.move_error(rules.position(), text, *error), ACCENT),
            Notice::OddsRefused(OddsRefusal::SamePiece) => (words.get("odds-same-piece"), ACCENT),
            Notice::OddsRefused(OddsRefusal::CrossesRiver) => (words.get("odds-crosses-river"), ACCENT),
            Notice::OddsRefused(_) => (words.get("odds-attack"), ACCENT),
            Notice::DrawDeclined { by } => (naming("board-draw-declined", *by), GOLD),
            Notice::TakeBackDeclined { by } => (naming("board-take-back-declined", *by), GOLD),
            Notice::NoLongerRated => (words.get("board-no-longer-rated"), GOLD),
            Notice::Copied => (words.get("board-copied"), GOLD),
            Notice::Saved(file) => (with_file("board-saved", file), GOLD),
            Notice::SavedWithShortNames(file) => (with_file("board-saved-short", file), GOLD),
        }
    }

    fn on_hint(&self) -> Option<String> {
        let (words, position) = (&self.words, self.game.rules.position());
        Some(match *self.hint {
            Hint::None => return None,
            Hint::Wanted(_) => words.get("board-hint-wanted"),
            Hint::Given(Advice { idea: Some(idea), .. }, HintStep::Idea) => {
                words.with("board-hint-idea", [("idea", words.idea(idea).into())])
            }
            Hint::Given(Advice { mv, .. }, step) => {
                if step == HintStep::Move {
                    return Some(explanations::about_move(words, "board-hint", position, mv));
                }
                words.with("board-hint-piece", [("piece", words.piece_on(position, mv.from()).into())])
            }
        })
    }

    fn on_end_of_line(&self) -> Option<Sentence> {
        let rules = &self.game.rules;
        let end = rules.arbiter().outcome().filter(|_| !rules.position().has_legal_move())?;
        Some((players::mate_name(&self.words, rules).unwrap_or_else(|| self.words.reason(end)), GOLD))
    }

    fn on_game_in_play(&self) -> Option<Sentence> {
        let (words, game, rules) = (&self.words, &self.game, &self.game.rules);
        if self.question.get().is_some() && self.question.for_person(*game.seats).is_none() {
            return Some((words.get("board-draw-considered"), GOLD));
        }
        if !rules.is_showing_latest() {
            return Some((words.get("board-looking-back"), MUTED));
        }
        if let Some(repetition) = &self.warning.repetition {
            let colour = if repetition.verdict() == Verdict::Draw { GOLD } else { ACCENT };
            return Some((words.warning(repetition, game.acting_side()), colour));
        }
        if let Some(odds) = rules.odds().filter(|_| game.awaits_person()) {
            return Some((words.with("board-odds", [("count", odds.moves_left().into())]), GOLD));
        }
        let plies_left = rules.arbiter().plies_to_move_limit();
        if plies_left <= MOVE_LIMIT_NOTICE {
            return Some((words.with("board-move-limit", [("count", plies_left.div_ceil(2).into())]), GOLD));
        }
        let must_answer_check = game.awaits_person()
            && rules.position().in_check()
            && self.pacing.is_settled()
            && self.question.get().is_none();
        must_answer_check.then(|| (words.get("board-check"), ACCENT))
    }
}
