//! The time that a player had left after a move, kept in its comment as `[%clk 0:04:57.3]`.

use std::time::Duration;

use crate::{Game, NodeId};

const OPENING: &str = "[%clk ";

/// The part of a comment that is for people to read. It is always the end of it.
pub fn without_clock(comment: &str) -> &str {
    let after_clock = comment.strip_prefix(OPENING).and_then(|rest| Some(rest.split_once(']')?.1));
    after_clock.map_or(comment, |rest| rest.strip_prefix(' ').unwrap_or(rest))
}

impl Game {
    pub fn clock(&self, node: NodeId) -> Option<Duration> {
        let (reading, _) = self.comment(node).split_once(OPENING)?.1.split_once(']')?;
        let seconds =
            reading.trim().split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))?;
        (0.0..f64::from(u32::MAX)).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
    }

    /// For a move that has no reading yet.
    pub fn add_clock(&mut self, node: NodeId, left: Duration) {
        let (seconds, tenths) = (left.as_secs(), left.subsec_millis() / 100);
        self.append_comment(
            node,
            &format!("{OPENING}{}:{:02}:{:02}.{tenths}]", seconds / 3600, seconds / 60 % 60, seconds % 60),
        );
    }
}
