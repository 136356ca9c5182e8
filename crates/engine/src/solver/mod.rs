//! Looks for the shortest forced mate.
//!
//! Composed mates are runs of sacrifices with few quiet moves, which the playing search prunes and an exhaustive
//! one finds at once. Mates with many quiet moves are the other way round. So the two take turns.

mod prover;

use std::{sync::atomic::AtomicBool, time::Duration};

use prover::{Prover, TimeUp};
use web_time::Instant;
use xiangqi_rules::{Arbiter, Move, Position, Ruleset};

use crate::{Engine, Limits, endings};

const LONGEST_MATE: u8 = 99;

/// The whole of the shortest mate that is found in time, against the longest defence. Stalemate is a mate;
/// a win by the repetition rules is not, as the offender could vary. Nothing is proved while a piece is face down.
pub fn solve(position: &Position, time: Duration) -> Option<Vec<Move>> {
    position.face_down().is_empty().then_some(())?;
    let started = Instant::now();
    // The tables get most of the time, since nothing else will find a long mate in an ending.
    if let Some(tables) = endings::tables_for(position, Some(time.saturating_add(time / 2)), &AtomicBool::new(false)) {
        return tables.outlook(position)?.is_win().then(|| tables.line(position));
    }
    let (time, started) = (time.saturating_sub(started.elapsed()), Instant::now());
    let at = |percent: u32| started.checked_add((time / 100).saturating_mul(percent));
    let game = Arbiter::new(*position, Ruleset::Wxf);
    let mut hunt = Hunt { prover: Prover::new(&game), game, best: None };
    let is_proven = hunt.prove(0, at(10)) == Ok(true) || hunt.prove(1, at(28)) == Ok(true);
    if !is_proven && hunt.prove(2, at(40)) != Ok(true) {
        hunt.search(at(if hunt.best.is_some() { 60 } else { 75 }));
        // Mates with few quiet moves are looked for again, now that there may be a length to beat.
        let _ = (0..LONGEST_MATE).map(|quiets| hunt.prove(quiets, at(92))).find(|&outcome| outcome != Ok(false));
    }
    hunt.best
}

struct Hunt {
    game: Arbiter,
    prover: Prover,
    best: Option<Vec<Move>>,
}

impl Hunt {
    fn longest_of_interest(&self) -> u8 {
        self.best.as_ref().map_or(LONGEST_MATE, |line| (line.len() as u8).saturating_sub(2))
    }

    /// Looks for a shorter mate with at most so many quiet moves, and says whether none at all can be left.
    fn prove(&mut self, quiets: u8, deadline: Option<Instant>) -> Result<bool, TimeUp> {
        self.prover.deadline = deadline;
        if let Some(plies) = self.prover.shortest(self.game.position(), self.longest_of_interest(), quiets)? {
            self.best = Some(self.prover.line(self.game.position(), plies, quiets));
        }
        Ok(self.longest_of_interest().div_ceil(2) <= quiets)
    }

    fn search(&mut self, deadline: Option<Instant>) {
        let (mut engine, mut game) = (Engine::new(16), self.game.clone());
        let move_time = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let mut limits = Limits { move_time, ..Limits::default() };
        // The hash table can cut a line short, and then the rest is searched for from where it stops.
        while game.position().has_legal_move() {
            let Some(line) = engine.search(&game, &limits, &AtomicBool::new(false), |_| {}) else { return };
            let is_attacker = game.position().turn() == self.game.position().turn();
            let is_on_course = line.score.mate_in().is_some_and(|moves| (moves > 0) == is_attacker);
            let is_played = line.moves().all(|mv| game.play(mv).is_ok());
            if !is_on_course || !is_played || game.moves().len() > self.longest_of_interest().into() {
                return;
            }
            limits.move_time = move_time.map(|time| time / 20);
        }
        if game.moves().len() % 2 == 1 {
            self.best = Some(game.moves().to_vec());
        }
    }
}
