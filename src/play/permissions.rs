//! What may be done with the game on the board. `modes` grants it, and readers ask here and not for the mode.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    /// Pieces move by the rules.
    pub move_pieces: bool,
    /// Pieces can be put anywhere. The board then shows the editor's draft.
    pub set_up: bool,
    /// The record's variations can be followed and changed. A move anywhere adds one, and nothing ends the game.
    pub annotate: bool,
    pub take_back: bool,
    pub ask_for_help: Help,
    /// The engine and the library may be consulted freely, so a game that waits meanwhile cannot stay rated.
    pub analyse: bool,
    /// The game is played for a result: it has clocks, premoves, offers of a draw and resignation.
    pub compete: bool,
    /// The game can count for a rating, if its record says that it does.
    pub be_rated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    Never,
    /// The settings decide about hints, marks and warnings.
    AsAgreed,
    /// Hints are always given, in steps, and no help comes unasked.
    OnRequest,
}
