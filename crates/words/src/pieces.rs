//! The names of sides, pieces and moves.

use xiangqi_record::Notation;
use xiangqi_rules::{Kind, Move, Piece, Point, Setup, Side};

use crate::{Language, Words};

/// How message ids spell a kind.
pub(crate) fn kind_id(kind: Kind) -> &'static str {
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"][kind.index()]
}

/// How message ids spell a side.
pub fn side_id(side: Side) -> &'static str {
    ["red", "black"][side.index()]
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Words {
    /// "Red"
    pub fn side(&self, side: Side) -> String {
        self.get(&format!("side-{}", side_id(side)))
    }

    /// "horse"
    pub fn piece(&self, piece: Piece) -> String {
        self.with(&format!("piece-{}", kind_id(piece.kind())), [("side", side_id(piece.side()).into())])
    }

    /// "Red horse"
    pub fn piece_with_side(&self, piece: Piece) -> String {
        self.of_side(piece.side(), self.piece(piece))
    }

    /// "horse" or "face-down piece", for what can be seen on a point. It is empty if nothing stands there.
    pub fn piece_on(&self, setup: &Setup, point: Point) -> String {
        match setup.piece_at(point) {
            Some(piece) if setup.is_face_down(point) => {
                self.with("piece-face-down", [("side", side_id(piece.side()).into())])
            }
            piece => piece.map(|piece| self.piece(piece)).unwrap_or_default(),
        }
    }

    /// As [`Words::piece_on`], with its side.
    pub fn piece_with_side_on(&self, setup: &Setup, point: Point) -> Option<String> {
        Some(self.of_side(setup.piece_at(point)?.side(), self.piece_on(setup, point)))
    }

    fn of_side(&self, side: Side, piece: String) -> String {
        self.with("piece-of-side", [("side", self.side(side).into()), ("piece", piece.into())])
    }

    /// A move, with Chinese notation in the reader's own characters.
    pub fn written(&self, notation: Notation, setup: &Setup, mv: Move) -> String {
        let traditional = |simplified: char| {
            "帅将马车进后".chars().zip("帥將馬車進後".chars()).find(|pair| pair.0 == simplified).map(|pair| pair.1)
        };
        let own = |character| {
            traditional(character).filter(|_| self.language == Language::TraditionalChinese).unwrap_or(character)
        };
        notation.write(setup, mv).chars().map(own).collect()
    }
}
