//! Alpha-beta at the nodes where a player chooses.

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, PointSet, Position};

use super::{
    Gambler,
    ordering::{exchange, worth_at},
};
use crate::{
    score::{INFINITY, MATE, MAX_PLY, WON},
    table::{Bound, Entry},
};

/// For each ply of depth, this is as much as quiet play is expected to change.
const SWING: i32 = 90;
/// Up to this depth, moves and whole nodes are given up on the evaluation's word.
const SHALLOW: i32 = 5;
/// What a capture may win beyond its victim.
const CAPTURE_MARGIN: i32 = 180;

impl Gambler<'_> {
    pub(super) fn search(&mut self, position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (ply, in_check, key) = (self.path.ply(), position.in_check(), position.key_with_unseen());
        if let Some(score) = self.path.ruling(position) {
            return score;
        }
        if ply >= MAX_PLY - 1 || self.aborted {
            return self.evaluate(position);
        }
        let depth = depth.max(0) + i32::from(in_check && depth > 0 && ply < 2 * self.root_depth as usize);
        let is_wide = beta - alpha > 1;
        let entry = self.job.table.probe(key, ply);
        // Near the root the line is wanted too, and an entry has only the score.
        if let Some(entry) = entry.filter(|it| it.depth >= depth && it.decides(alpha, beta) && !(is_wide && ply < 4)) {
            return entry.score;
        }
        let eval = (!in_check).then(|| self.evaluate(position));
        if let Some(score) = eval.and_then(|eval| self.cut_off_early(position, eval, depth, beta)) {
            return score;
        }

        let standing = eval.filter(|_| depth == 0);
        let targets = if standing.is_some() { position.occupied() } else { PointSet::ALL };
        let (first_alpha, mut best, mut best_move) = (alpha, standing.unwrap_or(-INFINITY), None);
        alpha = alpha.max(best);
        let (mut tried, mut quiets) = (0, ArrayVec::<Move, 192>::new());
        for (mv, is_losing) in self.habits.ranked(position, targets, entry.and_then(|entry| entry.best), ply) {
            let is_capture = position.piece_at(mv.to()).is_some();
            let is_futile = |eval: i32| match (depth, is_capture) {
                (0, _) => is_losing || eval + worth_at(position, mv.to()) + CAPTURE_MARGIN <= alpha,
                _ if depth > SHALLOW || position.gives_check(mv) => false,
                (_, true) => is_losing && exchange(position, mv) < -SWING * depth,
                (_, false) => {
                    tried >= 4 + 2 * depth * depth
                        || eval + SWING * (depth + 1) <= alpha
                        || exchange(position, mv) < -SWING * depth
                }
            };
            if best > -WON && (eval.is_some_and(is_futile) || self.overlooks(position, mv)) {
                continue;
            }
            let is_late = tried >= 2 && depth >= 2 && !in_check && (is_losing || !is_capture);
            let reduction = if is_late && !position.gives_check(mv) { reduction(depth, tried) } else { 0 };
            let score = self.probe_and_search(position, mv, depth - 1, reduction, tried == 0, alpha, beta);
            tried += 1;
            if self.aborted {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if is_wide {
                    self.lines[ply] = [&[mv], self.sequel(position, mv)].concat();
                }
            }
            if score >= beta {
                if !is_capture {
                    self.habits.reward(position, mv, &quiets, depth, ply);
                }
                break;
            }
            quiets.extend((!is_capture).then_some(mv));
        }
        let score = best.max(ply as i32 - MATE);
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score > first_alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        self.job.table.store(key, ply, Entry { best: best_move, score, depth, bound, was_pv: false });
        score
    }

    /// Any move but the first is only asked whether it is better, and at first by a shallower search.
    pub(super) fn probe_and_search(
        &mut self,
        position: &Position,
        mv: Move,
        depth: i32,
        reduction: i32,
        is_first: bool,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let has_probe = !is_first && depth >= 0 && (reduction > 0 || beta - alpha > 1);
        let probed = has_probe.then(|| self.try_move(position, mv, depth - reduction, alpha, alpha + 1));
        probed.filter(|&score| score <= alpha).unwrap_or_else(|| self.try_move(position, mv, depth, alpha, beta))
    }

    /// The score of a position that is too good to need a move.
    fn cut_off_early(&mut self, position: &Position, eval: i32, depth: i32, beta: i32) -> Option<i32> {
        if depth == 0 || (depth <= SHALLOW && beta > -WON) {
            let least = eval - SWING * depth;
            if least >= beta {
                return Some(least);
            }
        }
        // With few pieces, having to move is too often the trouble.
        let may_pass = depth >= 2
            && eval >= beta
            && beta > -WON
            && self.path.last_move().is_some()
            && position.side(position.turn()).len() > 3;
        let passed = position.pass().filter(|_| may_pass)?;
        let score = self.step(None, &passed, depth - 3 - depth / 4, beta - 1, beta);
        (score >= beta).then_some(if score >= WON { beta } else { score })
    }
}

pub(super) fn reduction(depth: i32, tried: i32) -> i32 {
    let log = |number: i32| (number * number).ilog2() as i32;
    ((5 + log(depth) * log(tried) / 2) / 9).min(depth - 1)
}
