//! Answers an offer of a draw on the computer's behalf, and suggests one when nobody can win.

use bevy::prelude::*;
use xiangqi_engine::{accepts_draw, lacks_winning_material, nobody_can_win};

use super::job::Job;
use crate::game::{Action, Alarm, GameSystems, OpenQuestion, Question, Rules, Seats};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, consider_offer.in_set(GameSystems::Request))
        .add_systems(Update, suggest.in_set(GameSystems::Judged));
}

fn consider_offer(
    mut job: Local<Option<Job<bool>>>,
    question: Res<OpenQuestion>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    alarm: Res<Alarm>,
    mut actions: MessageWriter<Action>,
) {
    job.take_if(|job| !job.is_for(&rules));
    let Some(side) = question.get().and_then(|question| question.for_computer(*seats)) else { return *job = None };
    let start = || {
        let game = rules.arbiter().clone();
        Job::start(&rules, &alarm, move |stop| accepts_draw(&game, side, stop))
    };
    if let Some(&accepts) = job.get_or_insert_with(start).answer() {
        actions.write(Action::ComputerAnswer(accepts));
    }
}

/// Once for each ending, and not again unless a piece is taken.
fn suggest(
    mut job: Local<Option<Job<bool>>>,
    mut suggested_for: Local<Option<(u64, usize)>>,
    mut question: ResMut<OpenQuestion>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    alarm: Res<Alarm>,
) {
    job.take_if(|job| !job.is_for(&rules));
    let ending = Some((rules.game_number(), rules.position().occupied().len()));
    if *suggested_for == ending
        || !rules.is_real_game()
        || !seats.awaits_person(&rules)
        || !lacks_winning_material(rules.position())
    {
        return;
    }
    let start = || {
        let game = rules.arbiter().clone();
        Job::start(&rules, &alarm, move |stop| nobody_can_win(&game, stop))
    };
    if job.get_or_insert_with(start).answer() == Some(&true) && question.get().is_none() {
        *suggested_for = ending;
        question.ask(Question::NobodyCanWin, &rules);
    }
}
