#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod arbiter;
mod attacks;
mod bits;
mod exchange;
mod fen;
mod handicap;
mod jieqi;
mod movegen;
mod moves;
mod piece;
mod point;
mod point_set;
mod position;
mod refusal;
#[cfg(feature = "serde")]
mod serialise;
mod setup;
mod tables;
mod zobrist;

pub use arbiter::{
    Arbiter, Chase, Conduct, Ending, Excuse, Offence, Outcome, Repetition, Ruleset, UnknownRuleset, Verdict,
};
pub use fen::FenError;
pub use handicap::{Handicap, OddsRefusal, UnknownHandicap};
pub use jieqi::{Deal, DealError, Disclosure, Find, Pool, UnknownVariant, Variant};
pub use movegen::MoveList;
pub use moves::Move;
pub use piece::{Kind, Piece, Side};
pub use point::{ParseCoordinateError, Point};
pub use point_set::{PointSet, Points};
pub use position::{Impossibility, Position};
pub use refusal::Refusal;
pub use setup::Setup;
