//! Twelve strengths. A weak level sees less and misjudges more; it is the same on every machine.

mod style;
mod weakness;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
pub use style::Style;
pub(crate) use weakness::Weakness;

/// From 1, for someone who has just learnt the moves, to 12, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

const fn weakness(depth: u8, nodes: u64, noise: i32, oversight: u8, style: Style) -> Weakness {
    Weakness { depth, nodes, noise, oversight, style, has_network: depth > 3 }
}

/// docs/performance.md has the matches by which these are spaced.
const WEAKNESSES: [Weakness; 11] = [
    weakness(1, 200, 170, 100, Style::Curious),
    weakness(1, 300, 150, 55, Style::Greedy),
    weakness(2, 400, 140, 38, Style::Careful),
    weakness(3, 500, 100, 18, Style::Soldiers),
    weakness(4, 550, 120, 12, Style::Trading),
    weakness(7, 1_200, 75, 4, Style::Cannons),
    weakness(10, 2_500, 40, 2, Style::Careful),
    weakness(14, 5_200, 25, 1, Style::Curious),
    weakness(20, 11_500, 15, 0, Style::Horses),
    weakness(30, 34_000, 12, 0, Style::Trading),
    weakness(40, 220_000, 6, 0, Style::Attacking),
];

const RATINGS: [i32; 12] = [300, 540, 870, 1_120, 1_420, 1_770, 2_110, 2_420, 2_820, 3_100, 3_400, 3_980];

impl Level {
    pub const WEAKEST: Level = Level(1);
    pub const STRONGEST: Level = Level(12);

    pub fn all() -> impl Iterator<Item = Level> {
        (Level::WEAKEST.0..=Level::STRONGEST.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// On a scale of the game's own, spaced as the levels score against each other.
    pub fn rating(self) -> i32 {
        RATINGS[usize::from(self.0) - 1]
    }

    pub fn style(self) -> Style {
        self.weakness().map_or(Style::Exact, |weakness| weakness.style)
    }

    pub(crate) fn weakness(self) -> Option<Weakness> {
        WEAKNESSES.get(usize::from(self.0) - 1).copied()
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
