//! Turns reasons, rulings and labels into sentences. The text itself is in assets/locales.

mod catalogue;
mod classics;
mod coaching;
mod ecco;
mod flaws;
mod jieqi;
mod journey;
mod language;
mod outcomes;
mod pieces;
mod plain;
mod practice;
mod refusals;
mod repetitions;

pub use catalogue::{Argument, PieceNames, Words};
pub use language::{Language, UnknownLanguage};
use pieces::kind_id;
pub use pieces::{capitalised, side_id};
