//! Turns reasons, rulings and labels into sentences. The text itself is in assets/locales.

mod catalogue;
mod coaching;
mod flaws;
mod language;
mod outcomes;
mod pieces;
mod practice;
mod refusals;
mod repetitions;

pub use catalogue::{Argument, PieceNames, Words};
pub use language::{Language, UnknownLanguage};
pub use pieces::{capitalised, kind_id, side_id};
