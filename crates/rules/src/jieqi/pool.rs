//! The pieces that have yet to be seen.

use std::fmt;

use crate::{FenError, Kind, Move, Piece, Setup, Side, fen};

/// Every kind that can lie face down, in the order in which FEN lists them.
const KINDS: [Kind; 6] = [Kind::Chariot, Kind::Advisor, Kind::Cannon, Kind::Soldier, Kind::Horse, Kind::Elephant];

/// How many of each piece are unseen: face down on the board, or captured without being shown.
// Two bits for each count and three for the soldiers', so that a position stays cheap to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pool([u16; 2]);

impl Pool {
    /// All that a set has beyond the pieces that are face up.
    pub(crate) fn beyond(setup: &Setup) -> Pool {
        Pool::pieces_of_a_set().fold(Pool::default(), |pool, piece| {
            let seen = setup.find(piece.side(), piece.kind()) - setup.face_down();
            pool.with_more(piece, piece.kind().per_side().saturating_sub(seen.len()))
        })
    }

    /// Whether a field of a FEN looks like a pool. What could be a move, or half of one, does not.
    pub fn is_spelt_by(field: &str) -> bool {
        let is_count = |pair: &[u8]| matches!(pair, &[letter, b'0'..=b'9'] if fen::read_piece(letter.into()).is_some());
        field.len() > 2 && field.as_bytes().chunks(2).all(is_count) && field.parse::<Move>().is_err()
    }

    pub(crate) fn read(field: &str) -> Result<Pool, FenError> {
        let mut pool = Pool::default();
        for pair in field.chars().collect::<Vec<_>>().chunks(2) {
            let piece = fen::read_piece(pair[0]).filter(|piece| piece.kind() != Kind::General);
            let count = pair.get(1).and_then(|digit| digit.to_digit(10));
            let (piece, count) = piece.zip(count).ok_or_else(|| FenError::MalformedPool(field.into()))?;
            if pool.count(piece) + count as usize > piece.kind().per_side() {
                return Err(crate::Impossibility::TooMany(piece).into());
            }
            pool = pool.with_more(piece, count as usize);
        }
        Ok(pool)
    }

    /// How many of this piece are unseen.
    #[inline]
    pub fn count(self, piece: Piece) -> usize {
        let mask = match piece.kind() {
            Kind::General => 0,
            Kind::Soldier => 7,
            _ => 3,
        };
        usize::from(self.0[piece.side().index()] >> shift(piece) & mask)
    }

    /// Each kind that a side has unseen, with its count.
    #[inline]
    pub fn kinds(self, side: Side) -> impl Iterator<Item = (Kind, usize)> + Clone {
        KINDS.into_iter().map(move |kind| (kind, self.count(Piece::new(side, kind)))).filter(|&(_, count)| count > 0)
    }

    /// How many pieces a side has unseen.
    #[inline]
    pub fn total(self, side: Side) -> usize {
        self.kinds(side).map(|(_, count)| count).sum()
    }

    /// What one of a side's face-down pieces is most likely to be.
    #[inline]
    pub fn likeliest(self, side: Side) -> Option<Kind> {
        self.kinds(side).max_by_key(|&(_, count)| count).map(|(kind, _)| kind)
    }

    /// The pool after one such piece has been seen; nothing if it has none.
    #[inline]
    pub(crate) fn without(mut self, piece: Piece) -> Option<Pool> {
        (self.count(piece) > 0).then(|| {
            self.0[piece.side().index()] -= 1 << shift(piece);
            self
        })
    }

    #[inline]
    pub(crate) fn bits(self) -> u64 {
        u64::from(self.0[0]) << 16 | u64::from(self.0[1])
    }

    fn with_more(mut self, piece: Piece, count: usize) -> Pool {
        self.0[piece.side().index()] += (count as u16) << shift(piece);
        self
    }

    fn pieces_of_a_set() -> impl Iterator<Item = Piece> {
        Side::ALL.into_iter().flat_map(|side| KINDS.map(|kind| Piece::new(side, kind)))
    }
}

#[inline]
fn shift(piece: Piece) -> usize {
    2 * piece.kind().index()
}

/// Every count is written, so that the FEN of a game with nothing left face down still shows that it is Jieqi.
impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Pool::pieces_of_a_set().try_for_each(|piece| write!(f, "{}{}", fen::letter(piece), self.count(piece)))
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
