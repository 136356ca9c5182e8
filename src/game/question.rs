//! The one question that may be waiting for a yes or a no.

use bevy::prelude::*;
use xiangqi_rules::{Move, Outcome, Side};

use super::{GameSystems, Rules, Seats};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenQuestion>().add_systems(Update, drop_overtaken.in_set(GameSystems::Judged));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Does this side really resign?
    Resign(Side),
    /// Does the other side accept?
    Draw { by: Side },
    /// Does the other side allow it?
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

impl Question {
    /// The side for which the computer must answer, if it is not a person who must.
    pub(crate) fn for_computer(self, seats: Seats) -> Option<Side> {
        if let Question::Draw { by } = self { Some(!by).filter(|&side| !seats.is_human(side)) } else { None }
    }
}

/// The clocks stand while a question is open. It lapses when the game changes: playing on is an answer too.
#[derive(Resource, Default)]
pub struct OpenQuestion {
    question: Option<Question>,
    revision: u64,
}

impl OpenQuestion {
    pub fn get(&self) -> Option<Question> {
        self.question
    }

    pub(crate) fn ask(&mut self, question: Question, rules: &Rules) {
        *self = OpenQuestion { question: Some(question), revision: rules.revision() };
    }

    pub(super) fn take(&mut self, rules: &Rules) -> Option<Question> {
        self.question.take().filter(|_| self.revision == rules.revision())
    }
}

fn drop_overtaken(mut open: ResMut<OpenQuestion>, rules: Res<Rules>) {
    if open.question.is_some() && open.revision != rules.revision() {
        open.question = None;
    }
}
