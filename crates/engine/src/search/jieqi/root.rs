//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;

use xiangqi_rules::Move;

use super::{Gambler, node::reduction};
use crate::{
    Line, Report, Score,
    score::{INFINITY, MATE, MAX_PLY},
};

/// A mate is taken for the shortest once the search has gone this much deeper than it.
const MATE_CONFIRMATION: i32 = 4;

impl Gambler<'_> {
    /// The best line, with exact scores for the `wanted` best in the reports.
    pub(crate) fn deepen(&mut self, moves: &[Move], wanted: usize, report: &mut dyn FnMut(Report)) -> Option<Line> {
        let mut lines: Vec<Line> =
            moves.iter().map(|&first| Line { first, rest: Vec::new(), score: Score(0) }).collect();
        let wanted = wanted.min(lines.len());
        lines.first()?;
        let mut completed = 0;
        while completed < self.job.deepest().min(MAX_PLY as u8 / 2) && !self.aborted {
            self.root_depth = i32::from(completed) + 1;
            (0..wanted).for_each(|rank| self.bring_best_forward(&mut lines[rank..]));
            if !self.aborted {
                completed += 1;
                lines[..wanted].sort_by_key(|line| Reverse(line.score));
            }
            report(Report {
                depth: completed,
                deepest_ply: self.deepest_ply,
                nodes: self.nodes,
                elapsed: self.job.started.elapsed(),
                lines: &lines[..wanted].iter().collect::<Vec<_>>(),
                table: self.job.table,
            });
            if self.has_seen_enough(&lines, wanted) {
                break;
            }
        }
        lines.into_iter().next()
    }

    fn has_seen_enough(&self, lines: &[Line], wanted: usize) -> bool {
        let is_certain = |line: &Line| MATE - line.score.0.abs() + MATE_CONFIRMATION <= self.root_depth;
        let is_due = |aim| (lines.len() == 1 && self.root_depth >= 4) || self.job.started.elapsed() >= aim;
        lines[..wanted].iter().all(is_certain)
            || self.job.limits.enough_nodes.is_some_and(|enough| self.nodes >= enough)
            || self.budget.and_then(|budget| budget.aim).is_some_and(is_due)
    }

    fn bring_best_forward(&mut self, lines: &mut [Line]) {
        let (position, depth, mut alpha) = (self.job.game.position(), self.root_depth, -INFINITY);
        for tried in 0..lines.len() {
            let mv = lines[tried].first;
            let is_late = tried >= 3 && depth >= 3 && position.piece_at(mv.to()).is_none() && !position.gives_check(mv);
            let reduction = if is_late { (reduction(depth, tried as i32) - 1).max(0) } else { 0 };
            let score = self.probe_and_search(position, mv, depth - 1, reduction, tried == 0, alpha, INFINITY);
            if self.aborted {
                return;
            }
            if score > alpha {
                alpha = score;
                lines[tried] = Line { first: mv, rest: self.sequel(position, mv).to_vec(), score: Score(score) };
                lines[..=tried].rotate_right(1);
            }
        }
    }
}
