//! Judges one move against the best, and finds the reason for a mistake if there is one that the board shows.

use std::fmt;

use serde::{Deserialize, Serialize};
use xiangqi_engine::{Line, Score, network::POINTS_PER_UNIT};
use xiangqi_rules::{Move, Position};

use crate::{
    Tactic,
    material::{WORTH_TELLING, material_gain},
    tactics::{PLAIN_MATE, TRUSTED_PLIES},
};

/// The share of the game that each verdict gives away, the worst first.
const LOSSES: [(f32, Verdict); 3] = [(0.15, Verdict::Blunder), (0.10, Verdict::Mistake), (0.06, Verdict::Inaccuracy)];
/// Chances hardly move in a lopsided game, so there the points count too. This is about a horse.
const HEAVY_LOSS: i32 = 300;
const HOPELESS: i32 = -900;
const STILL_WON: i32 = 700;

/// From 0 to 1, with a draw as a half.
pub fn winning_chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score.points() as f32 / POINTS_PER_UNIT as f32).exp())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub fn is_fault(self) -> bool {
        self >= Verdict::Inaccuracy
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The opponent's, after the move.
    Allows(Tactic),
    /// The mover's own, instead of it.
    Misses(Tactic),
}

/// What the coach thinks of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// Before the move.
    pub position: Position,
    pub played: Line,
    pub best: Line,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
}

impl Note {
    pub fn new(position: &Position, played: Line, best: Line) -> Note {
        let mut note = Note { position: *position, played, best, verdict: Verdict::Best, reason: None };
        note.verdict = note.weigh();
        note.reason = note.verdict.is_fault().then(|| note.find_reason()).flatten();
        note
    }

    /// From lines that cover every move, the best first.
    pub fn among(position: &Position, lines: &[Line], mv: Move) -> Option<Note> {
        Some(Note::new(position, lines.iter().find(|line| line.first == mv)?.clone(), lines.first()?.clone()))
    }

    /// As much of the best line as is worth showing.
    pub fn better_line(&self) -> impl Iterator<Item = Move> {
        self.best.moves().take(TRUSTED_PLIES - 1)
    }

    /// Of winning chances.
    pub fn loss(&self) -> f32 {
        let loss = winning_chance(self.best.score) - winning_chance(self.played.score);
        if self.played.first == self.best.first { 0.0 } else { loss.max(0.0) }
    }

    fn weigh(&self) -> Verdict {
        if self.played.first == self.best.first || self.played.score.mate_in() == Some(1) {
            return Verdict::Best;
        }
        let by_chances = LOSSES.into_iter().find(|&(loss, _)| self.loss() >= loss).map_or(Verdict::Good, |loss| loss.1);
        let [best, played] = [&self.best, &self.played].map(|line| line.score.points());
        let mates_within = |line: &Line, most| line.score.mate_in().is_some_and(|moves| (1..=most).contains(&moves));
        let misses_mate = mates_within(&self.best, PLAIN_MATE.into()) && !mates_within(&self.played, i32::MAX);
        let is_mated_within =
            |line: &Line, most: i32| line.score.mate_in().is_some_and(|moves| (-most..0).contains(&moves));
        let allows_mate = is_mated_within(&self.played, PLAIN_MATE.into()) && !is_mated_within(&self.best, i32::MAX);
        let is_heavy = best - played >= HEAVY_LOSS;
        let has_no_mate = [&self.best, &self.played].iter().all(|line| line.score.mate_in().is_none());
        by_chances.max(if allows_mate || (is_heavy && best > HOPELESS && played < STILL_WON) {
            Verdict::Blunder
        } else if misses_mate {
            Verdict::Mistake
        } else if is_heavy && has_no_mate {
            Verdict::Inaccuracy
        } else {
            Verdict::Good
        })
    }

    fn find_reason(&self) -> Option<Reason> {
        let allowed = || {
            let (&first, rest) = self.played.rest.split_first()?;
            let answer = Line { first, rest: rest.into(), score: self.played.score.after_move() };
            Tactic::plainest(&self.position.play_unchecked(self.played.first), &answer).map(Reason::Allows)
        };
        let missed = || Tactic::in_line(&self.position, &self.best).map(Reason::Misses);
        if self.played.score.mate_in().is_some_and(|moves| moves < 0) {
            return allowed();
        }
        if self.best.score.mate_in().is_some_and(|moves| moves > 0) {
            return missed();
        }
        // Both are counted from before the move, so that a fair trade is no loss, nor a loss that was certain anyway.
        let gain = |line: &Line| material_gain(&self.position, &line.moves().take(TRUSTED_PLIES).collect::<Vec<_>>());
        let (best, played) = (gain(&self.best), gain(&self.played));
        let allowed = allowed().filter(|_| played <= -WORTH_TELLING);
        allowed.or_else(missed).filter(|_| best - played >= WORTH_TELLING)
    }
}
