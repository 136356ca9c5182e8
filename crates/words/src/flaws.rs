//! What is wrong with a position, or with a file of games.

use xiangqi_record::{Flaw, Problem};
use xiangqi_rules::{FenError, Impossibility};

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
            Impossibility::TooFewUnseen(side) => {
                self.with("impossible-too-few-unseen", [("side", self.side(side).into())])
            }
            _ => self.get("impossible-facing"),
        }
    }

    pub fn fen_error(&self, error: &FenError) -> String {
        let quoting = |id: &str, text: String| self.with(id, [("text", text.into())]);
        match error {
            FenError::RankCount(count) => self.with("fen-rank-count", [("count", count.into())]),
            FenError::RankLength(rank) => self.with("fen-rank-length", [("rank", rank.into())]),
            FenError::UnknownPiece(letter) => quoting("fen-piece", letter.to_string()),
            FenError::UnknownSide(text) => quoting("fen-side", text.clone()),
            FenError::UnexpectedField(text) => quoting("fen-field", text.clone()),
            FenError::Impossible(cause) => self.impossibility(*cause),
            FenError::MisplacedFaceDown(point) => self.with("fen-face-down", [("point", point.to_string().into())]),
            FenError::MalformedPool(text) => quoting("fen-pool", text.clone()),
            FenError::Deal(cause) => self.deal_error(*cause),
            _ => error.to_string(),
        }
    }

    /// "Game 2, line 14, move 7, “h9g8”: …"
    pub fn flaw(&self, flaw: &Flaw) -> String {
        let past_limit = |id: &str, &limit: &usize| {
            self.with("flaw-limit", [("cause", self.with(id, [("count", limit.into())]).into())])
        };
        let cause = match &flaw.problem {
            Problem::NoGame => return self.get("flaw-no-game"),
            Problem::MalformedTag => self.get("flaw-tag"),
            Problem::UnclosedComment => self.get("flaw-comment"),
            Problem::UnclosedVariation | Problem::StrayVariation => self.get("flaw-variation"),
            Problem::Fen(FenError::Deal(cause)) => self.deal_error(*cause),
            Problem::Fen(error) => self.with("flaw-fen", [("cause", self.fen_error(error).into())]),
            Problem::Move { text, error, before } => {
                let reason = self.move_error(before, text, *error);
                self.with(
                    "flaw-move",
                    [("number", before.move_number().into()), ("text", text.into()), ("reason", reason.into())],
                )
            }
            Problem::Damaged => self.get("flaw-damaged"),
            Problem::UnknownVersion(version) => self.with("flaw-version", [("version", version.into())]),
            Problem::TooManyMoves(limit) => past_limit("limit-moves", limit),
            Problem::TooDeep(limit) => past_limit("limit-depth", limit),
            Problem::TooManyTags(limit) => past_limit("limit-tags", limit),
            Problem::TooLarge(limit) => past_limit("cause-too-large", limit),
        };
        self.with(
            "flaw-at",
            [("game", flaw.game.into()), ("line", flaw.line.unwrap_or(0).into()), ("cause", cause.into())],
        )
    }
}
