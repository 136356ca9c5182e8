//! A setup that could arise in a game.

use std::{fmt, ops::Deref, str::FromStr};

use crate::{FenError, Kind, Move, Piece, Point, Refusal, Setup, Side};

/// A [`Setup`] with both generals, no surplus or misplaced piece, and the waiting side not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) Setup);

/// Why a setup cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossibility {
    /// This side has no general.
    #[error("{0:?} has no general")]
    NoGeneral(Side),
    /// There are more of this piece than a side starts with.
    #[error("{:?} has too many {}s: a side has at most {}", .0.side(), .0.kind().name(), .0.kind().per_side())]
    TooMany(Piece),
    /// The piece stands on a point that it can never reach.
    #[error("a {0:?} can never stand on {1}")]
    Misplaced(Piece, Point),
    /// The generals share a file with nothing between them.
    #[error("the generals face each other on an open file")]
    FacingGenerals,
    /// This side is in check, though it is the other's turn.
    #[error("{0:?} is in check but is not the side to move")]
    WaitingSideInCheck(Side),
    /// This side has more pieces face down than are unseen.
    #[error("{0:?} has more pieces face down than are unseen")]
    TooFewUnseen(Side),
}

impl Position {
    /// The start of a game.
    pub fn start() -> Position {
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w".parse().expect("the start is a position")
    }

    /// The position after a move, or the reason why the move is illegal.
    pub fn play(&self, mv: Move) -> Result<Position, Refusal> {
        self.0.play(mv).map(Position)
    }

    /// The position after a move that is known to be legal. Any other move gives nonsense.
    #[inline(always)]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        // Changing the copy that is returned spares a second copy.
        let mut next = *self;
        next.0.advance(mv);
        next
    }

    /// The same pieces with the other side to move, unless the side to move is in check.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        let mut passed = self.0;
        passed.set_turn(!self.turn());
        (!self.in_check()).then_some(Position(passed))
    }

    /// Whether this side still has a chariot, horse, cannon or soldier. In Jieqi any piece but the general will do.
    #[inline]
    pub fn has_attackers(&self, side: Side) -> bool {
        if self.is_jieqi() {
            return self.side(side).len() > 1;
        }
        !(self.side(side) - self.kind(Kind::General) - self.kind(Kind::Advisor) - self.kind(Kind::Elephant)).is_empty()
    }
}

impl TryFrom<Setup> for Position {
    type Error = Impossibility;

    fn try_from(setup: Setup) -> Result<Position, Impossibility> {
        if let Some(side) = Side::ALL.into_iter().find(|&side| setup.general(side).is_none()) {
            return Err(Impossibility::NoGeneral(side));
        }
        let (face_down, unseen) = (setup.face_down(), setup.unseen());
        let has_surplus = |piece: Piece| {
            (setup.find(piece.side(), piece.kind()) - face_down).len() + unseen.count(piece) > piece.kind().per_side()
        };
        for (point, piece) in setup.pieces() {
            if has_surplus(piece) {
                return Err(Impossibility::TooMany(piece));
            }
            // A piece of Jieqi may have been turned over anywhere.
            if !piece.can_stand_on(point) && (!setup.is_jieqi() || piece.kind() == Kind::General) {
                return Err(Impossibility::Misplaced(piece, point));
            }
        }
        let lacks_unseen = |&side: &Side| (face_down & setup.side(side)).len() > unseen.total(side);
        if let Some(side) = Side::ALL.into_iter().find(lacks_unseen) {
            return Err(Impossibility::TooFewUnseen(side));
        }
        let checkers = setup.checkers(!setup.turn());
        if !(checkers & setup.kind(Kind::General)).is_empty() {
            return Err(Impossibility::FacingGenerals);
        }
        if !checkers.is_empty() {
            return Err(Impossibility::WaitingSideInCheck(!setup.turn()));
        }
        Ok(Position(setup))
    }
}

impl Deref for Position {
    type Target = Setup;

    #[inline]
    fn deref(&self) -> &Setup {
        &self.0
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Position, FenError> {
        Ok(Position::try_from(fen.parse::<Setup>()?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
