//! Explains on a card the repetition that a game has come to.

use bevy_egui::egui::Ui;
use xiangqi_rules::Repetition;

use crate::{
    play::{Action, CurrentGame},
    ui::{
        cycle,
        theme::{GOLD, plain},
        vocabulary::Vocabulary,
        widgets::{Button, paragraph, row},
    },
};

/// Shows the grounds, a button that replays the cycle on the board, and the cycle move by move.
pub(super) fn explain(ui: &mut Ui, words: &Vocabulary, game: &CurrentGame, repetition: &Repetition) -> Option<Action> {
    paragraph(ui, words.grounds(repetition, game.seats.lone_person()), plain(13.5), GOLD);
    let area = row(ui, 30.0);
    let wants_replay = Button::answer(words.get("result-replay")).show(ui, area);
    let first_ply = game.rules.moves().len().saturating_sub(repetition.cycle().len()) + 1;
    let clicked = cycle::show(ui, words, repetition, game.rules.shown_ply().checked_sub(first_ply));
    clicked.map(|place| Action::Show(first_ply + place)).or(wants_replay.then_some(Action::ReplayCycle))
}
