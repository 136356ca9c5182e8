//! A position's worth without searching.

mod endings;
mod handwritten;
mod recent;

pub(crate) use endings::is_enough_to_win;
pub(crate) use recent::Recent;
use xiangqi_rules::{Move, Position};

use crate::{
    cover::Army,
    network::{Accumulators, Network},
};

/// By kind, for exchanges and as the base of the hand-written evaluation.
pub(crate) const VALUE: [i32; 7] = [10_000, 150, 140, 430, 1_000, 470, 70];
/// Well short of the scores of forced wins.
pub(crate) const LARGEST: i32 = 12_000;

/// Values the positions along one line of search, with a network or without.
pub(crate) struct Evaluator<'a> {
    network: Option<&'a Network>,
    accumulators: &'a mut Accumulators,
    recent: &'a mut Recent,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(
        network: Option<&'a Network>,
        accumulators: &'a mut Accumulators,
        recent: &'a mut Recent,
        root: &Position,
    ) -> Self {
        if let Some(network) = network {
            accumulators.start_at(network, root);
        }
        Evaluator { network, accumulators, recent }
    }

    /// Notes the move, or the pass, that leads from `position` to the one at `ply`.
    #[inline]
    pub(crate) fn descend(&mut self, ply: usize, position: &Position, mv: Option<Move>) {
        self.accumulators.descend(ply, position, mv);
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        self.recent.prefetch(key);
    }

    /// As [`Evaluator::evaluate`], if that was done lately.
    #[inline(always)]
    pub(crate) fn recall(&self, position: &Position) -> Option<i32> {
        Some(with_patience(self.recent.get(position.key())?, position))
    }

    /// For the side to move in `position`, which is the one at `ply`.
    #[inline(always)]
    pub(crate) fn evaluate(&mut self, ply: usize, position: &Position, armies: &[Army; 2]) -> i32 {
        let lead = match self.network {
            Some(network) => self.accumulators.evaluate(network, ply, position, armies),
            None => handwritten::evaluate(position),
        };
        let leader = if lead > 0 { position.turn() } else { !position.turn() };
        let lead = lead.clamp(-LARGEST, LARGEST) * endings::winning_chances(position, leader);
        self.recent.put(position.key(), lead);
        with_patience(lead, position)
    }
}

/// A lead that cannot be turned into a capture is worth less as the move limit nears. It is given in sixteenths.
#[inline(always)]
pub(crate) fn with_patience(lead: i32, position: &Position) -> i32 {
    lead * (256 - i32::from(position.quiet_plies().min(120))) / (16 * 256)
}
