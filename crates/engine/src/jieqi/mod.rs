//! How Jieqi is judged: a sum of plain terms, whose weights the workshop fits to the engine's own games.

mod terms;
mod weights;

pub use weights::{InvalidWeights, Weights};
