//! The weights by which the engine judges Jieqi, and matches between its players.

mod duel;
mod fitting;
mod game;

pub use duel::Duel;
pub use fitting::Tuning;
