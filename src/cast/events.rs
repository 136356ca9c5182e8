//! Collects what happens in the live game, for the opponent to see once the pieces have landed.

use bevy::prelude::*;
use xiangqi_cast::Happening;
use xiangqi_engine::Line;
use xiangqi_rules::{Arbiter, Outcome, Side};

use crate::{
    ai::LastThought,
    play::{
        Arrival, Change, Clocks, CurrentGame, Declined, GameEnded, GameReplaced, OpenQuestion, PositionChanged,
        Question, Reading, Sender,
    },
};

pub(super) enum Sight {
    NewGame,
    /// The live game is back on the board.
    Return,
    Move(Box<Arbiter>, Option<Line>),
    Other(Happening),
    End(Outcome),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Unseen(Vec<Sight>);

pub(super) fn note_new_game(replaced: On<GameReplaced>, mut unseen: ResMut<Unseen>) {
    match replaced.0 {
        Arrival::Started => **unseen = vec![Sight::NewGame],
        Arrival::Restored => unseen.push(Sight::Return),
        Arrival::Visiting => {}
    }
}

pub(super) fn note_change(
    changed: On<PositionChanged>,
    game: CurrentGame,
    thought: Res<LastThought>,
    mut plies_before: Local<usize>,
    mut unseen: ResMut<Unseen>,
) {
    let plies = game.rules.moves().len();
    let has_gone_back = plies < *plies_before;
    *plies_before = plies;
    match changed.0 {
        _ if !game.permissions.compete || game.seats.lone_engine().is_none() => {}
        Change::Moved { by, .. } => {
            let thought = thought.0.clone().filter(|_| by == Sender::Engine);
            // It cannot remark on a piece that only the player has seen.
            unseen.push(Sight::Move(game.rules.arbiter().known_to(None).into(), thought));
        }
        Change::Stepped if has_gone_back => {
            // Whatever it had yet to say is no longer true.
            unseen.retain(|sight| matches!(sight, Sight::NewGame | Sight::Return));
            unseen.push(Sight::Other(Happening::TakeBack(plies)));
        }
        _ => {}
    }
}

pub(super) fn note_end(ended: On<GameEnded>, game: CurrentGame, mut unseen: ResMut<Unseen>) {
    if game.permissions.compete {
        unseen.push(Sight::End(ended.outcome));
    }
}

pub(super) fn note_refusal(declined: On<Declined>, mut unseen: ResMut<Unseen>) {
    match declined.0 {
        Question::Draw { .. } => unseen.push(Sight::Other(Happening::DeclinesDraw)),
        Question::ComputerResigns(_) => unseen.push(Sight::Other(Happening::ResignationDeclined)),
        _ => {}
    }
}

pub(super) fn watch_clocks_and_questions(
    clocks: Res<Clocks>,
    question: Res<OpenQuestion>,
    mut known: Local<Vec<Happening>>,
    mut unseen: ResMut<Unseen>,
) {
    let is_low = |&side: &Side| clocks.running() == Some(side) && clocks.read(side).is_some_and(Reading::is_low);
    let mut present: Vec<Happening> = Side::ALL.into_iter().filter(is_low).map(Happening::LowTime).collect();
    if let Some(Question::ComputerResigns(_)) = question.get() {
        present.push(Happening::OffersResignation);
    }
    unseen.extend(present.iter().filter(|it| !known.contains(it)).copied().map(Sight::Other));
    *known = present;
}
