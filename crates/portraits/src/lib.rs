//! The twelve opponents, the players' emblems and the mountains behind them, drawn from shapes at any size.

mod animals;
mod emblems;
mod expression;
mod face;
mod landscape;
mod ornaments;
mod paper;
mod picture;

pub use animals::{Animal, GROUND_SHARE, portrait};
pub use emblems::{Emblem, emblem};
pub use expression::{Expression, Mood};
pub use landscape::{Light, landscape};
pub use picture::Picture;
