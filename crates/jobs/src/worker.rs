//! Runs one request at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use xiangqi_coach::{next_blow, weigh_every_move};
use xiangqi_engine::{Limits, accepts_draw, nobody_can_win};
use xiangqi_journey::Slip;

use crate::{
    Answer, Request, Update,
    analysis::analyse,
    engines::{Engines, Role},
    introduction::{discover, inspect},
    play::{find_hint, find_move},
    review::review,
};

/// A worker starts its engines when a job first needs them, and keeps them between jobs.
#[derive(Default)]
pub struct Worker {
    engines: Engines,
}

impl Worker {
    /// Does the job on the calling thread. Setting `stop` ends it early, with [`Answer::Nothing`].
    pub fn run(&mut self, request: Request, stop: &AtomicBool, send: &mut dyn FnMut(Update)) -> Answer {
        let engines = &mut self.engines;
        let answer = match request {
            Request::Move { game, engine, strength, follows_theory, clock, move_time, only } => {
                let limits = Limits { clock, move_time: Some(move_time), only, ..Limits::default() };
                let role = Role::Player { strength, follows_theory };
                find_move(engines, &game, engine.for_game(&game), role, &limits, stop, send)
            }
            Request::Defend { game, defence } => defence.reply(&game, stop).map_or(Answer::Nothing, Answer::Reply),
            Request::DefendEnding { game, defence } => match Slip::of_last_move(&game, stop) {
                Some(slip) => Answer::Slip(slip),
                None => defence.reply(&game, stop).map_or(Answer::Nothing, Answer::Reply),
            },
            Request::Deal { drill, seed } => {
                drill.deal(seed, stop).map_or(Answer::Nothing, |(start, line)| Answer::Dealt(start, line))
            }
            Request::Hint { game, only } => find_hint(&game, only, stop),
            Request::AcceptsDraw { game, side } => Answer::Decision(accepts_draw(&game, side, stop)),
            Request::NobodyCanWin { game } => Answer::Decision(nobody_can_win(&game, stop)),
            Request::Threat { game } => match next_blow(&game, stop) {
                Some((line, tactic)) => Answer::Threat { line, tactic },
                None => Answer::Nothing,
            },
            Request::WeighMoves { game } => Answer::Lines(weigh_every_move(&game, stop)),
            Request::Analyse { game, engine } => analyse(engines, &game, &engine.for_game(&game), stop, send),
            Request::Review { game, engine, learner } => {
                review(engines, &game, &engine.for_game(&game), learner, stop, send)
            }
            Request::DiscoverEngine { program } => Answer::Engine(discover(program, stop)),
            Request::InspectEngine { launch } => Answer::Engine(inspect(launch, stop)),
        };
        // A search that was cut short returns a guess, which must not pass for a result.
        if stop.load(Relaxed) { Answer::Nothing } else { answer }
    }
}
