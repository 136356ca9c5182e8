//! Help that comes unasked during a game: the pieces that hang, and a question before a blunder.

use bevy::prelude::*;
use xiangqi_coach::{Note, Verdict, hanging};
use xiangqi_jobs::Request;
use xiangqi_rules::{PointSet, Side};

use crate::{
    ai::{Search, Searches},
    frame::Screen,
    modes::HelpGiven,
    play::{Clocks, CurrentGame, MoveRequest, OpenQuestion, PendingMoves, Question, Rules, Sender},
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct BlunderCheck {
    /// The pieces of both sides that can be won.
    pub hanging: PointSet,
    /// The coach's note on the move that it has asked about.
    pub warning: Option<Note>,
    /// The revision that `hanging` is for, or `None` while nothing is marked.
    marked_revision: Option<u64>,
    /// Every move is weighed while the player thinks, so that a sound one is not kept waiting.
    weighing: Option<Search>,
    waiting: Option<MoveRequest>,
}

pub(super) fn watch(
    mut check: ResMut<BlunderCheck>,
    game: CurrentGame,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    searches: Searches,
    mut commands: Commands,
) {
    let rules = &game.rules;
    let is_due = *screen == Screen::Game && game.awaits_person() && rules.odds().is_none();
    let coaching = game.coaching(&settings);
    let should_mark = is_due && coaching.marks_hanging;
    let should_ask = is_due && coaching.asks_before_blunder;

    let revision_to_mark = should_mark.then(|| rules.revision());
    if check.marked_revision != revision_to_mark {
        check.marked_revision = revision_to_mark;
        let sides = Side::ALL.into_iter().filter(|_| should_mark);
        check.hanging = sides.flat_map(|side| hanging(rules.position(), side)).collect();
    }
    check.weighing.take_if(|search| !should_ask || !search.is_for(rules));
    if should_ask && check.weighing.is_none() {
        check.weighing = Some(searches.start(Request::WeighMoves { game: rules.arbiter().clone() }));
    }
    if (should_mark || should_ask) && rules.is_rated() {
        commands.trigger(HelpGiven);
    }
}

/// The player has moved, and is not charged for the time that the coach still needs.
pub(super) fn spare_clock(check: Res<BlunderCheck>, mut clocks: ResMut<Clocks>) {
    if check.waiting.is_some() {
        clocks.hold();
    }
}

pub(super) fn hold_blunder(
    mut pending: ResMut<PendingMoves>,
    check: ResMut<BlunderCheck>,
    rules: Res<Rules>,
    mut question: ResMut<OpenQuestion>,
) {
    let BlunderCheck { weighing, waiting, warning, .. } = check.into_inner();
    let Some(weighing) = weighing.as_ref().filter(|search| search.is_for(&rules)) else {
        pending.extend(waiting.take());
        return;
    };
    let is_playable = |request: &mut MoveRequest| {
        request.sender == Sender::Person && request.age(&rules) == 0 && rules.position().check(request.mv).is_ok()
    };
    if let Some(request) = pending.extract_if(.., is_playable).last() {
        *waiting = Some(request);
    }
    let Some(lines) = weighing.lines() else { return };
    let Some(request) = waiting.take() else { return };
    *warning = Note::among(rules.position(), lines, request.mv).filter(|note| note.verdict == Verdict::Blunder);
    match warning {
        Some(_) => question.ask(Question::Blunder(request.mv), &rules),
        None => pending.push(request),
    }
}
