//! One player's try at one exercise.

use xiangqi_coach::{Attempt, Miss, Progress, Ruling, Tactic};
use xiangqi_engine::Line;

use super::course::Course;
use crate::{
    ai::Search,
    profile::{ProfileId, Profiles},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trying,
    Wrong(Miss),
    Solved,
}

pub struct Session {
    pub course: Course,
    pub attempt: Attempt,
    pub phase: Phase,
    pub rating_change: Option<i32>,
    /// The result counts for whoever began the exercise, even if another profile is active by then.
    learner: ProfileId,
    is_first_try_counted: bool,
    /// What the other side has yet to do.
    pub(super) owed: Ruling,
    pub(super) rebuttal: Option<Search>,
}

impl Session {
    pub(super) fn new(course: Course, attempt: Attempt, learner: ProfileId) -> Session {
        Session {
            course,
            attempt,
            phase: Phase::Trying,
            rating_change: None,
            learner,
            is_first_try_counted: false,
            owed: Ruling::GoOn,
            rebuttal: None,
        }
    }

    /// The answer to a try that was not the best.
    pub fn rebuttal(&self) -> Option<(&Line, Option<&Tactic>)> {
        self.rebuttal.as_ref()?.threat()
    }

    pub(super) fn count_first_try(&mut self, profiles: &mut Profiles, is_right: bool) {
        if !self.is_first_try_counted
            && let Some(progress) = self.progress(profiles)
        {
            self.is_first_try_counted = true;
            self.rating_change = self.course.count_first_try(progress, is_right);
        }
    }

    pub(super) fn follow_ruling(&mut self, ruling: Ruling, profiles: &mut Profiles) {
        match ruling {
            Ruling::Solved => {
                self.phase = Phase::Solved;
                self.count_first_try(profiles, true);
                if let Some(progress) = self.progress(profiles) {
                    self.course.count_solved(progress);
                }
            }
            Ruling::Wrong(miss) => {
                self.phase = Phase::Wrong(miss);
                self.count_first_try(profiles, false);
            }
            Ruling::GoOn | Ruling::Reply(_) | Ruling::Pass => self.owed = ruling,
        }
    }

    fn progress<'a>(&self, profiles: &'a mut Profiles) -> Option<&'a mut Progress> {
        Some(&mut profiles.get_mut(&self.learner)?.progress)
    }
}
