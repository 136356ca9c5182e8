//! Answers an offer of a draw on the computer's behalf, and suggests one when nobody can win.

use bevy::prelude::*;
use xiangqi_engine::lacks_winning_material;
use xiangqi_jobs::{Answer, Request};

use super::search::{Search, Searches};
use crate::play::{Action, CurrentGame, OpenQuestion, Question};

pub(super) fn answer_offer(
    mut search: Local<Option<Search>>,
    question: Res<OpenQuestion>,
    game: CurrentGame,
    searches: Searches,
    mut actions: MessageWriter<Action>,
) {
    let asked_side = question.get().and_then(|question| question.for_computer(*game.seats));
    search.take_if(|search| asked_side.is_none() || !search.is_for(&game.rules));
    let Some(side) = asked_side else { return };
    let start = || searches.start(Request::AcceptsDraw { game: game.rules.known_to(side), side });
    if let Some(answer) = search.get_or_insert_with(start).answer() {
        actions.write(Action::ComputerAnswer(*answer == Answer::Decision(true)));
    }
}

/// An ending lasts until a piece is taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ending {
    game_number: u64,
    pieces: usize,
}

/// A draw is suggested once in each ending.
pub(super) fn suggest(
    mut search: Local<Option<Search>>,
    mut suggested_in: Local<Option<Ending>>,
    mut question: ResMut<OpenQuestion>,
    game: CurrentGame,
    searches: Searches,
) {
    let rules = &game.rules;
    search.take_if(|search| !search.is_for(rules));
    let ending = Ending { game_number: rules.game_number(), pieces: rules.position().occupied().len() };
    let may_ask = game.permissions.compete && game.awaits_person() && *suggested_in != Some(ending);
    if !may_ask || !lacks_winning_material(rules.position()) {
        return;
    }
    let start = || searches.start(Request::NobodyCanWin { game: rules.arbiter().clone() });
    if search.get_or_insert_with(start).answer() == Some(&Answer::Decision(true)) && question.get().is_none() {
        *suggested_in = Some(ending);
        question.ask(Question::NobodyCanWin, rules);
    }
}
