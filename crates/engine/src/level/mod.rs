//! Twelve levels, each at several efforts. A weak one sees less and misjudges more; it is the same on every machine.

mod ability;
mod number;
mod strength;
mod style;
mod weakness;

pub(crate) use ability::Ability;
pub use number::{InvalidLevel, Level};
pub use strength::{InvalidStrength, Strength};
pub use style::Style;
pub(crate) use weakness::Weakness;
