//! Recognises what has a name in a game. The names themselves are messages, found by the ids given here.

mod mates;
mod openings;

pub use mates::{NamedMate, name_mate};
pub use openings::{name_opening, opening_ids, openings_passed};
