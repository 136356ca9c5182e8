//! Why a move is illegal, in one sentence.

use xiangqi_record::MoveError;
use xiangqi_rules::{Kind, Move, Point, Refusal, Setup};

use crate::{Words, kind_id};

impl Words {
    /// Addressed to the side to move in `setup`.
    pub fn refusal(&self, setup: &Setup, mv: Move, refusal: Refusal) -> String {
        let reason = self.broken_rule(setup, mv, refusal);
        let is_about_its_way = !matches!(
            refusal,
            Refusal::NotYourTurn
                | Refusal::OwnPiece
                | Refusal::FacingGenerals { .. }
                | Refusal::GeneralAttacked { .. }
                | Refusal::NotUnseen(_)
                | Refusal::NotDealt
        );
        match setup.piece_at(mv.from()).filter(|_| is_about_its_way && setup.is_face_down(mv.from())) {
            Some(like) => {
                self.with("refusal-face-down", [("piece", self.piece(like).into()), ("reason", reason.into())])
            }
            None => reason,
        }
    }

    fn broken_rule(&self, setup: &Setup, mv: Move, refusal: Refusal) -> String {
        let name_at = |point| self.piece_on(setup, point).into();
        let Some(mover) = setup.piece_at(mv.from()) else { return self.get("refusal-no-piece") };
        let (kind, piece) = (mover.kind(), ("piece", self.piece(mover).into()));
        let blocker = |point| ("blocker", self.blocker(setup, point).into());
        match refusal {
            Refusal::NotYourTurn => self.with("refusal-not-your-turn", [("side", self.side(setup.turn()).into())]),
            Refusal::OwnPiece => self.with("refusal-own-piece", [("target", name_at(mv.to()))]),
            Refusal::WrongShape if kind == Kind::Soldier && mv.from().across_river(setup.turn()) => {
                self.with("refusal-shape-crossed-soldier", [piece])
            }
            Refusal::WrongShape => self.with(&format!("refusal-shape-{}", kind_id(kind)), [piece]),
            Refusal::LeavesPalace => self.with("refusal-leaves-palace", [piece]),
            Refusal::CrossesRiver => self.with("refusal-crosses-river", [piece]),
            Refusal::HorseLeg { leg } => self.with("refusal-horse-leg", [blocker(leg)]),
            Refusal::ElephantEye { eye } => self.with("refusal-elephant-eye", [blocker(eye)]),
            Refusal::PathBlocked { blockers } => {
                let nearest = blockers.into_iter().min_by_key(|point| point.index().abs_diff(mv.from().index()));
                let id = if kind == Kind::Cannon { "refusal-cannon-jumps-to-empty" } else { "refusal-path-blocked" };
                self.with(id, [piece, blocker(nearest.unwrap_or(mv.to()))])
            }
            Refusal::CannonNoScreen => self.get("refusal-cannon-no-screen"),
            Refusal::CannonManyScreens { screens } => {
                self.with("refusal-cannon-many-screens", [("count", screens.len().into())])
            }
            Refusal::FacingGenerals { .. } => self.get("refusal-facing-generals"),
            Refusal::GeneralAttacked { attacker, unanswered, .. } => {
                let id = if unanswered { "refusal-check-unanswered" } else { "refusal-general-attacked" };
                self.with(id, [("attacker", name_at(attacker))])
            }
            Refusal::NotUnseen(piece) => {
                self.with("refusal-not-unseen", [("piece", self.piece_with_side(piece).into())])
            }
            Refusal::NotDealt => self.get("refusal-not-dealt"),
            other => other.to_string(),
        }
    }

    /// Why `text` is no legal move in `setup`.
    pub fn move_error(&self, setup: &Setup, text: &str, error: MoveError) -> String {
        let text = ("text", text.into());
        match error {
            MoveError::Unreadable => self.with("refusal-unreadable", [text]),
            MoveError::Ambiguous(first, second) => {
                let (first, second) = (first.to_string(), second.to_string());
                self.with("refusal-ambiguous", [text, ("first", first.into()), ("second", second.into())])
            }
            MoveError::NoSuchPiece => self.with("refusal-no-such-piece", [text]),
            MoveError::NoSuchTarget => self.with("refusal-no-such-target", [text]),
            MoveError::Illegal(mv, refusal) => self.refusal(setup, mv, refusal),
        }
    }

    fn blocker(&self, setup: &Setup, point: Point) -> String {
        let id = if setup.side(setup.turn()).contains(point) { "blocker-own" } else { "blocker-enemy" };
        let piece = self.piece_on(setup, point);
        self.with(id, [("piece", piece.into()), ("side", self.side(!setup.turn()).into())])
    }
}
