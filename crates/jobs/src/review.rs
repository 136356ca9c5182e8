//! Reviews a game, and picks out the learner's mistakes that are worth practising.

use std::sync::atomic::AtomicBool;

use xiangqi_coach::{Note, OwnMistake, REVIEW_MOVE_TIME, REVIEW_NODES, Review, Reviewer, weigh_every_move};
use xiangqi_engine::{Backed, Limits};
use xiangqi_rules::{Arbiter, Variant};

use crate::{
    Answer, EngineChoice, Judge, Learner, Update,
    engines::{Engines, SendUpdate},
};

/// A mistake must cost this much of the winning chances. A slip in a game that was decided already teaches little.
const LEAST_COST: f32 = 0.1;
const MISTAKES_PER_GAME: usize = 4;

pub(crate) fn review(
    engines: &mut Engines,
    game: &Arbiter,
    choice: &EngineChoice,
    learner: Option<Learner>,
    stop: &AtomicBool,
    send: SendUpdate,
) -> Answer {
    let mut reviewer = Reviewer::new(REVIEW_NODES);
    let judged = by_outside_engine(engines, game, choice, stop, send);
    let Some((review, judge)) = judged.or_else(|| Some((by_own_engine(&mut reviewer, game, stop, send)?, Judge::Own)))
    else {
        return Answer::Nothing;
    };
    let Some(hard_moves) = reviewer.hard_moves(game, &review, stop) else { return Answer::Nothing };
    if let Some(luck) = reviewer.luck(game, stop).filter(|luck| !luck.is_empty()) {
        send(Update::Luck(luck));
    }
    send(Update::Judged { judge, hard_moves });
    let mut own_mistakes = Vec::new();
    // A mistake is kept as a position to solve, and one of Jieqi has no sure solution.
    if let Some(learner) = learner.filter(|_| game.position().variant() == Variant::Xiangqi) {
        for note in costliest_moves(&review, learner) {
            let lines = weigh_every_move(&Arbiter::new(note.position, game.ruleset()), stop);
            own_mistakes.push((note.position.to_string(), OwnMistake::new(note, &lines, learner.today)));
        }
    }
    Answer::Review { review, own_mistakes }
}

fn by_outside_engine(
    engines: &mut Engines,
    game: &Arbiter,
    choice: &EngineChoice,
    stop: &AtomicBool,
    send: SendUpdate,
) -> Option<(Review, Judge)> {
    let limits = Limits { move_time: Some(REVIEW_MOVE_TIME), ..Limits::default() };
    let name = choice.outside.as_ref().map(|named| named.name.clone()).unwrap_or_default();
    engines.consult_outside(choice, stop, send, |engine, send| {
        let mut backed = Backed::new(engine);
        let review = Review::of(game, &mut backed, &limits, stop, |plies| send(Update::Reviewed { plies }))?;
        let judge = match (backed.has_answered(), backed.has_needed_stand_in()) {
            (false, _) => Judge::Own,
            (true, false) => Judge::Outside(name),
            (true, true) => Judge::Both(name),
        };
        Ok(review.map(|review| (review, judge)))
    })?
}

fn by_own_engine(reviewer: &mut Reviewer, game: &Arbiter, stop: &AtomicBool, send: SendUpdate) -> Option<Review> {
    let review = reviewer.first_pass(game, stop, |plies| send(Update::Reviewed { plies }))?;
    send(Update::FirstPass(review.clone()));
    let percent = |share: f32| (100.0 * share) as u8;
    reviewer.deepen(game, review, stop, |share| send(Update::Deepened(percent(share))))
}

fn costliest_moves(review: &Review, learner: Learner) -> Vec<&Note> {
    let mut notes: Vec<&Note> = review.notes.iter().take(learner.played_plies).collect();
    notes.retain(|note| note.position.turn() == learner.side && note.loss() >= LEAST_COST);
    notes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    notes.truncate(MISTAKES_PER_GAME);
    notes
}
