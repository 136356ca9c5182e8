//! Runs an exercise on the board: sets it up, judges each try, and plays the replies.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_coach::{Attempt, Goal, Idea, Miss, Ruling, Tactic, next_blow};
use xiangqi_engine::Line;

use super::{Course, Progress};
use crate::{
    ai::Job,
    game::{
        Advice, Alarm, Direction, GameSystems, Hint, Mode, MovePlayed, MoveRequest, Opposition, Pacing, Rules, Sender,
        Stage, Visit,
    },
    input::BoardPointer,
};

const REPLY_PAUSE: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Practice>().add_message::<Lead>().add_systems(
        Update,
        (
            (lead, answer).chain().after(GameSystems::Request).before(GameSystems::Judge),
            (end_with_mode, judge, give_hint, look_for_rebuttal).chain().in_set(GameSystems::Judged),
        ),
    );
}

#[derive(Message, Clone, Debug)]
pub enum Lead {
    Begin(Course),
    /// After a wrong try.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trying,
    Wrong(Miss),
    Solved,
}

#[derive(Resource, Default)]
pub struct Practice(Option<Session>);

impl Practice {
    pub fn session(&self) -> Option<&Session> {
        self.0.as_ref()
    }
}

pub struct Session {
    pub course: Course,
    pub attempt: Attempt,
    pub phase: Phase,
    pub rating_change: Option<i32>,
    /// Whether the first try has been counted.
    is_counted: bool,
    /// What the other side has yet to do.
    owed: Ruling,
    rebuttal: Option<Job<Option<(Line, Option<Tactic>)>>>,
}

impl Session {
    /// The answer to a try that was not the best.
    pub fn rebuttal(&self) -> Option<&(Line, Option<Tactic>)> {
        self.rebuttal.as_ref()?.answer()?.as_ref()
    }

    fn count_first_try(&mut self, progress: &mut Progress, is_right: bool) {
        if !std::mem::replace(&mut self.is_counted, true) {
            self.rating_change = self.course.count_first_try(progress, is_right);
        }
    }

    fn abide_by(&mut self, ruling: Ruling, progress: &mut Progress) {
        match ruling {
            Ruling::Solved => {
                self.phase = Phase::Solved;
                self.count_first_try(progress, true);
                self.course.count_solved(progress);
            }
            Ruling::Wrong(miss) => {
                self.phase = Phase::Wrong(miss);
                self.count_first_try(progress, false);
            }
            Ruling::GoOn | Ruling::Reply(_) | Ruling::Pass => self.owed = ruling,
        }
    }
}

/// A press on the board answers a task of pointing, and takes a wrong move back.
fn lead(
    mut leads: MessageReader<Lead>,
    mut pointer: MessageReader<BoardPointer>,
    mut practice: ResMut<Practice>,
    mut progress: ResMut<Progress>,
    pacing: Res<Pacing>,
    mut visits: MessageWriter<Visit>,
    mut directions: MessageWriter<Direction>,
) {
    let pressed =
        pointer.read().filter_map(|event| if let BoardPointer::Press(point) = event { *point } else { None }).last();
    let mut lead = leads.read().last().cloned();
    if let Some(session) = &mut practice.0 {
        let is_pointing = matches!(session.attempt.goal(), Goal::Find(_));
        let is_retry = matches!(lead, Some(Lead::Retry)) || (pressed.is_some() && pacing.settled_since().is_some());
        match (session.phase, pressed) {
            (Phase::Solved, _) => {}
            (_, Some(point)) if is_pointing => session.abide_by(session.attempt.point_at(point), &mut progress),
            (Phase::Wrong(_), _) if is_retry && session.attempt.is_against_engine() => {
                lead = lead.filter(|lead| !matches!(lead, Lead::Retry)).or(Some(Lead::Begin(session.course.clone())));
            }
            (Phase::Wrong(_), _) if is_retry => {
                (session.phase, session.rebuttal) = (Phase::Trying, None);
                directions.write_batch((!is_pointing).then_some(Direction::TakeBack));
            }
            _ => {}
        }
    }
    let Some(Lead::Begin(course)) = lead else { return };
    let Some(exercise) = course.exercise(&progress) else { return };
    let attempt = Attempt::at(&exercise);
    let opposition = if attempt.is_against_engine() { Opposition::Engine } else { Opposition::Script };
    visits.write(Visit::Practice {
        may_move: !matches!(exercise.goal, Goal::Find(_)),
        game: exercise.game,
        opposition,
    });
    let (phase, owed) = (Phase::Trying, Ruling::GoOn);
    practice.0 = Some(Session { course, attempt, phase, rating_change: None, is_counted: false, owed, rebuttal: None });
}

fn answer(
    mut practice: ResMut<Practice>,
    rules: Res<Rules>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequest>,
    mut directions: MessageWriter<Direction>,
) {
    let (Some(session), Some(settled)) = (&mut practice.0, pacing.settled_since()) else { return };
    match session.owed {
        Ruling::Pass => _ = directions.write(Direction::Pass),
        Ruling::Reply(mv) if pacing.has_reached(settled + REPLY_PAUSE) => {
            requests.write(MoveRequest { mv, sender: Sender::Computer, revision: rules.revision() });
        }
        _ => return,
    }
    session.owed = Ruling::GoOn;
    pacing.keep_animating();
}

fn end_with_mode(mut practice: ResMut<Practice>, mode: Res<Mode>, mut stage: ResMut<Stage>) {
    practice.0.take_if(|_| *mode != Mode::Practice);
    let course = practice.session().map(|session| &session.course);
    let needs_characters = matches!(course, Some(Course::Lesson { lesson, .. }) if lesson.needs_characters);
    stage.reborrow().map_unchanged(|stage| &mut stage.needs_characters).set_if_neq(needs_characters);
}

fn judge(
    mut played: MessageReader<MovePlayed>,
    mut practice: ResMut<Practice>,
    mut progress: ResMut<Progress>,
    rules: Res<Rules>,
    mut directions: MessageWriter<Direction>,
) {
    let has_moved = played.read().count() > 0;
    let Some(session) = practice.0.as_mut().filter(|session| has_moved && session.phase == Phase::Trying) else {
        return;
    };
    let ruling = session.attempt.judge(rules.arbiter());
    session.abide_by(ruling, &mut progress);
    directions.write_batch((session.phase != Phase::Trying).then_some(Direction::Halt));
}

/// Where the exercise has no answer of its own, the usual search gives one.
fn give_hint(
    mut practice: ResMut<Practice>,
    mut progress: ResMut<Progress>,
    mut hint: ResMut<Hint>,
    rules: Res<Rules>,
) {
    let Some(session) = practice.0.as_mut().filter(|_| matches!(*hint, Hint::Wanted(_))) else { return };
    session.count_first_try(&mut progress, false);
    let is_first_move = session.attempt.moves_made(rules.arbiter()) == 0;
    let idea = session.course.puzzle().filter(|_| is_first_move).map(|puzzle| Idea::Tactic(puzzle.theme));
    session.attempt.advice(rules.arbiter()).into_iter().for_each(|mv| hint.give(Advice { mv, idea }));
}

fn look_for_rebuttal(mut practice: ResMut<Practice>, rules: Res<Rules>, alarm: Res<Alarm>) {
    let needs_one =
        |session: &&mut Session| session.phase == Phase::Wrong(Miss::Inferior) && session.rebuttal.is_none();
    if let Some(session) = practice.0.as_mut().filter(needs_one) {
        let game = rules.arbiter().clone();
        session.rebuttal = Some(Job::start(&rules, &alarm, move |stop| next_blow(&game, stop)));
    }
}
