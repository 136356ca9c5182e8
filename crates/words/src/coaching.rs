//! Tactics, verdicts and hints, in sentences.

use xiangqi_coach::{Idea, Motif, Note, Reason, Review, Tactic, Theme, Verdict};
use xiangqi_engine::outside::Fault;
use xiangqi_record::Notation;
use xiangqi_rules::{Move, Piece, Position, Side};

use crate::{Words, capitalised};

const QUOTED_PLIES: usize = 5;

impl Words {
    pub fn line(&self, notation: Notation, position: &Position, moves: impl Iterator<Item = Move>) -> String {
        let write = |position: &mut Position, mv| {
            let before = std::mem::replace(position, position.play_unchecked(mv));
            Some(self.written(notation, &before, mv))
        };
        moves.scan(*position, write).collect::<Vec<_>>().join("  ")
    }

    /// What a move does, to follow it in a sentence: "forks the general and the chariot".
    fn deed(&self, tactic: &Tactic) -> String {
        let after = tactic.after();
        let name = |key, point| (key, self.piece_on(&after, point).into());
        let victim = ("victim", self.piece_on(&tactic.position, tactic.mv.to()).into());
        match tactic.motif {
            Motif::Mate { moves, name } => {
                let deed = self.with("deed-mate", [("count", moves.into())]);
                let named =
                    |id| self.with("deed-named", [("deed", deed.as_str().into()), ("name", self.get(id).into())]);
                name.map(named).unwrap_or(deed)
            }
            Motif::Capture { is_free } => self.with(if is_free { "deed-free" } else { "deed-capture" }, [victim]),
            Motif::PinnedGuard { guard, .. } => self.with("deed-pinned-guard", [victim, name("piece", guard)]),
            Motif::Fork { targets: [first, second] }
                if self.piece_on(&after, first) == self.piece_on(&after, second) =>
            {
                self.with("deed-fork-of-twins", [name("victim", first)])
            }
            Motif::Fork { targets: [first, second] } => {
                self.with("deed-fork", [name("first", first), name("second", second)])
            }
            Motif::Pin { victim, behind, .. } => {
                self.with("deed-pin", [name("victim", victim), name("behind", behind)])
            }
            Motif::Discovery { uncovered, target } if after.general(after.turn()) == Some(target) => {
                self.with("deed-discovered-check", [name("piece", uncovered)])
            }
            Motif::Discovery { uncovered, target } => {
                self.with("deed-discovery", [name("piece", uncovered), name("victim", target)])
            }
            Motif::Combination { prize } => {
                self.with("deed-combination", [("victim", self.piece(Piece::new(after.turn(), prize)).into())])
            }
        }
    }

    /// The message `id`, filled in with the tactic's `side`, `move` and `deed`.
    pub fn tactic(&self, id: &str, notation: Notation, tactic: &Tactic) -> String {
        let (side, written) = (self.side(tactic.position.turn()), self.written(notation, &tactic.position, tactic.mv));
        self.with(id, [("side", side.into()), ("move", written.into()), ("deed", self.deed(tactic).into())])
    }

    pub fn verdict(&self, verdict: Verdict) -> String {
        self.get(&format!("verdict-{verdict}"))
    }

    pub fn explanation(&self, notation: Notation, note: &Note) -> String {
        let best = || ("best", self.written(notation, &note.position, note.best.first).into());
        match (note.reason, note.verdict) {
            (Some(Reason::Allows(tactic)), _) => self.with(
                "note-allows-with-best",
                [("allowed", self.tactic("note-allows", notation, &tactic).into()), best()],
            ),
            (Some(Reason::Misses(tactic)), _) => self.tactic("note-misses", notation, &tactic),
            (None, Verdict::Best) => self.get("note-best"),
            (None, Verdict::Good) => self.with("note-good", [best()]),
            (None, _) => {
                let line = self.line(notation, &note.position, note.best.moves().take(QUOTED_PLIES));
                self.with("note-better", [("line", line.into())])
            }
        }
    }

    /// With its verdict.
    pub fn remark(&self, notation: Notation, note: &Note) -> String {
        let (verdict, explanation) = (self.verdict(note.verdict), self.explanation(notation, note));
        self.with("note-remark", [("verdict", verdict.into()), ("explanation", explanation.into())])
    }

    pub fn accuracies(&self, review: &Review) -> String {
        let [red, black] =
            Side::ALL.map(|side| review.accuracy(side).map_or("–".into(), |percent| format!("{percent:.0}%")));
        self.with("note-accuracies", [("red", red.into()), ("black", black.into())])
    }

    pub fn theme(&self, theme: Theme) -> String {
        capitalised(&match theme {
            Theme::Mate(moves) => self.with("theme-mate", [("count", moves.into())]),
            other => self.get(&format!("theme-{other}")),
        })
    }

    pub fn idea(&self, idea: Idea) -> String {
        self.get(match idea {
            Idea::Tactic(Theme::Mate(moves)) => return self.with("idea-mate", [("count", moves.into())]),
            Idea::Tactic(Theme::Capture) => "idea-win-piece",
            Idea::Tactic(Theme::Fork) => "idea-fork",
            Idea::Tactic(Theme::Pin) => "idea-pin",
            Idea::Tactic(Theme::Discovery) => "idea-discovery",
            Idea::Tactic(Theme::Combination) => "idea-combination",
            Idea::AnswerCheck => "idea-answer-check",
            Idea::StopMate => "idea-stop-mate",
            Idea::Rescue => "idea-rescue",
            Idea::Capture => "idea-capture",
            Idea::Check => "idea-check",
            Idea::Develop => "idea-develop",
            Idea::Advance => "idea-advance",
            Idea::Guard => "idea-guard",
            Idea::Improve => "idea-improve",
        })
    }

    pub fn engine_fault(&self, name: &str, fault: &Fault) -> String {
        let (id, detail) = match fault {
            Fault::CannotStart(cause) => ("fault-cannot-start", cause.as_str()),
            Fault::Crashed => ("fault-crashed", ""),
            Fault::Silent => ("fault-silent", ""),
            Fault::OtherGame => ("fault-other-game", ""),
            Fault::IllegalMove(text) => ("fault-illegal-move", text.as_str()),
        };
        self.with(id, [("name", name.into()), ("detail", detail.into())])
    }
}
