//! What `Rules` announces, once each, so that no reader has to work it out.

use bevy::prelude::*;
use xiangqi_rules::{Move, Outcome};

use crate::play::{header::GameHeader, seats::Sender};

/// Another game has taken the place of the one on the board. A [`PositionChanged`] follows.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameReplaced(pub Arrival);

/// How a game has come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is the live game from now on, and the earlier one is over or left.
    Started,
    /// It is the live game, back from being parked or from the last run.
    Restored,
    /// It is a study, an exercise or the editor's blank, and the live game is parked.
    Visiting,
}

/// The position on show has changed, or the game has changed around it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionChanged(pub Change);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Moved {
        mv: Move,
        by: Sender,
    },
    /// A move has been taken back or redone, or a study has gone to another position.
    Stepped,
    /// The game has ended with no move: by resignation, by agreement or on time.
    Decided,
    /// Another position of the same game is on show, and the game is as it was.
    LookedBack,
    Replaced,
}

/// The game has got a result. A game that had one when it was opened does not announce it.
#[derive(Event, Clone, Debug)]
pub struct GameEnded {
    pub outcome: Outcome,
    pub header: GameHeader,
    /// Whether the record still said that it was rated, and both sides have moved.
    pub is_rated: bool,
    /// Whether both sides have moved.
    pub was_played: bool,
    /// Whether it began from the start, with or without odds.
    pub began_as_usual: bool,
    /// Whether the game was over when it was opened, and has been played on since a take back.
    pub was_opened_finished: bool,
}

/// A take back has undone this result.
#[derive(Event, Clone, Debug)]
pub struct GameReopened(pub GameEnded);

/// An event that waits for the end of the frame's judging.
#[derive(Clone, Debug)]
pub(super) enum Announcement {
    Replaced(Arrival),
    Changed(Change),
    Ended(GameEnded),
    Reopened(GameEnded),
}

impl Announcement {
    pub(super) fn trigger(self, commands: &mut Commands) {
        match self {
            Announcement::Replaced(arrival) => commands.trigger(GameReplaced(arrival)),
            Announcement::Changed(change) => commands.trigger(PositionChanged(change)),
            Announcement::Ended(ended) => commands.trigger(ended),
            Announcement::Reopened(ended) => commands.trigger(GameReopened(ended)),
        }
    }
}
