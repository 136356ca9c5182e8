//! Sees a repetition coming, so that nobody loses to one by surprise.

use bevy::prelude::*;
use xiangqi_rules::{Move, Repetition};

use super::{
    current_game::CurrentGame,
    moves::PendingMoves,
    question::{OpenQuestion, Question},
    rules::{Change, PositionChanged},
    seats::Sender,
};

#[derive(Resource, Default)]
pub struct RepetitionWarning {
    /// The repetition that the game is in, is about to be lost by, or has been ended by.
    pub repetition: Option<Repetition>,
    /// The moves that the side to move must not play.
    pub losing_moves: Vec<Move>,
    /// Whether the position has changed since a friendly arbiter last looked.
    is_new: bool,
    /// The ply at which a friendly arbiter last put its ruling to the players.
    ruled_at: Option<usize>,
}

pub(super) fn watch(changed: On<PositionChanged>, mut warning: ResMut<RepetitionWarning>, game: CurrentGame) {
    if changed.0 == Change::LookedBack {
        return;
    }
    if game.permissions.annotate {
        *warning = RepetitionWarning::default();
        return;
    }
    let (arbiter, outcome) = (game.rules.arbiter(), game.rules.outcome());
    let forfeits = if outcome.is_none() { arbiter.forfeiting_moves() } else { Vec::new() };
    let explains_outcome = |repetition: &Repetition| outcome.is_none_or(|it| it == repetition.verdict().outcome());
    let present = arbiter.repetition().filter(explains_outcome);
    // What would lose the game matters more than what is repeating now, where the two differ.
    let repetition = match (present, forfeits.first()) {
        (Some(present), Some((_, coming))) if present.verdict() == coming.verdict() => Some(present),
        (_, Some((_, coming))) => Some(coming.clone()),
        (present, None) => present,
    };
    let still_holds = |&ply: &usize| changed.0 != Change::Replaced && ply <= arbiter.moves().len();
    *warning = RepetitionWarning {
        repetition,
        losing_moves: forfeits.iter().map(|&(mv, _)| mv).collect(),
        is_new: true,
        ruled_at: warning.ruled_at.filter(still_holds),
    };
}

pub(super) fn hold_losing_move(
    mut pending: ResMut<PendingMoves>,
    warning: Res<RepetitionWarning>,
    game: CurrentGame,
    mut question: ResMut<OpenQuestion>,
) {
    // A friendly arbiter asks afterwards, as the coach does in an exercise, and nothing is lost until then.
    if !game.permissions.compete || game.rules.has_friendly_arbiter() {
        return;
    }
    let losing = pending.extract_if(.., |request| {
        let is_persons = request.sender == Sender::Person && request.is_due(&game.rules, *game.seats);
        is_persons && warning.losing_moves.contains(&request.mv)
    });
    for request in losing {
        question.ask(Question::LosingMove(request.mv), &game.rules);
    }
}

/// Players who have chosen to play on are left alone until the cycle has gone round once more.
pub(super) fn put_ruling_to_players(
    mut warning: ResMut<RepetitionWarning>,
    game: CurrentGame,
    mut question: ResMut<OpenQuestion>,
) {
    if !warning.is_new {
        return;
    }
    warning.is_new = false;
    let (Some(repetition), Some(ruling)) = (&warning.repetition, game.rules.withheld_ruling()) else { return };
    let ply = game.rules.moves().len();
    let is_waived = warning.ruled_at.is_some_and(|ruled_at| ply < ruled_at + repetition.cycle().len());
    if !is_waived {
        warning.ruled_at = Some(ply);
        question.ask(Question::Ruling(ruling), &game.rules);
    }
}
