//! Finds one move: the computer's own, or a hint for the player.

use std::{sync::atomic::AtomicBool, time::Duration};

use xiangqi_coach::idea_behind;
use xiangqi_engine::{Analyst, Engine, Limits};
use xiangqi_rules::{Arbiter, Move};

use crate::{
    Answer, EngineChoice, Thought,
    engines::{Engines, Role, SendUpdate},
};

/// The time that a player has set for an outside engine is not meant for the one that stands in.
const STAND_IN_TIME: Duration = Duration::from_secs(3);
const COMMON_VIEW_NODES: u64 = 20_000;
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
    let thought = choice.outside.as_ref().and_then(|named| named.thought);
    let ask = |engine: &mut dyn Analyst, _: SendUpdate| {
        engine.analyse(game, &allowed(thought, limits), 1, stop, &mut |_, _| {})
    };
    // Where an outside engine says that it has no move, its own rules have ended a game that goes on here.
    if let Some(line) = engines.consult_outside(&choice, stop, send, ask).into_iter().flatten().next() {
        return Answer::Move(line);
    }
    let limits = Limits {
        move_time: limits.move_time.min(thought.map(|_| STAND_IN_TIME).or(limits.move_time)),
        ..limits.clone()
    };
    let Some(mut line) = engines.own_engine(role).best_lines(game, &limits, 1, stop).into_iter().next() else {
        return Answer::Nothing;
    };
    // The line shows in the opponent's face, which must not betray a piece that it alone has seen.
    let common = game.known_to(None);
    if common.position() != game.position() {
        let limits = Limits { nodes: Some(COMMON_VIEW_NODES), only: vec![line.first], ..Limits::default() };
        line = engines.own_engine(role).best_lines(&common, &limits, 1, stop).pop().unwrap_or(line);
    }
    if let Role::Player { strength, .. } = role {
        line.score = strength.without_style(line.score, game.position());
    }
    Answer::Move(line)
}

/// The clock and the time that the request gives still hold.
fn allowed(thought: Option<Thought>, limits: &Limits) -> Limits {
    let mut limits = limits.clone();
    match thought {
        Some(Thought::Depth(depth)) => limits.depth = Some(depth),
        Some(Thought::Milliseconds(time)) => {
            limits.move_time = limits.move_time.into_iter().chain([Duration::from_millis(time.into())]).min();
        }
        None => {}
    }
    limits
}

pub(crate) fn find_hint(game: &Arbiter, only: Vec<Move>, stop: &AtomicBool) -> Answer {
    let limits = Limits { move_time: Some(HINT_TIME), only, ..Limits::default() };
    let mut engine = Engine::new(HINT_HASH_MEGABYTES);
    engine.set_endings(true);
    match engine.search(game, &limits, stop, |_| {}) {
        Some(line) => Answer::Hint { mv: line.first, idea: idea_behind(game.position(), &line) },
        None => Answer::Nothing,
    }
}
