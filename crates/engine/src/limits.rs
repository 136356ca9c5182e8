//! When a search must stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
use xiangqi_rules::Move;

/// What passing a move to the opponent costs beyond the search itself.
const MOVE_OVERHEAD: Duration = Duration::from_millis(15);
/// How many more moves a game is expected to last, whenever one asks.
const EXPECTED_MOVES: u32 = 24;

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
    pub moves_to_go: Option<u32>,
}

/// The search stops at the first limit that it meets. With none it runs until it is told to stop.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// After this many nodes, no new iteration starts.
    pub enough_nodes: Option<u64>,
    /// A mate in this many moves, or fewer, ends the search.
    pub mate: Option<u8>,
    pub move_time: Option<Duration>,
    pub clock: Option<Clock>,
    /// While this is set, it is the opponent's time that passes, and the search runs on.
    pub pondering: Option<Arc<AtomicBool>>,
    /// If not empty, only these moves are considered.
    pub only: Vec<Move>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeBudget {
    /// After about this, no new iteration starts: sooner if the move is clear, later if it is not.
    pub(crate) aim: Option<Duration>,
    /// At this, the search is cut off.
    pub(crate) most: Duration,
}

impl Limits {
    pub(crate) fn time_budget(&self) -> Option<TimeBudget> {
        let Some(clock) = self.clock else { return self.move_time.map(|most| TimeBudget { aim: None, most }) };
        let usable = clock.remaining.saturating_sub(MOVE_OVERHEAD);
        let moves = clock.moves_to_go.unwrap_or(EXPECTED_MOVES).clamp(1, EXPECTED_MOVES);
        let share = (usable / moves).saturating_add(clock.increment / 4 * 3);
        let most = share.saturating_mul(4).min(usable / 3 * 2).min(self.move_time.unwrap_or(Duration::MAX));
        Some(TimeBudget { aim: Some((share / 4 * 3).min(most)), most })
    }

    pub(crate) fn is_pondering(&self) -> bool {
        self.pondering.as_ref().is_some_and(|pondering| pondering.load(Relaxed))
    }
}
