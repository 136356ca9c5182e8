//! Reviews a game, and picks out the learner's mistakes that are worth practising.

use std::sync::atomic::AtomicBool;

use xiangqi_coach::{Note, OwnMistake, REVIEW_MOVE_TIME, Review, weigh_every_move};
use xiangqi_engine::Limits;
use xiangqi_rules::Arbiter;

use crate::{
    Answer, EngineChoice, Learner, Update,
    engines::{Engines, Role, SendUpdate},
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
    let limits = Limits { move_time: Some(REVIEW_MOVE_TIME), ..Limits::default() };
    let finished = engines.consult(choice, Role::Analyst, stop, send, |engine, send| {
        Review::of(game, engine, &limits, stop, |plies| send(Update::Reviewed { plies }))
    });
    let Some(review) = finished else { return Answer::Nothing };
    let mut own_mistakes = Vec::new();
    if let Some(learner) = learner {
        for note in costliest_moves(&review, learner) {
            let lines = weigh_every_move(&Arbiter::new(note.position, game.ruleset()), stop);
            own_mistakes.push((note.position.to_string(), OwnMistake::new(note, &lines, learner.today)));
        }
    }
    Answer::Review { review, own_mistakes }
}

fn costliest_moves(review: &Review, learner: Learner) -> Vec<&Note> {
    let mut notes: Vec<&Note> = review.notes.iter().take(learner.played_plies).collect();
    notes.retain(|note| note.position.turn() == learner.side && note.loss() >= LEAST_COST);
    notes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    notes.truncate(MISTAKES_PER_GAME);
    notes
}
