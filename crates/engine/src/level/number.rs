//! The twelve levels.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, EFFORTS},
    style::Style,
};

/// From 1, for someone who has just learnt the moves, to 12, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Level = Level(1);
    pub const STRONGEST: Level = Level(12);

    pub fn all() -> impl Iterator<Item = Level> {
        (Level::WEAKEST.0..=Level::STRONGEST.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The rating of its usual effort, on a scale of the game's own that is spaced as the levels score.
    pub fn rating(self) -> i32 {
        self.at_effort(self.usual_effort()).0
    }

    pub fn style(self) -> Style {
        self.at_effort(self.usual_effort()).1.weakness().map_or(Style::Exact, |weakness| weakness.style)
    }

    pub(super) fn effort_count(self) -> u8 {
        EFFORTS[usize::from(self.0) - 1].len() as u8
    }

    pub(super) fn usual_effort(self) -> u8 {
        if self == Level::STRONGEST { self.effort_count() } else { 2 }
    }

    pub(super) fn at_effort(self, effort: u8) -> (i32, Ability) {
        EFFORTS[usize::from(self.0) - 1][usize::from(effort) - 1]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: use 1 to 12")]
pub struct InvalidLevel(String);

impl TryFrom<u8> for Level {
    type Error = InvalidLevel;

    fn try_from(number: u8) -> Result<Level, InvalidLevel> {
        Level::all().find(|level| level.0 == number).ok_or_else(|| InvalidLevel(number.to_string()))
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    fn from_str(text: &str) -> Result<Level, InvalidLevel> {
        text.parse::<u8>().map_err(|_| InvalidLevel(text.into()))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
