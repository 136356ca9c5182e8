//! The card that asks the open question.

use bevy::prelude::{Commands, Res};
use xiangqi_rules::Side;

use super::{
    cards::{Card, GAP, button_height, scrolling},
    repetition,
};
use crate::{
    coach::BlunderCheck,
    play::{Action, CurrentGame, OpenQuestion, Question, RepetitionWarning},
    ui::{
        phrases::{explanations, players},
        theme::{TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{answers, paragraph, row},
    },
};

const YES: Action = Action::Answer(true);
const NO: Action = Action::Answer(false);

pub(super) fn show(
    mut card: Card,
    words: Res<Vocabulary>,
    game: CurrentGame,
    open: Res<OpenQuestion>,
    warning: Res<RepetitionWarning>,
    check: Res<BlunderCheck>,
    mut commands: Commands,
) {
    let Some(question) = open.for_person(*game.seats).filter(|_| card.panel.has_question()) else { return };
    card.show(|ui, room| {
        let mut action = None;
        scrolling(ui, room - button_height(ui) - GAP, |ui| {
            paragraph(ui, wording(&words, &game, &check, question), plain(14.5), TEXT);
            if let (Question::Ruling(_), Some(repetition)) = (question, &warning.repetition) {
                action = repetition::explain(ui, &words, &game, repetition);
            }
        });
        let choices = choices(question).into_iter().map(|(id, action)| (words.get(id), action)).collect();
        let area = row(ui, button_height(ui));
        if let Some(action) = answers(ui, area, choices, true).or(action) {
            commands.write_message(action);
        }
    });
}

fn wording(words: &Vocabulary, game: &CurrentGame, check: &BlunderCheck, question: Question) -> String {
    let (record, position) = (game.rules.record(), game.rules.position());
    let naming_both = |id: &str, side: Side| {
        let [name, other] = [side, !side].map(|side| players::name(words, record, side));
        words.with(id, [("name", name.into()), ("other", other.into())])
    };
    match question {
        Question::Resign(_) if game.seats.lone_person().is_some() => words.get("ask-resign"),
        Question::Resign(side) => naming_both("ask-resign-named", side),
        Question::ComputerResigns(side) => naming_both("ask-computer-resigns", side),
        Question::Draw { by } => naming_both("ask-draw", by),
        Question::TakeBack { by } => naming_both("ask-take-back", by),
        Question::NobodyCanWin => words.get("ask-nobody-can-win"),
        Question::Paused => words.get("ask-paused"),
        Question::LosingMove(mv) => explanations::about_move(words, "ask-losing-move", position, mv),
        Question::Blunder(mv) => {
            let reason = check.warning.as_ref().map(|note| explanations::of_blunder(words, note));
            format!("{}\n{}", explanations::about_move(words, "ask-sure", position, mv), reason.unwrap_or_default())
        }
        Question::Ruling(outcome) => {
            words.with("ask-ruling", [("result", players::headline(words, record, outcome).into())])
        }
    }
}

/// The answer that most players will want comes first.
fn choices(question: Question) -> Vec<(&'static str, Action)> {
    match question {
        Question::Resign(_) => vec![("answer-resign", YES), ("answer-play-on", NO)],
        Question::ComputerResigns(_) => vec![("answer-accept", YES), ("answer-play-it-out", NO)],
        Question::Draw { .. } => vec![("answer-accept", YES), ("answer-decline", NO)],
        Question::TakeBack { .. } => vec![("answer-allow", YES), ("answer-decline", NO)],
        Question::NobodyCanWin => vec![("answer-offer-draw", YES), ("answer-play-on", NO)],
        Question::Paused => vec![("answer-resume", YES)],
        Question::LosingMove(_) => vec![("answer-vary", NO), ("answer-play-anyway", YES)],
        Question::Blunder(_) => vec![("answer-look-again", NO), ("answer-play-anyway", YES)],
        Question::Ruling(outcome) if outcome.winner().is_some() => {
            vec![("answer-accept", YES), ("answer-agree-draw", Action::OfferDraw), ("answer-play-on", NO)]
        }
        Question::Ruling(_) => vec![("answer-accept", YES), ("answer-play-on", NO)],
    }
}
