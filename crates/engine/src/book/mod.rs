//! The first moves that an opponent plays from memory.

mod choices;
mod habits;
mod repertoire;
mod theory;

pub use choices::{Book, BookError};
pub use theory::{TheoryLine, theory};

use xiangqi_rules::{Move, Point};

/// The same move on the other wing.
fn mirrored(mv: Move) -> Move {
    let image = |point: Point| Point::new(8 - point.file(), point.rank()).expect("the board is symmetrical");
    Move::new(image(mv.from()), image(mv.to()))
}
