//! The one way to ask any engine, this one or another program, for its best lines.

use std::sync::atomic::AtomicBool;

use xiangqi_rules::Arbiter;

use crate::{Engine, Limits, Line, outside::Fault};

pub trait Analyst: Send {
    /// Up to `wanted` lines, the best first; none if there is no legal move. `progress` gets each depth's.
    fn analyse(
        &mut self,
        game: &Arbiter,
        limits: &Limits,
        wanted: usize,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(u8, &[Line]),
    ) -> Result<Vec<Line>, Fault>;
}

impl Analyst for Engine {
    fn analyse(
        &mut self,
        game: &Arbiter,
        limits: &Limits,
        wanted: usize,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(u8, &[Line]),
    ) -> Result<Vec<Line>, Fault> {
        let mut lines = Vec::new();
        self.set_lines(wanted);
        self.search(game, limits, stop, |report| {
            lines = report.lines.iter().copied().cloned().collect();
            progress(report.depth, &lines);
        });
        Ok(lines)
    }
}

impl Engine {
    /// As [`Analyst::analyse`], which for this engine cannot fail.
    pub fn best_lines(&mut self, game: &Arbiter, limits: &Limits, wanted: usize, stop: &AtomicBool) -> Vec<Line> {
        self.analyse(game, limits, wanted, stop, &mut |_, _| {}).unwrap_or_default()
    }
}
