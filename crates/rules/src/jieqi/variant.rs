//! The games that are played with these pieces.

use std::{fmt, str::FromStr};

use crate::{FenError, Pool, Position, Setup, fen};

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The ordinary game.
    #[default]
    Xiangqi,
    /// The pieces start shuffled and face down, and advisors and elephants roam once they are turned over.
    Jieqi,
}

impl Variant {
    /// Xiangqi, then Jieqi.
    pub const ALL: [Variant; 2] = [Variant::Xiangqi, Variant::Jieqi];

    /// The start of a game.
    pub fn start(self) -> Position {
        let fen = match self {
            Variant::Xiangqi => return Position::start(),
            Variant::Jieqi => "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w",
        };
        self.position(fen).expect("the start is a position")
    }

    /// The game that a FEN is written for. It is Jieqi if it has a piece face down, or names the unseen ones.
    pub fn of_fen(fen: &str) -> Variant {
        let mut fields = fen.split_whitespace();
        let is_jieqi = fields.next().is_some_and(|board| board.contains(['x', 'X'])) || fields.any(Pool::is_spelt_by);
        if is_jieqi { Variant::Jieqi } else { Variant::Xiangqi }
    }

    /// Reads a FEN of this game. If Jieqi's leaves out the unseen pieces, they are all those that are not face up.
    pub fn setup(self, fen: &str) -> Result<Setup, FenError> {
        fen::read(fen, self)
    }

    /// As [`Variant::setup`], for a position that could arise.
    pub fn position(self, fen: &str) -> Result<Position, FenError> {
        Ok(Position::try_from(self.setup(fen)?)?)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Variant::Xiangqi => "xiangqi",
            Variant::Jieqi => "jieqi",
        })
    }
}

/// Text that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a variant: use xiangqi or jieqi")]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Variant, UnknownVariant> {
        let is_named = |variant: &Variant| variant.to_string().eq_ignore_ascii_case(name);
        Variant::ALL.into_iter().find(is_named).ok_or_else(|| UnknownVariant(name.into()))
    }
}
