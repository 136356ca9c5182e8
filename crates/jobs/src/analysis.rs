//! Sends the best lines of a position as they deepen.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use xiangqi_engine::Limits;
use xiangqi_rules::Arbiter;

use crate::{
    Answer, EngineChoice, Update,
    engines::{Engines, Role, SendUpdate},
};

const LINES: usize = 3;
/// The analysis ends after this long, so that the machine may rest.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(20);
/// The first depths come faster than anyone could read them.
const FIRST_UPDATE: Duration = Duration::from_millis(80);

pub(crate) fn analyse(
    engines: &mut Engines,
    game: &Arbiter,
    choice: &EngineChoice,
    stop: &AtomicBool,
    send: SendUpdate,
) -> Answer {
    let limits = Limits { move_time: Some(LONGEST_ANALYSIS), ..Limits::default() };
    let started = Instant::now();
    let mut depth_reached = 0;
    let lines = engines.consult(choice, Role::Analyst, stop, send, |engine, send| {
        engine.analyse(game, &limits, LINES, stop, &mut |depth, lines| {
            depth_reached = depth;
            if started.elapsed() >= FIRST_UPDATE {
                send(Update::Lines { depth, lines: lines.to_vec() });
            }
        })
    });
    send(Update::Lines { depth: depth_reached, lines });
    Answer::Nothing
}
