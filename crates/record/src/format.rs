//! The formats that are written.

use xiangqi_rules::Variant;

use crate::{Game, Notation, dhtmlxq, movetext};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn(Notation),
    /// Lines of `Name: value`, and then the moves as PGN has them.
    Text(Notation),
    DhtmlXq,
}

impl Format {
    /// What is written reads back the same. Games can be put one after another in a file.
    pub fn write(self, game: &Game) -> String {
        match self {
            Format::Pgn(notation) => movetext::write_pgn(game, notation),
            Format::Text(notation) => movetext::write_text(game, notation),
            Format::DhtmlXq => dhtmlxq::write(game),
        }
    }

    /// DhtmlXQ has no way to write a face-down piece. Neither has XQF.
    pub fn can_hold(self, game: &Game) -> bool {
        self != Format::DhtmlXq || game.variant() == Variant::Xiangqi
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Pgn(_) => "pgn",
            Format::Text(_) => "txt",
            Format::DhtmlXq => "ubb",
        }
    }
}
