//! The one owner of the game, and what it announces.

mod events;
mod game;
mod variations;

pub use events::{Arrival, Change, GameEnded, GameReopened, GameReplaced, PositionChanged};
pub use game::Rules;
pub(super) use game::announce;
pub use variations::Edit;
