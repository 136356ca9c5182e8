//! Who plays each side.

use std::{fmt, ops::Index, str::FromStr};

use bevy::prelude::*;
use xiangqi_engine::Strength;
use xiangqi_rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Person,
    Engine(Strength),
    /// An exercise makes this side's moves, or none at all. No record or flag can name a script.
    Script,
}

/// What kind of seat a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Person,
    Engine,
    Script,
}

impl Seat {
    pub(super) fn sender(self) -> Sender {
        match self {
            Seat::Person => Sender::Person,
            Seat::Engine(_) => Sender::Engine,
            Seat::Script => Sender::Script,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Person => f.write_str("human"),
            Seat::Engine(strength) => write!(f, "ai:{strength}"),
            Seat::Script => f.write_str("script"),
        }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Seat, String> {
        match text.strip_prefix("ai:") {
            Some(strength) => strength.parse::<Strength>().map(Seat::Engine).map_err(|error| error.to_string()),
            None if text == "human" => Ok(Seat::Person),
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
    pub fn person_against(person: Side, opponent: Seat) -> Seats {
        Seats(Side::ALL.map(|side| if side == person { Seat::Person } else { opponent }))
    }

    pub(crate) fn is_person(self, side: Side) -> bool {
        self[side] == Seat::Person
    }

    pub(crate) fn are_both_people(self) -> bool {
        self.0 == [Seat::Person; 2]
    }

    /// The person's side, if there is exactly one person.
    pub(crate) fn lone_person(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.is_person(side) && !self.is_person(!side))
    }

    /// The engine's side and strength, in a game between a person and an engine.
    pub(crate) fn lone_engine(self) -> Option<(Side, Strength)> {
        let side = !self.lone_person()?;
        if let Seat::Engine(strength) = self[side] { Some((side, strength)) } else { None }
    }

    /// The side that starts at the bottom of the window.
    pub fn near_side(self) -> Side {
        self.lone_person().unwrap_or(Side::Red)
    }
}
