//! Checks every move of the opening book with the engine.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use anyhow::{Result, ensure};
use xiangqi_engine::{Engine, Limits, theory};
use xiangqi_rules::{Arbiter, Move, Position, Ruleset};

use crate::jobs::in_parallel;

#[derive(clap::Args)]
pub struct Check {
    /// For the best move in each position, and again for the book's
    #[arg(long, default_value_t = 400_000)]
    nodes: u64,
    /// The most points that a move may be behind the best. A horse is worth about 350
    #[arg(long, default_value_t = 70)]
    margin: i32,
}

impl Check {
    pub fn run(&self) -> Result<()> {
        let moves = distinct_moves()?;
        let losses = in_parallel("checking".into(), moves.len(), |place| self.loss(&moves[place].0, moves[place].1));
        let mut unsound = 0;
        for ((game, mv), (loss, best)) in moves.iter().zip(&losses).filter(|(_, (loss, _))| *loss > self.margin) {
            let line: Vec<String> = game.moves().iter().map(Move::to_string).collect();
            println!("{}: {mv} is {loss} behind {best}", line.join(" "));
            unsound += 1;
        }
        let worst = losses.iter().map(|&(loss, _)| loss).max().unwrap_or_default();
        println!("{} lines, {} moves; the worst is {worst} behind the best", theory().len(), moves.len());
        ensure!(unsound == 0, "{unsound} moves are more than {} behind the best", self.margin);
        Ok(())
    }

    /// How far this move is behind the best one, and which that is.
    fn loss(&self, game: &Arbiter, mv: Move) -> (i32, Move) {
        let search = |only: Vec<Move>| {
            let limits = Limits { enough_nodes: Some(self.nodes), only, ..Limits::default() };
            Engine::new(8).search(game, &limits, &AtomicBool::new(false), |_| {}).expect("the book's move is legal")
        };
        let best = search(Vec::new());
        let own = if best.first == mv { best.score } else { search(vec![mv]).score };
        (best.score.points() - own.points(), best.first)
    }
}

/// Each move of the book once, with the game that leads to it.
fn distinct_moves() -> Result<Vec<(Arbiter, Move)>> {
    let (mut seen, mut moves) = (HashSet::new(), Vec::new());
    for line in theory() {
        let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
        for &mv in &line.moves {
            if seen.insert((game.position().key(), mv)) {
                moves.push((game.clone(), mv));
            }
            game.play(mv)?;
        }
    }
    Ok(moves)
}
