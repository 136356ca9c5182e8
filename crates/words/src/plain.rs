//! Moves and explanations for someone who reads no notation, and knows no terms such as "fork".

use xiangqi_coach::{Miss, Motif, Note, Reason, Tactic, Verdict};
use xiangqi_record::Notation;
use xiangqi_rules::{Kind, Move, Piece, Position};

use crate::{Argument, Words, capitalised};

impl Words {
    /// "the general steps back", or "the chariot takes the horse".
    pub fn plain_move(&self, position: &Position, mv: Move) -> String {
        match self.mover_and_victim(position, mv) {
            (piece, Some(victim)) => self.with("plain-capture", [("piece", piece.into()), ("victim", victim.into())]),
            (piece, None) => self.with("plain-move", [("piece", piece.into()), self.motion(position, mv)]),
        }
    }

    /// Two pieces of one kind are told apart by their sides.
    fn mover_and_victim(&self, position: &Position, mv: Move) -> (String, Option<String>) {
        let [mover, victim] = [mv.from(), mv.to()].map(|point| self.piece_on(position, point));
        let kind_on = |point| position.piece_at(point).map(|piece| (piece.kind(), position.is_face_down(point)));
        if mover == victim || kind_on(mv.from()) == kind_on(mv.to()) {
            let [mover, victim] = [mv.from(), mv.to()].map(|point| self.piece_with_side_on(position, point));
            return (mover.unwrap_or_default(), victim);
        }
        (mover, position.piece_at(mv.to()).map(|_| victim))
    }

    /// "steps back", as the mover sees it.
    fn motion(&self, position: &Position, mv: Move) -> (&'static str, Argument<'static>) {
        let mover = position.piece_at(mv.from());
        let gait = match mover.map(Piece::kind) {
            Some(Kind::Cannon) if position.piece_at(mv.to()).is_some() => "leap",
            Some(Kind::Chariot | Kind::Cannon) => "slide",
            Some(Kind::Horse) => "leap",
            _ => "step",
        };
        let side = mover.map_or(position.turn(), Piece::side);
        let way = match (mv.to().rank() - mv.from().rank()) * side.forward() {
            0 if mv.to().file() == 4 => "middle",
            0 => "aside",
            ..0 => "back",
            _ => "forward",
        };
        ("motion", self.with("plain-motion", [("gait", gait.into()), ("way", way.into())]).into())
    }

    /// "the horse leaps forward and attacks both the general and the chariot"
    pub fn plain_tactic(&self, tactic: &Tactic) -> String {
        let (before, after) = (&tactic.position, tactic.after());
        let name = |point| self.piece_on(&after, point);
        let (mover, victim) = self.mover_and_victim(before, tactic.mv);
        let taken = || victim.clone().unwrap_or_default();
        let (id, first, second) = match tactic.motif {
            Motif::Mate { moves: 1, .. } => ("plain-mate", String::new(), String::new()),
            Motif::Mate { moves, .. } => ("plain-mate-soon", moves.to_string(), String::new()),
            Motif::Capture { is_free: true } => ("plain-free", taken(), String::new()),
            Motif::Capture { .. } => ("plain-wins", taken(), String::new()),
            Motif::PinnedGuard { guard, .. } => ("plain-pinned-guard", taken(), name(guard)),
            Motif::Fork { targets: [first, second] } if name(first) == name(second) => {
                ("plain-fork-of-twins", name(first), String::new())
            }
            Motif::Fork { targets: [first, second] } => ("plain-fork", name(first), name(second)),
            Motif::Pin { victim, behind, .. } => ("plain-pin", name(victim), name(behind)),
            Motif::Discovery { uncovered, target } => ("plain-discovery", name(uncovered), name(target)),
            Motif::Combination { prize } => {
                ("plain-combination", self.piece(Piece::new(after.turn(), prize)), String::new())
            }
        };
        let piece = ("piece", mover.into());
        self.with(id, [piece, self.motion(before, tactic.mv), ("first", first.into()), ("second", second.into())])
    }

    /// What the other side can do after a bad move.
    pub fn plain_allowed(&self, tactic: &Tactic) -> String {
        self.plain_answer(&tactic.position, self.plain_tactic(tactic))
    }

    /// `position` has the side that answers to move, and `deed` is what it does.
    pub fn plain_answer(&self, position: &Position, deed: String) -> String {
        self.with("plain-answer", [("side", self.side(position.turn()).into()), ("deed", deed.into())])
    }

    pub fn plain_explanation(&self, note: &Note) -> String {
        let best = || ("deed", self.plain_move(&note.position, note.best.first).into());
        match (note.reason, note.verdict) {
            (Some(Reason::Allows(tactic)), _) => self.plain_allowed(&tactic),
            (Some(Reason::Misses(tactic)), _) => {
                self.with("plain-missed", [("deed", self.plain_tactic(&tactic).into())])
            }
            (None, Verdict::Best) => self.get("note-best"),
            (None, Verdict::Good) => self.get("plain-good"),
            (None, _) => self.with("plain-better", [best()]),
        }
    }

    /// As [`Words::miss`].
    pub fn plain_miss(&self, position: &Position, miss: Miss) -> Option<String> {
        match miss {
            Miss::Escapes(mv) => Some(self.with("plain-escape", [("deed", self.plain_move(position, mv).into())])),
            // No other miss names a move.
            _ => self.miss(Notation::Wxf, position, miss),
        }
    }

    /// "Move 12: the horse leaps forward"
    pub fn plain_heading(&self, position: &Position, mv: Move) -> String {
        let deed = self.plain_move(position, mv);
        capitalised(&self.with("plain-heading", [("number", position.move_number().into()), ("deed", deed.into())]))
    }
}
