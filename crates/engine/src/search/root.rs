//! Iterative deepening over the moves of the root.

use std::{cmp::Reverse, sync::atomic::Ordering::Relaxed};

use xiangqi_rules::Move;

use super::{
    Job, POLL_INTERVAL, Searcher, caution::courts_a_forfeit, exchange::value_at, parameters::*, timing::Doubt,
};
use crate::{
    Line, Report, Score,
    score::{INFINITY, MATE, WON},
};

/// A mate is taken for the shortest once the search has gone this much deeper than it.
const MATE_CONFIRMATION: i32 = 8;

/// The moves to choose among. One that loses by repetition is left out while there is another.
pub(crate) fn root_moves(job: &Job, from_book: Option<Move>) -> Vec<Move> {
    let (position, last) = (job.game.position(), job.game.moves().last().copied());
    let mut moves = position.legal_moves().to_vec();
    let mut prefer = |is_wanted: &dyn Fn(Move) -> bool| {
        if moves.iter().any(|&mv| is_wanted(mv)) {
            moves.retain(|&mv| is_wanted(mv));
        }
    };
    let forfeits = job.game.forfeiting_moves();
    prefer(&|mv| job.limits.only.contains(&mv));
    prefer(&|mv| forfeits.iter().all(|forfeit| forfeit.0 != mv));
    if job.is_careful {
        prefer(&|mv| !courts_a_forfeit(job.game, mv));
    }
    prefer(&|mv| job.drawing_moves.contains(&mv));
    prefer(&|mv| Some(mv) == from_book);
    prefer(&|mv| job.weakness.is_none_or(|weakness| !weakness.overlooks(position, last, mv, 0, job.seed)));
    let remembered = job.table.probe(position.key(), 0).and_then(|entry| entry.best);
    moves.sort_by_key(|&mv| Reverse((Some(mv) == remembered, value_at(position, mv.to()))));
    moves
}

/// A move of the root, and the nodes that have gone into it.
struct Branch {
    line: Line,
    nodes: u64,
}

impl Searcher<'_> {
    /// Fills the hash table for the main thread, until that has finished.
    pub(crate) fn help(&mut self, moves: &[Move]) {
        self.budget = None;
        self.deepen(moves, 1, &mut |_| {});
    }

    /// The best line, with exact scores for the `wanted` best in the reports.
    pub(crate) fn deepen(&mut self, moves: &[Move], wanted: usize, report: &mut dyn FnMut(Report)) -> Option<Line> {
        let branch = |&first| Branch { line: Line { first, rest: Vec::new(), score: Score(0) }, nodes: 0 };
        let mut branches: Vec<Branch> = moves.iter().map(branch).collect();
        let wanted = wanted.min(branches.len());
        branches.first()?;
        let position = self.job.game.position();
        self.frames[0].eval = (!position.in_check()).then(|| self.evaluate(position));
        if position.in_check() {
            self.frames[0].context.forget_cover();
        } else {
            self.survey(position);
        }
        let deepest = self.job.deepest();
        let (mut doubt, mut completed) = (Doubt::default(), 0);
        while completed < deepest && !self.aborted {
            self.root_depth = i32::from(completed) + 1;
            (0..wanted).for_each(|rank| self.aspire(&mut branches[rank..]));
            if !self.aborted {
                completed += 1;
                branches[..wanted].sort_by_key(|branch| Reverse(branch.line.score));
            }
            let lines: Vec<Line> = branches[..wanted].iter().map(|branch| self.as_shown(&branch.line)).collect();
            report(Report {
                depth: completed,
                deepest_ply: self.deepest_ply,
                nodes: self.job.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL,
                elapsed: self.job.started.elapsed(),
                lines: &lines.iter().collect::<Vec<_>>(),
                table: self.job.table,
            });
            if self.has_seen_enough(&branches, &mut doubt) && !self.job.limits.is_pondering() {
                break;
            }
        }
        Some(self.as_shown(&branches[0].line))
    }

    fn has_seen_enough(&self, branches: &[Branch], doubt: &mut Doubt) -> bool {
        let (limits, best) = (self.job.limits, &branches[0]);
        let mate_in = best.line.score.mate_in();
        let has_the_mate = limits.mate.zip(mate_in).is_some_and(|(wanted, found)| (1..=wanted.into()).contains(&found));
        if has_the_mate
            || self.has_looked_up_every_move(branches.iter().map(|branch| branch.line.first))
            || limits.enough_nodes.is_some_and(|enough| self.nodes >= enough)
        {
            return true;
        }
        let Some(budget) = self.budget else { return false };
        let share_of_nodes = best.nodes as f32 / self.nodes.max(1) as f32;
        let mate_is_certain = MATE - best.line.score.0.abs() + MATE_CONFIRMATION <= self.root_depth;
        let is_forced = branches.len() == 1 && self.root_depth >= ASPIRATION_DEPTH;
        let is_due = |aim| is_forced || self.job.started.elapsed() >= doubt.stretch(aim, &best.line, share_of_nodes);
        mate_is_certain || budget.aim.is_some_and(is_due)
    }

    /// Brings the best of `branches` to the front, searching in a window around its last score that widens on failure.
    fn aspire(&mut self, branches: &mut [Branch]) {
        let expected = branches[0].line.score.0;
        let is_settled = self.root_depth >= ASPIRATION_DEPTH && expected.abs() < WON;
        let mut width = if is_settled { ASPIRATION_WINDOW.get() + expected.abs() / 16 } else { 2 * INFINITY };
        let (mut alpha, mut beta, mut depth) = (expected - width, expected + width, self.root_depth);
        while !self.aborted {
            let score = self.search_root(branches, depth, alpha.max(-INFINITY), beta.min(INFINITY));
            width = (width + width / 2).min(2 * INFINITY);
            if score <= alpha {
                (alpha, beta, depth) = (score - width, (alpha + beta) / 2, self.root_depth);
            } else if score >= beta {
                // A move that fails high is already the choice, and its exact score is worth less time.
                (beta, depth) = (score + width, (depth - i32::from(score < WON)).max(self.root_depth - 3).max(1));
            } else {
                return;
            }
        }
    }

    fn search_root(&mut self, branches: &mut [Branch], depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let position = self.job.game.position();
        let mut best = -INFINITY;
        for tried in 0..branches.len() {
            let (mv, nodes_before) = (branches[tried].line.first, self.nodes);
            let next = position.play_unchecked(mv);
            let is_late = tried >= 3 && depth >= 3 && next.quiet_plies() > 0 && !next.in_check();
            let reduction = if is_late { late_move_reduction(depth, tried as i32) / PLY - 1 } else { 0 };
            self.frames[2].cutoffs = 0;
            self.descend(position, Some(mv), &next, next.in_check());
            let mut might_be_best = |depth| -self.search(&next, depth, -alpha - 1, -alpha, true);
            let mut score =
                if tried == 0 { INFINITY } else { might_be_best((depth - 1 - reduction).max(is_late.into())) };
            if score > alpha && reduction > 0 {
                score = might_be_best(depth - 1);
            }
            if score > alpha {
                score = -self.search(&next, depth - 1, -beta, -alpha, false);
            }
            self.path.pop();
            branches[tried].nodes += self.nodes - nodes_before;
            if self.aborted {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                branches[tried].line.score = Score(score);
                branches[tried].line.rest.clone_from(&self.frames[1].best_line);
                branches[..=tried].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }
}
