//! What a worker says during a job and at its end.

use serde::{Deserialize, Serialize};
use xiangqi_coach::{Idea, Luck, OwnMistake, Review, Tactic};
use xiangqi_endings::Outlook;
use xiangqi_engine::{Line, outside::Fault};
use xiangqi_journey::Slip;
use xiangqi_rules::{Move, Position};

use crate::Introduction;

/// News from a job that is still running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Update {
    /// An analysis has found these lines. It sends none in its first 80 ms, and always sends its last.
    Lines { depth: u8, lines: Vec<Line> },
    /// A review has judged this many moves.
    Reviewed { plies: usize },
    /// The game's own engine has been through the game once.
    FirstPass(Review),
    /// It has since done this many hundredths of its deeper look.
    Deepened(u8),
    /// A review is over. It has found that the moves at these places were hard to find.
    Judged { judge: Judge, hard_moves: Vec<usize> },
    /// What luck did in a reviewed game of Jieqi.
    Luck(Luck),
    /// An analysis is waiting for the tables of its ending, of which this many hundredths are built.
    BuildingTables(u8),
    /// The tables have given an analysis what each move is worth, the best first.
    Outlooks(Vec<(Move, Outlook)>),
    /// The outside engine gave no score, so the game's own has taken over this analysis.
    StoodIn,
    /// This is true while an outside engine starts, and false once its start is over.
    /// It is true again while failed work is redone, and then holds until the job ends.
    Delayed(bool),
    /// This is sent once. The worker then uses its own engine until the [`crate::EngineChoice`] changes.
    OutsideFailed { name: String, fault: Fault },
}

/// Which engine a review's scores come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Judge {
    Own,
    Outside(String),
    /// The game's own engine stood in wherever this one gave no score.
    Both(String),
}

/// A job's last word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a job has one answer, so its size costs nothing")]
pub enum Answer {
    /// The job was cancelled, there is no legal move to play, hint at or threaten, or an analysis has ended.
    Nothing,
    /// The move, with what the engine saw when it chose it.
    Move(Line),
    Reply(Move),
    Slip(Slip),
    /// A won position, and the quickest mate in it.
    Dealt(Position, Vec<Move>),
    Hint {
        mv: Move,
        idea: Idea,
    },
    Decision(bool),
    Threat {
        line: Line,
        tactic: Option<Tactic>,
    },
    /// The list is empty if there is no legal move.
    Lines(Vec<Line>),
    /// Each mistake comes with the FEN of its position, the costliest first.
    Review {
        review: Review,
        own_mistakes: Vec<(String, OwnMistake)>,
    },
    Engine(Result<Introduction, Fault>),
}
