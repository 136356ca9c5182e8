//! How a level below the highest falls short. It plays the best move that it finds,
//! and overlooks or misjudges things as a person does.

use fastrand::Rng;
use xiangqi_rules::{Kind, Move, Point, Position, Side};

use super::style::Style;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weakness {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    /// The most by which a position is misjudged.
    pub(crate) noise: i32,
    /// The share, in percent, of the hardest captures and checks that it overlooks.
    pub(crate) oversight: u8,
    pub(crate) style: Style,
    /// How much its style weighs, in percent.
    pub(crate) zeal: i32,
    /// Without one it judges as a beginner does, by counting.
    pub(crate) has_network: bool,
}

impl Weakness {
    /// Whether the two judge and search alike, so that a number between theirs gives a strength between theirs.
    pub(super) fn is_like(self, other: Weakness) -> bool {
        self.has_network == other.has_network && (self.has_network || self.depth == other.depth)
    }

    /// How far the opponent that plays `own` overrates the style of a position for the side to move.
    pub(crate) fn bias(&self, position: &Position, own: Side) -> i32 {
        let liking = self.style.liking(position, own) * self.zeal / 100;
        if position.turn() == own { liking } else { -liking }
    }

    /// Whether a move that lies `ply` plies ahead goes unseen. What is missed once stays missed while the pieces
    /// stand. A recapture is never missed, nor an answer to check, nor a check of its own.
    pub(crate) fn overlooks(&self, position: &Position, last: Option<Move>, mv: Move, ply: usize, seed: u64) -> bool {
        let pair = mv.from().index() * Point::COUNT + mv.to().index();
        let luck = Rng::with_seed(seed ^ pair as u64).u32(..100 * 100);
        if luck >= u32::from(self.oversight) * 100 {
            return false;
        }
        let is_recapture = position.quiet_plies() == 0 && last.is_some_and(|last| last.to() == mv.to());
        let victim = position.piece_at(mv.to()).map(|piece| piece.kind());
        let is_missable = if position.gives_check(mv) { ply > 0 } else { victim.is_some() };
        // Even a beginner keeps an eye on the chariots.
        let attention = if victim == Some(Kind::Chariot) && self.depth > 1 { 4 } else { 1 };
        is_missable
            && !is_recapture
            && luck * attention < u32::from(self.oversight) * obscurity(position, mv, ply)
            && !position.in_check()
    }
}

/// How easily a move is missed, from 0 to 100.
fn obscurity(position: &Position, mv: Move, ply: usize) -> u32 {
    let (from, to) = (mv.from().seen_by(position.turn()), mv.to().seen_by(position.turn()));
    let distance = (from.file() - to.file()).abs() + (from.rank() - to.rank()).abs();
    let kind = position.piece_at(mv.from()).map(|piece| piece.kind());
    let traits = [
        (kind == Some(Kind::Cannon), 70),
        (distance >= 4, 45),
        (to.rank() < from.rank(), 45),
        (kind == Some(Kind::Horse), 35),
        // Any reply, for someone who looks only at their own moves.
        (ply == 1, 45),
        // The second blow of a two-move tactic.
        (ply >= 2, 50),
    ];
    traits.iter().map(|&(applies, weight)| u32::from(applies) * weight).sum::<u32>().min(100)
}
