//! What the coach may do to the game on the board, besides asking for moves like anyone else.

use bevy::prelude::*;

use super::{GameSystems, Rules, study::edit};

pub(super) fn plugin(app: &mut App) {
    // Before another game can take the place of the one that was meant.
    app.add_message::<Direction>().add_systems(Update, follow.before(edit).in_set(GameSystems::Judge));
}

/// Who moves for the other side in an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opposition {
    Script,
    Engine,
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Direction {
    /// Help has been given.
    Unrate,
    TakeBack,
    /// The exercise starts afresh from here, with the side that has just moved to move again.
    Pass,
    /// The engine stops playing.
    Halt,
}

fn follow(mut directions: MessageReader<Direction>, mut rules: ResMut<Rules>) {
    for direction in directions.read() {
        match direction {
            Direction::Unrate => rules.unrate(),
            _ if rules.opposition().is_none() => {}
            Direction::TakeBack => rules.take_back(),
            Direction::Pass => rules.pass(),
            Direction::Halt => rules.oppose_with(Opposition::Script),
        }
    }
}
