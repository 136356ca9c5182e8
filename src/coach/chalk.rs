//! Draws on the board what the coach has to say.

use bevy::prelude::*;
use xiangqi_coach::{Goal, Miss, Note, Reason, Tactic};
use xiangqi_rules::{Move, Position};

use super::{Analysis, Course, Guard, Phase, Practice, Reviewing, Session};
use crate::{
    board::{BoardSystems, CoachMarks, Mark, Shape, Tint},
    game::{OpenQuestion, Pacing, Question, Rules, Selection},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.after(BoardSystems::Move).before(BoardSystems::Draw));
}

fn draw(
    practice: Res<Practice>,
    analysis: Res<Analysis>,
    reviewing: Res<Reviewing>,
    guard: Res<Guard>,
    question: Res<OpenQuestion>,
    selection: Res<Selection>,
    rules: Res<Rules>,
    pacing: Res<Pacing>,
    mut marks: ResMut<CoachMarks>,
) {
    let mut chalk = Chalk { position: rules.shown_position(), marks: Vec::new() };
    practice.session().into_iter().for_each(|session| chalk.stars(session));
    // The rest is about a position, and waits until the board shows it.
    if pacing.settled_since().is_some() && rules.is_showing_latest() {
        practice.session().into_iter().for_each(|session| chalk.exercise(session));
        chalk.hanging(&guard);
        if let (Some(Question::Blunder(_)), Some(note)) = (question.get(), &guard.warning) {
            chalk.held_back(note);
        }
        if selection.held.is_none() {
            chalk.analysis(&analysis);
            chalk.review(&reviewing, &rules);
        }
    }
    marks.set_if_neq(CoachMarks(chalk.marks));
}

struct Chalk<'a> {
    position: &'a Position,
    marks: Vec<Mark>,
}

impl Chalk<'_> {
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
                Some((line, tactic)) => self.reply(line.first, tactic.as_ref()),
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

    fn hanging(&mut self, guard: &Guard) {
        let own = self.position.side(self.position.turn());
        let ring = |point| Mark::at(point, Shape::BrokenRing, if own.contains(point) { Tint::Red } else { Tint::Jade });
        self.marks.extend(guard.hanging.into_iter().map(ring));
    }

    /// A move that has not been played, and what it would allow.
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
        analysis.threat().into_iter().for_each(|(line, tactic)| self.reply(line.first, tactic.as_ref()));
    }

    fn review(&mut self, reviewing: &Reviewing, rules: &Rules) {
        match (reviewing.retry(), reviewing.note(rules).filter(|note| note.verdict.is_fault())) {
            _ if !reviewing.is_on_show => {}
            (Some(retry), _) => {
                retry.last_try.iter().filter(|note| note.verdict.is_fault()).for_each(|note| self.held_back(note));
            }
            (None, Some(Note { reason: Some(Reason::Allows(tactic)), .. })) => self.tactic(tactic, Tint::Red),
            (None, Some(Note { reason: Some(Reason::Misses(tactic)), .. })) => self.tactic(tactic, Tint::Jade),
            (None, Some(note)) => self.arrow(note.best.first, Shape::Arrow, Tint::Jade),
            (None, None) => {}
        }
    }
}
