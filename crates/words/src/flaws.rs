//! What is wrong with a position, or with a file of games.

use xiangqi_record::{Flaw, Problem};
use xiangqi_rules::Impossibility;

use crate::Words;

impl Words {
    pub fn impossibility(&self, cause: Impossibility) -> String {
        match cause {
            Impossibility::NoGeneral(side) => self.with("impossible-no-general", [("side", self.side(side).into())]),
            Impossibility::TooMany(piece) => self.with(
                "impossible-too-many",
                [("piece", self.piece_with_side(piece).into()), ("most", piece.kind().per_side().into())],
            ),
            Impossibility::Misplaced(piece, _) => {
                self.with("impossible-misplaced", [("piece", self.piece_with_side(piece).into())])
            }
            Impossibility::WaitingSideInCheck(side) => {
                self.with("impossible-check", [("side", self.side(side).into())])
            }
            _ => self.get("impossible-facing"),
        }
    }

    /// "Game 2, line 14, move 7, “h9g8”: …"
    pub fn flaw(&self, flaw: &Flaw) -> String {
        let cause = match &flaw.problem {
            Problem::NoGame => return self.get("flaw-no-game"),
            Problem::MalformedTag => self.get("flaw-tag"),
            Problem::UnclosedComment => self.get("flaw-comment"),
            Problem::UnclosedVariation | Problem::StrayVariation => self.get("flaw-variation"),
            Problem::Fen(error) => self.with("flaw-fen", [("cause", error.to_string().into())]),
            Problem::Move { text, error, before } => {
                let reason = self.move_error(before, text, *error);
                self.with(
                    "flaw-move",
                    [("number", before.move_number().into()), ("text", text.into()), ("reason", reason.into())],
                )
            }
            Problem::Damaged => self.get("flaw-damaged"),
            Problem::UnknownVersion(version) => self.with("flaw-version", [("version", version.into())]),
            Problem::TooManyMoves(_) | Problem::TooDeep(_) | Problem::TooManyTags(_) | Problem::TooLarge(_) => {
                self.with("flaw-limit", [("cause", flaw.problem.to_string().into())])
            }
        };
        self.with(
            "flaw-at",
            [("game", flaw.game.into()), ("line", flaw.line.unwrap_or(0).into()), ("cause", cause.into())],
        )
    }
}
