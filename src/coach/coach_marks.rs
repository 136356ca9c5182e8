//! Chooses the marks that show on the board what the coach has to say.

use bevy::prelude::*;
use xiangqi_coach::{Goal, Miss, Note, Reason, Tactic};
use xiangqi_rules::{Move, Position};

use super::{
    analysis::Analysis,
    blunder_check::BlunderCheck,
    course::Course,
    hint::{Hint, HintStep},
    practice::Practice,
    review::Reviewing,
    session::{Phase, Session},
};
use crate::{
    board::{CoachMarks, Mark, Selection, Shape, Tint},
    frame::Pacing,
    notices::Notices,
    play::{OpenQuestion, Question, Rules},
};

pub(super) fn choose(
    practice: Res<Practice>,
    analysis: Res<Analysis>,
    reviewing: Res<Reviewing>,
    check: Res<BlunderCheck>,
    hint: Res<Hint>,
    notices: Res<Notices>,
    question: Res<OpenQuestion>,
    selection: Res<Selection>,
    rules: Res<Rules>,
    pacing: Res<Pacing>,
    mut marks: ResMut<CoachMarks>,
) {
    let mut drawing = Drawing { position: rules.shown_position(), marks: Vec::new() };
    if let Some(session) = practice.session() {
        drawing.stars(session);
    }
    // These marks are about a position, and wait until the board shows it.
    if pacing.is_settled() && rules.is_showing_latest() {
        if let Some(session) = practice.session() {
            drawing.exercise(session);
        }
        drawing.hanging(&check);
        if let (Some(Question::Blunder(_)), Some(note)) = (question.get(), &check.warning) {
            drawing.held_back(note);
        }
        if selection.held.is_none() {
            drawing.analysis(&analysis);
            drawing.review(&reviewing, &rules);
        }
    }
    if notices.current().is_none() {
        drawing.hint(*hint);
    }
    marks.set_if_neq(CoachMarks(drawing.marks));
}

struct Drawing<'a> {
    position: &'a Position,
    marks: Vec<Mark>,
}

impl Drawing<'_> {
    fn arrow(&mut self, mv: Move, shape: Shape, tint: Tint) {
        self.marks.push(Mark::arrow(self.position, mv, shape, tint));
    }

    fn tactic(&mut self, tactic: &Tactic, tint: Tint) {
        self.arrow(tactic.mv, Shape::Arrow, tint);
        self.marks.extend(tactic.attacks().into_iter().flat_map(|attack| Mark::path(attack, Shape::Dashes)));
        self.marks.extend(tactic.victims().into_iter().map(|victim| Mark::at(victim, Shape::BrokenRing, tint)));
    }

    fn reply(&mut self, mv: Move, tactic: Option<&Tactic>) {
        match tactic {
            Some(tactic) => self.tactic(tactic, Tint::Red),
            None => self.arrow(mv, Shape::Arrow, Tint::Red),
        }
    }

    fn hint(&mut self, hint: Hint) {
        let Hint::Given(advice, step) = hint else { return };
        if step >= HintStep::Piece {
            self.marks.push(Mark::at(advice.mv.from(), Shape::Pulse, Tint::Blue));
        }
        if step == HintStep::Move {
            self.arrow(advice.mv, Shape::Arrow, Tint::Blue);
        }
    }

    fn stars(&mut self, session: &Session) {
        if let Goal::Tour { stops, .. } = *session.attempt.goal() {
            let shape = |stop| if self.position.piece_at(stop).is_some() { Shape::BrokenRing } else { Shape::Star };
            let stars: Vec<Mark> = stops.into_iter().map(|stop| Mark::at(stop, shape(stop), Tint::Blue)).collect();
            self.marks.extend(stars);
        }
    }

    fn exercise(&mut self, session: &Session) {
        match (session.phase, session.attempt.goal(), &session.course) {
            (Phase::Wrong(Miss::NotThere(point)), ..) => {
                self.marks.extend([Mark::cross(self.position, point), Mark::at(point, Shape::Halo, Tint::Red)])
            }
            (Phase::Wrong(Miss::Escapes(mv)), ..) => self.reply(mv, None),
            (Phase::Wrong(_), _, course) => match session.rebuttal() {
                Some((_, None)) if matches!(course, Course::Lesson { .. }) => {}
                Some((line, tactic)) => self.reply(line.first, tactic),
                None => {}
            },
            (Phase::Solved, &Goal::Find(points), _) => {
                let shape = |point| if self.position.piece_at(point).is_some() { Shape::Halo } else { Shape::Dot };
                let found: Vec<Mark> =
                    points.into_iter().map(|point| Mark::at(point, shape(point), Tint::Jade)).collect();
                self.marks.extend(found);
            }
            (Phase::Trying, &Goal::Tour { piece, .. }, _) => self.marks.push(Mark::at(piece, Shape::Halo, Tint::Jade)),
            (Phase::Trying, _, &Course::Mistake { played, .. }) => self.arrow(played, Shape::Lane, Tint::Red),
            _ => {}
        }
    }

    fn hanging(&mut self, check: &BlunderCheck) {
        let own = self.position.side(self.position.turn());
        let ring = |point| Mark::at(point, Shape::BrokenRing, if own.contains(point) { Tint::Red } else { Tint::Jade });
        self.marks.extend(check.hanging.into_iter().map(ring));
    }

    /// Marks a move that has not been played, and what it would allow.
    fn held_back(&mut self, note: &Note) {
        self.arrow(note.played.first, Shape::Lane, Tint::Blue);
        if let Some(Reason::Allows(tactic)) = &note.reason {
            self.tactic(tactic, Tint::Red);
        }
    }

    fn analysis(&mut self, analysis: &Analysis) {
        for (line, shape) in analysis.lines.iter().zip([Shape::Arrow, Shape::Lane, Shape::Lane]) {
            self.arrow(line.first, shape, Tint::Blue);
        }
        if let Some((line, tactic)) = analysis.threat() {
            self.reply(line.first, tactic);
        }
    }

    fn review(&mut self, reviewing: &Reviewing, rules: &Rules) {
        match (reviewing.retry(), reviewing.note(rules).filter(|note| note.verdict.is_fault())) {
            _ if !reviewing.is_on_show => {}
            (Some(retry), _) => {
                if let Some(note) = retry.last_try.as_ref().filter(|note| note.verdict.is_fault()) {
                    self.held_back(note);
                }
            }
            (None, Some(Note { reason: Some(Reason::Allows(tactic)), .. })) => self.tactic(tactic, Tint::Red),
            (None, Some(Note { reason: Some(Reason::Misses(tactic)), .. })) => self.tactic(tactic, Tint::Jade),
            (None, Some(note)) => self.arrow(note.best.first, Shape::Arrow, Tint::Jade),
            (None, None) => {}
        }
    }
}
