//! Pieces that lie face down, and their turning over.
//!
//! Such a piece stands in its setup as the one that starts on its point, since that is how it moves. It never
//! leaves that point face down.

use super::{Find, Pool, Variant};
use crate::{Kind, Move, Piece, Point, PointSet, Position, Refusal, Setup, Side, tables::count, zobrist};

pub(super) const HOMES: usize = 30;

/// The points on which pieces start face down, in the order in which FEN lists them.
pub(super) static HOME: [(Point, Piece); HOMES] = {
    use Kind::{Advisor, Cannon, Chariot, Elephant, Horse, Soldier};
    let mut homes = [(Point::at(0), Piece::new(Side::Red, Chariot)); HOMES];
    let mut found = 0;
    count!(index < 90, {
        let point = Point::at((9 - index / 9) * 9 + index % 9);
        let side = if point.rank() < 5 { Side::Red } else { Side::Black };
        let kind = match (point.seen_by(side).rank(), point.file()) {
            (0, 0 | 8) => Some(Chariot),
            (0, 1 | 7) => Some(Horse),
            (0, 2 | 6) => Some(Elephant),
            (0, 3 | 5) => Some(Advisor),
            (2, 1 | 7) => Some(Cannon),
            (3, 0 | 2 | 4 | 6 | 8) => Some(Soldier),
            _ => None,
        };
        if let Some(kind) = kind {
            homes[found] = (point, Piece::new(side, kind));
            found += 1;
        }
    });
    homes
};

/// Each point's bit in a [`Veil`], or none.
static BIT: [u32; 90] = {
    let mut bits = [0; 90];
    count!(home < HOMES, {
        bits[HOME[home].0.index()] = 1 << home;
    });
    bits
};

/// A point's place in [`HOME`].
pub(super) fn home_of(point: Point) -> Option<usize> {
    BIT[point.index()].checked_ilog2().map(|home| home as usize)
}

/// All that a setup of Jieqi has beyond one of Xiangqi.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Veil {
    /// A bit for each home whose piece is face down, and a last one that is set throughout a game of Jieqi.
    bits: u32,
    pub(crate) unseen: Pool,
}

impl Setup {
    /// The game that this is a setup of.
    #[inline]
    pub fn variant(&self) -> Variant {
        if self.is_jieqi() { Variant::Jieqi } else { Variant::Xiangqi }
    }

    /// Where pieces lie face down. [`Setup::piece_at`] gives what each moves as.
    #[inline]
    pub fn face_down(&self) -> PointSet {
        let rest = |bits: &u32| Some(bits & bits.wrapping_sub(1));
        let each = std::iter::successors(Some(self.veil.bits & !(1 << HOMES)), rest).take_while(|&bits| bits != 0);
        each.map(|bits| HOME[bits.trailing_zeros() as usize].0).collect()
    }

    /// Whether a piece lies face down on this point.
    #[inline]
    pub fn is_face_down(&self, point: Point) -> bool {
        self.veil.bits & BIT[point.index()] != 0
    }

    /// What the face-down pieces may prove to be. [`Setup::key`] leaves it out.
    #[inline]
    pub fn unseen(&self) -> Pool {
        self.veil.unseen
    }

    /// As [`Setup::key`], with the unseen pieces in it.
    #[inline]
    pub fn key_with_unseen(&self) -> u64 {
        self.key() ^ zobrist::random(self.unseen().bits())
    }

    /// As [`Setup::play`], for a move that has shown something.
    pub fn play_finding(&self, mv: Move, find: Find) -> Result<Setup, Refusal> {
        self.check(mv)?;
        let mut next = *self;
        for (point, found) in [(mv.from(), find.turned()), (mv.to(), find.taken())] {
            let Some(piece) = found else { continue };
            let could_be = self.is_face_down(point) && self.side(piece.side()).contains(point);
            if !could_be || self.unseen().count(piece) == 0 {
                return Err(Refusal::NotUnseen(piece));
            }
            next.turn_over(point, piece);
        }
        if next.is_face_down(mv.from()) {
            return Err(Refusal::NotDealt);
        }
        Ok(next.after(mv))
    }

    #[inline(always)]
    pub(crate) fn is_jieqi(&self) -> bool {
        self.veil.bits != 0
    }

    /// Makes a setup of Xiangqi one of Jieqi.
    pub(crate) fn begin_jieqi(&mut self) {
        self.veil.bits |= 1 << HOMES;
        self.key ^= zobrist::JIEQI;
    }

    /// Returns whether the point is one on which this side can have a piece face down.
    pub(crate) fn put_face_down(&mut self, point: Point, side: Side) -> bool {
        let Some(piece) = home_of(point).map(|home| HOME[home].1).filter(|piece| piece.side() == side) else {
            return false;
        };
        self.put(point, piece);
        self.toggle_face(point);
        true
    }

    /// Before a move of Jieqi. With nobody to say what the piece is, it becomes what it most likely was.
    #[cold]
    pub(crate) fn unveil_for(&mut self, mv: Move) {
        if let Some(side) = self.piece_at(mv.from()).map(Piece::side).filter(|_| self.is_face_down(mv.from())) {
            self.turn_over(mv.from(), Piece::new(side, self.unseen().likeliest(side).unwrap_or(Kind::Soldier)));
        }
        self.forget_face(mv.to());
    }

    #[inline]
    pub(crate) fn forget_face(&mut self, point: Point) {
        if self.is_face_down(point) {
            self.toggle_face(point);
        }
    }

    #[inline]
    fn turn_over(&mut self, point: Point, piece: Piece) {
        self.put(point, piece);
        self.veil.unseen = self.unseen().without(piece).unwrap_or(self.unseen());
    }

    #[inline]
    fn toggle_face(&mut self, point: Point) {
        self.veil.bits ^= BIT[point.index()];
        self.key ^= zobrist::FACE_DOWN[point.index()];
    }
}

impl Position {
    /// As [`Position::play_unchecked`], for the move of a face-down piece that proves to be of one of the unseen kinds.
    #[inline]
    pub fn play_turning(&self, mv: Move, kind: Kind) -> Position {
        let mut next = *self;
        next.0.turn_over(mv.from(), Piece::new(self.turn(), kind));
        next.0.advance(mv);
        next
    }

    /// As [`Position::play`], for a move that has shown something.
    pub fn play_finding(&self, mv: Move, find: Find) -> Result<Position, Refusal> {
        self.0.play_finding(mv, find).map(Position)
    }
}
