//! What the twelve opponents feel and say during a game. It is all data: `words` has the lines, and `portraits` the faces.

mod board_events;
mod character;
mod remark;
mod rivalry;
mod thoughts;

pub use character::{Character, Happening};
pub use remark::{Remark, Topic};
pub use rivalry::{Finish, Rivalry};
use xiangqi_engine::Level;
use xiangqi_portraits::Animal;

/// The animal who plays at this level.
pub fn animal_of(level: Level) -> Animal {
    Animal::ALL[usize::from(level.number()) - 1]
}
