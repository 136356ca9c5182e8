mod endings;
mod fen;
mod generator;
mod handicaps;
mod jieqi;
mod plain;
mod reference_data;
mod refusals;
mod repetition;

use xiangqi_rules::{Arbiter, Move, Point, PointSet, Position, Ruleset};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn points(text: &str) -> PointSet {
    text.split_whitespace().map(point).collect()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn played(ruleset: Ruleset, fen: &str, moves: &str) -> Arbiter {
    let mut arbiter = Arbiter::new(position(fen), ruleset);
    for text in moves.split_whitespace() {
        arbiter.play(mv(text)).unwrap_or_else(|refusal| panic!("{fen}, {text}: {refusal}"));
    }
    arbiter
}

/// The positions of seeded games in which captures are likelier than other moves.
fn random_positions(seed: u64, games: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = Position::start();
        for _ in 0..160 {
            positions.push(position);
            let captures = position.legal_moves_onto(position.occupied());
            let moves = if captures.is_empty() || rng.u8(..4) > 0 { position.legal_moves() } else { captures };
            let Some(&mv) = rng.choice(moves.iter()) else { break };
            position = position.play_unchecked(mv);
        }
    }
    positions
}
