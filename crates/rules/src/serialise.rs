//! Serde support. What is read goes through the same checks as any other input.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Arbiter, Move, Point, Position, Ruleset};

macro_rules! serialise_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parse_text(deserializer)
            }
        }
    )*};
}

serialise_as_text!(Point, Move, Position, Ruleset);

fn parse_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

/// An arbiter's other positions follow from these fields.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: Position,
    ruleset: Ruleset,
    moves: Vec<Move>,
}

impl Serialize for Arbiter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame { start: self.positions()[0], ruleset: self.ruleset(), moves: self.moves().to_vec() };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arbiter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Arbiter, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let mut game = Arbiter::new(stored.start, stored.ruleset);
        for (index, mv) in stored.moves.into_iter().enumerate() {
            if let Err(refusal) = game.play(mv) {
                return Err(D::Error::custom(format!("ply {}, {mv}, is illegal: {refusal}", index + 1)));
            }
        }
        Ok(game)
    }
}
