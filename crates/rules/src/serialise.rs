//! Serde support. What is read goes through the same checks as any other input.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Arbiter, Disclosure, Find, Move, Point, Position, Ruleset, Variant};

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

serialise_as_text!(Point, Move, Ruleset, Variant, Disclosure);

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let fen = String::deserialize(deserializer)?;
        Variant::of_fen(&fen).position(&fen).map_err(D::Error::custom)
    }
}

fn parse_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

const SECRET: &str = "?";

/// An arbiter's other positions follow from these fields.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: Position,
    ruleset: Ruleset,
    /// After a move come a space and what it showed, if anything, and [`SECRET`] if only the mover saw what was taken.
    moves: Vec<String>,
}

impl Serialize for Arbiter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = |(mv, find): (&Move, &Find)| {
            format!("{mv} {find}{}", if find.is_secret { SECRET } else { "" }).trim_end().into()
        };
        let moves = self.moves().iter().zip(self.finds()).map(written).collect();
        StoredGame { start: self.positions()[0], ruleset: self.ruleset(), moves }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arbiter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Arbiter, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let mut game = Arbiter::new(stored.start, stored.ruleset);
        for (index, text) in stored.moves.iter().enumerate() {
            let (mv, shown) = text.split_once(' ').unwrap_or((text, ""));
            let mv: Move = mv.parse().map_err(D::Error::custom)?;
            let find = Find::read(shown.trim_end_matches(SECRET), game.position().turn())
                .ok_or_else(|| D::Error::custom(format!("{shown:?} is nothing that a move can show")))?;
            if let Err(refusal) = game.play_finding(mv, Find { is_secret: shown.ends_with(SECRET), ..find }) {
                return Err(D::Error::custom(format!("ply {}, {mv}, is illegal: {refusal}", index + 1)));
            }
        }
        Ok(game)
    }
}
