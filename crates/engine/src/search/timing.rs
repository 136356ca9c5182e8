//! Whether another iteration is worth its time.

use std::time::Duration;

use xiangqi_rules::Move;

use crate::Line;

/// By how many iterations in a row have kept the best move.
const BY_STABILITY: [f32; 5] = [1.7, 1.25, 1.0, 0.88, 0.8];
/// A fall in the score of this much doubles the time.
const ALARMING_FALL: f32 = 120.0;

#[derive(Default)]
pub(super) struct Doubt {
    last: Option<(Move, i32)>,
    stable_iterations: usize,
}

impl Doubt {
    /// How long to think, given an iteration's best line and the share of the nodes that went into it.
    pub(super) fn stretch(&mut self, aim: Duration, best: &Line, share_of_nodes: f32) -> Duration {
        let score = best.score.points();
        let (last_move, last_score) = self.last.replace((best.first, score)).unwrap_or((best.first, score));
        self.stable_iterations = if last_move == best.first { self.stable_iterations + 1 } else { 0 };
        let by_stability = BY_STABILITY[self.stable_iterations.min(BY_STABILITY.len() - 1)];
        let by_score = (1.0 + (last_score - score) as f32 / ALARMING_FALL).clamp(0.9, 1.6);
        let by_effort = 2.0 - 1.4 * share_of_nodes;
        Duration::try_from_secs_f32(aim.as_secs_f32() * by_stability * by_score * by_effort).unwrap_or(aim)
    }
}
