//! Sends the best lines of a position as they deepen, and in a small ending what each move is worth.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use web_time::Instant;
use xiangqi_endings::{Ending, Outlook, Shelf};
use xiangqi_engine::{Analyst, Limits};
use xiangqi_rules::{Arbiter, Move};

use crate::{
    Answer, EngineChoice, Update,
    engines::{Engines, Role, SendUpdate},
};

const LINES: usize = 3;
/// The analysis ends after this long, so that the machine may rest.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(20);
/// Tables that take long to build wait for a search of this length, so that there are lines to read meanwhile.
const FIRST_LOOK: Duration = Duration::from_secs(2);
/// The first depths come faster than anyone could read them.
const FIRST_UPDATE: Duration = Duration::from_millis(80);

pub(crate) fn analyse(
    engines: &mut Engines,
    game: &Arbiter,
    choice: &EngineChoice,
    stop: &AtomicBool,
    send: SendUpdate,
) -> Answer {
    let ending = Ending::of(game.position());
    let is_slow = |ending: Ending| !ending.is_quick() && !Shelf::shared().has(ending);
    if let Some(ending) = ending {
        if is_slow(ending) {
            search(engines, game, choice, FIRST_LOOK, stop, send);
        }
        look_up(game, ending, stop, send);
    }
    search(engines, game, choice, LONGEST_ANALYSIS, stop, send);
    Answer::Nothing
}

fn look_up(game: &Arbiter, ending: Ending, stop: &AtomicBool, send: SendUpdate) {
    let mut told = 0;
    let tables = Shelf::shared().get(ending, &mut |share| {
        let percent = (100.0 * share) as u8;
        if std::mem::replace(&mut told, percent) != percent {
            send(Update::BuildingTables(percent));
        }
        !stop.load(Relaxed)
    });
    let Some(tables) = tables else { return };
    // A mate that the move limit might forestall is not promised.
    let in_time = |(mv, outlook): (Move, Outlook)| {
        let mut after = game.clone();
        let plies_left = after.play(mv).map_or(0, |()| 1 + after.plies_to_move_limit());
        match (after.outcome().map(|outcome| outcome.winner()), outlook.plies()) {
            (Some(None), _) => (mv, Outlook::Drawn),
            (_, Some(plies)) if usize::from(plies) > plies_left => (mv, Outlook::NoMate),
            _ => (mv, outlook),
        }
    };
    let mut moves: Vec<_> = tables.moves(game.position()).into_iter().map(in_time).collect();
    moves.sort_by_key(|&(_, outlook)| (!outlook.is_win(), outlook.plies().is_some()));
    send(Update::Outlooks(moves));
}

fn search(
    engines: &mut Engines,
    game: &Arbiter,
    choice: &EngineChoice,
    time: Duration,
    stop: &AtomicBool,
    send: SendUpdate,
) {
    let (limits, started) = (Limits { move_time: Some(time), ..Limits::default() }, Instant::now());
    let mut depth_reached = 0;
    let mut ask = |engine: &mut dyn Analyst, send: SendUpdate| {
        let lines = engine.analyse(game, &limits, LINES, stop, &mut |depth, lines| {
            depth_reached = depth;
            if started.elapsed() >= FIRST_UPDATE {
                send(Update::Lines { depth, lines: lines.to_vec() });
            }
        })?;
        Ok((lines, engine.has_scored()))
    };
    let lines = match engines.consult_outside(choice, stop, send, &mut ask) {
        Some((lines, true)) if !lines.is_empty() => lines,
        outside if stop.load(Relaxed) && choice.outside.is_some() => outside.unwrap_or_default().0,
        outside => {
            if outside.is_some() && game.position().has_legal_move() {
                send(Update::StoodIn);
            }
            ask(engines.own_engine(Role::Analyst), send).unwrap_or_default().0
        }
    };
    send(Update::Lines { depth: depth_reached, lines });
}
