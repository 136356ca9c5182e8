//! The one question that may be waiting for a yes or a no.

use bevy::prelude::*;
use xiangqi_rules::{Move, Outcome, Side};

use super::{
    permissions::Permissions,
    rules::{GameReplaced, PositionChanged, Rules},
    seats::Seats,
    tags,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Does this side really resign?
    Resign(Side),
    /// Does the person accept the resignation of the computer, which plays this side?
    ComputerResigns(Side),
    /// Does the other side accept a draw?
    Draw { by: Side },
    /// Does the other side allow a take back?
    TakeBack { by: Side },
    /// Is this move, which loses by repetition, really meant?
    LosingMove(Move),
    /// Is this move, which the coach thinks a blunder, really meant?
    Blunder(Move),
    /// Do the two accept what the friendly arbiter would rule?
    Ruling(Outcome),
    /// Shall a draw be offered?
    NobodyCanWin,
    /// Any answer resumes the game.
    Paused,
}

/// A question has had the answer no.
#[derive(Event, Clone, Copy, Debug)]
pub struct Declined(pub Question);

impl Question {
    /// Whether it comes with more than a sentence.
    pub(crate) fn needs_explaining(self) -> bool {
        matches!(self, Question::Ruling(_))
    }

    /// The side for which the computer must answer, or `None` if a person must.
    pub(crate) fn for_computer(self, seats: Seats) -> Option<Side> {
        match self {
            Question::Draw { by } if !seats.is_person(!by) => Some(!by),
            _ => None,
        }
    }
}

/// The clocks stand while a question is open. It lapses when the game changes, because playing on is an answer too.
#[derive(Resource, Default)]
pub struct OpenQuestion {
    question: Option<Question>,
    revision: u64,
}

impl OpenQuestion {
    pub fn get(&self) -> Option<Question> {
        self.question
    }

    /// The open question, unless it is the computer that must answer it.
    pub(crate) fn for_person(&self, seats: Seats) -> Option<Question> {
        self.question.filter(|question| question.for_computer(seats).is_none())
    }

    pub(crate) fn ask(&mut self, question: Question, rules: &Rules) {
        *self = OpenQuestion { question: Some(question), revision: rules.revision() };
    }

    pub(super) fn take(&mut self, rules: &Rules) -> Option<Question> {
        self.question.take().filter(|_| self.revision == rules.revision())
    }
}

pub(super) fn drop_overtaken(_: On<PositionChanged>, mut open: ResMut<OpenQuestion>, rules: Res<Rules>) {
    if open.revision != rules.revision() {
        open.question = None;
    }
}

/// A game that was saved or parked with its clocks stopped comes back paused.
pub(super) fn restore_pause(
    _: On<GameReplaced>,
    mut open: ResMut<OpenQuestion>,
    rules: Res<Rules>,
    permissions: Res<Permissions>,
) {
    if permissions.compete && rules.outcome().is_none() && tags::turn_state(rules.record()).is_paused {
        open.ask(Question::Paused, &rules);
    }
}
