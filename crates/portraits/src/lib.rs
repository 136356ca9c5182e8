//! The twelve opponents, the players' emblems and the mountains behind them, drawn from shapes at any size.

mod animals;
mod expression;
mod face;
mod ornaments;
mod paper;
mod picture;

pub use animals::{Animal, GROUND_SHARE, portrait};
pub use expression::{Expression, Mood};
pub use picture::Picture;
