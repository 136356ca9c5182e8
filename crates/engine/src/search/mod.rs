//! One thread's search: its state, its steps down and up the tree, and when it must stop.

mod caution;
mod corrections;
mod exchange;
mod history;
mod jieqi;
mod look_up;
mod move_loop;
mod node;
pub(crate) mod parameters;
mod path;
mod picker;
mod quiescence;
mod root;
mod timing;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use corrections::{Corrections, Slots};
use history::{Context, History, NO_LANDING, landing};
pub(crate) use jieqi::Gambler;
use path::Path;
pub(crate) use root::root_moves;
use web_time::Instant;
use xiangqi_endings::Tables;
use xiangqi_rules::{Arbiter, Move, Position};

use crate::{
    Limits,
    cover::{self, Army},
    eval::{Evaluator, Recent},
    level::Weakness,
    limits::TimeBudget,
    network::{Accumulators, Instructions, Network},
    score::MAX_PLY,
    table::Table,
};

/// How many nodes pass between looks at the clock and the stop flag.
const POLL_INTERVAL: u64 = 512;

/// What the threads of one search share.
pub(crate) struct Job<'a> {
    pub(crate) game: &'a Arbiter,
    pub(crate) limits: &'a Limits,
    pub(crate) weakness: Option<Weakness>,
    /// The most nodes that the engine's strength allows.
    pub(crate) node_cap: Option<u64>,
    /// The most by which a position is misjudged.
    pub(crate) noise: i32,
    pub(crate) seed: u64,
    pub(crate) network: Option<&'a Network>,
    /// Whether it keeps clear of repetitions that another program's arbiter might rule against it.
    pub(crate) is_careful: bool,
    pub(crate) endings: Option<Tables>,
    /// If not empty, the position is a known draw, and the search only chooses among these moves that keep it.
    pub(crate) drawing_moves: Vec<Move>,
    pub(crate) table: &'a Table,
    pub(crate) started: Instant,
    /// Set by the caller.
    pub(crate) stop: &'a AtomicBool,
    /// Set by the main thread, for its helpers.
    pub(crate) finished: AtomicBool,
    pub(crate) nodes: AtomicU64,
}

impl Job<'_> {
    fn node_limit(&self) -> u64 {
        [self.limits.nodes, self.node_cap].into_iter().flatten().min().unwrap_or(u64::MAX)
    }

    fn deepest(&self) -> u8 {
        let limits = [self.limits.depth, self.weakness.map(|weakness| weakness.depth)];
        limits.into_iter().flatten().fold(MAX_PLY as u8, u8::min).max(1)
    }

    fn is_out_of_time(&self, budget: Option<TimeBudget>) -> bool {
        budget.is_some_and(|budget| self.started.elapsed() >= budget.most && !self.limits.is_pondering())
    }

    /// It comes from the position and the game's seed, so that a misjudgement lasts as a person's does.
    #[inline(always)]
    fn misjudgement(&self, position: &Position) -> i32 {
        match self.noise {
            0 => 0,
            noise => fastrand::Rng::with_seed(position.key() ^ self.seed).i32(-noise..=noise),
        }
    }
}

/// What the search remembers of each ply on its way down.
#[derive(Clone, Default)]
struct Frame {
    /// Nothing when in check.
    eval: Option<i32>,
    in_check: bool,
    /// How many moves have been tried here.
    tried: i32,
    killer: Option<Move>,
    /// The move that a test for singularity leaves out.
    excluded: Option<Move>,
    /// How many nodes at this ply have been cut off since the grandparent began.
    cutoffs: i32,
    context: Context,
    best_line: Vec<Move>,
}

/// What a thread keeps from one search to the next.
pub(crate) struct Memory {
    history: History,
    corrections: Corrections,
    accumulators: Accumulators,
    recent: Recent,
    frames: Vec<Frame>,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        Memory {
            history: History::new(),
            corrections: Corrections::new(),
            accumulators: Accumulators::new(MAX_PLY),
            recent: Recent::new(),
            frames: vec![Frame::default(); MAX_PLY + 3],
        }
    }
}

pub(crate) struct Searcher<'a> {
    job: &'a Job<'a>,
    budget: Option<TimeBudget>,
    node_limit: u64,
    path: Path<'a>,
    evaluator: Evaluator<'a>,
    instructions: Instructions,
    /// Those of the position that was last evaluated.
    armies: [Army; 2],
    history: &'a mut History,
    corrections: &'a mut Corrections,
    frames: &'a mut [Frame],
    nodes: u64,
    root_depth: i32,
    deepest_ply: usize,
    /// Before this ply nobody passes, as the cut-off by a pass is being verified.
    first_ply_to_pass: usize,
    aborted: bool,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(job: &'a Job<'a>, memory: &'a mut Memory) -> Searcher<'a> {
        Searcher {
            job,
            budget: job.limits.time_budget(),
            node_limit: job.node_limit(),
            path: Path::new(job.game),
            evaluator: Evaluator::new(job.network, &mut memory.accumulators, &mut memory.recent, job.game.position()),
            instructions: Instructions::best(),
            armies: Default::default(),
            history: &mut memory.history,
            corrections: &mut memory.corrections,
            frames: &mut memory.frames,
            nodes: 0,
            root_depth: 0,
            deepest_ply: 0,
            first_ply_to_pass: 0,
            aborted: false,
        }
    }

    /// Steps from `position` to `next`, by a move or a pass, and counts the node. `Path::pop` steps back.
    #[inline(always)]
    fn descend(&mut self, position: &Position, mv: Option<Move>, next: &Position, gives_check: bool) {
        self.path.push(mv, next.key());
        let ply = self.path.ply();
        self.evaluator.descend(ply, position, mv);
        self.frames[ply].context.landings = [
            if let Some(mv) = mv { landing(position, mv) } else { NO_LANDING },
            self.frames[ply - 1].context.landings[0],
        ];
        self.frames[ply].best_line.clear();
        self.frames[ply].in_check = gives_check;
        if gives_check {
            self.frames[ply].context.forget_cover();
        }
        self.deepest_ply = self.deepest_ply.max(ply);
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.poll();
        }
        // The first iteration always completes, so that there is a move to play.
        self.aborted |= self.nodes >= self.node_limit && self.root_depth > 1;
    }

    #[cold]
    fn poll(&mut self) {
        let job = self.job;
        let all_nodes = job.nodes.fetch_add(POLL_INTERVAL, Relaxed) + POLL_INTERVAL;
        let out_of_time = job.is_out_of_time(self.budget);
        let told_to_stop = job.stop.load(Relaxed) || job.finished.load(Relaxed);
        self.aborted |= self.root_depth > 1 && (out_of_time || told_to_stop || all_nodes >= self.node_limit);
    }

    /// The value of the path's last position.
    #[inline]
    fn evaluate(&mut self, position: &Position) -> i32 {
        self.instructions.run(
            #[inline(always)]
            || self.judge(position),
        )
    }

    #[inline(always)]
    fn judge(&mut self, position: &Position) -> i32 {
        let (job, ply) = (self.job, self.path.ply());
        let slots = Slots::of(position, self.frames[ply].context.landings);
        self.corrections.prefetch(slots);
        self.frames[ply].context.prey = None;
        let value = match self.evaluator.recall(position) {
            Some(value) => value,
            None => {
                self.survey(position);
                self.evaluator.evaluate(ply, position, &self.armies)
            }
        };
        let value = value + job.misjudgement(position);
        match &job.weakness {
            None => value + self.corrections.of(slots),
            Some(weakness) => value + weakness.bias(position, job.game.position().turn()),
        }
    }

    /// Levels 1 to 11 go without the search's finer points, since ratings and the puzzles' grades rest on what they miss.
    #[inline(always)]
    fn is_sharp(&self) -> bool {
        self.job.weakness.is_none()
    }

    /// Finds what is attacked in the path's last position.
    #[inline(always)]
    fn survey(&mut self, position: &Position) {
        cover::survey(position, &mut self.armies);
        if self.is_sharp() {
            let ([own, enemy], context) = (&self.armies, &mut self.frames[self.path.ply()].context);
            (context.danger, context.prey) = (enemy.cover, Some(own.cover.all & position.side(!position.turn())));
        }
    }

    /// A position whose value was recalled has not been surveyed. One in check never is.
    #[inline(always)]
    fn prepare_for_moves(&mut self, position: &Position) {
        let frame = &self.frames[self.path.ply()];
        if self.is_sharp() && !frame.in_check && frame.context.prey.is_none() {
            self.survey(position);
        }
    }

    /// Starts to bring what is stored about a position into the cache.
    #[inline(always)]
    fn prefetch(&self, key: u64) {
        self.job.table.prefetch(key);
        self.evaluator.prefetch(key);
    }

    /// Whether a weak level fails to think of this move, in the path's last position.
    #[inline]
    fn overlooks(&self, position: &Position, mv: Move) -> bool {
        self.job.weakness.as_ref().is_some_and(|weakness| {
            weakness.overlooks(position, self.path.last_move(), mv, self.path.ply(), self.job.seed)
        })
    }

    fn extend_best_line(&mut self, ply: usize, mv: Move) {
        let (upper, lower) = self.frames.split_at_mut(ply + 1);
        let line = &mut upper[ply].best_line;
        line.clear();
        line.push(mv);
        line.extend(&lower[0].best_line);
    }
}
