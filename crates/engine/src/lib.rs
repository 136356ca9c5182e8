//! The computer player: an alpha-beta search over a small neural network, at twelve levels.

mod analyst;
mod bench;
mod book;
mod cover;
mod draw;
mod endings;
mod engine;
mod eval;
pub mod jieqi;
mod level;
mod limits;
pub mod network;
pub mod outside;
pub mod protocol;
mod score;
mod search;
mod solver;
mod table;
mod table_memory;

pub use analyst::{Analyst, Backed};
pub use bench::bench;
pub use book::{Book, BookError, TheoryLine, theory};
pub use draw::{accepts_draw, is_hopeless, lacks_winning_material, nobody_can_win};
pub use engine::{Engine, Line, Report};
pub use level::{InvalidLevel, InvalidStrength, Level, Strength, Style};
pub use limits::{Clock, Limits};
pub use score::Score;
pub use solver::solve;
