//! Grows the opening book by the engine's own search, always at the position that games are likeliest to reach.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::{Arbiter, Move, Point, Position, Ruleset, Setup};

use crate::jobs::progress_bar;

const POSITIONS: usize = 300;
const NODES: u64 = 500_000;
const CANDIDATES: usize = 5;
/// Half of the first moves are mirror images of the others.
const FIRST_CANDIDATES: usize = 14;
/// A move is chosen less often the further it falls behind the best, and never at this many points.
const MARGIN: i32 = 32;

pub fn grow() -> String {
    let (mut engine, mut seen, mut lines) = (Engine::default(), HashSet::new(), Vec::new());
    let mut frontier = vec![(1.0, Arbiter::new(Position::start(), Ruleset::Wxf))];
    let bar = progress_bar("searching".into(), POSITIONS);
    while let Some((likelihood, game)) = frontier.pop().filter(|_| lines.len() < POSITIONS) {
        let choices = choices(&mut engine, &game);
        let total: i32 = choices.iter().map(|choice| choice.1).sum();
        for &(mv, weight) in &choices {
            let mut next = game.clone();
            next.play(mv).expect("the engine's move is legal");
            if seen.insert(key_of_either_wing(next.position())) {
                frontier.push((likelihood * f64::from(weight) / f64::from(total), next));
            }
        }
        frontier.sort_by(|a, b| f64::total_cmp(&a.0, &b.0));
        let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        let choices: String = choices.iter().map(|(mv, weight)| format!(" {mv}*{weight}")).collect();
        lines.push(format!("{}:{choices}\n", moves.join(" ")));
        bar.inc(1);
    }
    bar.finish_and_clear();
    lines.sort();
    lines.concat()
}

fn choices(engine: &mut Engine, game: &Arbiter) -> Vec<(Move, i32)> {
    let is_first = game.moves().is_empty();
    engine.set_lines(if is_first { FIRST_CANDIDATES } else { CANDIDATES });
    let limits = Limits { enough_nodes: Some(if is_first { 10 * NODES } else { NODES }), ..Limits::default() };
    let mut scored = Vec::new();
    engine.search(game, &limits, &AtomicBool::new(false), |report| {
        scored = report.lines.iter().map(|line| (line.first, line.score.points())).collect();
    });
    let best = scored.first().map_or(0, |first| first.1);
    scored.into_iter().map(|(mv, score)| (mv, MARGIN - (best - score))).filter(|choice| choice.1 > 0).collect()
}

fn key_of_either_wing(position: &Position) -> u64 {
    let mut image = Setup::empty();
    image.set_turn(position.turn());
    for (point, piece) in position.pieces() {
        image.put(Point::new(8 - point.file(), point.rank()).expect("the board is symmetrical"), piece);
    }
    position.key().min(image.key())
}
