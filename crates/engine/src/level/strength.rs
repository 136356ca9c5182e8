//! A level at one of its efforts.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use xiangqi_rules::Position;

use super::{ability::Ability, number::Level};
use crate::{Score, score::WON};

/// As text it is `5` for level 5 at its usual effort, and `5.1` for its first, which is the gentlest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Strength {
    level: Level,
    effort: u8,
}

impl Strength {
    /// Every strength, the weakest first.
    pub fn all() -> impl Iterator<Item = Strength> {
        Level::all().flat_map(Strength::efforts_of)
    }

    /// Level 12 has five efforts, and every other level three.
    pub fn efforts_of(level: Level) -> impl Iterator<Item = Strength> {
        (1..=level.effort_count()).map(move |effort| Strength { level, effort })
    }

    /// Returns `None` if the level has no such effort.
    pub fn new(level: Level, effort: u8) -> Option<Strength> {
        Strength::efforts_of(level).find(|strength| strength.effort == effort)
    }

    /// The strength that gives a player of this rating the most even game.
    pub fn nearest(rating: i32) -> Strength {
        Strength::all().min_by_key(|strength| strength.rating().abs_diff(rating)).expect("there are strengths")
    }

    /// From the weakest strength's rating to the strongest's.
    pub fn ratings() -> RangeInclusive<i32> {
        Strength::nearest(i32::MIN).rating()..=Level::STRONGEST.rating()
    }

    pub fn level(self) -> Level {
        self.level
    }

    /// Efforts count from 1.
    pub fn effort(self) -> u8 {
        self.effort
    }

    /// The usual effort is the middle one, or full strength for level 12.
    pub fn is_usual(self) -> bool {
        self.effort == self.level.usual_effort()
    }

    pub fn rating(self) -> i32 {
        self.level.at_effort(self.effort).0
    }

    /// A score that this strength gave in this position, less what its style adds just for liking the position.
    pub fn without_style(self, score: Score, position: &Position) -> Score {
        match self.ability().weakness() {
            Some(weakness) if score.points().abs() < WON => {
                Score::of_points(score.points() - weakness.bias(position, position.turn()))
            }
            _ => score,
        }
    }

    pub(crate) fn ability(self) -> Ability {
        self.level.at_effort(self.effort).1
    }

    /// The ability for any rating, between the two strengths on either side of it.
    pub(crate) fn ability_at(rating: i32) -> Ability {
        let below = Strength::all().take_while(|strength| strength.rating() <= rating).last();
        let above = Strength::all().find(|strength| strength.rating() > rating);
        let Some((below, above)) = below.zip(above) else { return Strength::nearest(rating).ability() };
        let share = f64::from(rating - below.rating()) / f64::from(above.rating() - below.rating());
        below.ability().towards(above.ability(), share)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength { level, effort: level.usual_effort() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: use 1 to 12, or LEVEL.EFFORT with an effort from 1 to 3 (to 5 for level 12)")]
pub struct InvalidStrength(String);

impl FromStr for Strength {
    type Err = InvalidStrength;

    fn from_str(text: &str) -> Result<Strength, InvalidStrength> {
        let read = || match text.split_once('.') {
            Some((level, effort)) => Strength::new(level.parse().ok()?, effort.parse().ok()?),
            None => Some(text.parse::<Level>().ok()?.into()),
        };
        read().ok_or_else(|| InvalidStrength(text.into()))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_usual() { self.level.fmt(f) } else { write!(f, "{}.{}", self.level, self.effort) }
    }
}

impl TryFrom<String> for Strength {
    type Error = InvalidStrength;

    fn try_from(text: String) -> Result<Strength, InvalidStrength> {
        text.parse()
    }
}

impl From<Strength> for String {
    fn from(strength: Strength) -> String {
        strength.to_string()
    }
}
