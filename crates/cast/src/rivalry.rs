//! One player's record against one opponent.

use serde::{Deserialize, Serialize};
use xiangqi_rules::{Outcome, Side};

/// This many results are kept in their order, which is enough to tell a third win in a row from a fourth.
const RECENT: usize = 6;

/// How a game has ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

impl Finish {
    pub fn of(outcome: Outcome, player: Side) -> Finish {
        match outcome.winner() {
            None => Finish::Draw,
            Some(winner) if winner == player => Finish::Win,
            Some(_) => Finish::Loss,
        }
    }
}

/// The wins and the losses are the player's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rivalry {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The latest result comes last.
    recent: Vec<Finish>,
}

impl Rivalry {
    pub fn add(&mut self, finish: Finish) {
        *self.count(finish) = self.count(finish).saturating_add(1);
        self.recent.push(finish);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    /// Takes the latest result back, as when its game is played on.
    pub fn withdraw(&mut self) {
        if let Some(finish) = self.recent.pop() {
            *self.count(finish) = self.count(finish).saturating_sub(1);
        }
    }

    pub fn last(&self) -> Option<Finish> {
        self.recent.last().copied()
    }

    pub(crate) fn wins_in_a_row(&self) -> usize {
        self.recent.iter().rev().take_while(|&&finish| finish == Finish::Win).count()
    }

    fn count(&mut self, finish: Finish) -> &mut u32 {
        match finish {
            Finish::Win => &mut self.wins,
            Finish::Draw => &mut self.draws,
            Finish::Loss => &mut self.losses,
        }
    }
}
