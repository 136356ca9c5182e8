//! Which of the two screens the window shows.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The menu and its pages, with the set behind them.
    #[default]
    Menu,
    /// The board and the panel.
    Game,
}
