//! What there is to say of Jieqi alone: its deals and its luck.

use xiangqi_coach::Review;
use xiangqi_rules::{DealError, Point};

use crate::Words;

impl Words {
    /// What luck did at this ply of a review, if that is worth a sentence.
    pub fn luck(&self, review: &Review, ply: usize) -> Option<String> {
        let (luck, side) = (review.stroke_of_luck(ply)?, self.side(review.notes[ply].position.turn()));
        let percent = (100.0 * luck.abs()).round() as u8;
        Some(self.with(
            if luck > 0.0 { "luck-good" } else { "luck-bad" },
            [("side", side.into()), ("percent", percent.into())],
        ))
    }

    /// What luck did over the whole game.
    pub fn luck_of_game(&self, review: &Review) -> String {
        let whole = match review.luckier_side() {
            Some(side) => self.with("story-luck-side", [("side", self.side(side).into())]),
            None => self.get("story-luck-even"),
        };
        let Some(ply) = review.greatest_stroke() else {
            return self.with("story-luck-plain", [("whole", whole.into())]);
        };
        let (side, number) = (self.side(review.notes[ply].position.turn()), review.notes[ply].position.move_number());
        self.with("story-luck-stroke", [("whole", whole.into()), ("side", side.into()), ("number", number.into())])
    }

    pub(crate) fn deal_error(&self, error: DealError) -> String {
        let at = |id, point: Point| self.with(id, [("point", point.to_string().into())]);
        match error {
            DealError::Length { dealt, face_down } => {
                self.with("deal-length", [("dealt", dealt.into()), ("count", face_down.into())])
            }
            DealError::UnknownPiece(letter) => self.with("deal-piece", [("text", letter.to_string().into())]),
            DealError::WrongSide(_, point) => at("deal-side", point),
            DealError::TooMany(piece) => self.with("deal-too-many", [("piece", self.piece_with_side(piece).into())]),
            DealError::Unknown(point) => at("deal-unknown", point),
            other => other.to_string(),
        }
    }
}
