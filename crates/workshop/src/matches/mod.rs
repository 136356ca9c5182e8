//! Matches: between levels or networks in this process, and between programs.

mod duel;
mod game;
mod program;
mod sprt;
mod spsa;
mod tally;

pub use duel::Duel;
pub use game::agreed_result;
pub use sprt::Sprt;
pub use spsa::Spsa;
pub use tally::Tally;
