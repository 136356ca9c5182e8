//! Who plays each side.

use std::{fmt, ops::Index, str::FromStr};

use bevy::prelude::*;
use xiangqi_engine::Level;
use xiangqi_rules::Side;

use super::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Computer(level) => write!(f, "ai:{level}"),
        }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Seat, String> {
        match text.strip_prefix("ai:") {
            Some(level) => level.parse::<Level>().map(Seat::Computer).map_err(|error| error.to_string()),
            None if text == "human" => Ok(Seat::Human),
            None => Err("a seat is human, or ai:LEVEL with a level from 1 to 12".into()),
        }
    }
}

/// Red's seat, then Black's.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(pub [Seat; 2]);

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side.index()]
    }
}

impl Seats {
    pub fn against_computer(person: Side, level: Level) -> Seats {
        Seats(Side::ALL.map(|side| if side == person { Seat::Human } else { Seat::Computer(level) }))
    }

    pub(crate) fn is_human(self, side: Side) -> bool {
        self[side] == Seat::Human
    }

    pub(crate) fn are_both_human(self) -> bool {
        self == Seats::default()
    }

    /// The person who may make a move ahead of time, while the computer thinks.
    pub(crate) fn premoving_side(self, rules: &Rules) -> Option<Side> {
        let is_waiting =
            |&side: &Side| side != rules.position().turn() && rules.outcome().is_none() && rules.is_showing_latest();
        self.lone_human().filter(is_waiting).filter(|_| rules.odds().is_none() && rules.is_real_game())
    }

    /// The side whose pieces can be picked up now.
    pub(crate) fn handling_side(self, rules: &Rules) -> Option<Side> {
        self.awaits_person(rules).then(|| rules.position().turn()).or_else(|| self.premoving_side(rules))
    }

    /// The side of the one person who is playing the computer.
    pub(crate) fn lone_human(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// The side that starts at the bottom of the screen.
    pub fn near_side(self) -> Side {
        self.lone_human().unwrap_or(Side::Red)
    }

    /// Whom the buttons act for: the person to move, or else the one who is waiting for the computer.
    pub(crate) fn acting_side(self, rules: &Rules) -> Option<Side> {
        let turn = rules.position().turn();
        [turn, !turn].into_iter().find(|&side| self.is_human(side))
    }

    /// Whether a person may move a piece in the position on show.
    pub fn awaits_person(self, rules: &Rules) -> bool {
        rules.outcome().is_none() && rules.is_showing_latest() && self.is_human(rules.position().turn())
    }

    /// The ply at which a person last moved, to which a take back returns.
    pub(crate) fn last_human_ply(self, rules: &Rules) -> Option<usize> {
        (0..rules.moves().len()).rev().take(2).find(|&ply| self.is_human(rules.arbiter().positions()[ply].turn()))
    }
}
