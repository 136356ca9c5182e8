//! Finds one move: the computer's own, or a hint for the player.

use std::{sync::atomic::AtomicBool, time::Duration};

use xiangqi_coach::idea_behind;
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::{Arbiter, Move};

use crate::{
    Answer, EngineChoice,
    engines::{Engines, Role, SendUpdate},
};

const HINT_HASH_MEGABYTES: usize = 8;
const HINT_TIME: Duration = Duration::from_millis(700);

pub(crate) fn find_move(
    engines: &mut Engines,
    game: &Arbiter,
    mut choice: EngineChoice,
    role: Role,
    limits: &Limits,
    stop: &AtomicBool,
    send: SendUpdate,
) -> Answer {
    // An outside engine cannot be held to a list of moves.
    if !limits.only.is_empty() {
        choice.outside = None;
    }
    let lines =
        engines.consult(&choice, role, stop, send, |engine, _| engine.analyse(game, limits, 1, stop, &mut |_, _| {}));
    let Some(mut line) = lines.into_iter().next() else { return Answer::Nothing };
    if let (Role::Player { strength, .. }, None) = (role, &choice.outside) {
        line.score = strength.without_style(line.score, game.position());
    }
    Answer::Move(line)
}

pub(crate) fn find_hint(game: &Arbiter, only: Vec<Move>, stop: &AtomicBool) -> Answer {
    let limits = Limits { move_time: Some(HINT_TIME), only, ..Limits::default() };
    match Engine::new(HINT_HASH_MEGABYTES).search(game, &limits, stop, |_| {}) {
        Some(line) => Answer::Hint { mv: line.first, idea: idea_behind(game.position(), &line) },
        None => Answer::Nothing,
    }
}
