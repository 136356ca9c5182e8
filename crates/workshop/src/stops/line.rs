//! Finds a way to three stars against a task's real defence.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{Engine, Limits, Line};
use xiangqi_journey::{Goal, State, Task, Term, Trial};
use xiangqi_rules::{Kind, Move, Position};

/// Each effort plays a different game, so a long task gets as many tries.
const EFFORTS: [u64; 8] = [60_000, 80_000, 100_000, 130_000, 170_000, 220_000, 300_000, 500_000];
/// How many of the engine's moves are tried at each turn of a short task.
const BREADTH: usize = 4;
/// A task with no limit is given up after this many moves.
pub const LONGEST_GAME: usize = 150;

/// Plays the player's move and the reply to it.
pub fn play_turn(trial: &mut Trial, mv: Move) {
    if trial.play(mv) == State::DefenceToMove {
        let reply = trial.task().defence.reply(trial.game(), &AtomicBool::new(false));
        trial.play(reply.expect("a defence that is to move has a move"));
    }
}

/// Returns a line that was found earlier, if it still earns three stars against the same replies.
pub fn replayed(task: &Task, line: &[Move]) -> Option<Vec<Move>> {
    let mut trial = Trial::new(task);
    let is_sound = line.iter().all(|&mv| {
        let is_possible = match trial.state() {
            State::DefenceToMove => task.defence.reply(trial.game(), &AtomicBool::new(false)) == Some(mv),
            _ => !trial.is_over() && trial.game().position().is_legal(mv),
        };
        trial.play(mv);
        is_possible
    });
    (is_sound && trial.stars(false) == [true; 3]).then(|| line.to_vec())
}

pub fn find(task: &Task) -> Option<Vec<Move>> {
    let mut trial = Trial::new(task);
    if trial.runner().is_none() {
        return EFFORTS.into_iter().find_map(|nodes| search(&trial, nodes));
    }
    let tour = std::iter::from_fn(|| trial.advice(&[]).inspect(|&mv| _ = trial.play(mv))).collect();
    (trial.stars(false) == [true; 3]).then_some(tour)
}

fn search(trial: &Trial, nodes: u64) -> Option<Vec<Move>> {
    if has_lost_what_it_must_keep(trial) {
        return None;
    }
    if trial.is_over() || moves_left(trial) == 0 {
        return (trial.stars(false) == [true; 3]).then(|| trial.game().moves().to_vec());
    }
    candidates(trial, nodes).into_iter().find_map(|mv| {
        let mut next = trial.clone();
        play_turn(&mut next, mv);
        search(&next, nodes)
    })
}

fn has_lost_what_it_must_keep(trial: &Trial) -> bool {
    let count = |position: &Position, kind| position.find(trial.player(), kind).len();
    let is_lost = |kind| count(trial.game().position(), kind) < count(&trial.task().start, kind);
    trial.task().terms.iter().any(|&term| matches!(term, Term::Keep(kind) if is_lost(kind)))
}

/// How many more moves three stars allow.
fn moves_left(trial: &Trial) -> usize {
    let allowed = trial.task().terms.iter().filter_map(|&term| match term {
        Term::Within(moves) => Some(moves),
        _ => None,
    });
    allowed.chain(trial.task().move_limit).min().unwrap_or(LONGEST_GAME).saturating_sub(trial.moves_made())
}

/// The moves that are worth trying, the likeliest first.
fn candidates(trial: &Trial, nodes: u64) -> Vec<Move> {
    if let Some(mv) = trial.advice(&[]) {
        return vec![mv];
    }
    let (position, left) = (trial.game().position(), moves_left(trial));
    let moves_of = |kind: Kind| -> Vec<Move> {
        let pieces = position.find(trial.player(), kind);
        position.legal_moves().iter().copied().filter(|mv| pieces.contains(mv.from())).collect()
    };
    let best = |count: usize, only: Vec<Move>| best_lines(trial, count, only, nodes).into_iter();
    match trial.task().goal {
        // The engine does not know this goal, so every move is tried.
        Goal::Cross if left == 1 => moves_of(Kind::Soldier),
        Goal::Cross => [moves_of(Kind::Soldier), position.legal_moves().to_vec()].concat(),
        Goal::Mate | Goal::NamedMate(_) => {
            let is_in_time = |line: &Line| line.score.mate_in().is_some_and(|moves| (1..=left as i32).contains(&moves));
            best(BREADTH, Vec::new()).filter(is_in_time).map(|line| line.first).collect()
        }
        Goal::Capture(_) | Goal::Escape => best(BREADTH, Vec::new()).map(|line| line.first).collect(),
        // The engine's choice may give up a piece that a star asks for.
        Goal::Survive => best(2, Vec::new()).map(|line| line.first).collect(),
        Goal::Opening(_) => {
            let mut from_corners = moves_of(Kind::Chariot);
            from_corners.retain(|mv| trial.task().start.piece_at(mv.from()) == position.piece_at(mv.from()));
            let mut lines: Vec<Line> = best(1, Vec::new()).chain(best(1, from_corners)).collect();
            lines.dedup_by_key(|line| line.first);
            lines.into_iter().map(|line| line.first).collect()
        }
        _ => best(1, Vec::new()).map(|line| line.first).collect(),
    }
}

fn best_lines(trial: &Trial, count: usize, only: Vec<Move>, nodes: u64) -> Vec<Line> {
    let limits = Limits { nodes: Some(nodes * count as u64), only, ..Limits::default() };
    Engine::new(4).best_lines(trial.game(), &limits, count, &AtomicBool::new(false))
}
