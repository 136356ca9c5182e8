//! What there is to say of Jieqi alone: its deals and its luck.

use xiangqi_coach::{Luck, Stroke};
use xiangqi_rules::{DealError, Point};

use crate::Words;

impl Words {
    /// What luck did at this ply, if that is worth a sentence.
    pub fn luck(&self, luck: &Luck, ply: usize) -> Option<String> {
        let Stroke { side, percent, .. } = luck.notable().find(|stroke| stroke.ply == ply)?;
        let id = if percent > 0 { "luck-good" } else { "luck-bad" };
        Some(self.with(id, [("side", self.side(side).into()), ("percent", percent.abs().into())]))
    }

    /// What luck did over the whole game.
    pub fn luck_of_game(&self, luck: &Luck) -> String {
        let whole = match luck.favourite() {
            Some(side) => ("whole", self.with("story-luck-side", [("side", self.side(side).into())]).into()),
            None => ("whole", self.get("story-luck-even").into()),
        };
        match luck.greatest() {
            Some(Stroke { side, move_number, .. }) => self
                .with("story-luck-stroke", [whole, ("side", self.side(side).into()), ("number", move_number.into())]),
            None => self.with("story-luck-plain", [whole]),
        }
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
            DealError::Disclosure => self.get("deal-disclosure"),
            other => other.to_string(),
        }
    }
}
