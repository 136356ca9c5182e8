//! The player's choices of help, and of other engines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xiangqi_engine::{Level, outside::Launch};

use super::{Seats, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hints {
    Off,
    /// The idea, then the piece, then the move.
    #[default]
    InSteps,
    AtOnce,
}

/// Help during a game. Having any makes the game unrated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Coaching {
    pub hints: Hints,
    pub marks_hanging: bool,
    pub asks_before_blunder: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Engines {
    /// By name. A record can only name one of these, and never a program.
    pub added: BTreeMap<String, Launch>,
    /// Nothing means the game's own.
    pub opponent: Option<String>,
    pub analyst: Option<String>,
}

impl Engines {
    pub fn named(&self, name: Option<&str>) -> Option<(String, Launch)> {
        self.added.get_key_value(name?).map(|(name, launch)| (name.clone(), launch.clone()))
    }
}

/// The answer to the first start's question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Experience {
    #[default]
    None,
    KnowsMoves,
    Plays,
}

impl Experience {
    pub(crate) fn first_lesson(self) -> &'static str {
        ["board", "values", "chariot-mates"][self as usize]
    }

    pub fn level(self) -> Level {
        Level::all().nth([0, 2, 5][self as usize]).unwrap_or(Level::WEAKEST)
    }
}

impl Settings {
    pub fn introduce(&mut self, experience: Experience) {
        let is_new = experience == Experience::None;
        (self.introduced, self.level) = (true, experience.level());
        self.coaching = Coaching { marks_hanging: is_new, asks_before_blunder: is_new, ..self.coaching };
    }

    /// Two friends have help only if they have agreed to it.
    pub(crate) fn coaching_at(&self, seats: Seats) -> Coaching {
        let none = Coaching { hints: Hints::Off, marks_hanging: false, asks_before_blunder: false };
        if seats.are_both_human() && !self.friends.hints { none } else { self.coaching }
    }
}
