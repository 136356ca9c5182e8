//! The search for Jieqi. It has a position and its unseen pieces, and no deal: the turning of a piece is a node of
//! chance. It shares the table and the arbiter's rulings with the search for Xiangqi, and none of its hot code.

mod chance;
mod node;
mod ordering;
mod root;

use std::sync::atomic::Ordering::Relaxed;

use ordering::Habits;
use xiangqi_rules::{Move, Position};

use super::{Job, POLL_INTERVAL, path::Path};
use crate::{
    eval::{LARGEST, with_patience},
    jieqi::Weights,
    limits::TimeBudget,
    network::Instructions,
    score::MAX_PLY,
};

pub(crate) struct Gambler<'a> {
    job: &'a Job<'a>,
    weights: &'a Weights,
    instructions: Instructions,
    budget: Option<TimeBudget>,
    node_limit: u64,
    path: Path<'a>,
    habits: Habits,
    /// The best line from each ply. It ends with the first piece that is turned, since nobody knows what follows.
    lines: Vec<Vec<Move>>,
    nodes: u64,
    root_depth: i32,
    deepest_ply: usize,
    aborted: bool,
}

impl<'a> Gambler<'a> {
    pub(crate) fn new(job: &'a Job<'a>, weights: &'a Weights) -> Gambler<'a> {
        Gambler {
            job,
            weights,
            instructions: Instructions::best(),
            budget: job.limits.time_budget(),
            node_limit: job.node_limit(),
            path: Path::new(job.game),
            habits: Habits::new(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            root_depth: 0,
            deepest_ply: 0,
            aborted: false,
        }
    }

    /// What a move or a pass that leads to `next` is worth to the side that makes it.
    fn step(&mut self, mv: Option<Move>, next: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.path.push(mv, next.key());
        let ply = self.path.ply();
        self.lines[ply].clear();
        self.deepest_ply = self.deepest_ply.max(ply);
        self.nodes += 1;
        let is_stopped = self.nodes.is_multiple_of(POLL_INTERVAL)
            && (self.job.stop.load(Relaxed) || self.job.is_out_of_time(self.budget));
        // The first iteration always completes, so that there is a move to play.
        self.aborted |= self.root_depth > 1 && (is_stopped || self.nodes >= self.node_limit);
        let score = -self.search(next, depth, -beta, -alpha);
        self.path.pop();
        score
    }

    fn evaluate(&self, position: &Position) -> i32 {
        let lead = self.instructions.run(
            #[inline(always)]
            || self.weights.evaluate(position),
        );
        let bias = self.job.weakness.map_or(0, |it| it.bias(position, self.job.game.position().turn()));
        with_patience(16 * lead.clamp(-LARGEST, LARGEST), position) + self.job.misjudgement(position) + bias
    }

    fn overlooks(&self, position: &Position, mv: Move) -> bool {
        let (last, ply) = (self.path.last_move(), self.path.ply());
        self.job.weakness.is_some_and(|weakness| weakness.overlooks(position, last, mv, ply, self.job.seed))
    }

    /// What follows a move that has just been searched.
    fn sequel(&self, position: &Position, mv: Move) -> &[Move] {
        if position.is_face_down(mv.from()) { &[] } else { &self.lines[self.path.ply() + 1] }
    }
}
